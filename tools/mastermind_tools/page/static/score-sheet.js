// The manual's score sheet: a row for each query, for as many games as fit beside each other.

import { element, make } from "./dom.js";

const MOST_ROWS = 25;
const HEIGHT_MM = 125;
const TALLEST_ROW_MM = 9;
const USUAL_COLUMNS = 3;
const LEDS = ["1", "2", "3", "4"];

/**
 * @param {number} queries
 * @param {boolean} withCounts
 */
export function drawScoreSheet(queries, withCounts) {
  const boxes = withCounts ? [...LEDS, "Ex.", "Mis."] : LEDS;
  const columnsPerGame = Math.ceil(queries / MOST_ROWS);
  const rows = Math.ceil(queries / columnsPerGame);
  const games = Math.max(1, Math.round(USUAL_COLUMNS / columnsPerGame));
  const rowMm = Math.min(HEIGHT_MM / rows, TALLEST_ROW_MM);
  element("score-sheet").style.setProperty("--row-height", `${rowMm}mm`);
  element("score-sheet").replaceChildren(
    ...Array.from({ length: games * columnsPerGame }, (_, index) =>
      column((index % columnsPerGame) * rows + 1, rows, queries, boxes),
    ),
  );
}

/**
 * @param {number} first
 * @param {number} rows
 * @param {number} last
 * @param {string[]} boxes
 */
function column(first, rows, last, boxes) {
  const headings = ["", ...boxes].map((heading) => make("th", { scope: "col" }, heading));
  const body = Array.from({ length: rows }, (_, row) =>
    make(
      "tr",
      { className: first + row > last ? "spare" : "" },
      make("th", { scope: "row" }, `${first + row}`),
      ...boxes.map(() => make("td")),
    ),
  );
  return make(
    "table",
    {},
    make("thead", {}, make("tr", {}, ...headings)),
    make("tbody", {}, ...body),
  );
}
