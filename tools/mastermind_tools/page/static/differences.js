// How the owner's settings differ from a real module's, and the table that shows it.

/** @import { Firmware, Reading } from "./firmware.js" */
/** @import { Draft, OwnSettings } from "./own-settings.js" */

import { element, make, setText } from "./dom.js";
import { withValues } from "./own-settings.js";

/**
 * @typedef {object} Difference
 * @property {string} name
 * @property {string} module
 * @property {string} form
 * @property {boolean} unsure The module does not tell its value, which may be the same.
 */

const UNTOLD = "set, not shown";

/**
 * @param {Firmware} firmware
 * @param {Draft} draft
 * @param {Reading} module
 * @returns {Difference[]}
 */
export function differences(firmware, draft, module) {
  const own = firmware.judge(draft.chosen);
  return firmware.facts.fields.flatMap(({ name }) => {
    const isPrivate = name in module.private;
    const theirs = isPrivate ? module.private[name] : module.values[name];
    const row = { name, module: isPrivate ? UNTOLD : `${theirs}`, unsure: false };
    if (draft.withheld.includes(name)) return isPrivate ? [] : [{ ...row, form: "type it in" }];
    if (name in own.marks) return [{ ...row, form: `${draft.chosen[name] ?? own.values[name]}` }];
    if (theirs === own.values[name]) return [];
    return [
      { ...row, form: `${own.values[name]}`, unsure: theirs === null && name in own.private },
    ];
  });
}

/**
 * @param {Firmware} firmware
 * @param {OwnSettings} own
 * @param {Reading} module
 */
export function showDifferences(firmware, own, module) {
  const found = differences(firmware, own.draft, module);
  const count = `${found.length} ${found.length === 1 ? "difference" : "differences"}`;
  setText(element("difference-count"), found.length ? count : "no differences");
  setText(element("module-faults"), module.faults.map((fault) => `It says: ${fault}`).join("\n"));
  // The table may have scrolled away, and this stays beside the button.
  const names = found.map(({ name }) => name).join(", ");
  setText(element("to-send"), names && `Differs from the module: ${names}.`);
  element("differences").hidden = found.length === 0;

  /** @param {string} name */
  function keepModules(name) {
    const draft = withValues(own.draft, { [name]: module.chosen[name] ?? "" });
    const withheld = name in module.private ? [...draft.withheld, name] : draft.withheld;
    own.change({ ...draft, withheld });
    element("compare-title").focus();
  }

  element("difference-rows").replaceChildren(
    ...found.map(({ name, module, form }) => {
      const ariaLabel = `Keep the module's ${name}`;
      const keep = make("button", { type: "button", ariaLabel }, "Keep");
      keep.onclick = () => keepModules(name);
      return make(
        "tr",
        {},
        make("th", { scope: "row" }, make("code", {}, name)),
        make("td", {}, form),
        make("td", {}, module),
        make("td", {}, keep),
      );
    }),
  );
}
