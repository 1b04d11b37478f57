// Bytes cross into either MicroPython as hexadecimal text.

/** @param {Uint8Array} bytes */
export const toHex = (bytes) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {string} text */
export const textToHex = (text) => toHex(new TextEncoder().encode(text));
