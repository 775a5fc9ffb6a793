// Hides a part of the page until the style sheets in it have come, so that nothing moves under a finger.

/** play.css ends the wait after a few seconds, since a screen that is badly laid out can still be played. */
export function hideUntilStyled(holder) {
  const unstyled = [...holder.querySelectorAll("link")].some(({ sheet }) => !sheet);
  holder.classList.toggle("unstyled", unstyled);
}

/** Calls the listener whenever a style sheet in this part has come, or has failed to. */
export function whenStyled(holder, listener) {
  for (const outcome of ["load", "error"]) {
    holder.addEventListener(outcome, ({ target }) => target.matches("link") && listener(), true);
  }
}
