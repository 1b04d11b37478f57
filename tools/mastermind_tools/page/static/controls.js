// Joins the page's switches, buttons and keys to the workbench.

/** @import { Firmware, Value } from "./firmware.js" */
/** @import { Outputs } from "./virtual-module.js" */

import { wireConnect } from "./connect.js";
import { wireConsole } from "./console-box.js";
import { all, element, input } from "./dom.js";
import { wireGameMaster } from "./game-master.js";
import { isUnderWay } from "./game-record.js";
import { OwnSettings, withValues } from "./own-settings.js";
import { recall, save } from "./saved.js";
import { wireSetUp } from "./set-up.js";
import { wireSettingsFile } from "./settings-file.js";
import { makeWires } from "./wires.js";
import { Workbench } from "./workbench.js";

const RESTART = "This change restarts the module, which";

/**
 * @param {Firmware} firmware
 * @param {Outputs} outputs
 */
export function wirePage(firmware, outputs) {
  const own = new OwnSettings(firmware.facts.private);
  const bench = new Workbench(firmware, own, outputs);
  makeWires(firmware.facts, bench.virtual);
  wireSwitches(bench, own);
  wireConsole((line) => bench.type(line));
  wireGameMaster(
    (command) => bench.type(command),
    (what) => bench.mayEndGame(what),
  );
  wireSetUp(firmware, own, bench);
  wireSettingsFile(firmware, own);
  wireConnect(firmware, own, bench);
  element("start-virtual").onclick = element("cut-power").onclick = () => bench.powerCycle();
  element("without-bomb").onclick = () => bench.showVirtual(true);
  element("use-form").onclick = () => bench.mayEndGame(RESTART) && bench.showVirtual();
  element("use-menu").onclick = () => {
    const { chosen, values } = bench.running;
    const wanted = firmware.judge(own.draft.chosen).values;
    const names = firmware.facts.fields
      .filter(({ name, inMenu }) => inMenu && values[name] !== wanted[name])
      .map(({ name }) => name);
    const changes = Object.fromEntries(names.map((name) => [name, chosen[name] ?? ""]));
    own.replace(withValues(own.draft, changes), "Taking the menu's settings");
  };
  // After a click, a stray Space or Enter must not give another hint.
  element("staff").addEventListener("click", ({ detail, target }) => {
    if (detail && target instanceof HTMLElement) target.blur();
  });
  addEventListener("beforeunload", (event) => {
    if (bench.real ? bench.busy : isUnderWay(bench.game)) event.preventDefault();
  });
  element("print").onclick = () => print();

  bench.showVirtual();
  for (const part of all("[inert]")) part.inert = false;
  return bench;
}

/**
 * @param {Workbench} bench
 * @param {OwnSettings} own
 */
function wireSwitches(bench, own) {
  const saved = recall("switches");
  input("upright").checked = saved.upright === true;
  bench.virtual.muted = saved.sound === false;

  /**
   * @param {string} name
   * @param {Value} value
   */
  function restartWith(name, value) {
    if (!bench.mayEndGame(RESTART)) return bench.showPage();
    own.set(name, value);
    bench.showVirtual();
  }

  /** @param {string} id */
  function keep(id) {
    save("switches", { ...recall("switches"), [id]: input(id).checked });
    bench.showPage();
  }

  input("upright").onchange = () => keep("upright");
  input("upright-manual").onchange = () => input("upright").click();
  // Off only mutes the page, which spares the game. On may need the setting too.
  input("sound").onchange = () => {
    const { checked } = input("sound");
    bench.virtual.muted = !checked;
    keep("sound");
    if (checked && !bench.running.values.sound) restartWith("sound", "");
  };
  input("colorblind").onchange = () => {
    if (bench.virtual.stopped) restartWith("colorblind", input("colorblind").checked || "");
    else bench.virtual.type("colorblind");
  };
  input("two-button").onchange = () =>
    restartWith("controls", input("two-button").checked ? "two-button" : "");
}
