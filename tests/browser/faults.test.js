import assert from "node:assert/strict";
import test from "node:test";
import { assertAccessible, DESKTOP, digitsOn, open, SMALL_PHONE, served, whydoku, written } from "./support.js";

const SOUND = ".....4.32.....16...795..1........2.3.128.647.3.7........8..571...49.....75.6.....";
const SOLUTION = whydoku("solve", SOUND).trim();
const INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const withCell = (grid, cell, digit) => grid.slice(0, cell) + digit + grid.slice(cell + 1);
/** The 4 in r1c6 is typed as a 5, which clashes with two givens. */
const MISTYPED = withCell(SOUND, 5, "5");

const button = (page, name) => page.getByRole("button", { name, exact: true });
const grid = (page) => digitsOn(page.locator(".board"));
const says = (page, text) => page.locator("#help").getByText(text).first().waitFor();
/** How many cells an ink marks on the first board. */
const cellsIn = async (page, ink) =>
  (await page.locator(`.board .layers .${ink}`).first().getAttribute("d")).match(/M/g).length;

async function linked(t, device, givens, entries = "") {
  const [p, e] = [givens, entries.padEnd(81, ".")].map((digits) => digits.replaceAll(".", "0"));
  return open(t, `${await served(t)}#v=1&p=${p}&e=${e}`, device);
}

for (const [width, device] of Object.entries({ desktop: DESKTOP, phone: SMALL_PHONE })) {
  const press = (locator) => (device.hasTouch ? locator.tap() : locator.click());

  test(`${width}: a repair is one press, keeps the entries that fit, and is undone`, async (t) => {
    const page = await linked(t, device, MISTYPED, `${SOLUTION[0]}..1`);
    await says(page, "If r1c6 is 4, not 5, the puzzle has one solution");
    await assertAccessible(page);
    const before = await grid(page);
    const repair = button(page, "r1c6 is 4, not 5");
    const { y, height } = await repair.boundingBox();
    assert.ok(height >= 40 && y + height <= device.viewport.height, `it ends at ${y + height}`);
    await press(repair);
    await says(page, "One entry no longer fits");
    await page.locator(".level").waitFor();
    assert.equal(await grid(page), withCell(SOUND, 0, SOLUTION[0]));
    await press(button(page, "Undo"));
    assert.equal(await grid(page), before);
    await press(button(page, "Grade and play"));
    await repair.waitFor();
  });

  test(`${width}: the typo can be mended by hand instead`, async (t) => {
    const page = await linked(t, device, MISTYPED);
    await button(page, "r1c6 is 4, not 5").waitFor();
    assert.deepEqual([await cellsIn(page, "broken"), await cellsIn(page, "involved")], [1, 2]);
    await press(page.getByRole("button", { name: /^r1c6:/ }));
    await press(button(page, "4"));
    assert.equal(await grid(page), SOUND);
  });

  test(`${width}: a faulty puzzle's page frames one suspect, and gives each repaired puzzle`, async (t) => {
    const page = await open(t, written("typo.html", "explain", MISTYPED), device);
    assert.deepEqual([await cellsIn(page, "broken"), await cellsIn(page, "involved")], [1, 2]);
    await press(page.locator(".repairs summary").first());
    assert.equal(await page.locator(".repairs code:visible").textContent(), SOUND);
    await assertAccessible(page);
    await press(page.locator(".repairs summary").first());
    await page.emulateMedia({ media: "print" });
    assert.ok(await page.locator(".repairs summary").first().isVisible());
  });

  test(`${width}: a long reason is folded on a page, and waits to be asked for on the board`, async (t) => {
    const position = withCell(INKALA, 1, "2");
    const page = await open(t, written("why.html", "hint", position, "--givens", INKALA), device);
    await page.getByText("If r1c2 is 2, a contradiction follows").waitFor();
    assert.equal(await page.locator(".board:visible").count(), 1);
    await assertAccessible(page);
    await press(page.getByText(/^All \d+ steps$/));
    await page.getByText("Suppose r1c2 is 2.").waitFor();

    const board = await linked(t, device, INKALA, ".2");
    await press(button(board, "Check my entries"));
    await says(board, "it leads to a contradiction");
    await press(button(board, "Show why →"));
    await says(board, "Suppose r1c2 is 2.");
  });
}

test("an entry that clashes is named on a puzzle with many solutions", async (t) => {
  const page = await linked(t, DESKTOP, "5".padEnd(81, "."), ".5");
  await says(page, "The 5 entered in r1c2 clashes with the 5 in r1c1");
  assert.equal(await page.locator("#offers button").count(), 0);
});
