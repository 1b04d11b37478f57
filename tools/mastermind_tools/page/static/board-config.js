// Replaces a real module's config.json through MicroPython's raw REPL, as `mastermind config` does.

/** @import { Merged } from "./firmware.js" */
/** @import { SerialLine } from "./serial-line.js" */

import { textToHex } from "./hex.js";
import { run, whileStopped } from "./raw-repl.js";

const FILE = "config.json";
const DRAFT = "mastermind.part"; // the tools' name for it too, so they clear away a stray one
const HEX_PER_WRITE = 160; // with its command, this fits a small input buffer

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
    const copy = lossy ? await keepCopy(line, names, oldHex) : "";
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

/**
 * @param {SerialLine} line
 * @param {string} name
 */
function read(line, name) {
  return run(line, `with open('${name}', 'rb') as f: print(binascii.hexlify(f.read()).decode())`);
}

/**
 * Gives a file new content in one step: littlefs renames atomically, even in a power cut.
 * @param {SerialLine} line
 * @param {string} name
 * @param {string} hex
 */
async function replace(line, name, hex) {
  await run(line, `f = open('${DRAFT}', 'wb')`);
  for (let at = 0; at < hex.length; at += HEX_PER_WRITE) {
    await run(line, `f.write(binascii.unhexlify('${hex.slice(at, at + HEX_PER_WRITE)}'))`);
  }
  await run(line, "f.close()");
  if ((await read(line, DRAFT)) !== hex) {
    throw new Error(
      "The settings did not read back as they were written, so they were not put to use. " +
        "Send them again, with another cable if this keeps happening.",
    );
  }
  await run(line, `os.rename('${DRAFT}', '${name}')`);
}

/**
 * Saves the old file over no other, unless an earlier attempt has, and returns the copy's name.
 * @param {SerialLine} line
 * @param {string[]} taken
 * @param {string} hex
 */
async function keepCopy(line, taken, hex) {
  for (let number = 1; ; number++) {
    const name = `${FILE}.bak${number > 1 ? number : ""}`;
    if (!taken.includes(name)) await replace(line, name, hex);
    else if ((await read(line, name)) !== hex) continue;
    return name;
  }
}
