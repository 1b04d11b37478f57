// Moves settings between the form and a real module, and reports what the module then really has.

/** @import { Firmware, Values } from "./firmware.js" */
/** @import { OwnSettings } from "./own-settings.js" */
/** @import { RealModule } from "./real-module.js" */
/** @import { Workbench } from "./workbench.js" */

import { Comparison } from "./comparison.js";
import { messageOf, tellInSight } from "./dom.js";

const LIST = new Intl.ListFormat("en-GB");

/** @param {string} text */
export function report(text, isFault = false) {
  for (const id of ["connect-message", "settings-message"]) tellInSight(id, text, isFault);
}

export class Transfer {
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
    const { cutOff, differences, gaps } = this.#compare();
    if (cutOff) return this.#tellWhatArrived(real, cutOff);
    if (this.#own.isBlank) return this.read("Connected. The module's settings are under Set up.");
    const sentences = [
      differences.length
        ? "Connected. The form keeps your settings. Set up shows how the module's differ."
        : "Connected. The module has the settings that are in the form.",
      ...gaps,
    ];
    this.#reportWithFaults(sentences.join("\n"), gaps.length > 0);
  }

  /** @param {string} done */
  read(done) {
    const draft = this.#compare().modulesOwn;
    if (this.#own.replace(draft, "Reading the module")) this.#reportWithFaults(done);
  }

  /** @param {RealModule} real */
  async send(real) {
    const { chosen } = this.#own.draft;
    const sending = this.#compare();
    if (!this.#maySend(sending)) return;
    report("Sending…");
    sending.noteSending();
    try {
      await real.send((oldHex) => this.#merge(oldHex, chosen, sending));
    } catch (error) {
      if (!this.#bench.lost) throw error;
      const restart = "If it has its own supply, it starts again by itself within a minute.";
      throw new Error(`${messageOf(error)} ${restart}`, { cause: error });
    } finally {
      if (!this.#bench.lost) sending.noteSendingOver();
    }
    if (this.#bench.lost) {
      throw new Error(
        "The settings were sent, but the module did not answer after its restart. Unplug it, " +
          "plug it in and connect again. If it stays silent, put the firmware on afresh: see Install.",
      );
    }
    this.#own.noteKept(chosen);
    const { differences } = sending.again(this.#bench.running);
    const missed = differences.map(({ name, module }) => `${name} is ${module}`);
    const sentences = [
      missed.length
        ? `Sent, but on the module ${missed.join(", ")}.`
        : "Sent. The module has started again with these settings.",
      real.status.startsWith("status: solved") && "It is still solved, so its lock stays open.",
      this.#own.draft.chosen !== chosen && "What you changed meanwhile is not sent yet.",
    ];
    this.#reportWithFaults(sentences.filter(Boolean).join(" "), missed.length > 0);
  }

  /**
   * @param {string | null} oldHex
   * @param {Values} chosen
   * @param {Comparison} sending
   */
  #merge(oldHex, chosen, { kept, removed }) {
    const { broken } = this.#firmware.fromFile(oldHex);
    if (broken) {
      throw new Error(
        `Nothing was changed, because the module's config.json is not clean JSON: ${broken}. ` +
          "Disconnect, and run mastermind config to mend it.",
      );
    }
    const { text, faults } = this.#firmware.merge(oldHex, chosen, kept, removed);
    if (!faults.length) return text;
    const refusal = "Nothing was changed, because the module would object:";
    throw new Error([refusal, ...faults].join("\n"));
  }

  /** @param {Comparison} sending */
  #maySend({ verdict, gaps, erased }) {
    const faults = [...verdict.faults, ...gaps];
    if (faults.length) throw new Error(["Nothing was sent. Fix this first:", ...faults].join("\n"));

    const erasure = `Sending erases the module's ${LIST.format(erased)}, as the form has none.`;
    const random = erased.includes("secret") ? " Its code will be a random one." : "";
    if (erased.length && !confirm(`${erasure}${random} Go on?`)) return false;
    if (!(this.#bench.running.values.remember && verdict.values.remember)) {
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
   * @param {Comparison} cutOff
   */
  async #tellWhatArrived(real, cutOff) {
    /** @param {Comparison} sent */
    const isUnsure = ({ differences }) =>
      differences.length > 0 && differences.every(({ unsure }) => unsure);
    const question =
      "The last Send was cut off, and only the module's file can tell whether it arrived. " +
      "Reading that restarts the module. Go on?";
    if (isUnsure(cutOff) && !cutOff.lacking.length && confirm(question)) await real.readFile();
    const sent = cutOff.again(this.#bench.running);
    sent.noteSendingOver();
    const arrived = !sent.differences.length && !sent.removed.length;
    const verdict = arrived
      ? "The module has the settings that you sent."
      : isUnsure(sent)
        ? "The module does not tell its secret or prize, so send again to be sure."
        : "Your settings did not arrive: the module has its old ones. Send them again.";
    this.#reportWithFaults(`Connected. The last Send was cut off. ${verdict}`, !arrived);
  }

  #compare() {
    return new Comparison(this.#firmware, this.#own.draft, this.#bench.running);
  }

  /** @param {string} text */
  #reportWithFaults(text, isFault = false) {
    const { faults, values } = this.#bench.running;
    const shut = values.link === "none" ? ", so players cannot solve it" : "";
    const warning = faults.length ? [`The module has faults${shut}:`, ...faults] : [];
    report([text, ...warning].join("\n"), isFault || faults.length > 0);
  }
}
