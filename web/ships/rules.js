// The drawer that sets the rules.

import { button, field, form, h, row, select, submit, valueOf, whole } from "../lib/dom.js";
import { Task } from "../lib/notice.js";
import { drawer } from "../lib/view.js";

/** @import { Rules } from "./notation.js" */

/** @type {Rules} */
export const STANDARD = { width: 10, height: 10, fleet: [5, 4, 3, 3, 2], spacing: "touch", announce: "length" };

const KNOWN = {
  Standard: STANDARD,
  Hasbro: { ...STANDARD, announce: "name" },
  Russian: { ...STANDARD, fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], spacing: "apart" },
};

/** @type {Record<string, string>} */
export const SPACINGS = { touch: "may touch", corner: "may meet only at corners", apart: "must lie apart" };
const ANNOUNCEMENTS = { name: "which ship", length: "its length", sunk: "only “sunk”", nothing: "nothing" };
const MOST_SIDE = 26;

/** @param {string} text */
function readFleet(text) {
  if (!/^\s*\d{1,4}([\s,]+\d{1,4})*[\s,]*$/.test(text))
    throw new Error("write the ships' lengths, as in 5, 4, 3, 3, 2");
  return (text.match(/\d+/g) ?? []).map(Number);
}

/**
 * @param {AbortSignal} life @param {string} label That of the button.
 * @param {(rules: Rules, signal: AbortSignal) => Promise<void>} apply If it throws, the rules are refused in its words.
 */
export function rulesDrawer(life, label, apply) {
  const task = new Task(life);
  const [width, height, fleet] = [whole(1, 1, MOST_SIDE), whole(1, 1, MOST_SIDE), h("input", { type: "text" })];
  const [spacing, announce] = [select(SPACINGS), select(ANNOUNCEMENTS)];
  const gist = h("span", { class: "aside" });

  /** @param {Rules} rules */
  function fill(rules) {
    [width.value, height.value, fleet.value] = [`${rules.width}`, `${rules.height}`, rules.fleet.join(", ")];
    [spacing.value, announce.value] = [rules.spacing, rules.announce];
  }

  const send = () =>
    task.run("Checking the rules…", (signal) => {
      const size = { width: valueOf(width), height: valueOf(height) };
      return apply(
        { ...size, fleet: readFleet(fleet.value), spacing: spacing.value, announce: announce.value },
        signal,
      );
    });

  const element = drawer(
    "Rules",
    form(
      send,
      row(...Object.entries(KNOWN).map(([name, rules]) => button(name, () => (fill(rules), send())))),
      row(field("Width", width), field("Height", height)),
      field("Ships’ lengths", fleet),
      row(field("Ships", spacing), field("A sinking tells", announce)),
      row(submit(label)),
      task.element,
    ),
  );
  element.firstElementChild?.append(" ", gist);

  let shown = "";
  /** Shows the rules in force. What is being typed stays until they change. @param {Rules} rules */
  function show(rules) {
    if (shown !== JSON.stringify(rules)) fill(rules);
    shown = JSON.stringify(rules);
    gist.textContent = `${rules.width}×${rules.height}, ships of ${rules.fleet.join(" ")}`;
  }
  return { element, show };
}
