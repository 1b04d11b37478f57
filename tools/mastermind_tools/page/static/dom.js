// Finding and making the page's elements.

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/** @param {string} id */
export const input = (id) => /** @type {HTMLInputElement} */ (element(id));

/** @param {string} selector */
export const all = (selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Leaves the same text alone, or a screen reader would say it again.
 * @param {HTMLElement} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * @param {string} id
 * @param {string} text
 */
export function tell(id, text, isFault = false) {
  element(id).classList.toggle("fault", isFault);
  setText(element(id), text);
}

/**
 * On a phone, a message below a long form may be far out of the window.
 * @param {string} id
 * @param {string} text
 */
export function tellInSight(id, text, isFault = false) {
  tell(id, text, isFault);
  const isBelow = element(id).getBoundingClientRect().bottom > innerHeight;
  if (text && isBelow) element(id).scrollIntoView({ block: "nearest" });
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
