// Replaces a real module's config.json through MicroPython's raw REPL, as `mastermind config` does.

/** @import { Merged } from "./firmware.js" */
/** @import { SerialLine } from "./serial-line.js" */

import { keepCopy, read, replace } from "./board-files.js";
import { textToHex } from "./hex.js";
import { run, whileStopped } from "./raw-repl.js";

const FILE = "config.json";

/**
 * Returns the new file, and the name of a copy of the old one if that was needed.
 * @param {SerialLine} line
 * @param {(oldHex: string) => Merged} merge
 */
export function sendConfig(line, merge) {
  return withConfig(line, async (names, oldHex) => {
    const { text, lossy, faults } = merge(oldHex);
    if (faults.length) {
      throw new Error(
        ["Nothing was changed, because the module would object:", ...faults].join("\n"),
      );
    }
    const copy = lossy ? await keepCopy(line, FILE, names, oldHex) : "";
    const hex = textToHex(text);
    if (hex !== oldHex) await replace(line, FILE, hex);
    return { hex, copy };
  });
}

/** @param {SerialLine} line */
export const readConfig = (line) => withConfig(line, async (_, hex) => ({ hex, copy: "" }));

/**
 * @template Result
 * @param {SerialLine} line
 * @param {(names: string[], configHex: string) => Promise<Result>} task
 */
function withConfig(line, task) {
  return whileStopped(line, async () => {
    const names = (await run(line, "print('/'.join(os.listdir()))")).split("/");
    return task(names, names.includes(FILE) ? await read(line, FILE) : "");
  });
}
