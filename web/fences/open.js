// The drawer that opens a link, a text or a file.

import { ask } from "../lib/api.js";
import { field, form, h, row, select, submit } from "../lib/dom.js";
import { filePicker } from "../lib/files.js";
import { Task } from "../lib/notice.js";
import { drawer } from "../lib/view.js";
import { Grid, MOST_SIDE } from "./grid.js";

/** @import { Marked, Rows } from "./grid.js" */

const FORMATS = {
  "": "Whatever it looks like",
  contest: "Contest: the first line is a size",
  text: "Text: the first line is a row",
  "puzzle-loop": "A task of puzzle-loop.com",
};

/** A longer draft came from a file, and would crowd the rest out of the browser's storage. */
const LONGEST_DRAFT = 100_000;

/**
 * @param {import("../lib/view.js").Context} context
 * @param {{draft: string}} state The view's. Its draft is what has been typed here and not yet opened.
 * @param {(grid: Grid, marks: Marked[]) => void} opened
 */
export function opener({ store, signal: life }, state, opened) {
  const task = new Task(life);
  const text = h("textarea", { rows: 3, spellcheck: "false", placeholder: "https://puzz.link/p?slither/…" });
  const [from, size] = [select(FORMATS), h("input", { type: "text", placeholder: "10x10" })];
  const sizeField = field("Size", size);
  sizeField.hidden = true;
  from.addEventListener("change", () => (sizeField.hidden = from.value !== "puzzle-loop"));

  /** @param {string} draft */
  const keep = (draft) => store.save(Object.assign(state, { draft: draft.length > LONGEST_DRAFT ? "" : draft }));
  text.addEventListener("input", () => keep(text.value));

  /** @param {Promise<string>} source @param {string} format */
  const read = (source, format) =>
    task
      .run("Reading…", async (signal) => {
        const wasOpen = element.open;
        element.open = true;
        const puzzle = await source;
        text.value = puzzle;
        const request = { puzzle, from: format || null, size: (format === "puzzle-loop" && size.value.trim()) || null };
        /** @type {{rows: Rows, marks: Marked[], notes: string[]}} */
        const { rows, marks, notes } = await ask("fences/read", request, signal);
        const grid = new Grid(rows);
        if (Math.max(grid.width, grid.height) > MOST_SIDE) {
          throw new Error(
            `the grid is ${grid.size}, past this page's limit of ${MOST_SIDE} a side; the command takes it`,
          );
        }
        keep("");
        opened(grid, marks);
        task.say([`Opened a ${grid.size} grid.`, ...notes.map((note) => `Note, ${note}.`)].join("\n"), "good");
        element.open = wasOpen || notes.length > 0;
      })
      .then(() => task.element.dataset.tone === "error" && task.element.scrollIntoView({ block: "nearest" }));

  const element = drawer(
    "Open a link or a file",
    form(
      () => read(Promise.resolve(text.value), from.value),
      field("A link, a game ID or a grid", text),
      row(field("Read it as", from), sizeField),
      row(submit("Open"), ...filePicker((source) => read(source, from.value))),
    ),
    task.element,
    h("p", { class: "aside" }, "You can also paste, or drop a file, anywhere on the page."),
  );
  [text.value, element.open] = [state.draft, state.draft !== ""];
  return { element, take: (/** @type {Promise<string>} */ source) => read(source, "") };
}
