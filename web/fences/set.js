// Slitherlink: Set.

import { ARROWS, button, checkbox, field, form, h, row, submit, valueOf, whole } from "../lib/dom.js";
import { begin, History } from "../lib/history.js";
import { Task } from "../lib/notice.js";
import { counted } from "../lib/numbers.js";
import { card, guide, layout } from "../lib/view.js";
import { Board } from "./board.js";
import { exporter } from "./export.js";
import { BLANK, Grid, MOST_SIDE } from "./grid.js";
import { opener } from "./open.js";
import { cellAt } from "./pen.js";
import { verdict } from "./verdict.js";

/**
 * @import { Context, View } from "../lib/view.js" @import { Rows } from "./grid.js"
 * @typedef {{timeline: import("../lib/history.js").Timeline<Rows>, showsLoops: boolean, draft: string}} State
 */

/** What clicks on one cell go through. */
const CYCLE = [BLANK, "0", "1", "2", "3"];

/** @type {[string, string][]} */
const GUIDE = [
  ["Click, or arrows", "choose a cell"],
  ["0 to 4", "its clue"],
  ["Click again", "the next clue; a right-click goes back"],
  ["Backspace, Space", "a blank"],
  ["Ctrl + Z, Ctrl + Y", "undo and redo"],
  ["Wheel, drag, two fingers", "zoom and pan"],
];

/**
 * The same clues from the top left, on another size of grid.
 * @param {Rows} rows @param {number} width @param {number} height
 */
const resized = (rows, width, height) =>
  Array.from({ length: height }, (_, row) => (rows[row] ?? "").padEnd(width, BLANK).slice(0, width));

/** @param {Context} context @returns {View} */
export function setView(context) {
  const { store, signal, send } = context;
  /** @type {State} */
  const state = store.load({ timeline: begin(resized([], 7, 7)), showsLoops: true, draft: "" });
  const history = new History(state.timeline, changed);
  const [title, count, resizing] = [h("strong"), h("p"), new Task(signal)];
  const [width, height] = [whole(1, 1, MOST_SIDE), whole(1, 1, MOST_SIDE)];
  let grid = new Grid(history.now);
  /** @type {import("./verdict.js").Findings} */
  let found = {};

  function redraw(findings = found) {
    found = findings;
    const { offers, results, reasons, ghosts, gist } = found;
    // On a phone the verdict's card is out of sight while clues are typed.
    count.textContent = counted(grid.clues, "clue") + (gist ? ` · ${gist}` : "");
    const shown = state.showsLoops ? found : { offers, results, reasons: ghosts ? [] : reasons };
    board.show({ grid, marks: grid.marks(), isRuled: true, ...shown });
  }

  function changed() {
    // An offer that is taken goes, and would take the focus with it.
    if (judge.element.contains(document.activeElement)) board.canvas.focus({ preventScroll: true });
    grid = new Grid(history.now);
    title.textContent = grid.size;
    [width.value, height.value] = [`${grid.width}`, `${grid.height}`];
    store.save(state);
    judge.judge(grid);
    writer.refresh();
  }

  /** @param {string} clue */
  function type(clue) {
    const [y, x] = grid.place(board.cursor);
    history.push(grid.with([{ row: y >> 1, column: x >> 1, clue }]));
  }

  /** @param {number} spot @param {boolean} isBack */
  function tap(spot, isBack) {
    if (spot < 0) return;
    const wasChosen = spot === board.cursor;
    board.cursor = spot;
    if (wasChosen || isBack)
      type(CYCLE[(CYCLE.indexOf(grid.clue(spot)) + (isBack ? CYCLE.length - 1 : 1)) % CYCLE.length]);
    redraw();
  }

  /** @param {KeyboardEvent} event */
  function key({ key }) {
    const arrow = ARROWS[key];
    if (arrow) board.move(2 * arrow[0], 2 * arrow[1]);
    else if (/^[0-4]$/.test(key)) type(key);
    else if (["Backspace", "Delete", " ", "."].includes(key)) type(BLANK);
    else return false;
    return true;
  }

  const board = new Board("Clues. Arrows move, 0 to 4 type a clue, and Backspace clears it.", {
    press: (place, isSecondary) => ({ tap: () => tap(cellAt(grid, place), isSecondary) }),
    key,
    keepsCursor: true,
  });
  const judge = verdict(signal, redraw, (rows) => history.push(rows));
  const reader = opener(context, state, (grid) => history.push(grid.rows));
  const writer = exporter(signal, () => grid.asked);
  const loops = checkbox("Show the loops", state.showsLoops, (showsLoops) => {
    store.save(Object.assign(state, { showsLoops }));
    redraw();
  });
  const resize = () =>
    resizing.run("Resizing…", () => history.push(resized(grid.rows, valueOf(width), valueOf(height))));
  const keys = [..."0123"].map((clue) => button(clue, () => type(clue)));
  const keypad = h(
    "div",
    { class: "choice", role: "group", "aria-label": "Clue" },
    ...keys,
    button("Blank", () => type(BLANK)),
  );
  const clear = button("Clear", () => history.push(resized([], grid.width, grid.height)));

  changed();
  const element = layout(
    [
      h("div", { class: "caption" }, title, count),
      board.element,
      h("div", { class: "toolbar" }, keypad, row(...history.buttons, clear), board.zoomButtons),
    ],
    [
      judge.element,
      card(
        "Grid",
        form(resize, row(field("Width", width), field("Height", height), submit("Resize")), resizing.element),
        row(
          button("Play it", () => send("fences-play", grid.text)),
          loops.element,
        ),
      ),
      writer.element,
      reader.element,
      guide(GUIDE),
    ],
  );
  return { element, take: reader.take, undo: history.undo };
}
