// Opens the how-to-play cards above the game, at the card for the seat in view, and turns them.

import { hideUntilStyled, whenStyled } from "../../shell/static/late_styles.js";
import { get } from "../../shell/static/requests.js";
import { toast } from "../../shell/static/toast.js";

const cardHolder = document.getElementById("how-to-play");
const cardOpener = document.querySelector(".bar [data-toggle-cards]");

function seatInView() {
  return document.querySelector(".seat:not([data-covered]), .open > .seat")?.dataset.seat ?? "";
}

async function openCards() {
  const html = await get(`${cardHolder.dataset.address}?seat=${seatInView()}`);
  if (html) showCards(html);
  else toast("offline");
}

function showCards(html) {
  cardHolder.innerHTML = html;
  cardHolder.hidden = !html;
  hideUntilStyled(cardHolder);
  cardOpener.setAttribute("aria-expanded", String(Boolean(html)));
  cardOpener.focus();
}

function turnCards(by) {
  const cards = [...cardHolder.querySelectorAll("article")];
  const wanted = (cards.findIndex((card) => !card.hidden) + by + cards.length) % cards.length;
  for (const card of cards) card.hidden = card !== cards[wanted];
  cardHolder.querySelector("[data-card-number]").textContent = String(wanted + 1);
}

whenStyled(cardHolder, () => hideUntilStyled(cardHolder));
document.addEventListener("click", ({ target }) => {
  const { turn, toggleCards } = target.closest("button")?.dataset ?? {};
  if (turn) turnCards(Number(turn));
  else if (toggleCards !== undefined) cardHolder.hidden ? openCards() : showCards("");
});
