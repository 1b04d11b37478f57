// The player's record: this game's queries, in colours and letters, and how the game stands.

/** @import { Color } from "./firmware.js" */
/** @import { Game } from "./game-record.js" */

import { element, make, setText } from "./dom.js";

let shown = "";

/** @param {Color} color */
export function chip({ letter, name, channels }) {
  const made = make("span", { className: "chip", role: "img", ariaLabel: name }, letter);
  made.style.setProperty("--color", `rgb(${channels.map((on) => (on ? 255 : 110)).join(" ")})`);
  return made;
}

/**
 * @param {Game} game
 * @param {Color[]} colors
 * @param {boolean} feedback Whether players may know a miss's counts.
 */
export function showQueries(game, colors, feedback) {
  const { leds, left, phase, lostGame } = game;
  const { queries, revealed } = lostGame ?? game;
  setText(element("queries-name"), lostGame ? "The last game" : "Queries");
  setText(element("left"), phase === "playing" && !lostGame ? `${left} left` : "");
  setText(element("outcome-text"), outcome(game));
  setText(element("condition"), condition(game));
  const wanted = JSON.stringify([queries, leds, revealed, feedback]);
  if (wanted === shown) return;
  shown = wanted;

  /** @param {string} letter */
  const chipOf = (letter) => colors.filter((color) => color.letter === letter).map(chip);
  /** @param {string} code */
  const chips = (code) => make("span", { className: "code" }, ...[...code].flatMap(chipOf));
  element("outcome-secret").replaceChildren(
    ...(revealed ? ["The secret was ", chips(revealed)] : []),
  );
  element("query-list").hidden = queries.length === 0;
  element("no-queries").hidden = queries.length > 0;
  element("query-rows").replaceChildren(
    ...queries.map(({ code, exact, misplaced }, index) => {
      const answers = feedback ? [exact, misplaced] : [+exact === code.length ? "right" : "wrong"];
      return make(
        "tr",
        { className: code === leds ? "on-the-leds" : "" },
        make("th", { scope: "row" }, `${index + 1}`),
        make("td", {}, chips(code)),
        ...answers.map((answer) => make("td", {}, answer)),
      );
    }),
  );
  element("query-list").scrollTop = element("query-list").scrollHeight;
}

/** @param {Game} game */
function outcome({ phase, prize, lostGame, timeUp }) {
  if (phase === "solved") return prize ? `Solved. The prize: ${prize}` : "Solved.";
  if (lostGame) return lostGame.timeUp ? "Time ran out: a strike." : "That game ended in a strike.";
  return timeUp ? "Time is up." : "";
}

/**
 * Why the keys may not do what the rules say.
 * @param {Game} game
 */
function condition({ phase, disabled, lockedOut, asleep, menuOpen }) {
  if (!phase) return "";
  if (disabled) return "Disabled: the keys do nothing until the module is enabled.";
  if (lockedOut) return "Locked out: the keys are dead until the count on the display ends.";
  if (asleep) return "Asleep: a press wakes it.";
  return menuOpen ? "The menu is open." : "";
}
