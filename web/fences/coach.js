// The engine's help for a player: a check, a hint, or the whole explanation.

import { ask } from "../lib/api.js";
import { button, h, PRIMARY, row } from "../lib/dom.js";
import { Task } from "../lib/notice.js";
import { counted } from "../lib/numbers.js";
import { card } from "../lib/view.js";
import { CROSS, EMPTY } from "./grid.js";
import { lesson } from "./lesson.js";

/**
 * @import { Board } from "./board.js" @import { Grid, Marked } from "./grid.js" @import { Step } from "./lesson.js"
 * @typedef {{kind: "check" | "hint" | "explain", step: number}} Topic
 *   What is being shown, to show again after a reload.
 * @typedef {{verdict: string, complete?: boolean, steps: Step[], mistakes: (Marked & {sentence: string})[]}} Report
 * @typedef {object} Pupil
 * @property {Board} board
 * @property {() => {grid: Grid, marks: Uint8Array}} position
 * @property {(marks: Uint8Array) => void} keep
 * @property {(marks?: Uint8Array) => void} redraw Shows the position again, or other marks.
 * @property {(topic: Topic | null) => void} remember
 */

/** @type {Record<string, string | undefined>} */
const EXCUSES = {
  none: "This puzzle has no solution. Set can find the clue to change.",
  multiple: "This puzzle has several solutions, so reasoning cannot finish it. Set can add clues.",
  unknown: "The engine ran out of time on this puzzle.",
};

/** @param {AbortSignal} life @param {Pupil} pupil */
export function coach(life, { board, position, keep, redraw, remember }) {
  const [task, body] = [new Task(life), h("div", { class: "stack" })];

  function close() {
    if (body.contains(document.activeElement)) hint.focus({ preventScroll: true });
    task.clear();
    body.replaceChildren();
    remember(null);
    redraw();
  }

  /** @param {Report["mistakes"]} wrong */
  function showMistakes(wrong) {
    const { grid, marks } = position();
    const mistakes = wrong.map(grid.edge);
    board.show({ grid, marks, judged: "open", mistakes });
    board.reveal(mistakes[0]);
    task.say(`${counted(wrong.length, "mistake")}, ringed on the board.`, "warning");
    const rubOut = () => keep(mistakes.reduce((left, spot) => left.fill(EMPTY, spot, spot + 1), marks.slice()));
    const list = h("ul", { class: "list", tabindex: 0 }, ...wrong.map(({ sentence }) => h("li", {}, sentence)));
    body.append(list, row(button(wrong.length > 1 ? "Rub them out" : "Rub it out", rubOut), button("Close", close)));
  }

  /** @param {Topic} topic */
  function open({ kind, step }) {
    close();
    return task.run("Thinking…", async (signal) => {
      const { grid, marks } = position();
      // Someone who draws no crosses wants the next line.
      const request = { ...grid.asked, marks: grid.listed(marks), line: kind === "hint" && !marks.includes(CROSS) };
      /** @type {Report} */
      const report = await ask(kind === "explain" ? "fences/explain" : "fences/hint", request, signal);
      const { steps, mistakes } = report;
      const excuse = EXCUSES[report.verdict];
      if (excuse) return task.say(excuse, "warning");
      remember({ kind, step });
      if (mistakes.length > 0) return showMistakes(mistakes);
      if (steps.length === 0) return task.say("The puzzle is solved.", "good");
      if (kind === "check") return task.say("No mistakes so far.", "good");
      if (report.complete === false) task.say("Time ran out, so the steps stop short of the end.", "warning");
      /** @param {number} step @param {Uint8Array} shown */
      const moved = (step, shown) => {
        remember({ kind, step });
        redraw(shown);
      };
      body.append(lesson({ board, grid, marks, steps, first: step }, { moved, keep, close }));
    });
  }

  const hint = button("Hint", () => open({ kind: "hint", step: 0 }), PRIMARY);
  const check = button("Check", () => open({ kind: "check", step: 0 }));
  const explain = button("Explain", () => open({ kind: "explain", step: 0 }));
  return { element: card("Ask the engine", row(hint, check, explain), task.element, body), open, close };
}
