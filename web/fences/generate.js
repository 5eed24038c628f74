// The card that makes a new puzzle.

import { ask } from "../lib/api.js";
import { button, field, form, row, select, submit, valueOf, whole } from "../lib/dom.js";
import { Task } from "../lib/notice.js";
import { card } from "../lib/view.js";
import { Grid } from "./grid.js";

/** @typedef {{width: number, height: number, level: string, symmetry: string}} Recipe */

/** @type {Recipe} */
export const FIRST_RECIPE = { width: 7, height: 7, level: "easy", symmetry: "half-turn" };

const LEVELS = { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" };
const SYMMETRIES = {
  none: "None",
  "half-turn": "Half turn",
  "quarter-turn": "Quarter turn",
  mirror: "Mirror",
  "two-mirrors": "Two mirrors",
};

/**
 * @param {AbortSignal} life
 * @param {Recipe} recipe
 * @param {(recipe: Recipe) => void} remember
 * @param {(grid: Grid, level: string) => void} made
 */
export function generator(life, recipe, remember, made) {
  const task = new Task(life);
  const [width, height] = [whole(recipe.width, 3, 100), whole(recipe.height, 3, 100)];
  const [level, symmetry] = [select(LEVELS, recipe.level), select(SYMMETRIES, recipe.symmetry)];
  const cancel = button("Cancel", () => task.stop(), { class: "while-busy" });

  const generate = () =>
    task.run("Making a puzzle…", async (signal) => {
      const kind = { level: level.value, symmetry: symmetry.value };
      const { url } = await ask("fences/generate", { size: `${valueOf(width)}x${valueOf(height)}`, ...kind }, signal);
      made(new Grid((await ask("fences/read", { puzzle: url }, signal)).rows), kind.level);
    });

  const element = card(
    "New puzzle",
    form(
      generate,
      row(field("Width", width), field("Height", height), field("Level", level)),
      row(field("Symmetry", symmetry), submit("Generate"), cancel),
      task.element,
    ),
  );
  element.addEventListener("input", () =>
    remember({
      width: Number(width.value),
      height: Number(height.value),
      level: level.value,
      symmetry: symmetry.value,
    }),
  );
  return { element, stop: () => task.clear() };
}
