// The buttons that join the page to a real module.

/** @import { Firmware } from "./firmware.js" */
/** @import { OwnSettings } from "./own-settings.js" */
/** @import { Workbench } from "./workbench.js" */

import { all, element, input, messageOf } from "./dom.js";
import { RealModule } from "./real-module.js";
import { report, Transfer } from "./transfer.js";
import { wireUpdate } from "./update.js";

/**
 * @param {Firmware} firmware
 * @param {OwnSettings} own
 * @param {Workbench} bench
 */
export function wireConnect(firmware, own, bench) {
  const transfer = new Transfer(firmware, own, bench);

  async function connect() {
    const port = await navigator.serial.requestPort().catch((cause) => {
      throw new Error(
        "No port was chosen. If the board is not listed, try another cable: many only charge. " +
          "A new board has no port until it has the firmware: see Install.",
        { cause },
      );
    });
    report("Connecting…");
    const real = await RealModule.connect(port);
    if (!bench.real && !bench.mayEndGame("Showing the real module")) {
      await real.close();
      return report("");
    }
    bench.showReal(real, (error) => report(error.message, true));
    await transfer.welcome(real);
  }

  /** @type {Record<string, (real: RealModule) => Promise<unknown>>} */
  const actions = {
    send: (real) => transfer.send(real),
    async read(real) {
      await real.refresh();
      if (!bench.lost) transfer.read("Read the module's settings.");
    },
    "start-real": (real) => real.refresh(),
    async disconnect(real) {
      await real.close();
      bench.showVirtual();
      report("");
    },
  };

  /** @param {() => Promise<unknown>} action */
  async function oneAtATime(action) {
    if (bench.busy) return;
    bench.busy = true;
    await action().catch((error) => report(messageOf(error), true));
    bench.busy = false;
    // The button that was pressed may have gone, and the keyboard's place with it.
    if (!document.activeElement?.checkVisibility() || document.activeElement === document.body) {
      all("#choose-port, #disconnect, #read")
        .find((button) => button.checkVisibility())
        ?.focus();
    }
  }

  for (const [id, action] of Object.entries(actions)) {
    element(id).onclick = () => oneAtATime(async () => bench.real && action(bench.real));
  }
  element("choose-port").onclick = () => oneAtATime(connect);
  wireUpdate(firmware, async () => bench.real && actions.disconnect(bench.real));
  input("choose-port").disabled = !navigator.serial;
  element("no-serial").hidden = Boolean(navigator.serial);
}
