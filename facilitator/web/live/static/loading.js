// Written into a live page. Loads its scripts, after its styles so that the page shows first, and keeps the taps
// that come meanwhile. A seat is taken, or the teacher called, at once. Any other tap is repeated.

import { post } from "../../shell/static/requests.js";
import { openEarly } from "./web_socket.js";

const RETRY_MS = 2000;
const SLOW_MS = 250;
const LONGEST_DELAY_MS = 3000;
const LATER_MS = 4000;

const { then: first, later, address: ownAddress, actAt } = document.currentScript.dataset;
let waiting = null;
let loading = false;

function load(address, loaded) {
  const script = document.createElement("script");
  script.src = address;
  script.addEventListener("error", () => setTimeout(load, RETRY_MS, address, loaded));
  script.addEventListener("load", loaded);
  document.head.append(script);
}

/** On a slow link, what no entry needs waits until the classmates have had the air. */
function loadAll() {
  if (loading) return;
  loading = true;
  if (wait) openEarly();
  else load(later, null);
  load(first, () => {
    handOver();
    if (wait) setTimeout(load, LATER_MS, later, null);
  });
}

function handOver() {
  document.removeEventListener("click", keepTap);
  for (const button of document.querySelectorAll("[aria-busy]")) button.removeAttribute("aria-busy");
  document.getElementById("toast").textContent = "";
  waiting?.click();
}

function keepTap(event) {
  const button = event.target.closest("#regions button, .card-opener");
  if (!button || (button.type === "submit" && button.form && !button.form.dataset.command)) return;
  event.preventDefault();
  waiting = button;
  button.setAttribute("aria-busy", "true");
  document.getElementById("toast").textContent = document.getElementById("regions").dataset.loading;
  if (actAt && button.dataset.act) act(button);
}

/** If this fails, the tap is repeated like any other, and a refusal is then put into words. */
async function act(button) {
  const answer = await post(actAt, button.dataset.act);
  if (answer?.ok && waiting === button) waiting = null;
  loadAll();
}

/**
 * On a slow link the scripts wait until a student has chosen a seat, which leaves the air to classmates
 * who have no page yet. How long the styles took tells how slow it is.
 */
function delay() {
  const [styles] = performance.getEntriesByName(document.querySelector("[rel=stylesheet]").href);
  const choosing = styles && document.querySelector("[data-region=join] [data-act]");
  return choosing && styles.duration > SLOW_MS ? Math.min(5 * styles.duration, LONGEST_DELAY_MS) : 0;
}

// A table's page answers at its QR code's address, whose key may be changed later.
if (ownAddress) history.replaceState(null, "", ownAddress);
document.addEventListener("click", keepTap);
const wait = delay();
setTimeout(loadAll, wait);
