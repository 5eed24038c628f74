// Slitherlink: Optimize.

import { ask, follow } from "../lib/api.js";
import { button, enable, field, form, h, PRIMARY, row, select, submit, valueOf, whole } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { begin, History } from "../lib/history.js";
import { Task } from "../lib/notice.js";
import { counted, grouped, percent } from "../lib/numbers.js";
import { card, guide, layout } from "../lib/view.js";
import { Board } from "./board.js";
import { copier, exporter } from "./export.js";
import { Grid } from "./grid.js";
import { opener } from "./open.js";
import { plot } from "./plot.js";

/**
 * @import { Context, View } from "../lib/view.js" @import { Sample } from "./plot.js"
 * @typedef {{answer: string, satisfied: number, seconds: number, optimal?: boolean, bound?: number,
 *   samples: Sample[]}} Run
 * @typedef {{rows: string[], name: string, best: Run | null}} Work
 * @typedef {{timeline: import("../lib/history.js").Timeline<Work>, live: Run | null, seed: number, time: string,
 *   draft: string}} State `live` is the search under way, which a reload ends.
 */

const TIMES = { "2s": "2 seconds", "10s": "10 seconds", "1m": "1 minute", "10m": "10 minutes", "1h": "1 hour" };

/** How often the plot moves on while no better loop comes. */
const TICK_MS = 200;

/** @type {[string, string][]} */
const GUIDE = [
  ["Drag, or arrows", "pan"],
  ["Wheel, pinch, + and −", "zoom"],
  ["F", "fits the grid"],
  ["Ctrl + Z, Ctrl + Y", "bring back an earlier grid or loop"],
];

/** @param {Context} context @returns {View} */
export function optimizeView(context) {
  const { store, signal } = context;
  /** @type {State} */
  const state = store.load({
    timeline: begin({ rows: ["-"], name: "", best: null }),
    live: null,
    seed: 1,
    time: "10s",
    draft: "",
  });
  const history = new History(state.timeline, changed);
  const [search, loading, copying] = [new Task(signal), new Task(signal), new Task(signal)];
  const [title, size, score] = [h("strong"), h("p"), h("p", { class: "headline score" })];
  const [seed, time] = [whole(state.seed, 0, 999_999_999), select(TIMES, state.time)];
  const [board, chart] = [new Board("The grid and its loop. Arrows pan, and plus and minus zoom.", {}), plot()];
  let grid = new Grid(history.now.rows);
  const shown = () => state.live ?? history.now.best;

  function redraw() {
    const run = shown();
    board.show(
      run ? { grid, marks: grid.loop(run.answer), judged: "final", isFilled: true } : { grid, marks: grid.marks() },
    );
    chart.show(run ? [...run.samples, [run.seconds, run.satisfied]] : []);
    [title.textContent, size.textContent] = [history.now.name, `${grid.size}, ${counted(grid.clues, "clue")}`];
    const share = run && grid.clues > 0 ? ` · ${percent(run.satisfied / grid.clues, 2)}%` : "";
    score.textContent = run ? `${grouped(run.satisfied)} of ${grouped(grid.clues)} met${share}` : "No loop yet";
    toggle.textContent = search.isRunning ? "Stop and keep" : "Start";
    past.hidden = search.isRunning;
    for (const control of answerButtons) enable(control, run !== null);
  }

  function changed() {
    search.clear();
    [state.live, grid] = [null, new Grid(history.now.rows)];
    store.save(state);
    redraw();
    writer.refresh();
  }

  /** Ends the search, and keeps its loop unless an earlier one was better. */
  function finish() {
    const [run, { best }] = [state.live, history.now];
    search.stop();
    if (!run) return redraw();
    const isBest = !best || run.satisfied >= best.satisfied;
    if (isBest) history.push({ ...history.now, best: run });
    else changed();
    const bound =
      run.bound !== undefined && run.bound < grid.clues ? ` No loop meets more than ${grouped(run.bound)}.` : "";
    if (!isBest) search.say(`This search met ${grouped(run.satisfied)}, so the earlier loop is kept.`);
    else if (run.optimal) search.say("No loop is better: that is proven.", "good");
    else search.say(`Kept the best loop of ${run.seconds.toFixed(1)} s.${bound}`, "good");
  }

  /** @param {AbortSignal} signal */
  async function watch(signal) {
    const [began, samples] = [performance.now(), /** @type {Sample[]} */ ([])];
    const ticker = setInterval(() => {
      if (!state.live) return;
      state.live.seconds = Math.max(state.live.seconds, (performance.now() - began) / 1000);
      chart.show([...samples, [state.live.seconds, state.live.satisfied]]);
    }, TICK_MS);
    try {
      for await (const line of follow("fences/optimize", { ...grid.asked, time: state.time }, signal)) {
        samples.push([Number(line.seconds.toFixed(3)), line.satisfied]);
        store.save(Object.assign(state, { live: { ...line, samples } }));
        redraw();
      }
    } catch (error) {
      if (signal.aborted) return;
      finish();
      return search.fail(error);
    } finally {
      clearInterval(ticker);
    }
    finish();
  }

  function start() {
    search.run("Searching…", watch);
    redraw();
  }

  /** @param {string[]} rows @param {string} name */
  function load(rows, name) {
    finish();
    // The first grid has none before it to go back to.
    if (`${rows}` !== `${grid.rows}`) history.push({ rows, name, best: null }, history.now.name !== "");
  }

  const loadCase = () =>
    loading.run("Loading…", async (signal) => {
      state.seed = valueOf(seed);
      load((await ask("fences/random", { seed: state.seed }, signal)).rows, `Contest seed ${state.seed}`);
    });

  const answer = () => shown()?.answer ?? "";
  const toggle = button("Start", () => (search.isRunning ? finish() : start()), PRIMARY);
  const answerButtons = [
    copier("Copy the answer", answer, copying),
    button("Save the answer", () => download("answer.txt", new Blob([`${answer()}\n`]))),
  ];
  const past = row(...history.buttons);
  const reader = opener(context, state, (grid) => load(grid.rows, "Your grid"));
  const writer = exporter(signal, () => ({ ...grid.asked, answer: shown()?.answer }));

  time.addEventListener("change", () => store.save(Object.assign(state, { time: time.value })));

  finish();
  if (!history.now.name) loadCase();
  const key = h(
    "p",
    { class: "key" },
    h("span", { class: "inside" }, "inside the loop"),
    h("span", { class: "broken" }, "broken clue"),
  );
  const element = layout(
    [
      h("div", { class: "caption" }, title, size),
      board.element,
      h("div", { class: "toolbar" }, key, row(past, board.zoomButtons)),
    ],
    [
      card(
        "The best loop",
        row(field("Search for", time), toggle),
        score,
        chart.element,
        search.element,
        row(...answerButtons),
        copying.element,
      ),
      card("A case of the contest", form(loadCase, row(field("Seed", seed), submit("Load")), loading.element)),
      reader.element,
      writer.element,
      guide(GUIDE),
    ],
  );
  /** @param {boolean} isRedo */
  const undo = (isRedo) => search.isRunning || history.undo(isRedo);
  return { element, take: reader.take, undo };
}
