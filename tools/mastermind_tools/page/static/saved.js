// What outlasts a reload. Where the browser refuses storage, it lasts as long as the page does.

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem">} Shelf */

const PREFIX = "mastermind-restricted.";

/** Shared by all tabs, and kept after the browser has closed. No secret belongs here. */
export const LASTING = shelfOf(() => localStorage);
export const THIS_TAB = shelfOf(() => sessionStorage);

/**
 * @param {() => Storage} storage
 * @returns {Shelf}
 */
function shelfOf(storage) {
  try {
    return storage();
  } catch {
    const items = new Map();
    return {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => items.set(key, value),
      removeItem: (key) => items.delete(key),
    };
  }
}

/**
 * @param {string} name
 * @returns {Record<string, any>}
 */
export function recall(name, shelf = LASTING) {
  try {
    return { ...JSON.parse(shelf.getItem(PREFIX + name) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * @param {string} name
 * @param {object | null} value Null removes it.
 */
export function save(name, value, shelf = LASTING) {
  try {
    if (value) shelf.setItem(PREFIX + name, JSON.stringify(value));
    else shelf.removeItem(PREFIX + name);
  } catch {
    // The storage is full. Only the next start is the worse for it.
  }
}

/**
 * @param {string} name
 * @param {() => void} listener Called when another tab has saved it.
 */
export function onSavedElsewhere(name, listener) {
  addEventListener("storage", ({ key }) => key === PREFIX + name && listener());
}

export const randomWord = () => crypto.getRandomValues(new Uint32Array(2)).join("_");
