// The settings form: a field for each row of the firmware's tables, and the parser's faults by it.

/** @import { Facts, Field, Value, Verdict } from "./firmware.js" */
/** @import { Draft } from "./own-settings.js" */

import { element, make, setText } from "./dom.js";
import { plain } from "./typed-text.js";

export class SettingsForm {
  /** @type {Map<string, HTMLInputElement | HTMLSelectElement>} */
  #controls = new Map();
  #facts;
  #onEdit;

  /**
   * @param {Facts} facts
   * @param {(name: string, value: Value, stillTyping: boolean) => void} onEdit
   */
  constructor(facts, onEdit) {
    this.#facts = facts;
    this.#onEdit = onEdit;
    element("fields").replaceChildren(
      ...facts.groups.map(([group, title], index) =>
        make(
          "details",
          { open: index === 0 },
          make("summary", {}, title, " ", make("small", { id: `changed-${group}` })),
          ...this.#fieldsOf(group).map((field) => this.#row(field)),
        ),
      ),
    );
    element("settings").onsubmit = (event) => event.preventDefault();
  }

  /**
   * @param {Draft} draft
   * @param {Verdict} verdict
   */
  show({ chosen, withheld }, { values, marks }) {
    for (const [name, control] of this.#controls) {
      const fault = marks[name]?.join("\n") ?? "";
      // A wrong value stands as it was written, never as the default that takes its place.
      const value = fault ? (chosen[name] ?? values[name]) : values[name];
      if (control instanceof HTMLSelectElement) {
        select(control, `${value}`);
      } else if (control.type === "checkbox") {
        control.checked = value === true;
        control.indeterminate = typeof value !== "boolean";
      } else {
        const text = `${chosen[name] ?? ""}`;
        if (plain(control.value) !== text) control.value = text;
        control.placeholder = withheld.includes(name) ? "the module's own" : `${values[name]}`;
      }
      control.ariaInvalid = fault ? "true" : null;
      setText(element(`fault-${name}`), fault);
      if (fault) control.closest("details")?.setAttribute("open", "");
    }
    for (const [group] of this.#facts.groups) {
      const names = this.#fieldsOf(group).map(({ name }) => name);
      const set = names.filter((name) => name in chosen || withheld.includes(name));
      setText(element(`changed-${group}`), set.length ? `${set.length} set` : "");
    }
  }

  /** @param {string} group */
  #fieldsOf(group) {
    return this.#facts.fields.filter((field) => field.group === group);
  }

  /** @param {Field} field */
  #row({ name, help, choices }) {
    const usual = this.#facts.defaults[name];
    const isSwitch = typeof usual === "boolean";
    const control = choices.length ? menu(choices) : box(isSwitch ? "checkbox" : "text");
    control.id = `setting-${name}`;
    control.setAttribute("aria-describedby", `help-${name} fault-${name}`);
    this.#controls.set(name, control);

    /** @param {boolean} stillTyping */
    const edit = (stillTyping) => {
      const value = isSwitch && "checked" in control ? control.checked : plain(control.value);
      // Text stays as typed even then: GRB may be on its way to GRBW.
      const isDefault = control.type !== "text" && value === usual;
      this.#onEdit(name, isDefault ? "" : value, stillTyping);
    };
    control.onchange = () => edit(false);
    if (control.type === "text") control.oninput = () => edit(true);
    return make(
      "div",
      { className: "field" },
      make("label", { htmlFor: control.id }, make("code", {}, name)),
      control,
      make("small", { id: `help-${name}` }, help),
      make("p", { id: `fault-${name}`, className: "fault", ariaLive: "polite" }),
    );
  }
}

/** @param {string[]} choices */
function menu(choices) {
  const made = make("select");
  made.append(...choices.map((choice) => new Option(choice)));
  return made;
}

/**
 * @param {HTMLSelectElement} control
 * @param {string} value It need not be one of the choices.
 */
function select(control, value) {
  control.querySelector("option:disabled")?.remove();
  if (![...control.options].some((option) => option.value === value)) {
    control.append(make("option", { value, disabled: true }, value));
  }
  control.value = value;
}

/** @param {string} type */
const box = (type) => make("input", { type, autocapitalize: "off", spellcheck: false });
