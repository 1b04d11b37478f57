// The Install view's button that updates a module over Web Serial.

/** @import { Release } from "./board-update.js" */
/** @import { Firmware } from "./firmware.js" */

import { NoRelease, updateBoard } from "./board-update.js";
import { element, input, messageOf, tell } from "./dom.js";
import { greet } from "./greeting.js";
import { SerialLine, Silence, Unplugged } from "./serial-line.js";

const SHUT = "a lock will stay shut";

/** @param {string} text */
const report = (text, isFault = false) => tell("update-message", text, isFault);

/**
 * @param {Firmware} firmware
 * @param {() => Promise<unknown>} disconnect Lets go of a port that the page has open.
 */
export function wireUpdate(firmware, disconnect) {
  const button = input("update");
  const bar = /** @type {HTMLProgressElement} */ (element("update-progress"));

  /**
   * @param {string} configHex
   * @param {boolean} hasPlugins
   */
  function checkSettings(configHex, hasPlugins) {
    const { faults, unknown } = firmware.fromFile(configHex);
    // The page cannot tell a plug-in's settings from unknown keys. The module will, afterwards.
    if (faults.length <= (hasPlugins ? unknown.length : 0)) return;
    throw new Error(
      [
        "Nothing was changed, because the module's settings need mending first:",
        faults.join("\n"),
        `With such a fault, ${SHUT}. Run mastermind flash, which updates the module, mends ` +
          "what it can and says how to mend the rest. Or correct config.json on the board " +
          "with an editor such as Thonny, and update again.",
      ].join("\n\n"),
    );
  }

  /**
   * @param {SerialLine} line
   * @param {Release} release
   * @returns {Promise<void>}
   */
  async function update(line, release, replaceAnything = false) {
    report("Updating…");
    bar.removeAttribute("value");
    bar.hidden = false;
    const onProgress = (/** @type {number} */ share) => {
      bar.value = share;
    };
    let copy;
    try {
      copy = await updateBoard(line, release, { checkSettings, onProgress, replaceAnything });
    } catch (error) {
      if (!(error instanceof NoRelease)) throw error;
      const agreed = confirm(
        "The board runs changed firmware, plain sources or another program, which may hold " +
          "code of your own. Its files will stay on the board, but no longer run. Go on?",
      );
      return agreed ? update(line, release, true) : report("Nothing was changed.");
    }
    const faults = await faultsAtStart(line);
    const sentences = [
      `Updated. The module runs ${release.version}, and has kept its files.`,
      ...(copy ? [`Its old main.py is kept as ${copy}.`] : []),
      ...(faults.length ? [`Until these faults are mended, ${SHUT}:`, ...faults] : []),
    ];
    report(sentences.join("\n"), faults.length > 0);
  }

  async function choosePortAndUpdate() {
    const port = await navigator.serial.requestPort().catch((cause) => {
      throw new Error(
        "No port was chosen. If the module is not listed, plug it in without holding BOOTSEL, " +
          "or try another cable: many only charge.",
        { cause },
      );
    });
    const release = await fetchRelease();
    await disconnect();
    const line = await SerialLine.open(port);
    await update(line, release).finally(() => line.close());
  }

  button.onclick = async () => {
    button.disabled = true;
    await choosePortAndUpdate().catch((error) => report(explain(error), true));
    bar.hidden = true;
    button.disabled = false;
    if (document.activeElement === document.body) button.focus();
  };
  button.disabled = !navigator.serial;
  element("no-update").hidden = Boolean(navigator.serial);
}

/** @returns {Promise<Release>} */
function fetchRelease() {
  return fetch("update.json", { cache: "no-cache" })
    .then((answer) => answer.json())
    .catch((cause) => {
      throw new Error("The new firmware did not load. Check your connection, and update again.", {
        cause,
      });
    });
}

/** @param {SerialLine} line */
async function faultsAtStart(line) {
  const { settings } = await greet(line).catch((cause) => {
    throw new Error(`The new version is on the board, but did not answer. ${messageOf(cause)}`);
  });
  return /** @type {{faults: string[]}} */ (settings).faults;
}

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof Unplugged || error instanceof Silence)) return messageOf(error);
  return (
    `${error instanceof Unplugged ? "Lost contact with the board" : "The board does not answer"}. ` +
    "It still has its files, and the old version or the new one, whole. Plug it in afresh, " +
    "check that you choose its port, and update again."
  );
}
