// Battleship: Assist.

import { ask } from "../lib/api.js";
import { button, enable, h, row } from "../lib/dom.js";
import { begin, History } from "../lib/history.js";
import { Notice, Task } from "../lib/notice.js";
import { counted, percent } from "../lib/numbers.js";
import { card, guide, layout } from "../lib/view.js";
import { asked, nameOf, placeOf, writeShots } from "./notation.js";
import { rulesDrawer, STANDARD } from "./rules.js";
import { Chart, legend, REPLIES, Sea } from "./sea.js";

/**
 * @import { Rules, Shot } from "./notation.js" @import { Context, View } from "../lib/view.js"
 * @typedef {{rules: Rules, seed: number, shots: Shot[]}} Paper
 * @typedef {{shots: Shot[], call: string | null, impossible: (Shot & {suspects: Shot[]}) | null,
 *   odds: {probabilities: number[][], layouts?: string, standard_error?: number}}} Report
 */

/** The most earlier replies that are offered as the slip. */
const SUSPECTS = 4;

/** @type {[string, string][]} */
const GUIDE = [
  ["Click, or arrows", "choose a square, if you did not call the best"],
  ["M, H, S", "miss, hit or sunk"],
  ["1 to 9", "a ship of that length sank"],
  ["Click a shot", "to give it another reply"],
  ["Ctrl + Z, Ctrl + Y", "undo and redo"],
  ["Paste, or drop", "a list, as in E5 hit, A1 miss"],
];

/** @param {Rules} rules @returns {Paper} */
const fresh = (rules) => ({ rules, seed: Math.floor(Math.random() * 2 ** 32), shots: [] });

/** All that an opponent can say. @param {Rules} rules */
function replies({ fleet, announce }) {
  /** @type {Record<string, string[] | undefined>} */
  const sinkings = {
    name: fleet.map((length, nth) => `sunk ${length} #${nth + 1}`),
    length: fleet.map((length) => `sunk ${length}`),
    sunk: ["sunk"],
  };
  return ["miss", "hit", ...new Set(sinkings[announce] ?? [])];
}

/** @param {Context} context @returns {View} */
export function assistView({ store, signal }) {
  /** @type {import("../lib/history.js").Timeline<Paper>} */
  const timeline = store.load(begin(fresh(STANDARD)));
  const history = new History(timeline, changed);
  const [task, advice] = [new Task(signal), new Notice()];
  const [basis, question, answers] = [h("p"), h("p"), h("div", { class: "row", role: "group", "aria-label": "Reply" })];
  const [fixes, log] = [
    h("div", { class: "stack" }),
    h("ol", { class: "list log", tabindex: 0, "aria-label": "Shots" }),
  ];
  const sea = new Sea("Their sea, with the chance of a ship on each square. M, H and S give a reply.", (place) =>
    choose(nameOf(place)),
  );
  /** @type {Report | undefined} That of the shots that are shown. */
  let report;
  /** @type {string | null} */
  let chosen = null;
  let isReported = false;

  /** @param {Paper} paper @param {string} shot @param {AbortSignal} signal @returns {Promise<Report>} */
  const consult = ({ rules, seed, shots }, shot, signal) =>
    ask("ships/assist", { rules: asked(rules), seed, shots: writeShots(shots), shot }, signal);

  /** @param {Paper} paper @param {Report} found */
  function adopt(paper, found) {
    isReported = true;
    history.push({ ...paper, shots: found.shots });
    isReported = false;
    [report, chosen] = [found, found.call];
    task.say("");
    show();
    if (chosen && sea.element.contains(document.activeElement)) sea.focus(placeOf(chosen));
  }

  function changed() {
    store.save(timeline);
    fixes.replaceChildren();
    if (isReported) return;
    [report, chosen] = [undefined, null];
    show();
    task.run("Counting…", async (signal) => adopt(history.now, await consult(history.now, "", signal)));
  }

  /** @param {string} square */
  function choose(square) {
    chosen = square;
    show();
  }

  /** @param {Shot} shot @param {Paper} [paper] */
  const give = (shot, paper = history.now) =>
    task.run("Counting…", async (signal) => {
      const found = await consult(paper, writeShots([shot]), signal);
      if (!found.impossible) return adopt(paper, found);
      const suspects = found.impossible.suspects.slice(0, SUSPECTS);
      const more = suspects.length > 0 ? " If it stands, an earlier reply was wrong:" : "";
      task.say(`No layout explains ${writeShots([shot])}, so it was not taken. Ask again.${more}`, "warning");
      /** @param {Shot} fix */
      const fixed = (fix) => ({
        ...paper,
        shots: paper.shots.map((told) => (told.square === fix.square ? fix : told)),
      });
      fixes.replaceChildren(
        row(...suspects.map((fix) => button(`${fix.square} was ${fix.reply}`, () => give(shot, fixed(fix))))),
      );
    });

  /** A reply that is given too soon would be for a square that the player has not yet seen. @param {string} reply */
  const answer = (reply) => chosen && !task.isRunning && give({ square: chosen, reply });

  function show() {
    const { rules, shots } = history.now;
    const chart = new Chart(rules).shots(shots);
    if (report) tell(report, chart);
    if (chosen) chart.mark(chosen, "chosen", "chosen");
    sea.show(chart);
    const told = shots.find(({ square }) => square === chosen);
    question.textContent = told
      ? `${chosen} was given as ${told.reply}. Change it to:`
      : chosen
        ? `The reply to ${chosen}:`
        : "";
    if (answers.dataset.replies !== `${replies(rules)}`) {
      answers.dataset.replies = `${replies(rules)}`;
      answers.replaceChildren(...replies(rules).map((reply) => button(reply, () => answer(reply), { class: "reply" })));
    }
    for (const control of answers.querySelectorAll("button")) enable(control, chosen !== null);
    log.replaceChildren(...shots.map((shot) => h("li", {}, writeShots([shot]))));
    log.scrollTop = log.scrollHeight;
    drawer.show(rules);
  }

  /** @param {Report} report @param {Chart} chart */
  function tell({ call, shots, odds: { probabilities, layouts, standard_error = 0 } }, chart) {
    chart.shares(probabilities);
    basis.textContent = layouts
      ? `exact, over ${counted(BigInt(layouts), "layout")}`
      : `sampled, to ${percent(standard_error, 1)} points`;
    if (!call) return advice.say(`All sunk, in ${counted(shots.length, "shot")}`, "good");
    const { row, column } = placeOf(call);
    chart.mark(call, "target", "best shot");
    advice.say(`Call ${call} · ${percent(probabilities[row][column], 1)}%`);
  }

  sea.element.addEventListener("focusin", ({ target }) => {
    const place = sea.placeOf(target);
    if (place) choose(nameOf(place));
  });
  const drawer = rulesDrawer(signal, "Start a game under these", async (rules, signal) => {
    const paper = fresh(rules);
    task.stop();
    adopt(paper, await consult(paper, "", signal));
  });
  advice.element.classList.add("headline");
  const element = layout(
    [
      h("div", { class: "caption" }, h("strong", {}, "% chance of a ship"), basis),
      h("div", { class: "waters" }, sea.element),
      h("div", { class: "toolbar" }, legend({ ...REPLIES, target: "best shot", chosen: "chosen" })),
    ],
    [
      card("Best shot", advice.element, question, answers, task.element, fixes),
      card(
        "The game so far",
        log,
        row(
          ...history.buttons,
          button("New game", () => history.push(fresh(history.now.rules))),
        ),
      ),
      drawer.element,
      guide(GUIDE),
    ],
  );

  /** @param {string} key */
  function key(key) {
    const reply = /^[1-9]$/.test(key) ? `sunk ${key}` : { m: "miss", h: "hit", s: "sunk" }[key];
    if (reply) answer(reply);
  }

  /** @param {Promise<string>} text */
  const take = (text) =>
    task.run("Reading…", async (signal) => {
      const { rules, seed } = history.now;
      adopt(history.now, await ask("ships/assist", { rules: asked(rules), seed, shots: await text }, signal));
    });

  changed();
  return { element, undo: history.undo, take, key };
}
