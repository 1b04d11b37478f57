// What a module's console lines have said about its game. The virtual and the real say the same.

/**
 * @typedef {object} Query
 * @property {string} code
 * @property {string} exact
 * @property {string} misplaced
 * @property {string} [codesLeft] The coach's count after it.
 * @property {string} [breaks] In a puzzle, the clue that it breaks.
 *
 * @typedef {object} Game
 * @property {string} phase As in `status`, or "" before the module has said anything.
 * @property {string} leds
 * @property {string} left
 * @property {Pick<Query, "exact" | "misplaced"> | null} result What the display shows.
 * @property {Query[]} queries
 * @property {Query[]} setAside Those before the last new game, which the menu may take back.
 * @property {string} codesLeft The coach's latest count.
 * @property {string} lastAsked The query that the coach's next count is about.
 * @property {{number: string, colors: number, clues: Query[]} | null} puzzle
 * @property {boolean} secretChosen By a player.
 * @property {boolean} notSolved The code was right, but the module has a fault.
 * @property {boolean} keepsRecord
 * @property {boolean} runBegun
 * @property {boolean} colorblind
 * @property {string} revealed The secret, once the module has shown it.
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
  setAside: [],
  codesLeft: "",
  lastAsked: "",
  puzzle: null,
  secretChosen: false,
  notSolved: false,
  keepsRecord: false,
  runBegun: false,
  colorblind: false,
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

const MOVE = { lostGame: null, notSolved: false, runBegun: true };

/** @param {string} list As in `WMYG=1,2 BBBB=0,0`. */
const cluesIn = (list) =>
  Array.from(list.matchAll(/(\w{4})=(\d),(\d)/g), ([, code, exact, misplaced]) => ({
    code,
    exact,
    misplaced,
  }));

/**
 * A repeat gets no second row.
 * @param {Query[]} queries
 * @param {Query} query
 */
function asked(queries, query) {
  const isNew = queries.every(({ code }) => code !== query.code);
  const rows = isNew ? [...queries, query] : queries;
  return { ...MOVE, leds: query.code, queries: rows, lastAsked: isNew ? query.code : "" };
}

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
      setAside: game.queries.length ? game.queries : game.setAside,
      codesLeft: "",
      lastAsked: "",
      puzzle: null,
      secretChosen: false,
      revealed: "",
      timeUp: false,
      prize: "",
      lostGame: game.phase === "revealing" ? game.lostGame : null,
    }),
  ],
  [/^new run$/, () => ({ runBegun: false })],
  // Any figure above 0, or a solver, shows that a group has been at it.
  [/^record: (.*)/, (_, json) => ({ keepsRecord: true, runBegun: /: [1-9"]/.test(json) })],
  [/^leds: (\S{4})$/, (_, leds) => ({ ...MOVE, leds })],
  [/^hint: /, () => ({ ...MOVE, lastAsked: "" })],
  [/^secret chosen$/, () => ({ ...MOVE, leds: "WWWW", secretChosen: true })],
  [
    /^query (\w{4}): (\d) exact, (\d) misplaced, (\d+) left$/,
    ({ queries }, code, exact, misplaced, left) => ({
      ...asked(queries, { code, exact, misplaced }),
      left,
      result: { exact, misplaced },
    }),
  ],
  [
    /^coach: (\d+) left$/,
    ({ queries, lastAsked }, codesLeft) => ({
      codesLeft,
      queries: queries.map((query) => (query.code === lastAsked ? { ...query, codesLeft } : query)),
    }),
  ],
  [
    /^puzzle (\d+), (\d) colours: (.*)/,
    (_, number, colors, list) => ({ puzzle: { number, colors: +colors, clues: cluesIn(list) } }),
  ],
  [
    /^wrong: (\w{4}) breaks clue (\d)$/,
    ({ queries }, code, breaks) => asked(queries, { code, exact: "", misplaced: "", breaks }),
  ],
  [/^solved: (\w{4})$/, (_, leds) => ({ ...MOVE, phase: "solved", leds })],
  [/^not solved: /, () => ({ notSolved: true })],
  [/^colorblind: (\w+)$/, (_, word) => ({ colorblind: word === "on" })],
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
    ({ queries, setAside }, list) => ({
      queries: cluesIn(list).map((query, row) => {
        const known = (queries.length ? queries : setAside)[row];
        return known?.code === query.code ? { ...known, ...query } : query;
      }),
    }),
  ],
  [
    /^status: ([^,]+), leds (\S{4}), (\d+) left(?:, last query (\d) exact and (\d) misplaced)?(.*)/,
    (_, phase, leds, left, exact, misplaced, rest) => {
      const details = rest.split(/, (config\.json|plugins\/\S+): /)[0].split(", ");
      return {
        phase,
        leds,
        left,
        result: exact ? { exact, misplaced } : null,
        colorblind: details.includes("colorblind on"),
        secretChosen: !details.includes("choosing the secret"),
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

/**
 * A puzzle comes again as it was, so leaving it loses nothing.
 * @param {Game} game
 */
export const isUnderWay = ({ phase, queries, puzzle }) =>
  phase === "playing" && queries.length > 0 && !puzzle;
