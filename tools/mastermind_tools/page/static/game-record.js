// What a module's console lines have said about its game. The virtual and the real say the same.

/**
 * @typedef {{code: string, exact: string, misplaced: string}} Query
 *
 * @typedef {object} Game
 * @property {string} phase As in `status`, or "" before the module has said anything.
 * @property {string} leds
 * @property {string} left
 * @property {Omit<Query, "code"> | null} result What the display shows.
 * @property {Query[]} queries
 * @property {string} revealed The secret, once the face has shown it.
 * @property {boolean} timeUp
 * @property {string} prize
 * @property {Pick<Game, "queries" | "revealed" | "timeUp"> | null} lostGame Until the next move.
 * @property {boolean} disabled
 * @property {boolean} lockedOut
 * @property {boolean} asleep
 * @property {boolean} menuOpen
 * @property {string} clocks As in `status`.
 * @property {boolean} displayFaulty
 */

/** @returns {Game} */
export const noGame = () => ({
  phase: "",
  leds: "----",
  left: "",
  result: null,
  queries: [],
  revealed: "",
  timeUp: false,
  prize: "",
  lostGame: null,
  disabled: false,
  lockedOut: false,
  asleep: false,
  menuOpen: false,
  clocks: "",
  displayFaulty: false,
});

/** @type {[RegExp, (game: Game, ...groups: string[]) => Partial<Game>][]} */
const LINES = [
  [/^Mastermind Restricted |^disarmed$/, () => ({ ...noGame(), phase: "not armed" })],
  [
    /^(?:new game|resumed): (\d+) left$/,
    (game, left) => ({
      phase: "playing",
      leds: "WWWW",
      left,
      result: null,
      queries: [],
      revealed: "",
      timeUp: false,
      prize: "",
      lostGame: game.phase === "revealing" ? game.lostGame : null,
    }),
  ],
  [/^leds: (\S{4})$/, (_, leds) => ({ leds, lostGame: null })],
  [/^secret chosen$/, () => ({ leds: "WWWW", lostGame: null })],
  [
    /^query (\w{4}): (\d) exact, (\d) misplaced, (\d+) left$/,
    ({ queries }, code, exact, misplaced, left) => ({
      leds: code,
      left,
      result: { exact, misplaced },
      queries: queries.some((query) => query.code === code)
        ? queries
        : [...queries, { code, exact, misplaced }],
      lostGame: null,
    }),
  ],
  [/^solved: (\w{4})$/, (_, leds) => ({ phase: "solved", leds, lostGame: null })],
  [/^prize: (.*)/, (_, prize) => ({ prize })],
  [/^time up$/, () => ({ phase: "revealing", timeUp: true })],
  [/^reveal: (\w{4})$/, (_, leds) => ({ phase: "revealing", leds, revealed: leds })],
  [
    /^strike$/,
    ({ queries, revealed, timeUp }) => ({
      phase: "revealing",
      lostGame: { queries, revealed, timeUp },
    }),
  ],
  [/^(dis|en)abled$/, (_, prefix) => ({ disabled: prefix === "dis" })],
  [/^lockout(: \d+ s| over)$/, (_, rest) => ({ lockedOut: rest !== " over" })],
  [/^(asleep|awake)$/, (_, word) => ({ asleep: word === "asleep" })],
  [/^menu: (\w+)$/, (_, word) => ({ menuOpen: word === "open" })],
  [
    /^history: (.*)$/,
    (_, list) => ({
      queries: Array.from(list.matchAll(/(\w{4})=(\d),(\d)/g), ([, code, exact, misplaced]) => ({
        code,
        exact,
        misplaced,
      })),
    }),
  ],
  [
    /^status: ([^,]+), leds (\S{4}), (\d+) left(?:, last query (\d) exact and (\d) misplaced)?(.*)/,
    (_, phase, leds, left, exact, misplaced, rest) => {
      const details = rest.split(", config.json: ")[0].split(", ");
      return {
        phase,
        leds,
        left,
        result: exact ? { exact, misplaced } : null,
        disabled: details.includes("disabled"),
        lockedOut: details.some((detail) => detail.startsWith("lockout ")),
        asleep: details.includes("asleep"),
        menuOpen: details.includes("menu open"),
        clocks: details.filter((detail) => /^(lockout|time) \d+ s$/.test(detail)).join(", "),
        displayFaulty: details.includes("display not answering"),
      };
    },
  ],
];

/**
 * @param {Game} game
 * @param {string} line
 * @returns {Game}
 */
export function afterLine(game, line) {
  for (const [pattern, change] of LINES) {
    const found = pattern.exec(line);
    if (found) return { ...game, ...change(game, ...found.slice(1)) };
  }
  return game;
}

/** @param {Game} game */
export const isUnderWay = (game) => game.phase === "playing" && game.queries.length > 0;
