// Saves and loads config.json. What the form does not know in a loaded file is saved again.

/** @import { Firmware } from "./firmware.js" */
/** @import { OwnSettings } from "./own-settings.js" */

import { element, input, make, messageOf, tell } from "./dom.js";
import { toHex } from "./hex.js";
import { BLANK } from "./own-settings.js";

const MOST_BYTES = 1 << 16; // far more than the firmware takes, so its own limit speaks

/**
 * @param {Firmware} firmware
 * @param {OwnSettings} own
 */
export function wireSettingsFile(firmware, own) {
  const picker = input("file");

  /** @param {File} file */
  async function load(file) {
    const fileHex = toHex(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
    const { chosen, unknown, faults } = firmware.fromFile(fileHex);
    const isEmpty = !Object.keys(chosen).length && !unknown.length;
    if (isEmpty && (faults.length || !file.size)) {
      report([`${file.name} has no setting that can be used, so nothing was changed.`, ...faults]);
    } else if (own.replace({ ...BLANK, chosen, fileHex }, `Loading ${file.name}`)) {
      report([`Loaded ${file.name}.${faults.length ? " A module would say:" : ""}`, ...faults]);
    }
  }

  element("load").onclick = () => picker.click();
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    await load(file).catch((error) =>
      report([`Cannot read ${file.name}. Choose it again.`, messageOf(error)]),
    );
    picker.value = ""; // or the same file could not be loaded twice
  };

  element("save").onclick = () => {
    const { chosen, withheld, dropped, fileHex } = own.draft;
    const { text, lossy, faults } = firmware.merge(fileHex, { chosen, withheld: [], dropped });
    if (faults.length) return report(["Nothing was saved. Fix this first:", ...faults]);
    const href = `data:application/json,${encodeURIComponent(text)}`;
    make("a", { href, download: "config.json" }).click();
    own.noteKept(chosen);
    const notes = withheld.map(
      (name) => `It lacks the module's ${name}. To save that, type it in.`,
    );
    if (lossy) notes.push("The loaded file was not clean JSON, so keep it if it has your notes.");
    report(["Saved config.json.", ...notes]);
  };
}

/** @param {string[]} lines More than one means that something is wrong. */
function report(lines) {
  tell("settings-message", lines.join("\n"), lines.length > 1);
}
