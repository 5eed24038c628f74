// Battleship's three flows.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { flow, gridwise, PHONE, server } from "./harness.js";

const heard = (it, name, words, sea) => it.square(name, sea).and(it.view.getByLabel(words)).waitFor();

async function smallRules(it) {
  await it.unfold("Rules");
  await it.field("Width").fill("4");
  await it.field("Height").fill("4");
  await it.field("Ships’ lengths").fill("3, 2");
  await it.press("Use these rules");
  await it.sees("4×4, ships of 3 2");
}

flow("a game outlives a reload and a restart, hides the fleet, and is reviewed", "ships-play", async (it, page) => {
  await smallRules(it);
  await it.field("Opponent").selectOption("random");
  await it.press("Start the game");
  await it.square("A1").waitFor();
  await it.sees("Your turn");
  const [file] = readdirSync(server.games);
  const hidden = JSON.parse(readFileSync(join(server.games, file))).engine_board;

  const fire = async (square) => {
    await it.square(square).click();
    await heard(it, square, /miss|hit|sunk/);
  };
  await fire("A1");
  assert.equal(await it.view.getByRole("grid").first().getByLabel("ship of").count(), 0);
  assert.match(await page.evaluate(() => localStorage["gridwise.ships-play"]), /"engine_board":null/);

  await server.stop();
  await it.square("A2").click();
  await it.sees("The server does not answer.");
  await server.start();
  await page.reload();
  await heard(it, "A1", /miss|hit/);

  const squares = [..."ABCD"].flatMap((row) => [1, 2, 3, 4].map((column) => row + column));
  for (const square of squares.slice(1)) if ((await it.view.getByText(" won in ").count()) === 0) await fire(square);
  await it.sees("took a likeliest square");
  assert.match(await it.label(hidden.slice(0, 2)), /ship of 3/);
  await it.press("Later shot");
  const odds = JSON.parse(gridwise(["ships", "odds", "--grid", "4x4", "--fleet", "3,2", "--shots", "", "--json"]));
  assert.equal(await it.label("A1"), `A1, your shot, ${(100 * odds.probabilities[0][0]).toFixed(1)}%`);
  await it.press("New game");
  await it.button("Start the game").waitFor();
});

flow("ships are moved and turned, and Salvo takes a volley", "ships-play", async (it, page) => {
  await smallRules(it);
  const chosen = () =>
    it.view.getByLabel(/, chosen/).evaluateAll((all) => all.map(({ dataset }) => dataset.square).join());
  await it.square("A1").focus();
  await it.keys(...Array(3).fill(["Shift+ArrowUp", "Shift+ArrowLeft"]).flat());
  if ((await chosen()) !== "A1,A2,A3") await it.keys("r");
  assert.equal(await chosen(), "A1,A2,A3");
  await it.square("A2").hover();
  await page.mouse.down();
  await it.square("C3").hover();
  await page.mouse.up();
  assert.equal(await chosen(), "C2,C3,C4");

  await it.field("Ships’ lengths").fill("4, 4, 4, 4, 4");
  await it.press("Use these rules");
  await it.view.locator("form [data-tone=error]").waitFor();
  await it.press("Standard");
  await it.sees("10×10");
  await it.field("Salvo").check();
  await it.press("Start the game");
  await it.sees("5 more squares");
  for (const square of ["A1", "B2", "C3", "B2"]) await it.square(square).click();
  await it.sees("3 more squares");
  await page.reload();
  await it.sees("3 more squares");
  for (const square of ["D4", "E5", "F6"]) await it.square(square).click();
  await it.sees(/A1 \w+, C3 \w+, D4 \w+, E5 [\w ]+, F6/);
});

flow(
  "replies give the command's odds, and an impossible one is questioned",
  "ships-assist",
  async (it, page) => {
    await it.sees("15,046,987,768 layouts");
    for (const square of ["A2", "B1"]) {
      await it.square(square).tap();
      await it.button("miss").tap();
      await heard(it, square, "miss");
    }
    const odds = JSON.parse(gridwise(["ships", "odds", "--shots", "A2 miss, B1 miss", "--json"]));
    await it.sees(`${BigInt(odds.layouts).toLocaleString("en")} layouts`);
    assert.match(await it.label("A1"), /0\.0%/);

    await it.square("A1").tap();
    await it.keys("h");
    await it.sees("No layout explains A1 hit");
    await it.press("A2 was hit");
    await heard(it, "A1", "hit");
    await page.reload();
    await heard(it, "A2", "hit");
    const call = (await it.sees("Call ")).split(" ")[1];
    assert.match(await it.label(call), /best shot/);
    await it.press("Undo");
    await heard(it, "A2", "miss");
  },
  PHONE,
);

flow("recorded boards are mapped, and the illegal ones explained", "ships-heatmap", async (it, page) => {
  await it
    .field("Boards, one a line")
    .fill("Club night\nA1R B1R D1D J10U F6L\nA1R B1R D1D J10D F6L\nA1D A2D A3D A4D A5D");
  await it.press("Map them");
  await it.sees("2 legal boards");
  await it.sees("Line 1 was passed over as a title.");
  await page.reload();
  assert.match(await it.sees("leaves the grid"), /^Line 3 ship 4 \(J10D/);
  assert.deepEqual(
    [await it.label("A1"), await it.label("J10"), await it.label("J1")],
    ["A1, 100.0%", "J10, 50.0%", "J1, 0.0%"],
  );

  await it.paste("A1R B1R D1D J10U F6L\nA1R B1X");
  await it.sees("Line 2, column");
  await it.drop(readFileSync("examples/boards.txt"));
  await it.sees(`${JSON.parse(gridwise(["ships", "heatmap", "examples/boards.txt", "--json"])).boards} legal boards`);
});
