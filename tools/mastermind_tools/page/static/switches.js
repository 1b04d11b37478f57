// The switches below the virtual module.

/** @import { OwnSettings } from "./own-settings.js" */
/** @import { Workbench } from "./workbench.js" */

import { input } from "./dom.js";
import { recall, save } from "./saved.js";

/** @type {Record<string, boolean>} */
const switches = { sound: true, "upright-with-words": true, ...recall("switches") };

/** @param {string} name */
export const isSwitchedOn = (name) => switches[name] === true;

/**
 * Three digits can be read upside down, but words cannot, so each has its own switch.
 * @param {Workbench} bench
 */
export function uprightSwitch({ running: { values }, game }) {
  const isToy = values.game === "puzzles" || values.view === "history" || values.coach;
  const hasWords = isToy || values.scores || values.secret === "player" || game.menuOpen;
  return hasWords ? "upright-with-words" : "upright";
}

/**
 * @param {Workbench} bench
 * @param {OwnSettings} own
 */
export function wireSwitches(bench, own) {
  /**
   * @param {string} name
   * @param {boolean} isOn
   */
  function keep(name, isOn) {
    switches[name] = isOn;
    save("switches", { ...recall("switches"), [name]: isOn });
  }

  /**
   * @param {string} id
   * @param {(isOn: boolean) => void} act
   */
  function onFlip(id, act) {
    input(id).onchange = () => {
      act(input(id).checked);
      bench.showPage();
    };
  }

  bench.virtual.muted = !isSwitchedOn("sound");
  for (const id of ["upright", "upright-manual"]) {
    onFlip(id, (isOn) => keep(uprightSwitch(bench), isOn));
  }
  // Off only mutes the page, which spares the game. On may need the module's sound too.
  onFlip("sound", (isOn) => {
    bench.virtual.muted = !isOn;
    keep("sound", isOn);
    if (!isOn || bench.running.values.sound) return;
    if (bench.running.hasMenu) {
      bench.virtual.choose("sound", true);
    } else if (bench.mayRestart("Switching its sound on")) {
      own.set("sound", "");
      bench.showVirtual();
    }
  });
  // The switch stays as it was put until the module answers.
  input("colorblind").onchange = () => {
    if (bench.virtual.stopped) bench.showPage();
    bench.type("colorblind");
  };
  onFlip("two-button", (isOn) => {
    if (!bench.mayRestart("This restarts the module, which")) return;
    keep("two-button", isOn);
    bench.powerCycle();
  });
}
