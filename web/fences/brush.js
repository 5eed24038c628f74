// The shapes that a board is painted with. Sizes are in cells, and only what is in sight is visited.

import { FONT } from "../lib/canvas.js";
import { clamp } from "../lib/numbers.js";

/**
 * @import { Surface } from "../lib/canvas.js"
 * @import { Camera } from "./camera.js"
 * @import { Grid } from "./grid.js"
 */

export class Brush {
  /** @param {Surface} surface @param {Camera} camera @param {Grid} grid */
  constructor(surface, camera, grid) {
    this.pen = surface.pen;
    this.colour = surface.colour;
    this.scale = camera.scale;
    this.left = camera.left;
    this.top = camera.top;
    this.grid = grid;
    const [first, last] = [camera.under({ x: 0, y: 0 }), camera.under({ x: surface.width, y: surface.height })];
    /** The first and last dots in sight. */
    this.rows = [Math.floor(first.row), Math.ceil(last.row)].map((row) => clamp(row, 0, grid.height));
    this.columns = [Math.floor(first.column), Math.ceil(last.column)].map((column) => clamp(column, 0, grid.width));
  }

  /**
   * Visits the spots whose places in the lattice have these parities.
   * @param {0 | 1} down @param {0 | 1} right @param {(spot: number) => unknown} visit
   */
  each(down, right, visit) {
    for (let y = 2 * this.rows[0] + down; y <= 2 * this.rows[1]; y += 2) {
      for (let x = 2 * this.columns[0] + right; x <= 2 * this.columns[1]; x += 2) visit(y * this.grid.stride + x);
    }
  }

  /** @param {(spot: number) => unknown} visit */
  eachEdge(visit) {
    this.each(0, 1, visit);
    this.each(1, 0, visit);
  }

  /** @param {string} name */
  use(name, pixels = 1.5) {
    this.pen.fillStyle = this.pen.strokeStyle = this.colour(name);
    this.pen.lineWidth = pixels;
    return this;
  }

  /** @param {number} spot */
  x = (spot) => this.left + ((spot % this.grid.stride) * this.scale) / 2;
  /** @param {number} spot */
  y = (spot) => this.top + (Math.floor(spot / this.grid.stride) * this.scale) / 2;

  /** @param {number} spot */
  isVertical = (spot) => Math.floor(spot / this.grid.stride) % 2 === 1;

  /**
   * A box about a spot, on whole pixels so that it is sharp and quick.
   * @param {number} spot @param {number} wide @param {number} high
   */
  box(spot, wide, high) {
    const [x, y] = [this.x(spot), this.y(spot)];
    const [left, top] = [snap(x - wide / 2), snap(y - high / 2)];
    this.pen.fillRect(left, top, snap(x + wide / 2) - left, snap(y + high / 2) - top);
  }

  /** A line along an edge, so many pixels thick. @param {number} spot @param {number} thick */
  line(spot, thick) {
    if (this.isVertical(spot)) this.box(spot, thick, this.scale + thick);
    else this.box(spot, this.scale + thick, thick);
  }

  /** Strokes from and to places given in cells from a spot. @param {number} spot @param {number[][]} strokes */
  strokes(spot, strokes) {
    const [x, y, { pen, scale }] = [this.x(spot), this.y(spot), this];
    pen.beginPath();
    for (const [left, top, right, bottom] of strokes) {
      pen.moveTo(x + left * scale, y + top * scale);
      pen.lineTo(x + right * scale, y + bottom * scale);
    }
    pen.stroke();
  }

  /** @param {number} spot */
  cross(spot, arm = 0.09) {
    this.strokes(spot, [
      [-arm, -arm, arm, arm],
      [-arm, arm, arm, -arm],
    ]);
  }

  /** @param {number} spot */
  dashes(spot) {
    const dashes = [
      [-0.42, -0.22],
      [-0.1, 0.1],
      [0.22, 0.42],
    ];
    this.strokes(
      spot,
      dashes.map(([from, to]) => (this.isVertical(spot) ? [0, from, 0, to] : [from, 0, to, 0])),
    );
  }

  /** @param {number} spot */
  hatch(spot) {
    this.strokes(
      spot,
      [-1 / 6, 1 / 6, 0.5].flatMap((at) => [
        [-0.5, at, at, -0.5],
        [0.5, -at, -at, 0.5],
      ]),
    );
  }

  /** Begins the path of a rim round a cell, an edge or a dot. @param {number} spot */
  rim(spot) {
    const along = this.isVertical(spot) ? [0.36, 0.86] : [0.86, 0.36];
    const [wide, high] = { cell: [0.7, 0.7], dot: [0.4, 0.4], edge: along }[this.grid.kind(spot)].map(
      (size) => size * this.scale,
    );
    this.pen.beginPath();
    this.pen.roundRect(this.x(spot) - wide / 2, this.y(spot) - high / 2, wide, high, 0.16 * this.scale);
    return this.pen;
  }

  /** Begins the path of a circle. @param {number} spot @param {number} radius */
  circle(spot, radius) {
    this.pen.beginPath();
    this.pen.arc(this.x(spot), this.y(spot), radius * this.scale, 0, 2 * Math.PI);
    return this.pen;
  }

  /** @param {number} weight @param {number} pixels */
  font(weight, pixels) {
    Object.assign(this.pen, {
      font: `${weight} ${Math.round(pixels)}px ${FONT}`,
      textAlign: "center",
      textBaseline: "middle",
    });
    return this;
  }

  /** Text that is narrowed, if need be, to stay within a cell's rim. @param {number} spot @param {string} text */
  write(spot, text) {
    this.pen.fillText(text, snap(this.x(spot)), snap(this.y(spot) + 0.04 * this.scale), 0.62 * this.scale);
  }
}

/** @param {number} at */
const snap = (at) => Math.round(at * devicePixelRatio) / devicePixelRatio;
