// Keeps the virtual module's saved/ folder in the browser, as a real one keeps it in flash.

import { LASTING, randomWord, recall, save, THIS_TAB } from "./saved.js";

const KEY = "saved";

/** @typedef {Record<string, string>} Files Their contents as hex, by path. */

export class SavedFolder {
  #shelf = LASTING;
  /** Only the tab that opened the folder last may write, or an idle one would undo its progress. */
  #tab = randomWord();
  #kept = "";

  /** @param {boolean} holdsFixedSecret A saved game has the secret in it. */
  open(holdsFixedSecret) {
    this.#shelf = holdsFixedSecret ? THIS_TAB : LASTING;
    /** @type {Files} */
    const files = recall(KEY, this.#shelf).files ?? {};
    this.#write(files);
    return files;
  }

  get isTaken() {
    const { tab = this.#tab } = recall(KEY, this.#shelf);
    return tab !== this.#tab;
  }

  /** @param {Files} files */
  keep(files) {
    if (JSON.stringify(files) !== this.#kept && !this.isTaken) this.#write(files);
  }

  erase() {
    this.#write({});
  }

  /** @param {Files} files */
  #write(files) {
    this.#kept = JSON.stringify(files);
    save(KEY, { tab: this.#tab, files }, this.#shelf);
  }
}
