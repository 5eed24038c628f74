// Slitherlink's three flows.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { flow, gridwise, PHONE } from "./harness.js";

/** Its one solution goes round the left column's top two cells. */
const TINY = "3-0\n31-\n--0\n";
const SOLVED = "Solved: one loop meets every clue.";

async function openTiny(it) {
  await it.paste(TINY);
  await it.sees("2 of 5 clues met");
  return it.ruler(3);
}

flow("a puzzle is solved by dragging, and undo outlives a reload", "fences-play", async (it, page) => {
  const at = await openTiny(it);
  await page.mouse.move(...at(0, 0));
  await page.mouse.down();
  for (const dot of [
    [0, 1],
    [2, 1],
    [2, 0],
    [0, 0],
  ])
    await page.mouse.move(...at(...dot));
  await page.mouse.up();
  await it.sees(SOLVED);
  await page.reload();
  await it.sees(SOLVED);
  await it.keys("Control+z");
  await it.sees("2 of 5 clues met");
  await it.press("Redo");
  await it.sees(SOLVED);
});

flow("a puzzle is solved by keys, which are spoken", "fences-play", async (it) => {
  await openTiny(it);
  await it.view.getByRole("application").focus();
  await it.sees("3×3");
  await it.keys("Space");
  await it.sees("Cell (0, 0): clue 3, open, inside");
  await it.keys("ArrowDown", "x");
  await it.sees("Edge right from dot (1, 0): cross");
  await it.keys(...["Up", "Right", "Down", "Down", "Left", "Up"].map((way) => `Shift+Arrow${way}`));
  await it.sees(SOLVED);
});

flow("a wrong cross is found and rubbed out, and hints lead to the end", "fences-play", async (it, page) => {
  const at = await openTiny(it);
  await page.mouse.click(...at(0, 0.5), { button: "right" });
  await it.press("Check");
  await it.sees("1 mistake");
  await it.press("Rub it out");
  await it.press("Check");
  await it.sees("No mistakes so far.");

  const plain = await it.picture();
  await it.press("Hint");
  await it.sees("it rests on");
  assert.notEqual(await it.picture(), plain);
  await it.press("Explain");
  await it.sees("step 1 of");
  await it.press("Next");
  await page.reload();
  await it.sees("step 2 of");
  await it.view.getByRole("slider").press("End");
  await it.press("Keep these marks");
  await it.sees(SOLVED);
});

flow(
  "on a phone a tap draws a line, a long press a cross, and a pinch zooms",
  "fences-play",
  async (it, page) => {
    const at = await openTiny(it);
    await page.touchscreen.tap(...at(0, 2.5));
    await it.sees("1 of 5 clues met, 1 broken");
    await it.touch("touchStart", at(0, 2.5));
    await it.sees("2 of 5 clues met");
    await it.touch("touchEnd");

    await it.touch("touchStart", at(1, 1), at(2, 2));
    await it.touch("touchMove", at(0, 0), at(3, 3));
    await it.touch("touchEnd");
    await it.view.locator("canvas[data-zoomed]").waitFor();
    await it.unfold("Export");
    await it.sees("the lines and crosses are left out");
    await it.field("Format").first().selectOption("drawing");
    await page.waitForFunction(() => document.querySelector("textarea[readonly]").value.includes("+"));
    const drawing = await it.field("The puzzle in that format").inputValue();
    assert.match(drawing, /^\+ +\+ +\+ x \+$/m);
    assert.doesNotMatch(drawing, /[-|]/);
  },
  PHONE,
);

flow("a puzzle is generated or dropped, and bad text is explained", "fences-play", async (it, page) => {
  await it.field("Width").fill("2");
  await it.press("Generate");
  await it.sees("The width must be a whole number from 3 to 100.");
  await it.field("Width").fill("6");
  await it.field("Level").selectOption("medium");
  await it.unfold("Open");
  await it.field("A link, a game ID or a grid").fill("3-0\n31");
  await page.reload();
  assert.equal(await it.field("A link, a game ID or a grid").inputValue(), "3-0\n31");
  await it.press("Generate");
  await it.sees("6×7 medium");

  await it.paste("3-0\n3z-\n--0");
  await it.sees("Line 2, column 2");
  await it.drop(Buffer.from(`\ufeff${TINY.replaceAll("\n", "\r\n")}`, "utf16le"));
  await it.sees("2 of 5 clues met");
  await it.press("Undo");
  await it.sees("6×7 medium");
});

flow("typed clues are judged, completed, exported and played", "fences-set", async (it, page) => {
  await it.sees("Several solutions");
  await it.view.getByRole("application").focus();
  await it.keys("3", "ArrowRight", "0", "ArrowLeft", "ArrowDown", "0");
  await it.sees("No solution");
  await it.keys("Backspace", "ArrowUp", "ArrowRight", "3");
  await it.sees("ringed sides");
  await it.press(/^Add \d+ clues?$/);
  await it.sees("Grade: ");
  await page.reload();
  await it.sees("Grade: ");

  await it.unfold("Export");
  const link = await it.view.getByRole("link", { name: "Open it there" }).getAttribute("href");
  assert.match(gridwise(["fences", "solve", link]), /^unique/);
  assert.match(gridwise(["fences", "convert", link, "--to", "contest"]), /^7\n33/);
  assert.equal((await it.saved("PNG picture")).toString("latin1", 1, 4), "PNG");
  await it.press("Play it");
  await it.sees(/of \d+ clues met/);
  assert.equal(new URL(page.url()).hash, "#fences-play");
});

flow("a mistyped clue is repaired, in the way that the setter chooses", "fences-set", async (it) => {
  await it.drop(readFileSync("examples/mistyped.txt"));
  await it.sees("No solution");
  await it.sees("No fewer will do.");
  await it.press("Change 1 clue");
  await it.sees("38 clues · one solution");

  const slipped = "3-0\n33-\n--0\n";
  const { alternatives } = JSON.parse(gridwise(["fences", "repair", "--json"], slipped));
  const [[{ row, column, from, to }]] = alternatives;
  await it.paste(slipped);
  await it.press("Show another");
  await it.sees(`Repair 2 of ${alternatives.length + 1}`);
  await it.sees(`The ${from} at (${row}, ${column}) becomes ${to}`);
  await it.press("Change 1 clue");
  await it.sees("5 clues · one solution");
  await it.view.getByRole("application").focus();
  await it.keys(...Array(column + 1).fill("ArrowRight"), "ArrowLeft", ...Array(row).fill("ArrowDown"));
  await it.sees(`Cell (${row}, ${column}): clue ${to}`);
});

flow(
  "on a phone clues are tapped in, and a swipe over the grid scrolls the page",
  "fences-set",
  async (it, page) => {
    const at = await it.ruler(7);
    await page.touchscreen.tap(...at(3.5, 3.5));
    await it.button("3").tap();
    await it.sees("1 clue · several solutions");
    await page.evaluate(() => scrollTo(0, 0));
    await it.touch("touchStart", at(6, 3));
    for (const row of [5, 4, 3]) await it.touch("touchMove", at(row, 3));
    await it.touch("touchEnd");
    await page.waitForFunction(() => scrollY > 0);
  },
  PHONE,
);

flow("a 100x100 loop improves live, is kept when stopped, and pans and zooms", "fences-optimize", async (it, page) => {
  await it.sees("Contest seed 1");
  await it.field("Seed").fill("226");
  await it.press("Load");
  await it.sees("Contest seed 226");
  await it.field("Search for").selectOption("1h");
  await it.press("Start");
  const first = await it.sees(/ met · /);
  await page.waitForFunction((first) => document.querySelector(".score").textContent !== first, first);

  await page.getByRole("navigation", { name: "Slitherlink" }).getByText("Play").click();
  await it.press("Hint");
  await it.sees("it rests on");
  await page.goBack();
  await it.press("Stop and keep");
  await it.sees("Kept the best loop");
  const kept = await it.sees(/ met · /);
  assert.match(await it.view.getByRole("img").getAttribute("aria-label"), /from \d+ to \d+ in/);

  await page.reload();
  assert.equal(await it.sees(/ met · /), kept);
  const answer = `${await it.saved("Save the answer")}`.trim();
  const { satisfied } = JSON.parse(
    gridwise(["fences", "score", "-", answer, "--json"], gridwise(["fences", "random", "--seed", "226"])),
  );
  assert.ok(kept.startsWith(`${satisfied.toLocaleString("en")} of `), kept);

  const whole = await it.picture();
  await page.mouse.move(400, 400);
  await page.mouse.wheel(0, -600);
  await it.view.locator("canvas[data-zoomed]").waitFor();
  const near = await it.picture();
  await page.mouse.down();
  await page.mouse.move(300, 350);
  await page.mouse.up();
  assert.notEqual(await it.picture(), near);
  await it.press("Fit");
  await it.view.locator(".board canvas:not([data-zoomed])").waitFor();
  assert.notEqual(near, whole);
});

flow("a search ends by itself at a proof, and a reload keeps one under way", "fences-optimize", async (it, page) => {
  await it.sees("Contest seed 1");
  await it.field("Search for").selectOption("1h");
  await it.press("Start");
  await it.sees(/ met · /);
  await page.reload();
  await it.sees("Kept the best loop");
  await it.paste(TINY);
  await it.sees("Your grid");
  await it.press("Start");
  await it.sees("No loop is better");
  await it.sees("5 of 5 met");
});
