// A real module on a serial port. Only sending it settings interrupts its game.

/** @import { Merged } from "./firmware.js" */

import { readConfig, sendConfig } from "./board-config.js";
import { greet } from "./greeting.js";
import { SerialLine, Silence, Unplugged } from "./serial-line.js";

// Lines tell of each event at once. Asking as well catches what has none, such as LEDs going out.
const POLL_MS = 1000;
// Counted, not timed: a question to the user holds the page up for as long as it is open.
const MOST_SILENT_POLLS = 10;
const NEEDS_HISTORY = /^(dropped \d+ lines|resumed: )/;
const NEEDS_SETTINGS = /^(menu: saved|Mastermind Restricted )/;

/**
 * @typedef {object} Listener
 * @property {() => void} onStart Before the first line, and after each restart by the page.
 * @property {() => void} onSettings
 * @property {(line: string, unasked: boolean) => void} onLine `unasked` if only the page wanted it.
 * @property {() => void} onStop
 * @property {(error: Error) => void} onLoss
 */

export class RealModule {
  stopped = false;
  /** Its latest answer to `settings`. */
  settings = {};
  /** Its answer to `status` when it was last greeted. */
  status = "";
  /** Its config.json, if the page has had reason to stop it and see. */
  fileHex = "";
  /** @type {Listener | null} */
  #listener = null;
  /** @type {number | undefined} */
  #poll;
  #silentPolls = 0;
  /** @type {Set<string>} */
  #typed = new Set();
  #line;

  /** @param {SerialPort} port */
  static async connect(port) {
    const module = new RealModule(await SerialLine.open(port));
    try {
      await module.#greet();
      return module;
    } catch (error) {
      await module.close();
      throw error;
    }
  }

  /** @param {SerialLine} line */
  constructor(line) {
    this.#line = line;
  }

  /** @param {Listener} listener */
  follow(listener) {
    this.#listener = listener;
    this.#line.ended.then(() => this.#lose(new Unplugged()));
    this.#resume();
  }

  /** @param {string} command Free of control characters. */
  type(command) {
    if (!this.#line.onLine) return;
    this.#typed.add(command.toLowerCase());
    this.#line.write(`${command}\r\n`);
  }

  /** Starts the module if it is stopped, and reads its settings again. */
  refresh() {
    return this.#apartFromPolling(async () => {});
  }

  /**
   * Returns the name of the copy of its old file, if one was needed.
   * @param {(oldHex: string) => Merged} merge
   */
  send(merge) {
    return this.#withFile(() => sendConfig(this.#line, merge));
  }

  /** Learns the settings that the console does not tell. This restarts the module. */
  readFile() {
    return this.#withFile(() => readConfig(this.#line));
  }

  async close() {
    this.#listener = null;
    this.#pause();
    await this.#line.close();
  }

  async #greet() {
    ({ settings: this.settings, status: this.status } = await greet(this.#line));
  }

  /** @param {() => Promise<{hex: string, copy: string}>} task */
  #withFile(task) {
    return this.#apartFromPolling(async () => {
      this.fileHex = "";
      const { hex, copy } = await task();
      this.fileHex = hex;
      return copy;
    });
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} task
   */
  async #apartFromPolling(task) {
    this.#pause();
    try {
      return await task();
    } finally {
      try {
        await this.#greet();
        this.#resume();
      } catch (error) {
        this.#lose(/** @type {Error} */ (error));
      }
    }
  }

  #resume() {
    this.stopped = false;
    this.#listener?.onStart();
    this.#listener?.onSettings();
    this.#listener?.onLine(this.status, true);
    this.#line.onLine = (line) => this.#hear(line);
    this.#line.write("history\r\n");
    this.#askStatus();
    this.#poll = setInterval(() => this.#askStatus(), POLL_MS);
  }

  #pause() {
    this.#line.onLine = null;
    clearInterval(this.#poll);
    this.#silentPolls = 0;
  }

  #askStatus() {
    if (this.#silentPolls === 0) this.#line.write("status\r\n");
    if (++this.#silentPolls > MOST_SILENT_POLLS) this.#lose(new Silence());
  }

  /** @param {string} line */
  #hear(line) {
    this.#silentPolls = 0;
    if (/^(>>> |Type "help\(\)")/.test(line)) {
      this.#pause();
      this.stopped = true;
      this.#listener?.onStop();
      return;
    }
    if (NEEDS_HISTORY.test(line)) this.#line.write("history\r\n");
    if (NEEDS_SETTINGS.test(line)) this.#line.write("settings\r\n");
    const [, command, answer] = /^(status|history|settings): (.*)/.exec(line) ?? [];
    if (command === "settings") this.#takeSettings(answer);
    this.#listener?.onLine(line, command !== undefined && !this.#typed.delete(command));
  }

  /** @param {string} json */
  #takeSettings(json) {
    try {
      this.settings = JSON.parse(json);
    } catch {
      return; // a torn line; Read asks again
    }
    this.#listener?.onSettings();
  }

  /** @param {Error} error */
  #lose(error) {
    const listener = this.#listener;
    if (!listener) return;
    this.close();
    listener.onLoss(error);
  }
}
