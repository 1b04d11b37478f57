// Turns mouse, touch, keyboard and screen reader alike into contacts that close and open.

import { isTyping } from "./shortcuts.js";
import { followTouch } from "./touch.js";

const SHORTCUTS = { 1: "led1", 2: "led2", 3: "led3", 4: "led4", 5: "query", 0: "reset" };

export function shortcutOf(event) {
  const taken = event.ctrlKey || event.metaKey || event.altKey || isTyping(event);
  return taken || event.repeat ? "" : event.key.toLowerCase();
}

export function wireKeys(setContact, holds) {
  const holders = new Map(); // a pointer or a keyboard key, and the module's key that it holds

  function set(key, closed) {
    document.querySelector(`[data-key=${key}]`).classList.toggle("down", closed);
    setContact(key, closed);
  }

  function hold(holder, key) {
    if (![...holders.values()].includes(key)) set(key, true);
    holders.set(holder, key);
  }

  function letGo(holder) {
    const key = holders.get(holder);
    if (holders.delete(holder) && ![...holders.values()].includes(key)) set(key, false);
  }

  for (const button of document.querySelectorAll("[data-key]")) {
    const { key } = button.dataset;
    let pointerMs = -Infinity;
    button.onpointerdown = (event) => {
      if (event.button !== 0 || button.disabled) return;
      const close = () => hold(event.pointerId, key);
      if (event.pointerType !== "mouse") {
        return followTouch(event, key, holds, close, () => letGo(event.pointerId));
      }
      button.setPointerCapture(event.pointerId);
      close();
    };
    button.onpointerup = button.onpointercancel = (event) => {
      if (holders.has(event.pointerId) || event.pointerType !== "mouse") pointerMs = event.timeStamp;
      letGo(event.pointerId);
    };
    button.onkeydown = button.onkeyup = (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault(); // or it would click as well
      if (event.type === "keydown") hold(event.code, key);
    };
    // A screen reader may send a click with no pointer before it.
    button.onclick = (event) => {
      if (event.timeStamp - pointerMs > 100) {
        hold("click", key);
        letGo("click");
      }
      pointerMs = -Infinity;
    };
    button.oncontextmenu = (event) => event.preventDefault(); // a long touch is a hold
  }

  addEventListener("keydown", (event) => {
    const key = SHORTCUTS[shortcutOf(event)];
    if (key) hold(event.code, key);
  });
  addEventListener("keyup", (event) => letGo(event.code));
  addEventListener("blur", () => [...holders.keys()].forEach(letGo));
}
