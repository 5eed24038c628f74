// Battleship: Heatmap.

import { ask } from "../lib/api.js";
import { button, field, form, h, PRIMARY, row, submit } from "../lib/dom.js";
import { filePicker } from "../lib/files.js";
import { Task } from "../lib/notice.js";
import { counted, grouped } from "../lib/numbers.js";
import { card, layout } from "../lib/view.js";
import { asked, nameOf } from "./notation.js";
import { rulesDrawer, STANDARD } from "./rules.js";
import { Chart, Sea } from "./sea.js";

/**
 * @import { Rules } from "./notation.js" @import { Context, View } from "../lib/view.js"
 * @typedef {{squares: number[][], boards: number, skipped: number, titles: number[],
 *   illegal: {line: number, reason: string}[]}} Report
 * @typedef {{rules: Rules, text: string, report: Report | null}} State
 */

/** A longer text is mapped, but neither shown nor stored: a text box would crawl, and the storage is small. */
const LONGEST_SHOWN = 500_000;

const PROMPT = "A1R B1R D1D J10U F6L\nC3R A5D H2R E9D J1R";

/** @param {Context} context @returns {View} */
export function heatmapView({ store, signal }) {
  /** @type {State} */
  const state = store.load({ rules: STANDARD, text: "", report: null });
  const [task, count] = [new Task(signal), h("p")];
  const detail = h("p", { role: "status" });
  const box = h("textarea", { rows: 6, spellcheck: "false", wrap: "off", placeholder: PROMPT }, state.text);
  const faults = h("ul", { class: "list faults" });
  const illegal = card("Illegal boards", h("p", { class: "aside" }), faults);
  const sea = new Sea("The share of boards with a ship on each square", ({ row, column }) => {
    const { report } = state;
    if (!report) return;
    const share = `${grouped(report.squares[row][column])} of ${counted(report.boards, "board")}`;
    detail.textContent = `${nameOf({ row, column })} has a ship on ${share}.`;
  });
  /** A file that is too long for the box. */
  let unshown = "";

  /** Selects a line of the box. @param {number} line */
  function pick(line) {
    const lines = box.value.split("\n");
    if (line > lines.length) return;
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + lines[line - 1].length);
    box.scrollTop = ((line - 2) / lines.length) * box.scrollHeight;
  }

  function show() {
    const { rules, report } = state;
    const chart = new Chart(rules);
    if (report?.boards)
      chart.shares(
        report.squares.map((counts) => counts.map((count) => count / report.boards)),
        true,
      );
    sea.show(chart);
    drawer.show(rules);
    count.textContent = report ? counted(report.boards, "legal board") : "no boards yet";
    detail.textContent = report?.boards ? "Choose a square for its exact count." : "";
    illegal.hidden = !report?.skipped;
    if (!report) return;
    const more = report.skipped > report.illegal.length ? `; here are the first ${grouped(report.illegal.length)}` : "";
    illegal.children[1].textContent = `${counted(report.skipped, "board")} left out of the map${more}.`;
    faults.replaceChildren(
      ...report.illegal.map(({ line, reason }) =>
        h(
          "li",
          {},
          button(`Line ${line}`, () => pick(line)),
          ` ${reason}`,
        ),
      ),
    );
  }

  /** @param {Rules} rules @param {AbortSignal} signal */
  async function map(rules, signal) {
    const boards = box.value || unshown;
    /** @type {Report} */
    const report = await ask("ships/heatmap", { rules: asked(rules), boards }, signal);
    store.save(Object.assign(state, { report }));
    show();
    const notes = report.titles.map((line) => `Line ${line} was passed over as a title.`);
    if (!boards.trim()) notes.push("There are no boards to map.");
    if (boards.length > LONGEST_SHOWN)
      notes.push("The boards are too many to show here. A reload keeps only their map.");
    task.say(notes.join("\n"));
  }

  const remap = () => task.run("Counting…", (signal) => map(state.rules, signal));
  const keepText = () => store.save(Object.assign(state, { text: box.value.length > LONGEST_SHOWN ? "" : box.value }));

  /** @param {Promise<string>} source */
  const take = (source) =>
    task.run("Counting…", async (signal) => {
      const text = await source;
      [box.value, unshown] = text.length > LONGEST_SHOWN ? ["", text] : [text, ""];
      state.report = null;
      keepText();
      show();
      await map(state.rules, signal);
    });

  const drawer = rulesDrawer(signal, "Use these rules", async (rules, signal) => {
    // Only the rules' own faults are told here. Those of the boards are told beside them.
    await ask("ships/heatmap", { rules: asked(rules), boards: "" }, signal);
    store.save(Object.assign(state, { rules, report: null }));
    show();
    remap();
  });
  box.addEventListener("input", (event) => {
    unshown = "";
    keepText();
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") remap();
  });

  show();
  const help =
    "A board is each ship’s first square and its way (R, L, U or D), in the fleet’s order. " +
    "Paste or drop them anywhere on the page.";
  const element = layout(
    [
      h("div", { class: "caption" }, h("strong", {}, "% of boards with a ship"), count),
      h("div", { class: "waters" }, sea.element),
      h("div", { class: "toolbar" }, detail),
    ],
    [
      card(
        "Recorded boards",
        form(remap, field("Boards, one a line", box), row(submit("Map them", PRIMARY), ...filePicker(take))),
        task.element,
        h("p", { class: "aside" }, help),
      ),
      illegal,
      drawer.element,
    ],
  );
  return { element, take };
}
