// Reads and replaces a real module's config.json, as `mastermind config` does.

/** @import { SerialLine } from "./serial-line.js" */

import { read, replace } from "./board-files.js";
import { textToHex } from "./hex.js";
import { run, whileStopped } from "./raw-repl.js";

const FILE = "config.json";

/**
 * Returns the file as it then is, or null if there is none.
 * @param {SerialLine} line
 * @param {(oldHex: string | null) => string} [edit] Gives its new text.
 */
export function editConfig(line, edit) {
  return whileStopped(line, async () => {
    const isThere = (await run(line, `print('${FILE}' in os.listdir())`)) === "True";
    const oldHex = isThere ? await read(line, FILE) : null;
    if (!edit) return oldHex;
    const hex = textToHex(edit(oldHex));
    if (hex !== oldHex) await replace(line, FILE, hex);
    return hex;
  });
}
