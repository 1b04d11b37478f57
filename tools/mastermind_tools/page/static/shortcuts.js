// Tells a keyboard shortcut from typing. No letter is a shortcut, so no word can press a key.

const PLACES_FOR_TEXT = "form, #console-section";

/** @param {KeyboardEvent} event */
export function isTyping({ target }) {
  /** @param {string} selector */
  const isIn = (selector) => target instanceof Element && target.closest(selector) !== null;
  const outOfPlay = document.querySelector("#console-section.elsewhere, #bench.real") !== null;
  return isIn(PLACES_FOR_TEXT) || (outOfPlay && !isIn("#bench:not(.real)"));
}
