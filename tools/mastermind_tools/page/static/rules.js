// Makes the rules and the printed manual follow the settings.
// An element with data-when="a !b" shows only if a holds and b does not; data-text names its text.

/** @import { Facts, Reading } from "./firmware.js" */

import { all, element, input, make, setText } from "./dom.js";
import { chip } from "./query-table.js";
import { drawScoreSheet } from "./score-sheet.js";

const LIST = new Intl.ListFormat("en-GB");

/**
 * @param {Facts} facts
 * @param {Reading} module
 * @param {Record<string, boolean>} page What the page itself is doing.
 */
export function showRules(facts, module, page) {
  const { values } = module;
  const wired = typeof values["pins.restart"] === "number";
  const colors = facts.colors.slice(0, Number(values.colors));
  /** @type {Record<string, unknown>} */
  const holds = {
    ...page,
    twoButton: values.controls === "two-button",
    loaded: true,
    turnable: values.upside_down,
    fixedSecret: "secret" in module.private,
    playerSecret: values.secret === "player",
    prize: "prize" in module.private,
    history: values.view === "history",
    feedback: values.feedback,
    timeLimit: values.time_limit,
    lockout: values.lockout,
    // A player's Reset must not undo what a lockout or a clock is there to ration.
    rationed: "secret" in module.private && (values.lockout || values.time_limit),
    scores: values.scores,
    sleep: values.sleep,
    waits: !values.enabled,
    resetOff: values.reset_key === "off",
    resetHeld: values.reset_key === "hold" || values.controls === "two-button",
    menu: module.hasMenu,
    guarded: values.game_master || wired,
    colorblind: values.colorblind,
    inBomb: values.link !== "none",
    gameMaster: values.game_master,
    remember: values.remember,
  };
  /** @type {Record<string, string>} */
  const texts = {
    colors: LIST.format(colors.map(({ name }) => name)),
    queries: `${values.queries} ${values.queries === 1 ? "query" : "queries"}`,
    link: `${values.link}`,
    queryHold: `${facts.queryHoldMs / 1000}\u00a0s`,
    resetHold: `${facts.resetHoldMs / 1000}\u00a0s`,
    menuHold: `${facts.menuHoldMs / 1000}\u00a0s`,
    timeLimit: duration(Number(values.time_limit)),
    lockout: duration(Number(values.lockout)),
    sleep: duration(60 * Number(values.sleep)),
    dimMinutes: `${facts.dimMs / 60_000}`,
    darkMinutes: `${facts.darkMs / 60_000}`,
  };
  for (const part of all("[data-when]")) {
    const words = part.dataset.when?.split(" ") ?? [];
    const shown = words.every((word) => (word[0] === "!" ? !holds[word.slice(1)] : holds[word]));
    part.toggleAttribute("hidden", !shown); // SVG's elements lack the property
  }
  for (const part of all("[data-text]")) setText(part, texts[part.dataset.text ?? ""]);
  all(".led").forEach((led, index) => {
    led.ariaKeyShortcuts = holds.twoButton ? null : `${index + 1}`;
  });
  const example = [0, 1, 2, 3].map((led) => colors[led % colors.length].letter).join(" ");
  input("command").placeholder = `query ${example}, or help`;
  element("palette").replaceChildren(
    ...colors.map((color) => make("span", {}, chip(color), color.name)),
  );
  drawScoreSheet(Number(values.queries), Boolean(values.feedback));
}

/** @param {number} seconds */
const duration = (seconds) => (seconds % 60 ? `${seconds}\u00a0s` : `${seconds / 60}\u00a0min`);
