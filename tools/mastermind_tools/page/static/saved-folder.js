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

  /** Makes this the tab that writes, unless another has changed the files. Returns whether it is. */
  takeBack() {
    const { tab = this.#tab, files } = recall(KEY, this.#shelf);
    if (tab === this.#tab) return true;
    if (JSON.stringify(files) !== this.#kept) return false;
    this.#write(files);
    return true;
  }

  /** @param {Files} files */
  keep(files) {
    if (JSON.stringify(files) === this.#kept) return;
    const { tab = this.#tab } = recall(KEY, this.#shelf);
    if (tab === this.#tab) this.#write(files);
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
