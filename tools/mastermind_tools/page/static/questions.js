// What the page asks a module of its own accord. The answers stay out of the log.

/** @type {[RegExp, string[]][]} */
const FOLLOW_UPS = [
  [/^(Mastermind Restricted |menu: saved)/, ["settings", "status", "record"]],
  [/^dropped \d+ lines/, ["settings", "history", "record"]],
  [/^resumed: /, ["status", "history", "record"]],
];
const ANSWER = /^(?:(settings|status|history|record): |error: (record) )/;

export class Questions {
  /** @type {Set<string>} */
  #typed = new Set();
  #ask;

  /** @param {(command: string) => void} ask */
  constructor(ask) {
    this.#ask = ask;
  }

  /** Asks what a module that was already running has said before. */
  catchUp() {
    for (const command of ["history", "record"]) this.#ask(command);
  }

  /** @param {string} line */
  noteTyped(line) {
    this.#typed.add(line.toLowerCase());
  }

  /**
   * Returns whether only the page wanted this line.
   * @param {string} line
   */
  hear(line) {
    FOLLOW_UPS.find(([pattern]) => pattern.test(line))?.[1].forEach(this.#ask);
    const [, answered, refused] = ANSWER.exec(line) ?? [];
    const command = answered ?? refused;
    return command !== undefined && !this.#typed.delete(command);
  }
}
