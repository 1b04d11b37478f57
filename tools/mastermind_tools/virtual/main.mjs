// The virtual board as a back end (see simulation/backend.py). All else is in onboard/bench.py.

import { createInterface } from "node:readline";
import { loadMicroPython } from "../vendor/micropython/micropython.mjs";
import { startPython } from "./runtime.mjs";

let handle;
for await (let line of createInterface({ input: process.stdin })) {
  try {
    if (!handle) {
      const [name, { modules, ...setup }] = JSON.parse(line);
      const python = await startPython(loadMicroPython, modules, { stdout: console.error });
      handle = python.pyimport("bench").handle;
      line = JSON.stringify([name, setup]);
    }
    console.log(handle(line));
  } catch (error) {
    console.log(JSON.stringify({ error: error.message }));
  }
}
