// The board on a screen: its pictures, the hops of its pawns, and what a tapped square does.

import { get } from "../../../web/shell/static/requests.js";

const HOP_MS = 130;
const LONGEST_MOVE_MS = 1200;
const HOP_HEIGHT = 70;
const RETRY_MS = 2000;

const regions = document.getElementById("regions");
const still = matchMedia("(prefers-reduced-motion: reduce)");
let board;
let places = [];
let landing;

/**
 * The board is a background that is set outside the regions, so no morph makes it flicker.
 * It is fetched as an image first, because a background cannot tell that it has failed.
 */
function fetchBoardPicture() {
  const image = Object.assign(new Image(), { src: board });
  image.addEventListener("load", () => document.body.style.setProperty("--board", `url("${board}")`));
  image.addEventListener("error", () => setTimeout(fetchBoardPicture, RETRY_MS));
}

function showPictures() {
  const before = board;
  board = regions.querySelector(".map")?.dataset.picture ?? board;
  if (board !== before) fetchBoardPicture();
  const art = regions.querySelector("[data-art]");
  art?.setAttribute("href", `${art.parentElement.dataset.file}#square-${art.dataset.art}`);
}

function hop(pawn, stops) {
  const frame = (x, y, easing) => ({ transform: `translate(${x}px, ${y}px)`, easing });
  const frames = stops.flatMap(([x, y], step) => {
    const next = stops[step + 1];
    const above = next ? [frame((x + next[0]) / 2, (y + next[1]) / 2 - HOP_HEIGHT, "ease-in")] : [];
    return [frame(x, y, "ease-out"), ...above];
  });
  pawn.animate(frames, Math.min(HOP_MS * (stops.length + 1), LONGEST_MOVE_MS));
}

/** A new landing follows its route. Any other change of place, such as an undo, is one hop. */
function showMoves() {
  const card = regions.querySelector(".landing");
  const pawns = [...regions.querySelectorAll(".pawn")];
  const [before, landedBefore] = [places, landing];
  places = pawns.map((pawn) => pawn.getAttribute("transform").match(/-?\d+/g).map(Number));
  landing = Number(card?.dataset.landing ?? 0);
  if (still.matches || !before.length) return;
  const landed = landing > landedBefore;
  pawns.forEach((pawn, seat) => {
    const route = landed && card.classList.contains(pawn.classList[1]) ? JSON.parse(card.dataset.route) : [];
    if (route.length || `${before[seat]}` !== `${places[seat]}`) hop(pawn, [before[seat], ...route, places[seat]]);
  });
  if (landed) card.animate({ transform: ["translateY(1rem) rotate(-3deg) scale(0.7)", "none"] }, 350);
}

/** The board never shrinks below what can be read, so a small screen shows the part around the latest landing. */
function followPawn() {
  const chart = regions.querySelector(".chart");
  if (!chart) return;
  const [view, spot] = [chart, chart.querySelector(".landed, .pawn")].map((each) => each.getBoundingClientRect());
  chart.scrollBy({
    left: spot.left + spot.width / 2 - view.left - view.width / 2,
    top: spot.top + spot.height / 2 - view.top - view.height / 2,
    behavior: still.matches ? "auto" : "smooth",
  });
}

function refresh() {
  showPictures();
  showMoves();
  followPawn();
}

document.addEventListener("regions", refresh);
addEventListener("resize", followPawn);
refresh();

// A tap on the board explains that square. The guide is fetched at the first tap, and then kept.
const guide = Object.assign(document.createElement("section"), { className: "panel stack guide", hidden: true });
guide.setAttribute("aria-live", "polite");
guide.tabIndex = 0;

async function explain(square) {
  if (!guide.firstChild) guide.innerHTML = await get(regions.dataset.guide);
  for (const each of guide.querySelectorAll("article")) each.hidden = square !== "" && each.dataset.explains !== square;
  guide.hidden = !guide.firstChild;
  document.querySelector("main").append(guide);
  guide.focus({ preventScroll: true });
}

document.addEventListener("click", ({ target }) => {
  const square = target.closest("[data-square]")?.dataset.square;
  if (square !== undefined && regions.dataset.guide) explain(square);
  else if (!guide.contains(target) || target.closest("[data-close-guide]")) guide.hidden = true;
});
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") guide.hidden = true;
});
