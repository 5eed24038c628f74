// A board's picture, from the bottom layer up. Whatever has a colour of its own also has a shape of its own.

import { clamp } from "../lib/numbers.js";
import { Brush } from "./brush.js";
import { MARGIN } from "./camera.js";
import { BLANK, CROSS, INSIDE, LINE, OUTSIDE } from "./grid.js";
import { clueState } from "./judge.js";

/**
 * @import { Surface } from "../lib/canvas.js" @import { Camera } from "./camera.js" @import { Grid } from "./grid.js"
 *
 * @typedef {object} Scene
 * @property {Grid} grid
 * @property {Uint8Array} marks
 * @property {"open" | "final"} [judged] Shows met and broken clues: of a loop that is being drawn, or of a whole one.
 * @property {boolean} [isFilled] Tints the inside of the lines, which are one loop, and leaves out the crosses.
 * @property {boolean} [isRuled] Rules the cells, to type in.
 * @property {Uint8Array} [ghosts] Marks that are only supposed, or of another loop. Their lines are dashed.
 * @property {number[]} [reasons] Spots with a dashed rim.
 * @property {number[]} [results] Spots with a solid rim.
 * @property {number[]} [mistakes] Spots with a heavy rim.
 * @property {Map<number, string>} [offers] Text for cells, in place of their clues.
 */

/** The fewest pixels a cell at which digits and dots are drawn. */
const LEGIBLE = 10;

/** @param {Surface} surface @param {Camera} camera @param {Scene} scene @param {number} cursor A spot, or -1. */
export function paint(surface, camera, scene, cursor) {
  const brush = new Brush(surface, camera, scene.grid);
  shades(brush, scene);
  highlights(brush, scene);
  if (brush.scale >= LEGIBLE) dots(brush);
  edges(brush, scene);
  clues(brush, scene);
  if (cursor >= 0) brush.use("ink", 2.5).rim(cursor).stroke();
}

/** @param {Brush} brush @param {Scene} scene */
function shades(brush, { grid, marks, isFilled, isRuled }) {
  let isInside = false;
  brush.use("inside");
  brush.each(1, 1, (spot) => {
    if (isFilled && spot % grid.stride === 2 * brush.columns[0] + 1) {
      isInside = marks.subarray(spot - (spot % grid.stride), spot - 1).filter((mark) => mark === LINE).length % 2 === 1;
    }
    if (marks[spot - 1] === LINE) isInside = !isInside;
    if (isFilled ? isInside : marks[spot] === INSIDE) brush.box(spot, brush.scale, brush.scale);
  });
  brush.use("hatch", 1);
  if (!isFilled) brush.each(1, 1, (spot) => marks[spot] === OUTSIDE && brush.hatch(spot));
  brush.use("rule");
  if (isRuled) brush.eachEdge((spot) => brush.line(spot, 1));
}

/** @param {Brush} brush @param {Scene} scene */
function highlights(brush, { reasons = [], results = [], mistakes = [] }) {
  /** @param {number[]} spots @param {string} name @param {number} pixels @param {number[]} dashes */
  const layer = (spots, name, pixels, dashes) => {
    brush.use(name, pixels).pen.setLineDash(dashes);
    brush.pen.fillStyle = brush.colour(`${name}-wash`);
    for (const spot of spots) {
      brush.rim(spot).fill();
      brush.pen.stroke();
    }
  };
  layer(reasons, "warning", 1.25, [4, 3]);
  layer(results, "good", 1.5, []);
  layer(mistakes, "error", 3, []);
}

/** @param {Brush} brush */
function dots(brush) {
  const size = Math.round(clamp(brush.scale / 11, 2, 5));
  brush
    .use("dot")
    .each(0, 0, (spot) =>
      size > 2 ? brush.circle(spot, (0.55 * size) / brush.scale).fill() : brush.box(spot, size, size),
    );
}

/** @param {Brush} brush @param {Scene} scene */
function edges(brush, { grid, marks, ghosts, judged, isFilled }) {
  const thick = Math.round(clamp(brush.scale / 10, 1, 7));
  brush.use("faint", clamp(brush.scale / 32, 1, 2));
  if (!isFilled) brush.eachEdge((spot) => marks[spot] === CROSS && brush.cross(spot));
  brush.use("accent").eachEdge((spot) => marks[spot] === LINE && brush.line(spot, thick));
  if (ghosts) {
    brush.use("ghost", thick).eachEdge((spot) => ghosts[spot] === LINE && brush.dashes(spot));
    brush.use("ghost", 2).eachEdge((spot) => ghosts[spot] === CROSS && brush.cross(spot, 0.13));
  }
  brush.use("error", 2);
  if (judged === "open")
    brush.each(0, 0, (spot) => grid.count(marks, spot, LINE) > 2 && brush.circle(spot, 0.2).stroke());
}

/** @param {Brush} brush @param {Scene} scene */
function clues(brush, { grid, marks, judged, offers, reasons }) {
  /** @type {Record<ReturnType<typeof clueState>, number[]>} */
  const spots = { open: [], met: [], broken: [] };
  // A clue that a step rests on stays bold, even if the step meets it.
  const stressed = new Set(reasons);
  brush.each(1, 1, (spot) => {
    if (grid.clue(spot) === BLANK || offers?.has(spot)) return;
    spots[judged && !stressed.has(spot) ? clueState(grid, marks, spot, judged === "final") : "open"].push(spot);
  });
  const { scale } = brush;
  if (scale < LEGIBLE) {
    const size = Math.max(1, Math.round(0.4 * scale));
    brush.use(judged ? "error" : "dot");
    return (judged ? spots.broken : spots.open).forEach((spot) => brush.box(spot, size, size));
  }
  /** @param {number} spot */
  const write = (spot) => brush.write(spot, grid.clue(spot));
  const size = Math.max(0.54 * scale, 8);
  brush.use("ink").font(600, size);
  spots.open.forEach(write);
  brush.use("met").font(400, 0.86 * size);
  spots.met.forEach(write);
  brush.use("error", clamp(scale / 26, 1, 2.5)).font(600, size);
  spots.broken.forEach(write);
  spots.broken.forEach((spot) => brush.circle(spot, 0.36).stroke());
  brush.use("good");
  offers?.forEach((text, spot) => brush.font(700, size * (text.length > 2 ? 0.6 : 0.75)).write(spot, text));
}

/**
 * The numbers of the rows and columns, which stay in sight.
 * @param {Surface} surface @param {Camera} camera @param {Grid} grid
 */
export function rulers(surface, camera, grid) {
  const [{ pen, width, height }, brush] = [surface, new Brush(surface, camera, grid)];
  const { scale, left, top, rows, columns } = brush;
  const every = [1, 2, 5, 10, 20, 50, 100].find((cells) => cells * scale >= 24) ?? 200;
  const [x, y] = [left, top].map((start) => Math.max(start, MARGIN) - 17);
  brush.use("paper").font(400, 11);
  pen.fillRect(0, 0, width, MARGIN - 7);
  pen.fillRect(0, 0, MARGIN - 7, height);
  brush.use("faint");
  for (let row = Math.ceil(rows[0] / every) * every; row < rows[1]; row += every) {
    if (top + (row + 0.5) * scale > MARGIN) pen.fillText(`${row}`, x, top + (row + 0.5) * scale);
  }
  for (let column = Math.ceil(columns[0] / every) * every; column < columns[1]; column += every) {
    if (left + (column + 0.5) * scale > MARGIN) pen.fillText(`${column}`, left + (column + 0.5) * scale, y);
  }
}
