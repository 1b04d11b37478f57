// Stops a real module, runs code through MicroPython's raw REPL, and starts the module again.

/** @import { SerialLine } from "./serial-line.js" */

import { PATIENCE_MS, restart, SPOILER, unlessSilence } from "./greeting.js";
import { Silence } from "./serial-line.js";

const STOP_WAITS_MS = [1000, 3000, PATIENCE_MS];
// If the cable is pulled from a module with its own supply, the watchdog starts it again.
const FEED_WATCHDOG = "import machine;machine.WDT(timeout=8000)";

/**
 * However the task ends, the module is started again. The task must not wait for the user.
 * @template Result
 * @param {SerialLine} line
 * @param {() => Promise<Result>} task
 */
export async function whileStopped(line, task) {
  try {
    await stop(line);
    await run(line, "import binascii, os\nos.chdir('/')");
    return await task();
  } finally {
    await restart(line);
  }
}

/** @param {SerialLine} line */
async function stop(line) {
  // With game_master only `stop` is heard. After a crash only Ctrl-C is. These bytes fit one USB
  // packet, so the module is never stopped without its watchdog.
  line.write(`${SPOILER}stop\r\n${FEED_WATCHDOG}\r\n`);
  for (const waitMs of STOP_WAITS_MS) {
    await line.readUntil(/<WDT>/, waitMs).catch(unlessSilence);
    line.write("\r\x03\x01");
    const banner = /raw REPL; CTRL-B to exit\r\n>/;
    if (await line.readUntil(banner, waitMs).catch(unlessSilence)) return;
  }
  throw new Silence();
}

/**
 * Returns what the code printed. It must end before the watchdog's time does.
 * @param {SerialLine} line
 * @param {string} code
 */
export async function run(line, code) {
  line.write(`${FEED_WATCHDOG}\n${code}\x04`);
  const [, output, failure] = await line.readUntil(/OK(.*?)\cD(.*?)\cD>/s, PATIENCE_MS);
  if (/OSError: (\[Errno )?28\b/.test(failure)) {
    throw new Error("The board is full. Delete some of your own files from it, and try again.");
  }
  if (failure) {
    const cause = failure.trim().split("\n").at(-1);
    throw new Error(`The board reported ${cause}. Unplug it, plug it in and try again.`);
  }
  return output.trim();
}
