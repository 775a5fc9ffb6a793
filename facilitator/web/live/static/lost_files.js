// Written into a live page before its first file. Asks again for a style sheet or a sprite that has failed,
// which a browser never does, however briefly the Wi-Fi was gone.

const RETRY_MS = 2000;

function askAgain({ target }) {
  if (target.matches("link, use")) setTimeout(() => target.replaceWith(target.cloneNode()), RETRY_MS);
}

document.addEventListener("error", askAgain, true);
