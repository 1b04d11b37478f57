// Puts a release on a board in the order of device/install.py, which is safe to cut off anywhere:
// the new folder is written and verified beside the old one, and then one rename switches over.

/** @import { SerialLine } from "./serial-line.js" */

import { run, whileStopped } from "./raw-repl.js";

/**
 * @typedef {{path: string, hex: string, sha256: string}} File
 *
 * @typedef {object} Release What page/update_files.py writes.
 * @property {string} version
 * @property {string} folder
 * @property {File[]} files Those in the folder.
 * @property {File} main
 * @property {string[]} stockMains The SHA-256 of each release's main.py.
 * @property {string} packFolders A pattern for their names.
 * @property {string} helpers Python that defines `survey` and `remove`.
 * @property {string} suits A Python expression: whether a board can run the release.
 *
 * @typedef {object} Supervisor
 * @property {(configHex: string, hasPlugins: boolean) => void} checkSettings Throws to refuse.
 * @property {(share: number) => void} onProgress
 * @property {boolean} replaceAnything
 */

const MAIN = "main.py";
const DRAFT = "mastermind.part";
const HEX_PER_WRITE = 2048;
const MOST_READ = 8192; // more than any config.json or main.py of ours

/** The board runs something that no release installed. Nothing was changed. */
export class NoRelease extends Error {}

/**
 * Returns the names under which a program that was no release is kept.
 * @param {SerialLine} line
 * @param {Release} release
 * @param {Supervisor} supervisor
 */
export function updateBoard(line, release, supervisor) {
  return whileStopped(line, async () => {
    if ((await run(line, `import sys\nprint(${release.suits})`)) !== "True") {
      throw new Error(
        "Nothing was changed, because this board's MicroPython cannot run the module. " +
          "Run mastermind flash, which says what it needs.",
      );
    }
    await run(line, `${release.helpers}import json`);
    const names = await namesOn(line);
    if (names.includes("config.json")) {
      supervisor.checkSettings(await readHex(line, "config.json"), names.includes("plugins"));
    }
    const oldMain = names.includes(MAIN) ? await checksum(line, MAIN) : "";
    const isOwn = oldMain !== "" && !release.stockMains.includes(oldMain);
    if (isOwn && !supervisor.replaceAnything) throw new NoRelease();

    const source = oldMain && (await run(line, `print(open('${MAIN}', 'rb').read(${MOST_READ}))`));
    const inUse = names.filter((name) => isPack(name, release) && source.includes(name));
    await removeStale(line, release, [...inUse, release.folder]); // first, since it makes room
    try {
      await fillFolder(line, release, supervisor.onProgress);
      await write(line, { ...release.main, path: DRAFT }, () => {});
    } catch (error) {
      await removeStale(line, release, inUse); // or a full board would stay full
      throw error;
    }
    const kept = isOwn ? [...inUse.filter((name) => name !== release.folder), MAIN] : [];
    const copies = await switchOver(line, kept, names);
    await removeStale(line, release, [release.folder]);
    return copies;
  });
}

/**
 * Puts the draft to use, in one command that a pulled cable cannot split.
 * @param {SerialLine} line
 * @param {string[]} kept What stays of the old program, under the names that are returned.
 * @param {string[]} taken
 */
async function switchOver(line, kept, taken) {
  const steps = [`os.rename('${DRAFT}', '${MAIN}')`];
  const copies = kept.map((name) => {
    const copy = freeName(`${name}.bak`, taken);
    // There must be a main.py, and a folder for it, at every moment.
    if (name === MAIN) {
      steps.unshift(`with open('${copy}', 'wb') as f:\n for p in pieces('${MAIN}'): f.write(p)`);
    } else {
      steps.push(`os.rename('${name}', '${copy}')`);
    }
    return copy;
  });
  await run(line, steps.join("\n"));
  return copies;
}

/**
 * @param {SerialLine} line
 * @param {Release} release
 * @param {(share: number) => void} onProgress
 */
async function fillFolder(line, { folder, files }, onProgress) {
  if (!(await namesOn(line)).includes(folder)) await run(line, `os.mkdir('${folder}')`);
  const found = await survey(line, folder);
  const missing = files.filter(({ path, sha256 }) => found[path] !== sha256);
  const total = missing.reduce((sum, { hex }) => sum + hex.length, 0);
  let done = 0;
  for (const file of missing) {
    await write(line, file, (length) => {
      done += length;
      onProgress(done / total);
    });
  }
}

/**
 * Writes in place, so only for a file that nothing uses yet.
 * @param {SerialLine} line
 * @param {File} file
 * @param {(hexLength: number) => void} onPiece
 */
async function write(line, { path, hex, sha256 }, onPiece) {
  await run(line, `f = open('${path}', 'wb')`);
  for (let at = 0; at < hex.length; at += HEX_PER_WRITE) {
    const piece = hex.slice(at, at + HEX_PER_WRITE);
    await run(line, `f.write(binascii.unhexlify('${piece}'))`);
    onPiece(piece.length);
  }
  await run(line, "f.close()");
  if ((await checksum(line, path)) !== sha256) {
    throw new Error(
      "The firmware did not read back as it was written, so it was not put to use. " +
        "Update again, with another cable if this keeps happening.",
    );
  }
}

/**
 * @param {SerialLine} line
 * @param {Release} release
 * @param {string[]} keep
 */
async function removeStale(line, release, keep) {
  for (const name of await namesOn(line)) {
    const isOurs = name === DRAFT || isPack(name, release);
    if (isOurs && !keep.includes(name)) await run(line, `remove('${name}')`);
  }
}

/** @type {(name: string, release: Release) => boolean} */
const isPack = (name, release) => new RegExp(`^${release.packFolders}$`).test(name);

/** @type {(line: SerialLine, expression: string) => Promise<any>} */
const ask = async (line, expression) =>
  JSON.parse(await run(line, `print(json.dumps(${expression}))`));

/** @type {(line: SerialLine) => Promise<string[]>} */
const namesOn = (line) => ask(line, "os.listdir()");

/** @type {(line: SerialLine, path: string) => Promise<Record<string, string>>} */
const survey = (line, path) => ask(line, `survey('${path}')`);

/** @type {(line: SerialLine, path: string) => Promise<string>} */
const checksum = async (line, path) => (await survey(line, path))[path];

/** @type {(line: SerialLine, path: string) => Promise<string>} */
const readHex = (line, path) => run(line, `print(open('${path}', 'rb').read(${MOST_READ}).hex())`);

/**
 * @param {string} stem
 * @param {string[]} taken
 */
function freeName(stem, taken) {
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}${number}`;
  return name;
}
