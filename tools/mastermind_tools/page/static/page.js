// Starts the firmware, and joins it to the face, the keys and the buzzer. No rule of the game is here.

import { allowSound, setTone } from "./buzzer.js";
import { wirePage } from "./controls.js";
import { appendToLog, drawLights, drawScreen } from "./face.js";
import { openFirmware } from "./firmware.js";
import { wireKeys } from "./keys.js";
import { loadMicroPython } from "./micropython.js";
import { startPython } from "./runtime.js";

const files = await (await fetch("firmware.json")).json();
const board = (await startPython(loadMicroPython, files)).pyimport("page_calls");
const bench = wirePage(openFirmware(board), { allowSound, setTone, appendToLog, drawLights, drawScreen });

wireKeys(
  (key, closed) => bench.virtual.contact(key, closed),
  { holdMs: (key) => bench.holdMs(key), pause: () => bench.virtual.pause() },
);
