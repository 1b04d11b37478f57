// Set up: keeps the form, the unknown keys and the comparison in step with the owner's settings.

/** @import { Firmware } from "./firmware.js" */
/** @import { OwnSettings } from "./own-settings.js" */
/** @import { Workbench } from "./workbench.js" */

import { showDifferences } from "./differences.js";
import { element, input, make, tell } from "./dom.js";
import { BLANK, withValues } from "./own-settings.js";
import { SettingsForm } from "./settings-form.js";

/**
 * @param {Firmware} firmware
 * @param {OwnSettings} own
 * @param {Workbench} bench
 */
export function wireSetUp(firmware, own, bench) {
  const form = new SettingsForm(firmware.facts, (...edit) => own.set(...edit));
  const { defaults, games } = firmware.facts;

  const gameButtons = games.map(({ name, values }) => {
    const button = make("button", { type: "button" }, name);
    const entries = Object.entries(values);
    const changes = entries.map(([key, value]) => [key, value === defaults[key] ? "" : value]);
    button.onclick = () => own.replace(withValues(own.draft, Object.fromEntries(changes)), name);
    return button;
  });
  element("games").replaceChildren(...gameButtons);

  element("defaults").onclick = () => {
    if (!own.replace(BLANK, "Going back to the defaults")) return;
    tell("settings-message", "Every setting in the form is back at its default.");
  };
  element("undo").onclick = () => own.undo();

  /** @param {string} key */
  function unknownKeyRow(key) {
    const { dropped } = own.draft;
    const isDropped = dropped.includes(key);
    const verb = isDropped ? "Keep" : "Remove";
    const id = `unknown-${key}`;
    const button = make("button", { type: "button", id, ariaLabel: `${verb} ${key}` }, verb);
    button.onclick = () => {
      own.change({
        dropped: isDropped ? dropped.filter((each) => each !== key) : [...dropped, key],
      });
      element(id).focus();
    };
    const fate = isDropped ? "goes when you save or send" : "is no setting, and does nothing";
    return make("li", {}, make("span", {}, make("code", {}, key), ` ${fate}`), button);
  }

  function showModule() {
    const module = bench.real && !bench.lost ? bench.running : null;
    const inFile = firmware.fromFile(own.draft.fileHex).unknown;
    const unknown = [...new Set([...inFile, ...(module?.unknown ?? [])])];
    element("unknown-keys").replaceChildren(...unknown.map(unknownKeyRow));
    if (module) showDifferences(firmware, own, module);
  }

  function show() {
    const verdict = firmware.judge(own.draft.chosen);
    form.show(own.draft, verdict);
    games.forEach(({ values }, index) => {
      const isOn = Object.keys(values).every((name) => values[name] === verdict.values[name]);
      gameButtons[index].ariaPressed =
        `${isOn && !own.draft.withheld.some((key) => key in values)}`;
    });
    input("undo").ariaDisabled = `${!own.canUndo}`;
    showModule();
  }

  // Leaving a box announces its text again, and must not replace a button that is being clicked.
  let shown = own.draft;
  own.onChange(() => {
    if (own.draft === shown) return;
    shown = own.draft;
    if (!bench.busy) tell("settings-message", "");
    show();
  });
  bench.onModuleChange = showModule;
  show();
}
