// Before a game against the engine: the rules, the opponent and your fleet.

import { ask } from "../lib/api.js";
import { button, checkbox, field, h, PRIMARY, row, select } from "../lib/dom.js";
import { Notice, Task } from "../lib/notice.js";
import { card, guide, layout } from "../lib/view.js";
import { clashes, harbour } from "./harbour.js";
import { asked, nameOf, readBoard, writeBoard } from "./notation.js";
import { rulesDrawer, SPACINGS } from "./rules.js";

/**
 * @import { Rules, Ship } from "./notation.js"
 * @typedef {{rules: Rules, ships: Ship[], player: string, salvo: boolean, againOnHit: boolean}} Terms
 */

const PLAYERS = {
  random: "Random: shoots anywhere",
  hunter: "Hunter: follows up its hits",
  density: "Density: weighs each ship",
  greedy: "Greedy: the likeliest square",
  strongest: "Strongest: looks ahead",
};

/** @type {[string, string][]} */
const GUIDE = [
  ["Drag a ship", "moves it"],
  ["Click a ship", "chooses it; again, turns it"],
  ["Click the water", "brings the chosen ship there"],
  ["Arrows, Enter", "move over the sea, and click"],
  ["Shift + arrow, R", "move and turn the chosen ship"],
];

/**
 * @param {AbortSignal} life @param {Terms} terms They are changed in place.
 * @param {{save: () => void, dealt: (game: import("./battle.js").Standing) => void}} acts
 */
export function setup(life, terms, { save, dealt }) {
  const [status, shuffling, dealing] = [new Notice(), new Task(life), new Task(life)];
  const dock = harbour(terms, changed);

  function changed() {
    const [clash] = clashes(terms.ships, terms.rules);
    const rule = terms.rules.spacing === "touch" ? "may not overlap" : SPACINGS[terms.rules.spacing];
    if (clash) status.say(`Ships ${rule}: see ${nameOf(clash)}.`, "warning");
    else status.say("Drag a ship to move it, or click it twice to turn it.");
    dealing.clear();
    dock.show();
    rules.show(terms.rules);
    save();
  }

  /** @param {Rules} rules @param {AbortSignal} signal */
  async function scatter(rules, signal) {
    const { board } = await ask("ships/random", { rules: asked(rules) }, signal);
    Object.assign(terms, { rules, ships: readBoard(board, rules) });
    changed();
  }

  const shuffle = () => shuffling.run("Placing the ships…", (signal) => scatter(terms.rules, signal));
  const deal = () =>
    dealing.run("The engine is hiding its fleet…", async (signal) => {
      const { rules, ships, player, salvo, againOnHit } = terms;
      const request = { rules: asked(rules), board: writeBoard(ships), player, salvo, again_on_hit: againOnHit };
      dealt(await ask("ships/deal", request, signal));
    });

  /** @param {Partial<Terms>} change */
  function set(change) {
    Object.assign(terms, change);
    save();
  }

  const rules = rulesDrawer(life, "Use these rules", scatter);
  const player = select(PLAYERS, terms.player);
  player.addEventListener("change", () => set({ player: player.value }));
  changed();
  if (terms.ships.length === 0) shuffle();
  return layout(
    [
      h("div", { class: "caption" }, h("strong", {}, "Your fleet"), status.element),
      h("div", { class: "waters" }, dock.element),
      h("div", { class: "toolbar" }, row(button("Shuffle", shuffle), button("Turn", dock.turn)), shuffling.element),
    ],
    [
      card(
        "New game",
        field("Opponent", player),
        checkbox("Salvo: a shot for each ship afloat", terms.salvo, (salvo) => set({ salvo })).element,
        checkbox("A hit earns another turn", terms.againOnHit, (againOnHit) => set({ againOnHit })).element,
        row(button("Start the game", deal, PRIMARY)),
        dealing.element,
      ),
      rules.element,
      guide(GUIDE),
    ],
  );
}
