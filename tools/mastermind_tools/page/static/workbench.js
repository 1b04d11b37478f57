// Holds the module on show, virtual or real, and keeps the page in step with it.

/** @import { Firmware, Values } from "./firmware.js" */
/** @import { OwnSettings } from "./own-settings.js" */
/** @import { RealModule } from "./real-module.js" */
/** @import { Outputs } from "./virtual-module.js" */

import { all, element, input } from "./dom.js";
import { clearAnswers, noteCommand, tellGameMaster } from "./game-master.js";
import { afterLine, isUnderWay, noGame } from "./game-record.js";
import { showMirror } from "./mirror.js";
import { showQueries } from "./query-table.js";
import { showRules } from "./rules.js";
import { VirtualModule } from "./virtual-module.js";
import { showWires } from "./wires.js";

const STRIKE_LIGHT_MS = 1000;

export class Workbench {
  /** @type {RealModule | null} */
  real = null;
  /** Whether the real module on show is out of reach. */
  lost = false;
  /** Whether the page is in the middle of talking to a real module. */
  busy = false;
  game = noGame();
  onModuleChange = () => {};
  /** What the form gave when it last changed. @type {Values} */
  #wanted = {};
  #withoutBomb = false;
  #changedByMenu = false;
  #striking = false;
  #firmware;
  #own;
  #outputs;

  /**
   * @param {Firmware} firmware
   * @param {OwnSettings} own
   * @param {Outputs} outputs
   */
  constructor(firmware, own, outputs) {
    this.#firmware = firmware;
    this.#own = own;
    this.#outputs = outputs;
    /** The settings of the module on show, which need not be the form's. */
    this.running = firmware.fromFile("");
    this.virtual = new VirtualModule(
      firmware,
      outputs,
      (line) => this.#hear(line),
      () => this.#showStop(),
    );
    own.onChange(() => this.#followForm());
  }

  /** @param {string} line */
  type(line) {
    const module = this.real ?? this.virtual;
    const obstacle =
      (this.lost && "contact is lost; connect again") ||
      (this.real && this.busy && "the module is busy with its settings; try again") ||
      (module.stopped && "the firmware is stopped; start it again");
    if (obstacle) return this.#outputs.appendToLog(`Not sent: ${obstacle}.`);
    noteCommand(line);
    module.type(line);
  }

  /** A real module's solve may be holding a door open. */
  hasStake() {
    return isUnderWay(this.game) || (this.real !== null && this.game.phase === "solved");
  }

  /**
   * Asks, if there is anything to lose.
   * @param {string} what
   */
  mayEndGame(what) {
    const whose = this.real ? "the real module's game" : "the game that you are playing";
    return !this.hasStake() || confirm(`${what} ends ${whose}. Go on?`);
  }

  /**
   * For how long a key must be held for that to mean more than a tap, or 0 if it never does.
   * @param {string} key
   */
  holdMs(key) {
    const { queryHoldMs, resetHoldMs } = this.#firmware.facts;
    const queryIsHeld = this.running.values.controls === "two-button" || this.game.menuOpen;
    return key === "reset" ? resetHoldMs : key === "query" && queryIsHeld ? queryHoldMs : 0;
  }

  /** Starts a new virtual module with the form's settings. */
  showVirtual(withoutBomb = false) {
    const { chosen } = this.#own.draft;
    const { link } = this.#firmware.facts.defaults;
    this.real = null;
    this.lost = this.#changedByMenu = false;
    this.#withoutBomb = withoutBomb;
    this.#wanted = this.#firmware.judge(chosen).values;
    this.#firmware.install(this.#firmware.judge(withoutBomb ? { ...chosen, link } : chosen).config);
    this.powerCycle();
  }

  powerCycle() {
    this.running = this.#firmware.installed();
    this.#clear();
    this.virtual.powerOn();
    this.showPage();
  }

  /**
   * @param {RealModule} real
   * @param {(error: Error) => void} onLoss
   */
  showReal(real, onLoss) {
    this.virtual.powerOff();
    this.real = real;
    this.lost = false;
    real.follow({
      onStart: () => this.#clear(),
      onSettings: () => {
        this.running = this.#firmware.fromAnswer(real.settings, real.fileHex);
        this.showPage();
      },
      onLine: (line, unasked) => this.#hear(line, unasked),
      onStop: () => this.#showStop(),
      onLoss: (error) => {
        this.lost = true;
        this.#showStop();
        onLoss(error);
      },
    });
  }

  showPage() {
    const { facts } = this.#firmware;
    const { values } = this.running;
    const real = this.real !== null;
    const turnedRound = Boolean(values.upside_down) && input("upright").checked;
    const led1OnRight = Boolean(values.upside_down) && !turnedRound;
    element("bench").classList.toggle("real", real);
    element("module").classList.toggle("upright", real || turnedRound);
    element("module").classList.toggle("led1-left", !real && !values.upside_down);
    element("sheet").classList.toggle("turned-round", turnedRound);
    document.body.classList.toggle("led1-right", led1OnRight && !real);
    for (const key of all("[data-key]")) key.toggleAttribute("disabled", real);
    document.title = `${real ? "Real module: " : ""}Mastermind Restricted`;
    input("upright-manual").checked = input("upright").checked;
    input("colorblind").checked = Boolean(values.colorblind);
    input("two-button").checked = values.controls === "two-button";
    input("sound").checked = Boolean(values.sound) && !this.virtual.muted;
    showWires(facts, values);
    showRules(facts, this.running, {
      real,
      led1OnRight,
      stopped: !this.lost && (this.real ?? this.virtual).stopped,
      lost: this.lost,
      connected: real && !this.lost,
      withheld: this.#own.draft.withheld.length > 0,
      customised: Object.keys({ ...this.running.chosen, ...this.running.private }).length > 0,
      unlikeForm: !real && this.#unlikeForm().length > 0,
      changedByMenu: this.#changedByMenu,
    });
    this.#showGame();
    this.onModuleChange();
  }

  #unlikeForm() {
    const running = { ...this.running.values, ...this.running.private };
    // Without the bomb, its link and what follows from that are meant to differ.
    const ignored = this.#withoutBomb ? /^(link|address|pins\.)/ : /^$/;
    return changedNames(running, this.#wanted).filter((name) => !ignored.test(name));
  }

  /** A game that is under way goes on, and the page offers to restart it. */
  #followForm() {
    const before = this.#wanted;
    this.#wanted = this.#firmware.judge(this.#own.draft.chosen).values;
    const changed = changedNames(before, this.#wanted);
    if (this.real) return;
    // The console can flip this one setting in the middle of a game.
    if (changed.join() === "colorblind" && !this.virtual.stopped) {
      if (this.#unlikeForm().includes("colorblind")) this.virtual.type("colorblind");
    } else if (changed.length && !isUnderWay(this.game)) {
      return this.showVirtual();
    }
    this.showPage();
  }

  #clear() {
    this.game = noGame();
    clearAnswers();
    element("log").replaceChildren();
    this.#showGame();
  }

  #showStop() {
    // The last queries stay on show, but nothing is left to lose.
    this.game = { ...this.game, phase: "", leds: noGame().leds };
    clearAnswers();
    this.showPage();
  }

  /** @param {string} line */
  #hear(line, unasked = false) {
    if (!unasked && !tellGameMaster(line)) this.#outputs.appendToLog(line);
    if (line === "strike") this.#lightStrike();
    this.game = afterLine(this.game, line);
    this.#showGame();
    if (this.real) return;
    if (line.startsWith("colorblind: ")) {
      const colorblind = line.endsWith("on");
      this.running.values.colorblind = colorblind;
      if (this.#wanted.colorblind !== colorblind) this.#own.set("colorblind", colorblind || "");
      this.showPage();
    } else if (line === "menu: saved") {
      this.running = this.#firmware.installed();
      this.#changedByMenu = true;
      this.showPage();
    }
  }

  #lightStrike() {
    this.#striking = true;
    setTimeout(() => {
      this.#striking = false;
      this.#showGame();
    }, STRIKE_LIGHT_MS);
  }

  #showGame() {
    const { colors } = this.#firmware.facts;
    const feedback = Boolean(this.running.values.feedback);
    showQueries(this.game, colors, feedback);
    if (!this.real) return;
    const game = feedback ? this.game : { ...this.game, result: null };
    showMirror(game, this.#striking, colors, this.#outputs.drawLights);
  }
}

/**
 * @param {Record<string, unknown>} before
 * @param {Values} after
 */
const changedNames = (before, after) =>
  Object.keys(after).filter((key) => after[key] !== before[key]);
