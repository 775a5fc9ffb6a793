// Morphs the host's regions in, keeping what the user has half made or opened.

import { hideUntilStyled, whenStyled } from "../../shell/static/late_styles.js";
import { ask } from "./connection.js";
import { applyEdits } from "./edits.js";
import { keepingDrafts } from "./forms.js";
import { betweenWords, morph } from "./morphing.js";

const container = document.getElementById("regions");

export const digests = () =>
  Object.fromEntries([...container.children].map(({ dataset }) => [dataset.region, dataset.digest]));

export function applyRegions(message) {
  const known = new Map([...container.children].map((each) => [each.dataset.region, each]));
  for (const [name, element] of known) if (!(name in message.digests)) element.remove();
  Object.entries(message.digests).forEach(([name, digest], place) => {
    const element = known.get(name) ?? document.createElement("div");
    Object.assign(element.dataset, { region: name, digest: digest ?? element.dataset.digest });
    if (container.children[place] !== element) container.insertBefore(element, container.children[place]);
    if (name in message.html) show(element, applyEdits(name, message.html[name]));
  });
  announce();
}

function show(region, html) {
  betweenWords(region, html, () => {
    keepingDrafts(region, () => morph(region, html));
    fillDrawers(region);
  });
}

/** Lists in `data-showing` the classes of the sections and notices on show, since old browsers have no `:has()`. */
function announce() {
  for (const holder of [container, ...container.children]) {
    const classes = [...holder.querySelectorAll("section, .notice")].flatMap((each) => [...each.classList]);
    holder.dataset.showing = [...new Set(classes)].join(" ");
  }
  hideUntilStyled(container);
  document.dispatchEvent(new Event("regions"));
}

/** Fetches the content of each open [data-fetch] drawer at or under this element. */
export function fillDrawers(element) {
  for (const drawer of [element, ...element.querySelectorAll("[data-fetch]")]) {
    if (drawer.dataset.fetch) fill(drawer);
  }
}

async function fill(drawer) {
  const address = drawer.dataset.fetch;
  const answer = drawer.open ? await ask("fetch", { address }) : null;
  const html = answer?.ok ? applyEdits(address, answer.result) : "";
  // A morph may have made this element into another drawer meanwhile.
  if (drawer.dataset.fetch !== address) return;
  const [holder, shown] = [drawer.querySelector("[data-fetched]"), drawer.open ? html : ""];
  betweenWords(holder, shown, () => morph(holder, shown));
}

whenStyled(container, announce);
announce();
