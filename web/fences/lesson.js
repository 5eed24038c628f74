// Steps of reasoning, one at a time, with what each rests on lit up on the board.

import { button, enable, h, PRIMARY, row } from "../lib/dom.js";
import { clamp } from "../lib/numbers.js";
import { INSIDE, OUTSIDE } from "./grid.js";

/**
 * @import { Board } from "./board.js" @import { Cell, Edge, Grid, Marked } from "./grid.js"
 * @typedef {{technique: string, level: string, sentence: string, place: Cell, cells: Cell[], edges: Edge[],
 *   shades: (Cell & {inside: boolean})[], decides: Marked[], chain: Step[]}} Step
 * @typedef {{step: Step, depth: number, supposed: Marked[]}} Link
 *   A step of a what-if, and all that is supposed by then.
 */

/**
 * A what-if as a list, with those within it.
 * @param {Step} whatIf @param {number} depth @param {Marked[]} before @returns {Link[]}
 */
function links(whatIf, depth, before) {
  if (whatIf.chain.length === 0) return [];
  const [denied] = whatIf.decides;
  const mark = denied.mark === "line" ? "cross" : "line";
  /** @type {Step} */
  const guess = {
    ...whatIf,
    sentence: `Suppose a ${mark} here.`,
    cells: [],
    edges: [],
    decides: [{ ...denied, mark }],
    chain: [],
  };
  let supposed = before;
  return [guess, ...whatIf.chain].flatMap((step) => [
    ...links(step, depth + 1, supposed),
    { step, depth, supposed: (supposed = [...supposed, ...step.decides]) },
  ]);
}

/**
 * @param {{board: Board, grid: Grid, marks: Uint8Array, steps: Step[], first: number}} subject
 * @param {{moved: (nth: number, marks: Uint8Array) => void, keep: (marks: Uint8Array) => void,
 *   close: () => void}} acts
 */
export function lesson({ board, grid, marks, steps, first }, { moved, keep, close }) {
  let nth = 0;
  const [title, sentence] = [h("p", { class: "technique" }), h("p", { class: "sentence" })];
  const chain = h("ol", { class: "chain", "aria-label": "What would follow" });
  const slider = h("input", { type: "range", min: 1, max: steps.length, "aria-label": "Step" });
  const [back, next] = [button("Back", () => go(nth - 1)), button("Next", () => go(nth + 1))];
  const stepper = row(back, slider, next);
  stepper.hidden = steps.length === 1;
  slider.addEventListener("input", () => go(slider.valueAsNumber - 1));

  /** The marks after so many steps. @param {number} count */
  const after = (count) =>
    grid.marked(
      marks,
      steps.slice(0, count).flatMap(({ decides }) => decides),
    );

  /** @param {Link} [link] */
  function light(link) {
    const { cells, edges, shades, decides, place } = link?.step ?? steps[nth];
    const shown = after(link ? nth : nth + 1);
    for (const shade of shades) shown[grid.cell(shade)] = shade.inside ? INSIDE : OUTSIDE;
    const [reasons, results] = [[...cells.map(grid.cell), ...edges.map(grid.edge)], decides.map(grid.edge)];
    const ghosts = link && grid.marked(grid.marks(), link.supposed);
    board.show({ grid, marks: shown, judged: "open", reasons, results, ghosts });
    board.reveal(results[0] ?? grid.cell(place));
  }

  /** @param {Link} link */
  function item(link) {
    const choose = () => {
      const isChosen = element.ariaPressed !== "true";
      for (const other of chain.querySelectorAll("button")) other.ariaPressed = `${isChosen && other === element}`;
      light(isChosen ? link : undefined);
    };
    const element = button(link.step.sentence, choose, { "aria-pressed": "false" });
    element.style.setProperty("--depth", `${link.depth}`);
    return h("li", {}, element);
  }

  /** @param {number} to */
  function go(to) {
    nth = clamp(to, 0, steps.length - 1);
    const step = steps[nth];
    const place = steps.length > 1 ? `, step ${nth + 1} of ${steps.length}` : "";
    title.replaceChildren(h("strong", {}, step.technique), h("span", {}, ` ${step.level}${place}`));
    sentence.textContent = step.sentence;
    chain.replaceChildren(...links(step, 0, []).map(item));
    slider.value = `${nth + 1}`;
    enable(back, nth > 0);
    enable(next, nth < steps.length - 1);
    moved(nth, after(nth + 1));
    light();
  }

  go(first);
  return h(
    "div",
    { class: "stack lesson" },
    stepper,
    h("div", { class: "stack", role: "status" }, title, sentence),
    chain,
    h(
      "p",
      { class: "key" },
      h("span", { class: "reason" }, "it rests on"),
      h("span", { class: "result" }, "it decides"),
    ),
    row(
      button("Keep these marks", () => keep(after(nth + 1)), PRIMARY),
      button("Close", close),
    ),
  );
}
