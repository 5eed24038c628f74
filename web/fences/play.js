// Slitherlink: Play.

import { button, choice, h, row } from "../lib/dom.js";
import { begin, History } from "../lib/history.js";
import { Notice } from "../lib/notice.js";
import { counted } from "../lib/numbers.js";
import { guide, layout } from "../lib/view.js";
import { Board } from "./board.js";
import { coach } from "./coach.js";
import { exporter } from "./export.js";
import { FIRST_RECIPE, generator } from "./generate.js";
import { Grid } from "./grid.js";
import { standing } from "./judge.js";
import { opener } from "./open.js";
import { keyed, stroke } from "./pen.js";

/**
 * @import { Context, View } from "../lib/view.js" @import { Draft, Tool } from "./pen.js"
 * @typedef {{rows: string[], level: string, marks: string}} Sheet Undo also brings back an earlier puzzle.
 * @typedef {{timeline: import("../lib/history.js").Timeline<Sheet>, tool: Tool,
 *   recipe: import("./generate.js").Recipe, topic: import("./coach.js").Topic | null, draft: string}} State
 */

const AIM = "Join the dots into one loop that never touches itself. A clue says how many sides of its cell are lines.";
const TOOLS = { line: "Line", cross: "Cross", shade: "Shade", move: "Move" };

/** @type {[string, string][]} */
const GUIDE = [
  ["Drag, or click", "draws lines, or rubs them out"],
  ["Right-click, long press", "a cross; with Shade, outside"],
  ["Wheel, two fingers", "zoom and pan"],
  ["Arrows", "move over dots, edges and cells"],
  ["Shift + arrow", "draws to the next dot"],
  ["Space", "a line, or shades a cell"],
  ["X", "a cross, or outside"],
  ["H", "a hint"],
  ["Ctrl + Z, Ctrl + Y", "undo and redo"],
  ["+, −, F", "zoom in, zoom out and fit"],
];

/** A puzzle to start on. @type {Sheet} */
const WELCOME = {
  rows: ["-12-31-", "201232-", "2----03", "--321--", "31----3", "-222231", "-22-13-"],
  level: "easy",
  marks: "",
};

/** @param {Context} context @returns {View} */
export function playView(context) {
  const { store, signal, send } = context;
  /** @type {State} */
  const state = store.load({ timeline: begin(WELCOME), tool: "line", recipe: FIRST_RECIPE, topic: null, draft: "" });
  const history = new History(state.timeline, changed);
  const [title, status] = [h("strong"), new Notice()];
  let grid = new Grid(history.now.rows);
  const position = () => ({ grid, marks: grid.marks(history.now.marks) });

  /** @param {Uint8Array} marks */
  const keep = (marks) => history.push({ ...history.now, marks: marks.join("") });

  /** @param {Grid} grid @param {string} level @param {import("./grid.js").Marked[]} [marks] */
  function start(grid, level, marks = []) {
    maker.stop();
    history.push({ rows: grid.rows, level, marks: grid.marked(grid.marks(), marks).join("") });
  }

  /** @param {Uint8Array} [marks] */
  function redraw(marks = position().marks) {
    const { met, broken, isClosed, isSolved } = standing(grid, marks);
    board.show({ grid, marks, judged: isClosed ? "final" : "open", isFilled: isSolved });
    title.textContent = `${grid.size} ${history.now.level}`;
    if (isSolved) status.say("Solved: one loop meets every clue.", "good");
    else if (isClosed) status.say(`The loop is closed, but breaks ${counted(grid.clues - met, "clue")}.`, "warning");
    else if (met === grid.clues && marks.some(Boolean)) status.say("Every clue is met, but not by one closed loop.");
    else status.say(`${met} of ${counted(grid.clues, "clue")} met${broken ? `, ${broken} broken` : ""}`);
  }

  function changed() {
    grid = new Grid(history.now.rows);
    helper.close();
    writer.refresh();
  }

  /** @returns {Draft} */
  function draft() {
    const [{ marks }, { scene }] = [position(), board];
    /** A stroke that comes to nothing leaves a hint lit. @param {boolean} isKept */
    function end(isKept) {
      if (isKept && position().marks.some((mark, spot) => mark !== marks[spot])) return keep(marks);
      redraw();
      board.show(scene);
    }
    return { grid, marks, show: () => redraw(marks), end };
  }

  /** @param {Partial<State>} change */
  const remember = (change) => store.save(Object.assign(state, change));

  /** @type {Board} */
  const board = new Board("Puzzle. Arrows move, Space draws a line, X a cross, and H gives a hint.", {
    press: (place, isSecondary) =>
      state.tool === "move" ? undefined : stroke(draft(), state.tool, place, isSecondary),
    key: (event) => keyed(event, board, draft),
  });
  const helper = coach(signal, { board, position, keep, redraw, remember: (topic) => remember({ topic }) });
  const maker = generator(signal, state.recipe, (recipe) => remember({ recipe }), start);
  const reader = opener(context, state, (grid, marks) => start(grid, "", marks));
  const writer = exporter(signal, () => ({ ...grid.asked, marks: grid.listed(position().marks) }));
  writer.element.lastElementChild?.append(row(button("Edit it in Set", () => send("fences-set", grid.text))));

  redraw();
  if (state.topic) helper.open(state.topic);
  const tools = choice("Tool", TOOLS, state.tool, (tool) => remember({ tool }));
  const restart = button("Clear", () => keep(grid.marks()));
  const element = layout(
    [
      h("div", { class: "caption" }, title, status.element),
      board.element,
      h("div", { class: "toolbar" }, tools, row(...history.buttons, restart), board.zoomButtons),
    ],
    [helper.element, maker.element, reader.element, writer.element, guide(GUIDE), h("p", { class: "aside aim" }, AIM)],
  );
  return {
    element,
    take: reader.take,
    undo: history.undo,
    key: (key) => key === "h" && helper.open({ kind: "hint", step: 0 }),
  };
}
