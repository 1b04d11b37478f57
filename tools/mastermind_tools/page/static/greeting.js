// Finds out what is on the other end of a port, without disturbing a game that is running there.

/** @import { SerialLine } from "./serial-line.js" */

import { Silence } from "./serial-line.js";

export const PATIENCE_MS = 10_000;
const GREETING_MS = 3000;
const GREETINGS = 2; // a board that is still starting misses the first
// To the module Ctrl-B is a bad byte, which spoils whatever a modem probe left in its line.
// It also ends a raw REPL that a tool left open.
export const SPOILER = "\x02\r\n";

/**
 * Sends a word that both the module and MicroPython's prompt refuse by name. Whatever comes
 * before that refusal is old, and may be torn.
 * @param {SerialLine} line
 */
async function isAtPrompt(line) {
  for (let attempt = 0; attempt < GREETINGS; attempt++) {
    const word = `page_${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
    line.write(`${SPOILER}${word}\r\n`);
    const refusal = new RegExp(`(NameError|error): .*${word}.*\r\n`);
    const found = await line.readUntil(refusal, GREETING_MS).catch(unlessSilence);
    if (found) return found[1] === "NameError";
  }
  const inSelfTest = await line.readUntil(/error: the self-test/, 0).catch(unlessSilence);
  throw new Error(
    inSelfTest
      ? "The module is in its self-test. Unplug it, and plug it in with no key held down."
      : "The board does not answer as this module does. Check that you chose the right port. " +
          "If you did, put the firmware on it: see Install.",
  );
}

/** @param {unknown} error */
export function unlessSilence(error) {
  if (!(error instanceof Silence)) throw error;
}

/**
 * Runs main.py afresh from either prompt. A soft reset, unlike a hard one, keeps the port open.
 * @param {SerialLine} line
 */
export async function restart(line) {
  line.write("\x03\x02\x04");
  await line.readUntil(/soft reboot\r\n/, PATIENCE_MS);
  // Bytes that come before the module listens would be lost, or a later prompt would take them.
  await line.readUntil(/Mastermind Restricted|>>> /, PATIENCE_MS).catch(unlessSilence);
}

/**
 * Returns the answers to `settings` and `status`. A module that was stopped is started first.
 * @param {SerialLine} line
 * @returns {Promise<{settings: object, status: string}>}
 */
export async function greet(line) {
  if (await isAtPrompt(line)) {
    await restart(line);
    if (await isAtPrompt(line)) {
      throw new Error(
        "The board has MicroPython, but not this module's firmware. Put it on: see Install.",
      );
    }
  }
  line.write("settings\r\n");
  const [, answer] = await line.readUntil(
    /settings: (\{.*\})\r\n|error: .*"settings"/,
    PATIENCE_MS,
  );
  if (answer) {
    line.write("status\r\n");
    const [, status] = await line.readUntil(/(status: .*)\r\n/, PATIENCE_MS);
    return { settings: JSON.parse(answer), status };
  }
  throw new Error(
    "The module has firmware 1.0.0, which is too old for this page. Put the new one on: see " +
      "Install. An image erases the settings, and mastermind flash keeps them.",
  );
}
