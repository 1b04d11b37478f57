// The owner's settings: what the form shows, in every tab. A module's own are never mixed in
// unasked, and each change can be undone.

/** @import { Value, Values } from "./firmware.js" */

import { onSavedElsewhere, recall, save } from "./saved.js";

/**
 * @typedef {object} Draft
 * @property {Values} chosen As typed or loaded, right or wrong. The rest are at their defaults.
 * @property {string[]} withheld Private settings that are to stay as the module has them.
 * @property {string[]} dropped Unknown keys to take out of a file.
 * @property {string[]} unsaved Settings that were typed, and since then neither saved nor sent.
 * @property {string} fileHex The loaded file, for what the form does not know in it.
 */

/** @type {Draft} */
export const BLANK = { chosen: {}, withheld: [], dropped: [], unsaved: [], fileHex: "" };
const TYPING_PAUSE_MS = 500;
const LIST = new Intl.ListFormat("en-GB");

export class OwnSettings {
  draft = stored();
  /** @type {Draft[]} */
  #earlier = [];
  /** @type {(() => void)[]} */
  #listeners = [];
  /** @type {number | undefined} */
  #pause;
  #lastTyped = "";
  #private;

  /** @param {string[]} privateNames Settings that a module never gives back. */
  constructor(privateNames) {
    this.#private = privateNames;
    onSavedElsewhere("form", () => {
      this.#earlier.push(this.draft);
      this.#lastTyped = "";
      this.draft = stored();
      this.#announce();
    });
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  get isBlank() {
    const { chosen, withheld, fileHex } = this.draft;
    return !(Object.keys(chosen).length || withheld.length || fileHex);
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Each keystroke is kept at once, but judged only when the typing pauses.
   * @param {string} name
   * @param {Value} value Empty for the default.
   */
  set(name, value, stillTyping = false) {
    if (value !== (this.draft.chosen[name] ?? "")) {
      if (name !== this.#lastTyped) this.#earlier.push(this.draft);
      const unsaved = [...new Set([...this.draft.unsaved, name])];
      this.#store({ ...withValues(this.draft, { [name]: value }), unsaved });
      this.#lastTyped = name;
    }
    clearTimeout(this.#pause);
    if (stillTyping) {
      this.#pause = setTimeout(() => this.#announce(), TYPING_PAUSE_MS);
    } else {
      this.#lastTyped = "";
      this.#announce();
    }
  }

  /** @param {Partial<Draft>} change */
  change(change) {
    this.#earlier.push(this.draft);
    this.#lastTyped = "";
    this.#store({ ...this.draft, ...change });
    this.#announce();
  }

  /**
   * Asks first if this would lose what is kept nowhere else. Returns whether it was done.
   * @param {Draft} draft
   * @param {string} what
   */
  replace(draft, what) {
    const { chosen, unsaved } = this.draft;
    const lost = Object.keys(chosen).filter(
      (name) =>
        (unsaved.includes(name) || this.#private.includes(name)) &&
        `${chosen[name]}` !== `${draft.chosen[name]}`,
    );
    if (lost.length && !confirm(`${what} replaces your ${LIST.format(lost)}. Go on?`)) return false;
    this.change(draft);
    return true;
  }

  undo() {
    this.#lastTyped = "";
    this.#store(this.#earlier.pop() ?? this.draft);
    this.#announce();
  }

  /** @param {Values} kept What a file or a module now has. The form may have moved on. */
  noteKept(kept) {
    const { chosen, unsaved } = this.draft;
    this.#store({ ...this.draft, unsaved: unsaved.filter((name) => chosen[name] !== kept[name]) });
  }

  /** @param {Draft} draft */
  #store(draft) {
    this.draft = draft;
    save("form", draft);
  }

  #announce() {
    for (const listener of this.#listeners) listener();
  }
}

/**
 * @param {Draft} draft
 * @param {Values} values An empty one stands for the default.
 * @returns {Draft}
 */
export function withValues(draft, values) {
  const entries = Object.entries({ ...draft.chosen, ...values });
  /** @param {string} name */
  const isUntouched = (name) => !(name in values);
  return {
    ...draft,
    chosen: Object.fromEntries(entries.filter(([, value]) => value !== "")),
    withheld: draft.withheld.filter(isUntouched),
    unsaved: draft.unsaved.filter(isUntouched),
  };
}

/** @returns {Draft} */
function stored() {
  // The page of 1.1.0 kept only the choices, with a word in place of a module's own secret.
  const old = recall("settings");
  const withheld = old.secret === "hidden" ? ["secret"] : [];
  if (withheld.length) delete old.secret;
  return { ...BLANK, chosen: old, withheld, ...recall("form") };
}
