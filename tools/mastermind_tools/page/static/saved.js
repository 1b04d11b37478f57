// What outlasts a reload. Where the browser refuses storage, the page works without it.

const PREFIX = "mastermind-restricted.";

/**
 * @param {string} name
 * @returns {Record<string, any>}
 */
export function recall(name) {
  try {
    return { ...JSON.parse(localStorage.getItem(PREFIX + name) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * @param {string} name
 * @param {object} value
 */
export function save(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Only the next reload is the worse for it.
  }
}

/**
 * @param {string} name
 * @param {() => void} listener Called when another tab has saved it.
 */
export function onSavedElsewhere(name, listener) {
  addEventListener("storage", ({ key }) => key === PREFIX + name && listener());
}
