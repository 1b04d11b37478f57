// Boots a flash image on rp2350js, through the real boot ROM, and plays a list of steps.
//
// Usage: node rp2350.mjs FLASH.bin JOB.json. It prints what it saw after each step, as JSON.
// This emulator cannot write to flash, and its watchdog and its LED pulse widths are not usable.

import { readFileSync } from "node:fs";
import { ConsoleLogger, GPIOPinState, RP2350, USBCDC } from "rp2350js";

/** @typedef {{ type?: string, press?: number, until: string }} Step */
/** @type {{ pulledUp: number[], solved: number, steps: Step[] }} */
const job = JSON.parse(readFileSync(process.argv[3], "utf8"));

const MS = 1e6;
const PATIENCE = 5000 * MS;
const KEY_TIME = 30 * MS;
const ERRORS_ONLY = 3;
// The SIO's registers that set and clear bits.
const GPIO_LEVEL = [0xd0000018, 0xd0000020];
const GPIO_DIRECTION = [0xd0000038, 0xd0000040];

const chip = new RP2350({ coreArch: "arm" });
chip.logger = new ConsoleLogger(ERRORS_ONLY, false);
chip.flash.set(readFileSync(process.argv[2]));
for (const gpio of job.pulledUp) chip.gpio[gpio].setInputValue(true);

let text = "";
const usb = new USBCDC(chip.usbCtrl);
usb.onSerialData = (bytes) => {
  text += Buffer.from(bytes).toString();
};

// rp2350js lacks the USB frame counter, by which the firmware tells that the computer is awake.
const FRAME_COUNTER = 0x48;
const readUsb = chip.usbCtrl.readUint32.bind(chip.usbCtrl);
chip.usbCtrl.readUint32 = (offset) =>
  offset === FRAME_COUNTER ? (chip.clock.nanos / MS) & 0x7ff : readUsb(offset);

// A display that acknowledges everything. Each entry is the bytes of one transfer.
/** @type {number[][]} */
const transfers = [];
const [i2c] = chip.i2c;
i2c.onConnect = () => {
  transfers.push([]);
  i2c.completeConnect(true);
};
i2c.onWriteByte = (byte) => {
  transfers.at(-1)?.push(byte);
  i2c.completeWrite(true);
};

/** Execute one instruction, and correct two that rp2350js 2.0.1 gets wrong. */
function execute() {
  const core = chip.armCore0;
  const pc = core.regs.pc & ~1;
  const first = chip.readUint16(pc);
  const cycles = core.executeInstruction();
  if (core.regs.pc !== pc + 4) return cycles;
  const second = chip.readUint16(pc + 2);
  const { r } = core.regs;
  // ADDW and SUBW from the PC must round it down to a word.
  const fromPc = (first & 0xfbff) === 0xf20f || (first & 0xfbff) === 0xf2af;
  if (fromPc && pc & 2 && second < 0x8000) r[(second >> 8) & 15] -= 2;
  // It ignores "MCRR p0, #4", which sets one GPIO's level (c0) or direction (c4).
  if ((first & 0xfff0) === 0xec40 && (second & 0x0ffb) === 0x0040) {
    const [set, clear] = second & 4 ? GPIO_DIRECTION : GPIO_LEVEL;
    chip.writeUint32(r[first & 15] ? set : clear, 1 << r[second >> 12]);
  }
  return cycles;
}

/** Only core 0 runs: the firmware uses neither the other core nor the PIO.
 * @param {number} nanos
 * @param {() => boolean} done */
function run(nanos, done = () => false) {
  const end = chip.clock.nanos + nanos;
  while (chip.clock.nanos < end && !done()) {
    for (let count = 0; count < 10_000; count++) chip.clock.tick((execute() * 1e9) / chip.clkSys);
  }
}

/** @param {Step} step */
function play(step) {
  text = "";
  for (const byte of Buffer.from(step.type ?? "")) usb.sendSerialByte(byte);
  if (step.press !== undefined) {
    chip.gpio[step.press].setInputValue(false);
    run(KEY_TIME);
    chip.gpio[step.press].setInputValue(true);
    run(KEY_TIME);
  }
  run(PATIENCE, () => text.includes(step.until) && text.endsWith("\n"));
  const seen = { text, solved: chip.gpio[job.solved].value === GPIOPinState.High };
  if (!text.includes(step.until)) throw new Error(`No "${step.until}" in: ${text}`);
  return seen;
}

console.log(JSON.stringify({ steps: job.steps.map(play), transfers }));
