// Draws the lights, the display and the console log as the simulated parts report them.

const LOG_LINES = 200;
const LEAST_FILL = 0.78;
const USUAL_LEVEL = 51;
const lights = [...document.querySelectorAll(".led"), document.querySelector("#status")];
const canvas = document.querySelector("canvas");
const log = document.querySelector("#log");

// A whole number of screen pixels to each of the display's, or its gray would ripple.
// Where that would leave the picture small in its frame, it is stretched and smoothed instead.
new ResizeObserver(([{ contentRect }]) => {
  const scale = Math.max(1, Math.floor((contentRect.width * devicePixelRatio) / canvas.width));
  const width = (scale * canvas.width) / devicePixelRatio;
  const fits = width >= LEAST_FILL * contentRect.width && width <= contentRect.width;
  canvas.style.width = fits ? `${width}px` : "92%";
  canvas.style.imageRendering = fits ? "" : "auto";
}).observe(canvas.parentElement);

export function drawLights(reported) {
  const levels = reported.map(([, rgb]) => Math.max(...rgb));
  const brightest = Math.max(...levels);
  const someFaint = levels.some((level) => level && level < brightest);
  const strength = (brightest / USUAL_LEVEL) ** 0.25;
  reported.forEach(([name, rgb], index) => {
    const { style } = lights[index];
    const share = levels[index] / brightest;
    // The eye is far from linear, and a screen's pure blue is darker than an LED's.
    const color = rgb.map((channel) => (channel ? 255 : 40) * share ** 0.25 * Math.min(strength, 1)).join(" ");
    style.setProperty("--strength", strength);
    style.setProperty("--color", share ? `rgb(${color})` : null);
    style.setProperty("--glow", share ? `rgb(${color} / ${0.75 * share})` : null);
    const label = index < 4 ? `LED ${index + 1}` : "Status light";
    const note = index < 4 && someFaint && share === 1 ? ", selected" : "";
    lights[index].setAttribute("aria-label", `${label}: ${name}${note}`);
  });
}

export function drawScreen({ rows, contrast }) {
  canvas.height = rows.length;
  const context = canvas.getContext("2d");
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = "#e4f4ff";
  rows.forEach((row, y) => {
    for (const run of row.matchAll(/#+/g)) context.fillRect(run.index, y, run[0].length, 1);
  });
  canvas.style.opacity = Math.min(1, 0.4 + contrast / 255);
}

export function appendToLog(text) {
  log.append(Object.assign(document.createElement("div"), { textContent: text }));
  if (log.childElementCount > LOG_LINES) log.firstChild.remove();
  log.scrollTop = log.scrollHeight;
}
