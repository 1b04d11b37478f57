// Reads and replaces the files of a module that is stopped.

/** @import { SerialLine } from "./serial-line.js" */

import { run } from "./raw-repl.js";

const DRAFT = "mastermind.part"; // the tools' name for it too, so they clear away a stray one
const HEX_PER_WRITE = 160; // with its command, this fits a small input buffer

/**
 * @param {SerialLine} line
 * @param {string} name
 */
export function read(line, name) {
  return run(line, `with open('${name}', 'rb') as f: print(binascii.hexlify(f.read()).decode())`);
}

/**
 * Gives a file new content in one step: littlefs renames atomically, even in a power cut.
 * @param {SerialLine} line
 * @param {string} name
 * @param {string} hex
 */
export async function replace(line, name, hex) {
  await run(line, `f = open('${DRAFT}', 'wb')`);
  for (let at = 0; at < hex.length; at += HEX_PER_WRITE) {
    await run(line, `f.write(binascii.unhexlify('${hex.slice(at, at + HEX_PER_WRITE)}'))`);
  }
  await run(line, "f.close()");
  if ((await read(line, DRAFT)) !== hex) {
    throw new Error(
      `${name} did not read back as it was written, so the old one stays. ` +
        "Try again, with another cable if this keeps happening.",
    );
  }
  await run(line, `os.rename('${DRAFT}', '${name}')`);
}

/**
 * Saves the old file over no other, unless an earlier attempt has, and returns the copy's name.
 * @param {SerialLine} line
 * @param {string} original
 * @param {string[]} taken
 * @param {string} hex
 */
export async function keepCopy(line, original, taken, hex) {
  for (let number = 1; ; number++) {
    const name = `${original}.bak${number > 1 ? number : ""}`;
    if (!taken.includes(name)) await replace(line, name, hex);
    else if ((await read(line, name)) !== hex) continue;
    return name;
  }
}
