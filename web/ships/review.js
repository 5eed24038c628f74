// The review of a finished game: each of your shots, beside the odds that it was made at.

import { ask } from "../lib/api.js";
import { button, h, row } from "../lib/dom.js";
import { Task } from "../lib/notice.js";
import { percent } from "../lib/numbers.js";
import { card } from "../lib/view.js";
import { Chart } from "./sea.js";

/**
 * @typedef {import("./notation.js").Shot & {chance: number, best: string | null, best_chance: number, exact: boolean,
 *   probabilities: number[][] | null}} Verdict If time ran out, it has no best square and no chances.
 */

/** @param {Verdict} verdict */
function cells({ square, chance, best, best_chance, exact }) {
  /** @param {number} share */
  const told = (share) => `${exact ? "" : "~"}${percent(share)}%`;
  const texts = best
    ? [told(chance), best === square ? "✓ yours" : `${best}, ${told(best_chance)}`]
    : ["?", "time ran out"];
  return texts.map((text) => h("td", {}, text));
}

/**
 * @param {AbortSignal} life @param {import("./notation.js").Rules} rules @param {import("./battle.js").Game} game
 * @param {{save: () => void, show: (chart: Chart) => void, showEnd: () => void}} acts
 */
export function review(life, rules, game, { save, show, showEnd }) {
  const [task, body] = [new Task(life), h("tbody")];
  /** @type {Verdict[]} */
  let shots = [];

  /** Shows the sea as it was before a shot. @param {number} nth */
  function choose(nth) {
    game.reviewed = nth;
    save();
    body.querySelectorAll("button").forEach((button, at) => (button.ariaPressed = `${at === nth}`));
    if (nth < 0) return showEnd();
    const { square, best, probabilities } = shots[nth];
    const chart = new Chart(rules).shots(shots.slice(0, nth)).mark(square, "chosen", "your shot");
    show(best && probabilities ? chart.shares(probabilities).mark(best, "target", "likeliest") : chart);
  }

  /** @param {Verdict} verdict @param {number} nth */
  function line(verdict, nth) {
    const shot = button(`${verdict.square} ${verdict.reply}`, () => choose(nth === game.reviewed ? -1 : nth));
    return h("tr", {}, h("td", {}, `${nth + 1}`), h("td", {}, shot), ...cells(verdict));
  }

  /** @param {number} by */
  function step(by) {
    // The end of the game comes after the last shot, and before the first.
    choose(((game.reviewed + by + shots.length + 2) % (shots.length + 1)) - 1);
    const line = body.children[game.reviewed];
    if (line instanceof HTMLElement) list.scrollTo({ top: line.offsetTop - list.clientHeight / 2 });
  }

  const head = h(
    "thead",
    {},
    h("tr", {}, ...["#", "Shot", "Chance", "Likeliest"].map((text) => h("th", { scope: "col" }, text))),
  );
  const list = h("div", { class: "list" }, h("table", {}, head, body));
  const steps = row(
    button("Earlier shot", () => step(-1)),
    button("Later shot", () => step(1)),
  );
  const found = h("div", { class: "stack", hidden: "" }, steps, list);

  task.run("Weighing your shots…", async (signal) => {
    const report = await ask("ships/review", { game: game.standing.game }, signal);
    shots = report.shots;
    body.append(...shots.map(line));
    found.hidden = false;
    task.say(report.summary);
    step(0);
  });
  return card("Review", task.element, found);
}
