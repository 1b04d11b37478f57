// The calls that onboard/page_calls.py answers, and the shapes of their answers.

/**
 * @typedef {string | number | boolean} Value
 * @typedef {Record<string, Value>} Values Settings by name, as `pins.query`.
 * @typedef {{name: string, help: string, group: string, choices: string[], inMenu: boolean}} Field
 * @typedef {{letter: string, name: string, channels: number[]}} Color
 * @typedef {[name: string, rgb: number[]]} Light
 * @typedef {{rows: string[], contrast: number}} Screen
 * @typedef {{chosen: Values, withheld: string[], dropped: string[]}} Edits
 * @typedef {{text: string, lossy: boolean, faults: string[]}} Merged
 *
 * @typedef {object} Verdict
 * @property {Values} values In force.
 * @property {Values} private Those of the values that players must not learn.
 * @property {string[]} faults
 * @property {Record<string, string[]>} marks The faults, under each setting that they are about.
 * @property {string} config A file that gives the values without fault.
 *
 * @typedef {object} Reading The settings of a file or a module.
 * @property {Values} values In force, with defaults in place of the private ones.
 * @property {Record<string, Value | null>} private Null where the module does not tell.
 * @property {Values} chosen For the form. Of a module, it leaves out what is private.
 * @property {string[]} unknown Keys that are no setting.
 * @property {string[]} faults
 * @property {boolean} hasMenu
 *
 * @typedef {object} Facts
 * @property {[name: string, title: string][]} groups
 * @property {Field[]} fields
 * @property {Values} defaults
 * @property {string[]} private
 * @property {{name: string, values: Values}[]} games
 * @property {{name: string, help: string}[]} wires
 * @property {Color[]} colors
 * @property {number} queryHoldMs
 * @property {number} resetHoldMs
 * @property {number} menuHoldMs
 * @property {number} dimMs
 * @property {number} darkMs
 *
 * @typedef {object} Changes
 * @property {Light[]} [lights]
 * @property {Screen} [screen]
 * @property {[inMs: number, hertz: number][]} tones
 * @property {string[]} console
 * @property {boolean} stopped
 *
 * @typedef {ReturnType<typeof openFirmware>} Firmware
 */

/** @param {{call: (name: string, json: string) => string}} onboard */
export function openFirmware(onboard) {
  /** @type {(name: string, ...values: unknown[]) => any} */
  const call = (name, ...values) => JSON.parse(onboard.call(name, JSON.stringify(values)));
  return {
    /** @type {Facts} */
    facts: call("facts"),
    /** @type {(chosen: Values) => Verdict} */
    judge: (chosen) => call("judge", chosen),
    /** @type {(hex: string) => Reading} */
    fromFile: (hex) => call("from_file", hex),
    /** @type {(answer: object, fileHex: string) => Reading} */
    fromAnswer: (answer, fileHex) => call("from_answer", answer, fileHex),
    /** @type {(oldHex: string, edits: Edits) => Merged} */
    merge: (oldHex, { chosen, withheld, dropped }) =>
      call("merge", oldHex, chosen, withheld, dropped),
    /** @type {(config: string) => void} */
    install: (config) => call("install", config),
    /** @type {() => Reading} */
    installed: () => call("installed"),
    /** @type {(seed: string) => void} */
    powerOn: (seed) => call("power_on", seed),
    /** @type {(key: string, closed: boolean) => void} */
    contact: (key, closed) => call("contact", key, closed),
    /** @type {(line: string) => void} */
    typeLine: (line) => call("type_line", line),
    /** @type {(ms: number) => Changes} */
    run: (ms) => call("run", ms),
  };
}
