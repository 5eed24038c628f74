// A grid on a canvas, with its zoom buttons and the keyboard's cursor.

import { liveCanvas } from "../lib/canvas.js";
import { ARROWS, button, h } from "../lib/dom.js";
import { Camera } from "./camera.js";
import { easel } from "./easel.js";
import { listen } from "./gestures.js";
import { Grid } from "./grid.js";
import { describe } from "./judge.js";

/**
 * @import { Scene } from "./paint.js"
 * @typedef {object} Input
 * @property {import("./gestures.js").Press} [press]
 * @property {(event: KeyboardEvent) => boolean} [key] Says whether it used the key. Unused arrows pan.
 * @property {boolean} [keepsCursor] Shows the cursor even when the keyboard is not in use.
 */

/** @type {Record<string, number | undefined>} */
const ZOOMS = { "+": 1.4, "=": 1.4, "-": 1 / 1.4, f: 0 };

/** The pixels that an arrow key pans by. */
const STRIDE = 60;

export class Board {
  /** @type {Scene} */
  scene = { grid: new Grid(["-"]), marks: new Uint8Array(9) };
  cursor = this.scene.grid.stride + 1;
  #camera = new Camera();
  #spoken = h("p", { class: "unseen", role: "status" });
  #isKeyed = false;
  #repaint;
  #easel = easel(this.#camera, () => this.#repaint());

  /** @param {string} label @param {Input} input */
  constructor(label, { press, key, keepsCursor }) {
    const attributes = { tabindex: 0, role: "application", "aria-label": label };
    const { canvas, repaint } = liveCanvas(attributes, (surface) => {
      this.#camera.frame(surface, this.scene.grid);
      canvas.toggleAttribute("data-zoomed", !this.#camera.isFitted);
      this.#easel.paint(surface, this.scene, keepsCursor || (key && this.#isKeyed) ? this.cursor : -1);
    });
    this.#repaint = repaint;
    this.canvas = canvas;
    this.element = h("div", { class: "board" }, canvas, this.#spoken);
    this.zoomButtons = h(
      "div",
      { class: "choice zoom", role: "group", "aria-label": "Zoom" },
      button("−", () => this.#zoom("-"), { "aria-label": "Zoom out" }),
      button("Fit", () => this.#zoom("f")),
      button("+", () => this.#zoom("+"), { "aria-label": "Zoom in" }),
    );

    listen(canvas, this.#camera, this.#easel.moved, press);
    canvas.addEventListener("pointerdown", () => this.#showCursor(false));
    canvas.addEventListener("blur", () => this.#showCursor(false));
    canvas.addEventListener("focus", () => this.#showCursor(canvas.matches(":focus-visible")));
    canvas.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const arrow = ARROWS[event.key];
      if (key?.(event)) this.#follow();
      else if (arrow) this.#pan(...arrow);
      else if (event.key in ZOOMS) this.#zoom(event.key);
      else return;
      event.preventDefault();
      this.#showCursor(true);
    });
  }

  /** @param {Scene} scene */
  show(scene) {
    const [before, { grid }] = [this.scene.grid, scene];
    if (before.size !== grid.size) this.cursor = grid.stride + 1;
    this.scene = scene;
    // On a phone the canvas takes the grid's shape.
    this.element.style.setProperty("--shape", `${(grid.width + 2) / (grid.height + 2)}`);
    this.#repaint();
  }

  /** Moves the cursor by so many spots, unless that is off the grid. @param {number} down @param {number} right */
  move(down, right) {
    const [y, x] = this.scene.grid.place(this.cursor);
    const next = this.scene.grid.spot(y + down, x + right);
    if (next >= 0) this.cursor = next;
    return next >= 0;
  }

  /** Brings a spot into sight, and near enough to read. @param {number} spot */
  reveal(spot) {
    const [y, x] = this.scene.grid.place(spot);
    this.#camera.zoom(Math.max(1, 16 / this.#camera.scale));
    this.#camera.reveal(y / 2, x / 2);
    this.#repaint();
  }

  #follow() {
    this.reveal(this.cursor);
    this.#spoken.textContent = describe(this.scene.grid, this.scene.marks, this.cursor);
  }

  /** @param {boolean} isKeyed */
  #showCursor(isKeyed) {
    this.#isKeyed = isKeyed;
    this.#repaint();
  }

  /** @param {number} down @param {number} right */
  #pan(down, right) {
    this.#camera.pan(-STRIDE * right, -STRIDE * down);
    this.#easel.moved();
  }

  /** @param {string} key */
  #zoom(key) {
    this.#camera.zoom(ZOOMS[key] ?? 1);
    this.#repaint();
  }
}
