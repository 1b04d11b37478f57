// Puts a release on a board in the order of device/install.py, which is safe to cut off anywhere:
// the new folder is written and verified beside the old one, and then one rename switches over.

/** @import { SerialLine } from "./serial-line.js" */

import { keepCopy, read } from "./board-files.js";
import { textToHex } from "./hex.js";
import { run, whileStopped } from "./raw-repl.js";

/**
 * @typedef {{path: string, base64: string, sha256: string}} File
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
const PIECE = 2048; // of base64, so a multiple of four

/** The board runs something that no release installed. Nothing was changed. */
export class NoRelease extends Error {}

/**
 * Returns the name of the copy of a main.py that was no release's, if there was one.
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
      supervisor.checkSettings(await read(line, "config.json"), names.includes("plugins"));
    }
    const mainHex = names.includes(MAIN) ? await read(line, MAIN) : "";
    const isOwn = mainHex !== "" && !release.stockMains.includes(await checksum(line, MAIN));
    if (isOwn && !supervisor.replaceAnything) throw new NoRelease();

    const inUse = names.filter(
      (name) => isPack(name, release) && mainHex.includes(textToHex(name)),
    );
    await removeStale(line, release, [...inUse, release.folder]); // first, since it makes room
    const copy = isOwn ? await keepCopy(line, MAIN, names, mainHex) : "";
    try {
      await fillFolder(line, release, supervisor.onProgress);
      await write(line, { ...release.main, path: DRAFT }, () => {});
    } catch (error) {
      await removeStale(line, release, inUse); // or a full board would stay full
      throw error;
    }
    // One command, which a pulled cable cannot split.
    const setAside = inUse
      .filter((name) => isOwn && name !== release.folder && !names.includes(`${name}.bak`))
      .map((name) => `os.rename('${name}', '${name}.bak')`);
    await run(line, [`os.rename('${DRAFT}', '${MAIN}')`, ...setAside].join("\n"));
    await removeStale(line, release, [release.folder]);
    return copy;
  });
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
  const total = missing.reduce((sum, { base64 }) => sum + base64.length, 0);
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
 * @param {(length: number) => void} onPiece
 */
async function write(line, { path, base64, sha256 }, onPiece) {
  await run(line, `f = open('${path}', 'wb')`);
  for (let at = 0; at < base64.length; at += PIECE) {
    const piece = base64.slice(at, at + PIECE);
    await run(line, `f.write(binascii.a2b_base64('${piece}'))`);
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
