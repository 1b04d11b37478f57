// The manual's score sheet: a row for each query, for as many games as fit beside each other.

import { element, make } from "./dom.js";

const MOST_ROWS = 25;
const HEIGHT_MM = 100;
const TALLEST_ROW_MM = 9;
const USUAL_COLUMNS = 3;
const LEDS = ["1", "2", "3", "4"];
const COUNTS = ["Ex.", "Mis."];
const PUZZLE_ROWS = ["Clue 1", "Clue 2", "Clue 3", "Clue 4", "Code"];
const PUZZLES = 6;

/**
 * @param {number} queries
 * @param {boolean} withCounts
 */
export function drawScoreSheet(queries, withCounts) {
  const boxes = withCounts ? [...LEDS, ...COUNTS] : LEDS;
  const columnsPerGame = Math.ceil(queries / MOST_ROWS);
  const rows = Math.ceil(queries / columnsPerGame);
  const games = Math.max(1, Math.round(USUAL_COLUMNS / columnsPerGame));
  const rowMm = Math.min(HEIGHT_MM / rows, TALLEST_ROW_MM);
  const columns = Array.from({ length: games * columnsPerGame }, (_, index) => {
    const first = (index % columnsPerGame) * rows + 1;
    return Array.from({ length: rows }, (_, row) =>
      first + row > queries ? "" : `${first + row}`,
    );
  });
  draw(columns, boxes, rowMm);
}

export function drawPuzzleSheet() {
  draw(Array(PUZZLES).fill(PUZZLE_ROWS), [...LEDS, ...COUNTS], TALLEST_ROW_MM);
}

/**
 * @param {string[][]} columns The name of each row, or "" for one that only fills the column.
 * @param {string[]} boxes
 * @param {number} rowMm
 */
function draw(columns, boxes, rowMm) {
  const tables = columns.map((names) => {
    const headings = ["", ...boxes].map((heading) => make("th", { scope: "col" }, heading));
    const body = names.map((name) =>
      make(
        "tr",
        { className: name ? "" : "spare" },
        make("th", { scope: "row" }, name),
        ...boxes.map(() => make("td")),
      ),
    );
    const head = make("thead", {}, make("tr", {}, ...headings));
    return make("table", {}, head, make("tbody", {}, ...body));
  });
  element("score-sheet").style.setProperty("--row-height", `${rowMm}mm`);
  element("score-sheet").classList.toggle("puzzles", columns[0] === PUZZLE_ROWS);
  element("score-sheet").replaceChildren(...tables);
}
