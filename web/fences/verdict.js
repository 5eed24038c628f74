// What the engine makes of a setter's clues, and what it offers to do about them.

import { ask } from "../lib/api.js";
import { button, h, PRIMARY, row } from "../lib/dom.js";
import { Task } from "../lib/notice.js";
import { counted } from "../lib/numbers.js";
import { card } from "../lib/view.js";
import { BLANK, EMPTY, LINE } from "./grid.js";

/**
 * @import { Cell, Grid, Rows } from "./grid.js"
 * @typedef {Omit<Partial<import("./paint.js").Scene>, "grid"> & {gist?: string}} Findings
 *   What to draw, and the verdict in two words.
 * @typedef {Cell & {clue: number}} Clue
 * @typedef {Cell & {from: number, to: number}} Change
 */

/** Typing may pause this long before the engine starts. */
const PAUSE_MS = 80;
const TIME = "10s";

/** @param {Cell} cell */
const at = ({ row, column }) => `(${row},\u00a0${column})`;

/** @param {AbortSignal} life @param {(findings: Findings) => void} draw @param {(rows: Rows) => void} accept */
export function verdict(life, draw, accept) {
  const [headline, advice] = [new Task(life), new Task(life)];
  const [detail, offers] = [h("p", { role: "status" }), h("div", { class: "stack" })];

  let gist = "";

  /** @param {Findings} findings */
  const show = (findings) => draw({ ...findings, gist });

  /** @param {string} text @param {import("../lib/notice.js").Tone} tone */
  function pronounce(text, tone) {
    headline.say(text, tone);
    gist = text.toLowerCase();
    show({});
  }

  /** @param {string[]} changes @param {string} label @param {Rows} rows */
  function offer(changes, label, rows) {
    const list = h("ul", { class: "list", tabindex: 0 }, ...changes.map((change) => h("li", {}, change)));
    offers.replaceChildren(row(button(label, () => accept(rows), PRIMARY)), list);
  }

  /** @param {Grid} grid @param {Findings} solution */
  const pare = (grid, solution) =>
    advice.run("Looking for spare clues…", async (signal) => {
      /** @type {Clue[] | null} */
      const spare = (await ask("fences/refine", { ...grid.asked, time: TIME }, signal)).redundant;
      if (!spare?.length) return advice.say("No clue was found that can go.");
      advice.say(`${counted(spare.length, "clue")} can go, all together. The puzzle may get harder.`);
      show({ ...solution, reasons: spare.map(grid.cell) });
      const rows = grid.with(spare.map((cell) => ({ ...cell, clue: BLANK })));
      offer(
        spare.map((cell) => `The ${cell.clue} at ${at(cell)}`),
        `Remove ${counted(spare.length, "clue")}`,
        rows,
      );
    });

  /** @param {Grid} grid @param {Uint8Array} marks */
  function unique(grid, marks) {
    pronounce("One solution", "good");
    show({ marks, isFilled: true });
    advice.run("Grading…", async (signal) => {
      const { level, rating, hardest } = await ask("fences/grade", { ...grid.asked, time: TIME }, signal);
      detail.textContent = level
        ? `Grade: ${level}, rated ${rating.toFixed(2)}. The hardest technique is “${hardest}”.`
        : "It could not be graded in time.";
      offers.replaceChildren(row(button("Find spare clues", () => pare(grid, { marks, isFilled: true }))));
    });
  }

  /** @param {Grid} grid @param {Uint8Array} first @param {Uint8Array} second */
  function multiple(grid, first, second) {
    pronounce("Several solutions", "warning");
    if (grid.clues === 0) return advice.say("Choose a cell and type a clue, from 0 to 3.");
    const differing = [...first.keys()].filter((spot) => first[spot] !== second[spot]);
    const ghosts = second.map((mark, spot) => (first[spot] === LINE ? EMPTY : mark));
    const twins = { marks: first, ghosts, reasons: differing };
    const [y, x] = grid.place(differing[0]);
    const where = at({ row: y >> 1, column: x >> 1 });
    detail.textContent = `A solid and a dashed one differ on ${differing.length} ringed sides, from dot ${where}.`;
    show(twins);
    advice.run("Looking for clues to add…", async (signal) => {
      /** @type {{outcome: string, add: Clue[] | null}} */
      const { outcome, add } = await ask("fences/refine", { ...grid.asked, time: TIME }, signal);
      if (outcome === "impossible") return advice.say("No added clues can tell these loops apart. Change a clue.");
      if (!add) return advice.say("No clues to add were found in time.");
      advice.say(`Adding ${counted(add.length, "clue")} leaves one solution.`);
      const offered = new Map(add.map((cell) => [grid.cell(cell), `+${cell.clue}`]));
      show({ ...twins, offers: offered, results: [...offered.keys()] });
      offer(
        add.map((cell) => `A ${cell.clue} at ${at(cell)}`),
        `Add ${counted(add.length, "clue")}`,
        grid.with(add),
      );
    });
  }

  /** Offers one of some repairs, and a way on to the next. @param {Grid} grid @param {Change[][]} repairs */
  function propose(grid, repairs, nth = 0) {
    const changes = repairs[nth];
    const offered = new Map(changes.map((change) => [grid.cell(change), `${change.from}→${change.to}`]));
    show({ offers: offered, results: [...offered.keys()] });
    const another = button("Show another", () => propose(grid, repairs, (nth + 1) % repairs.length)?.focus());
    offer(
      changes.map((change) => `The ${change.from} at ${at(change)} becomes ${change.to}`),
      `Change ${counted(changes.length, "clue")}`,
      grid.with(changes.map((change) => ({ ...change, clue: change.to }))),
    );
    if (repairs.length === 1) return;
    detail.textContent = `Repair ${nth + 1} of ${repairs.length}, the likeliest first.`;
    offers.firstElementChild?.append(another);
    return another;
  }

  /** @param {Grid} grid */
  function none(grid) {
    pronounce("No solution", "error");
    advice.run("Looking for the clues to change…", async (signal) => {
      /** @type {{changes: Change[], alternatives: Change[][], minimal: boolean, unique: boolean | null}} */
      const report = await ask("fences/repair", { ...grid.asked, time: "5s" }, signal);
      const { changes, alternatives, minimal, unique } = report;
      const outcome = unique ? "leaves one solution" : "makes it solvable";
      const least = minimal ? "No fewer will do." : "Fewer may do.";
      advice.say(`Changing ${counted(changes.length, "clue")} ${outcome}. ${least}`);
      propose(grid, [changes, ...alternatives]);
    });
  }

  /** @param {Grid} grid */
  function judge(grid) {
    advice.clear();
    detail.textContent = gist = "";
    offers.replaceChildren();
    show({});
    headline.run("Solving…", async (signal) => {
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      const { verdict, answer, second } = await ask("fences/solve", { ...grid.asked, time: TIME }, signal);
      if (verdict === "unique") unique(grid, grid.loop(answer));
      else if (verdict === "multiple") multiple(grid, grid.loop(answer), grid.loop(second));
      else if (verdict === "none") none(grid);
      else headline.say(answer ? "A solution, and perhaps others: time ran out" : "Unknown: time ran out", "warning");
    });
  }

  headline.element.classList.add("headline");
  return { element: card("Verdict", headline.element, detail, advice.element, offers), judge };
}
