/**
 * Pasted text brings no-break spaces and invisible marks. No control character may reach a module.
 * @param {string} text
 */
export const plain = (text) =>
  text
    .replace(/\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}]/gu, " ")
    .trim();
