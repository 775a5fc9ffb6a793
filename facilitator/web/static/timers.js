// Keeps each <time data-since> counting, by the host's clock rather than this device's.

const LONG_WAIT_SECONDS = 120;

let ahead = 0;

export function setClock(hostSeconds) {
  ahead = Date.now() / 1000 - hostSeconds;
  tick();
}

export function tick() {
  for (const timer of document.querySelectorAll("[data-since]")) {
    const seconds = Math.max(0, Math.floor(Date.now() / 1000 - ahead - timer.dataset.since));
    timer.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    timer.parentElement.classList.toggle("alarm", seconds >= LONG_WAIT_SECONDS);
  }
}

setInterval(tick, 1000);
