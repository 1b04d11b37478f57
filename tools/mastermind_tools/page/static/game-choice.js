// The buttons that choose a game for the virtual module, as its menu does.

/** @import { Facts, Reading } from "./firmware.js" */

import { element, make } from "./dom.js";

/**
 * @param {Facts} facts
 * @param {(game: string | null) => void} choose Null for the owner's own game.
 */
export function makeGameChoice({ games }, choose) {
  const buttons = [...games, { name: "", title: "Your own" }].map(({ name, title }) => {
    const button = make("button", { value: name }, title);
    button.onclick = () => button.ariaPressed === "true" || choose(name || null);
    return button;
  });
  element("games").replaceChildren(...buttons);
}

/**
 * Returns "" for a game of the owner's own.
 * @param {Reading} module
 */
export const gameOf = ({ menu, ownersGame }) => menu.game ?? ownersGame ?? "";

/** @param {Reading} module */
export function showGameChoice(module) {
  for (const button of element("games").querySelectorAll("button")) {
    button.ariaPressed = `${button.value === gameOf(module)}`;
    button.hidden = !button.value && module.ownersGame !== null;
  }
}
