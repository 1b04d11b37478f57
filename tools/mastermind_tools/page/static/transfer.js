// Moves settings between the form and a real module, and reports what the module then really has.

/** @import { Firmware } from "./firmware.js" */
/** @import { Draft, OwnSettings } from "./own-settings.js" */
/** @import { RealModule } from "./real-module.js" */
/** @import { Workbench } from "./workbench.js" */

import { differences } from "./differences.js";
import { tell } from "./dom.js";
import { BLANK } from "./own-settings.js";
import { recall, save } from "./saved.js";

/** @param {string} text */
export function report(text, isFault = false) {
  for (const id of ["connect-message", "settings-message"]) tell(id, text, isFault);
}

export class Transfer {
  /** What was being sent when contact was lost. It outlasts a reload. @type {Draft | undefined} */
  #interrupted = recall("sending").draft;
  #firmware;
  #own;
  #bench;

  /**
   * @param {Firmware} firmware
   * @param {OwnSettings} own
   * @param {Workbench} bench
   */
  constructor(firmware, own, bench) {
    this.#firmware = firmware;
    this.#own = own;
    this.#bench = bench;
  }

  /**
   * Only an empty form takes the module's settings unasked.
   * @param {RealModule} real
   */
  async welcome(real) {
    if (this.#interrupted) return this.#tellWhatArrived(real, this.#interrupted);
    if (this.#own.isBlank) return this.read("Connected. The module's settings are under Set up.");
    this.#reportWithFaults(
      this.#differences(this.#own.draft).length
        ? "Connected. The form keeps your settings. Set up shows how the module's differ."
        : "Connected. The module has the settings that are in the form.",
    );
  }

  /** @param {string} done */
  read(done) {
    const module = this.#bench.running;
    const typed = this.#firmware.judge(this.#own.draft.chosen).private;
    const names = Object.keys(module.private);
    const same = names.filter((name) => module.private[name] === typed[name]);
    const draft = {
      ...BLANK,
      chosen: { ...module.chosen, ...Object.fromEntries(same.map((name) => [name, typed[name]])) },
      withheld: names.filter((name) => !same.includes(name)),
    };
    if (this.#own.replace(draft, "Reading the module")) this.#reportWithFaults(done);
  }

  /** @param {RealModule} real */
  async send(real) {
    const { draft } = this.#own;
    if (!this.#maySend(draft)) return;
    report("Sending…");
    this.#noteSending(draft);
    const copy = await real
      .send((oldHex) => this.#firmware.merge(oldHex, draft))
      .finally(() => this.#bench.lost || this.#noteSending(undefined));
    if (this.#bench.lost) {
      throw new Error(
        "The settings were sent, but the module did not answer after its restart. Unplug it, " +
          "plug it in and connect again. If it stays silent, put the firmware on afresh: see Install.",
      );
    }
    this.#own.noteKept(draft.chosen);
    const missed = this.#differences(draft).map(({ name, module }) => `${name} is ${module}`);
    const sentences = [
      missed.length
        ? `Sent, but on the module ${missed.join(", ")}. Its firmware may be older: see Install.`
        : "Sent. The module has started again with these settings.",
      real.status.startsWith("status: solved") && "It is still solved, so its lock stays open.",
      copy && `Its old config.json was not clean JSON, and is kept as ${copy}.`,
      this.#own.draft.chosen !== draft.chosen && "What you changed meanwhile is not sent yet.",
    ];
    this.#reportWithFaults(sentences.filter(Boolean).join(" "), missed.length > 0);
  }

  /** @param {Draft} draft */
  #maySend({ chosen, withheld }) {
    const module = this.#bench.running;
    const own = this.#firmware.judge(chosen);
    const missing = withheld
      .filter((name) => !(name in module.private))
      .map((name) => `The form lacks the ${name}, and this module has none to keep. Type it in.`);
    const faults = [...own.faults, ...missing];
    if (faults.length) throw new Error(["Nothing was sent. Fix this first:", ...faults].join("\n"));

    const erased = Object.keys(module.private).filter(
      (name) => !(name in chosen || withheld.includes(name)),
    );
    const erasure = `Sending erases the module's ${erased.join(" and ")}, as the form has none.`;
    if (erased.length && !confirm(`${erasure} Go on?`)) return false;
    if (!(module.values.remember && own.values.remember)) {
      return this.#bench.mayEndGame("Sending restarts the module, which");
    }
    return (
      !this.#bench.hasStake() ||
      confirm(
        "Sending restarts the module. It remembers its game, so a solved module stays solved, " +
          "unless the new settings change the secret or the rules. Go on?",
      )
    );
  }

  /**
   * @param {RealModule} real
   * @param {Draft} sent
   */
  async #tellWhatArrived(real, sent) {
    const isUnsure = () => {
      const found = this.#differences(sent);
      return found.length > 0 && found.every(({ unsure }) => unsure);
    };
    const question =
      "The last Send was cut off, and only the module's file can tell whether it arrived. " +
      "Reading that restarts the module. Go on?";
    if (isUnsure() && confirm(question)) await real.readFile();
    this.#noteSending(undefined);
    const unknown = this.#bench.running.unknown.filter((key) => sent.dropped.includes(key));
    const arrived = !this.#differences(sent).length && !unknown.length;
    const verdict = arrived
      ? "The module has the settings that you sent."
      : isUnsure()
        ? "The module does not tell its secret or prize, so send again to be sure."
        : "Your settings did not arrive: the module has its old ones. Send them again.";
    this.#reportWithFaults(`Connected. The last Send was cut off. ${verdict}`, !arrived);
  }

  /** @param {Draft | undefined} draft */
  #noteSending(draft) {
    this.#interrupted = draft;
    save("sending", { draft });
  }

  /** @param {Draft} draft */
  #differences(draft) {
    return differences(this.#firmware, draft, this.#bench.running);
  }

  /** @param {string} text */
  #reportWithFaults(text, isFault = false) {
    const { faults } = this.#bench.running;
    const warning = faults.length ? ["Its config.json has faults:", ...faults] : [];
    report([text, ...warning].join("\n"), isFault || faults.length > 0);
  }
}
