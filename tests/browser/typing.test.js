import assert from "node:assert/strict";
import {
  bring,
  button,
  cell,
  fromMenu,
  GIVENS,
  graded,
  grid,
  key,
  link,
  marksOf,
  nameOf,
  OTHER,
  onBothHosts,
  SOLUTION,
  says,
  withCell,
  write,
} from "./board.js";
import { assertAccessible, SMALL_PHONE } from "./support.js";

const typed = async (page) => (await grid(page)).replace(/\.*$/, "");

onBothHosts("a puzzle is typed in and finished by keyboard alone", async (visit) => {
  const page = await visit();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await button(page, "Skip a blank").waitFor();
  await assertAccessible(page);
  // Enter ends a row, whether or not its last blanks were typed.
  const rows = GIVENS.replaceAll(".", " ").match(/.{9}/g);
  await page.keyboard.type(rows.map((row, at) => `${at % 2 ? row : row.trimEnd()}\n`).join(""));
  await graded(page);
  await page.keyboard.press("Control+z");
  assert.equal(await grid(page), GIVENS);
  for (const [index, digit] of [...SOLUTION].entries()) {
    if (GIVENS[index] === ".") await page.keyboard.press(digit);
    await page.keyboard.press("ArrowRight");
    if (index % 9 === 8) await page.keyboard.press("ArrowDown");
  }
  await page.getByText(/^Solved in \d:\d\d\. The estimate was about 11 minutes\.$/).waitFor();
  assert.equal(await grid(page), SOLUTION);
  await assertAccessible(page);
});

onBothHosts("a puzzle is typed in and finished by keypad alone", async (visit) => {
  const page = await visit("", SMALL_PHONE);
  await page.getByRole("link", { name: "Enter my puzzle" }).tap();
  const centre = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  // The places are taken once, so a key that moved would be missed.
  const keys = { ".": await centre(button(page, "Skip a blank")) };
  for (let digit = 1; digit <= 9; digit++) keys[digit] = await centre(key(page, digit));
  for (const digit of GIVENS) await page.touchscreen.tap(...keys[digit]);
  await button(page, "Play").tap();
  await graded(page);
  assert.equal(await grid(page), GIVENS);
  assert.ok(await button(page, "Undo").isDisabled());
  for (const [index, digit] of [...SOLUTION].entries()) {
    if (GIVENS[index] !== ".") continue;
    await page.touchscreen.tap(...(await centre(cell(page, nameOf(index)))));
    await page.touchscreen.tap(...keys[digit]);
  }
  await page.getByText(/^Solved in/).waitFor();
  await assertAccessible(page);
});

onBothHosts("a space skips and Backspace takes back what was just typed", async (visit) => {
  const page = await visit("#enter");
  await page.keyboard.type(" 1");
  await key(page, 2).click();
  await page.keyboard.type(" 34");
  assert.equal(await typed(page), ".12.34");

  await cell(page, "r1c2").click();
  await page.keyboard.type("9");
  await page.keyboard.press("Backspace");
  assert.equal(await typed(page), "..2.34");
  await page.keyboard.type("8 ");
  await button(page, "Erase").click();
  assert.equal(await typed(page), ".82.34");

  await cell(page, "r1c6").click();
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  assert.equal(await typed(page), ".82");
});

onBothHosts("Undo takes back a skip as it does a digit", async (visit) => {
  const page = await visit("#enter");
  await page.keyboard.type("1  ");
  await button(page, "Undo").click();
  await page.keyboard.type("2");
  assert.equal(await typed(page), "1.2");
});

onBothHosts("erasing a digit brings back the marks that it rubbed out", async (visit) => {
  const page = await visit(link(GIVENS));
  await button(page, "Pencil").click();
  await write(page, "r1c2", 2);
  await write(page, "r1c2", 6);
  await write(page, "r1c1", 5);
  await button(page, "Pencil").click();
  await write(page, "r1c1", 2);
  assert.equal(await marksOf(page, "r1c2"), "6");
  await page.reload();
  await write(page, "r1c1", 6);
  assert.equal(await marksOf(page, "r1c2"), "2");
  await button(page, "Erase").click();
  assert.deepEqual([await marksOf(page, "r1c1"), await marksOf(page, "r1c2")], ["5", "2 6"]);
});

onBothHosts("after the givens are edited, no mark is blamed and Undo leaves the givens alone", async (visit) => {
  const page = await visit(link(withCell(GIVENS, 0, SOLUTION[0])));
  await fromMenu(page, "Fill in all marks");
  await write(page, "r1c6", 3);
  await fromMenu(page, "Edit the printed digits");
  await cell(page, "r1c1").click();
  await button(page, "Erase").click();
  await button(page, "Play").click();
  await button(page, "Check my entries").click();
  await says(page, "Every entry is right so far");
  assert.equal(await marksOf(page, "r1c1"), "2 4 5 6");
  await button(page, "Undo").click();
  assert.equal(await grid(page), GIVENS);
});

onBothHosts("the pencil and the highlight are off in a new puzzle", async (visit) => {
  const page = await visit(link(GIVENS));
  const places = () => page.locator(".layers .place").getAttribute("d");
  await button(page, "Pencil").click();
  await button(page, "More").click();
  await page.getByLabel("Highlight where").check();
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await cell(page, "r1c3").click();
  assert.notEqual(await places(), "");
  await bring(page, "paste", OTHER);
  await page.waitForURL(new RegExp(OTHER.replaceAll(".", "0")));
  await cell(page, "r1c6").click();
  assert.equal(await places(), "");
  await write(page, "r1c1", 1);
  assert.equal((await grid(page))[0], "1");
});
