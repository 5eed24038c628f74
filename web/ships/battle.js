// A game against the engine. The server keeps it, and sends only what you may know.

import { ask } from "../lib/api.js";
import { button, h, PRIMARY, row } from "../lib/dom.js";
import { Notice, Task } from "../lib/notice.js";
import { counted } from "../lib/numbers.js";
import { card, layout } from "../lib/view.js";
import { nameOf, readBoard, writeShots } from "./notation.js";
import { review } from "./review.js";
import { Chart, legend, REPLIES, Sea } from "./sea.js";

/**
 * @typedef {"you" | "engine"} Side
 * @typedef {{game: string, board: string, shots: (import("./notation.js").Shot & {by: Side})[], shots_left: number,
 *   fleets: Record<Side, string>, winner: Side | null, engine_board: string | null}} Standing
 * @typedef {{standing: Standing, volley: string[], reviewed: number}} Game
 *   `volley` has the squares aimed at so far in Salvo, and `reviewed` the shot that the review shows, or -1.
 */

/** The last run of shots by one side. @param {Standing} standing @param {Side} side */
function latest({ shots }, side) {
  const sides = shots.map(({ by }) => by === side);
  const last = sides.lastIndexOf(true);
  return last < 0 ? [] : shots.slice(sides.lastIndexOf(false, last) + 1, last + 1);
}

/**
 * @param {AbortSignal} life @param {import("./setup.js").Terms} terms @param {Game} game It is changed in place.
 * @param {{save: () => void, leave: () => void}} acts
 */
export function battle(life, { rules, player }, game, { save, leave }) {
  const [status, firing] = [new Notice(), new Task(life)];
  const [theirs, ours] = [new Sea("The engine's sea. Enter fires.", aim), new Sea("Your sea")];
  const [theirFleet, ourFleet, news] = [h("p"), h("p"), h("div", { class: "news", role: "status" })];
  const [key, outcome] = [h("div"), h("div", { class: "stack" })];
  /** @param {Side} side */
  const shotsBy = (side) => game.standing.shots.filter(({ by }) => by === side);

  /** @param {Side} side @param {string | null} board The fleet that it shoots at. */
  function chart(side, board) {
    const chart = new Chart(rules).ships(board ? readBoard(board, rules) : []).shots(shotsBy(side));
    for (const { square } of latest(game.standing, side)) chart.mark(square, "latest", "latest");
    return chart;
  }

  function showTheirs() {
    const aimed = chart("you", game.standing.engine_board);
    theirs.show(game.volley.reduce((chart, square) => chart.mark(square, "target", "aimed at"), aimed));
    key.replaceChildren(legend({ ...REPLIES, latest: "latest" }));
  }

  function show() {
    const { standing, volley } = game;
    showTheirs();
    ours.show(chart("engine", standing.board));
    [theirFleet.textContent, ourFleet.textContent] = [standing.fleets.engine, standing.fleets.you];
    /** @param {Side} side @param {string} name */
    const told = (side, name) =>
      h("p", {}, h("strong", {}, name), ` ${writeShots(latest(standing, side)) || "no shots yet"}`);
    news.replaceChildren(told("you", "You"), told("engine", "Engine"));
    if (standing.winner) {
      const shots = counted(shotsBy(standing.winner).length, "shot");
      status.say(
        `${standing.winner === "you" ? "You" : "The engine"} won in ${shots}.`,
        standing.winner === "you" ? "good" : "plain",
      );
      status.element.classList.add("ended");
      theirs.element.classList.remove("live");
      again.classList.add("primary");
      if (!outcome.hasChildNodes())
        outcome.append(review(life, rules, game, { save, showEnd: showTheirs, show: showPast }));
    } else if (standing.shots_left > 1) {
      status.say(`Aim a volley: ${counted(standing.shots_left - volley.length, "more square")}.`);
    } else {
      status.say("Your turn.");
    }
    save();
  }

  /** @param {Chart} chart */
  function showPast(chart) {
    theirs.show(chart);
    key.replaceChildren(legend({ ...REPLIES, chosen: "your shot", target: "likeliest" }));
  }

  /** @param {string[]} squares None only asks how the game stands. */
  const fire = (squares) =>
    firing.run("Waiting for the engine…", async (signal) => {
      /** @type {Standing} */
      const standing = await ask("ships/play", { game: game.standing.game, squares }, signal);
      if (standing.shots.length !== game.standing.shots.length) game.volley = [];
      game.standing = standing;
      show();
    });

  /** @param {import("./notation.js").Place} place */
  async function aim(place) {
    await caughtUp;
    const [square, { standing, volley }] = [nameOf(place), game];
    if (standing.winner || firing.isRunning) return;
    if (shotsBy("you").some((shot) => shot.square === square))
      return status.say(`You have already shot ${square}.`, "warning");
    const aimed = volley.includes(square) ? volley.filter((other) => other !== square) : [...volley, square];
    if (aimed.length === standing.shots_left) return fire(aimed);
    game.volley = aimed;
    show();
  }

  const abandon = h("div", { class: "stack", hidden: "" }, h("p", {}, "This game is not over. Leave it for good?"));
  abandon.append(
    row(
      button("Leave it", leave, PRIMARY),
      button("Play on", () => ((abandon.hidden = true), again.focus())),
    ),
  );
  const again = button("New game", () =>
    game.standing.winner || game.standing.shots.length === 0 ? leave() : (abandon.hidden = false),
  );

  show();
  // The last move may have been made as the page closed.
  const caughtUp = game.standing.winner ? null : fire([]);
  return layout(
    [
      h("div", { class: "caption" }, h("strong", {}, "The engine’s sea"), status.element),
      h("div", { class: "waters" }, theirs.element),
      h("div", { class: "toolbar" }, key, theirFleet),
      firing.element,
    ],
    [
      outcome,
      card(`Opponent: ${player}`, news, row(again), abandon),
      card("Your sea", h("div", { class: "waters" }, ours.element), ourFleet),
    ],
  );
}
