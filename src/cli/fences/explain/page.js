// Steps through the explanation in the page's #data element. docs/hints.md describes its keys.

/**
 * @typedef {{row: number, column: number}} Cell
 * @typedef {Cell & {vertical: boolean}} Edge
 * @typedef {Edge & {mark: "line" | "cross"}} Marked
 * @typedef {{technique: string, level: string, sentence: string, place: Cell, cells: Cell[], edges: Edge[],
 *   shades: (Cell & {inside: boolean})[], decides: Marked[], chain: Step[]}} Step
 * @typedef {{clues: (number | null)[][], marks: Marked[], mistakes: (Marked & {sentence: string})[],
 *   steps: Step[], complete: boolean}} Data
 * @typedef {{step: Step, depth: number, supposed: Marked[]}} Link
 *   A step within a what-if, with the marks that are supposed once it is taken.
 */

/** A cell's side, in the picture's units. */
const CELL = 32;
const COUNTING = ["zero", "count at a clue", "count at a dot"];

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Data} */
const data = JSON.parse(element("data").textContent ?? "");
const slider = /** @type {HTMLInputElement} */ (element("slider"));
/** Position 0 is the start, position n is step n, and the last is the end. */
const last = data.steps.length + 1;

/** @param {Edge} edge */
const name = (edge) => `${edge.row} ${edge.column} ${edge.vertical}`;
const wrong = new Set(data.mistakes.map(name));
const given = data.marks.filter((mark) => !wrong.has(name(mark)));

let position = 0;
/** @type {Link[]} */
let links = [];
/** Which of the links is shown, or -1 for the step itself. */
let chosen = -1;

/** @param {Cell} at @param {string} shape */
const from = (at, shape) => `M${at.column * CELL} ${at.row * CELL}${shape}`;
/** @param {Edge} edge */
const line = (edge) => from(edge, edge.vertical ? "v32" : "h32");
/** @param {Edge} edge */
const cross = (edge) => from(edge, `${edge.vertical ? "m-3 13" : "m13-3"}l6 6m0-6l-6 6`);
/** @param {Edge} edge */
const halo = (edge) =>
  from(edge, edge.vertical ? "m6 8v16a6 6 0 0 1-12 0v-16a6 6 0 0 1 12 0z" : "m8-6h16a6 6 0 0 1 0 12h-16a6 6 0 0 1 0-12z");
/** @param {Cell} cell */
const frame = (cell) => from(cell, "m7 7h18v18h-18z");
/** @param {Cell} cell */
const fill = (cell) => from(cell, "h32v32h-32z");
/** @param {Cell} cell */
const hatch = (cell) => from(cell, "m0 8l8-8m8 0l-16 16m0 8l24-24m8 0l-32 32m8 0l24-24m0 8l-16 16m8 0l8-8");

/** @param {string} id @param {string[]} shapes */
function trace(id, shapes) {
  element(id).setAttribute("d", shapes.join(""));
}

/** @param {string} id @param {number} text @param {number} x @param {number} y */
function write(id, text, x, y) {
  const label = document.createElementNS("http://www.w3.org/2000/svg", "text");
  label.setAttribute("x", `${x}`);
  label.setAttribute("y", `${y}`);
  label.textContent = `${text}`;
  element(id).append(label);
}

function drawClues() {
  const [rows, columns] = [data.clues.length, data.clues[0].length];
  const grid = element("grid");
  grid.setAttribute("viewBox", `-28 -28 ${columns * CELL + 44} ${rows * CELL + 44}`);
  grid.style.setProperty("--rows", `${rows + 1.4}`);
  grid.style.setProperty("--columns", `${columns + 1.4}`);
  trace("dots", Array.from({ length: rows + 1 }, (_, row) => from({ row, column: 0 }, `h${columns * CELL + 1}`)));
  data.clues[0].forEach((_, column) => write("rulers", column, column * CELL + 16, -13));
  data.clues.forEach((clues, row) => {
    write("rulers", row, -17, row * CELL + 20);
    clues.forEach((clue, column) => clue !== null && write("clues", clue, column * CELL + 16, row * CELL + 23));
  });
}

/** @param {string} prefix @param {Marked[]} marks */
function drawMarks(prefix, marks) {
  trace(`${prefix}lines`, marks.filter(({ mark }) => mark === "line").map(line));
  trace(`${prefix}crosses`, marks.filter(({ mark }) => mark === "cross").map(cross));
}

/** An edge in the words of the steps. @param {Edge} edge */
function side({ row, column, vertical }) {
  const cell = [Math.min(row, data.clues.length - 1), Math.min(column, data.clues[0].length - 1)];
  const [near, far] = vertical ? ["left", "right"] : ["top", "bottom"];
  return `the ${cell[0] === row && cell[1] === column ? near : far} side of cell (${cell.join(", ")})`;
}

/**
 * A what-if as a flat list: its supposition, and then what would follow.
 * @param {Step} step @param {number} depth @param {Marked[]} before What is supposed already.
 * @returns {Link[]}
 */
function unfold(step, depth, before) {
  if (step.chain.length === 0) return [];
  /** @type {Marked} */
  const guess = { ...step.decides[0], mark: step.decides[0].mark === "line" ? "cross" : "line" };
  const sentence = `Suppose a ${guess.mark} on ${side(guess)}.`;
  const opening = { ...step, sentence, cells: [], edges: [], decides: [guess] };
  let supposed = [...before, guess];
  const start = { step: opening, depth, supposed };
  const rest = step.chain.flatMap((link) => {
    const inner = unfold(link, depth + 1, supposed);
    supposed = [...supposed, ...link.decides];
    return [...inner, { step: link, depth, supposed }];
  });
  return [start, ...rest];
}

function draw() {
  /** @type {Link | undefined} */
  const link = links[chosen];
  /** @type {Step | undefined} */
  const step = link?.step ?? data.steps[position - 1];
  const taken = data.steps.slice(0, link ? position - 1 : position).flatMap(({ decides }) => decides);
  drawMarks("", position === 0 ? data.marks : [...given, ...taken]);
  drawMarks("supposed-", link?.supposed ?? []);
  const { cells = [], edges = [], shades = [], decides = position === 0 ? data.mistakes : [] } = step ?? {};
  trace("reason", [...cells.map(frame), ...edges.map(halo)]);
  trace("result", decides.map(halo));
  trace("inside", shades.filter(({ inside }) => inside).map(fill));
  trace("outside", shades.filter(({ inside }) => !inside).map(hatch));
  if (step) reveal(element(decides.length > 0 ? "result" : "reason"));
}

/** Scrolls a large grid, only if the step is out of sight or near the rim. @param {Element} shape */
function reveal(shape) {
  const [box, view] = [shape.getBoundingClientRect(), element("paper").getBoundingClientRect()];
  const room = Math.min(box.top - view.top, box.left - view.left, view.bottom - box.bottom, view.right - box.right);
  if (room < CELL) shape.scrollIntoView({ block: "center", inline: "center" });
}

/** The heading, the words beside it and the text. @returns {string[]} */
function story() {
  const total = data.steps.length;
  if (position === 0) {
    const mistakes = data.mistakes.map(({ sentence }) => sentence);
    const opening =
      "Each step is the easiest there is. A place is (row, column), as numbered round the grid, " +
      "and a dot has the place of the cell below and right of it.";
    const start = mistakes.length > 0 ? [...mistakes, "The steps start from the other marks."].join("\n") : opening;
    return ["The puzzle", total === 1 ? "one step" : `${total} steps`, start];
  }
  if (position === last) {
    return data.complete
      ? ["Solved", "", "The lines are one loop that meets every clue."]
      : ["Stopped", "", "The work was stopped here, before the loop was closed."];
  }
  const { technique, level, sentence } = data.steps[position - 1];
  return [technique, `${level}, step ${position} of ${total}`, sentence];
}

/** Keeps each place, such as (2, 3), on one line. @param {string} text */
const unbroken = (text) => text.replace(/(\(\d+,) /g, "$1\u00a0");

/** @param {number} nth */
function choose(nth) {
  chosen = Math.max(-1, Math.min(nth, links.length - 1));
  element("chain").querySelectorAll("button").forEach((button, at) => {
    button.setAttribute("aria-current", `${at === chosen}`);
    if (at === chosen) button.scrollIntoView({ block: "nearest" });
  });
  if (chosen < 0) element("story").scrollTo(0, 0);
  draw();
}

/** @param {Link} link @param {number} nth */
function item({ step, depth }, nth) {
  const [row, button] = [document.createElement("li"), document.createElement("button")];
  button.textContent = unbroken(step.sentence);
  button.addEventListener("click", () => choose(nth === chosen ? -1 : nth));
  row.style.setProperty("--depth", `${depth}`);
  row.append(button);
  return row;
}

/** @param {number} to */
function go(to) {
  position = Math.max(0, Math.min(to, last));
  const step = data.steps[position - 1];
  links = step ? unfold(step, 0, []) : [];
  story().forEach((text, nth) => (element(["title", "count", "sentence"][nth]).textContent = unbroken(text)));
  element("chain").replaceChildren(...links.map(item));
  slider.value = `${position}`;
  element("back").setAttribute("aria-disabled", `${position === 0}`);
  for (const id of ["next", "skip"]) element(id).setAttribute("aria-disabled", `${position === last}`);
  choose(-1);
}

function skip() {
  const found = data.steps.findIndex(({ technique }, nth) => nth >= position && !COUNTING.includes(technique));
  go(found < 0 ? last : found + 1);
}

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  ArrowLeft: () => go(position - 1),
  ArrowRight: () => go(position + 1),
  ArrowUp: () => choose(chosen - 1),
  ArrowDown: () => choose(chosen + 1),
  Home: () => go(0),
  End: () => go(last),
  s: skip,
  S: skip,
};

document.addEventListener("keydown", (event) => {
  const act = KEYS[event.key];
  // Outside a what-if, up and down are left to scroll the grid.
  const scrolls = links.length === 0 && ["ArrowUp", "ArrowDown"].includes(event.key);
  if (!act || scrolls || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  act();
});
element("back").addEventListener("click", () => go(position - 1));
element("next").addEventListener("click", () => go(position + 1));
element("skip").addEventListener("click", skip);
slider.max = `${last}`;
slider.addEventListener("input", () => go(slider.valueAsNumber));

const followTheAddress = () => go(Number.parseInt(location.hash.slice(1), 10) || 0);
window.addEventListener("hashchange", followTheAddress);

drawClues();
followTheAddress();
