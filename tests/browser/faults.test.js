import assert from "node:assert/strict";
import test from "node:test";
import { button, graded, grid, INKALA, link, onBothHosts, OTHER as SOUND, says, withCell } from "./board.js";
import { assertAccessible, DESKTOP, open, SMALL_PHONE, whydoku, written } from "./support.js";

const SOLUTION = whydoku("solve", SOUND).trim();
/** The 4 in r1c6 is typed as a 5, which clashes with two givens. */
const MISTYPED = withCell(SOUND, 5, "5");

/** How many cells an ink marks on the first board. */
const cellsIn = async (page, ink) =>
  (await page.locator(`.board .layers .${ink}`).first().getAttribute("d")).match(/M/g).length;

for (const [width, device] of Object.entries({ desktop: DESKTOP, phone: SMALL_PHONE })) {
  const press = (locator) => (device.hasTouch ? locator.tap() : locator.click());

  onBothHosts(`${width}: a repair is one press, keeps the entries that fit, and is undone`, async (visit) => {
    const page = await visit(link(MISTYPED, `${SOLUTION[0]}..1`), device);
    await says(page, "If r1c6 is 4, not 5, the puzzle has one solution");
    await assertAccessible(page);
    const before = await grid(page);
    const repair = button(page, "r1c6 is 4, not 5");
    const [{ y, height }, panel] = [await repair.boundingBox(), await page.locator("#told").boundingBox()];
    assert.ok(height >= 40 && y + height <= panel.y + panel.height, `it ends at ${y + height}`);
    await press(repair);
    await says(page, "One entry no longer fits");
    await graded(page);
    assert.equal(await grid(page), withCell(SOUND, 0, SOLUTION[0]));
    await press(button(page, "Undo"));
    assert.equal(await grid(page), before);
    await press(button(page, "Play"));
    await repair.waitFor();
  });

  onBothHosts(`${width}: the typo can be mended by hand instead`, async (visit) => {
    const page = await visit(link(MISTYPED, "", ""), device);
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

  test(`${width}: a long reason is folded on a page`, async (t) => {
    const position = withCell(INKALA, 1, "2");
    const page = await open(t, written("why.html", "hint", position, "--givens", INKALA), device);
    await page.getByText("If r1c2 is 2, a contradiction follows").waitFor();
    assert.equal(await page.locator(".board:visible").count(), 1);
    await assertAccessible(page);
    await press(page.getByText(/^All \d+ steps$/));
    await page.getByText("Suppose r1c2 is 2.").waitFor();
  });

  onBothHosts(`${width}: a long reason waits to be asked for on the board`, async (visit) => {
    const board = await visit(link(INKALA, ".2"), device);
    await press(button(board, "Check my entries"));
    await says(board, "it leads to a contradiction");
    await press(button(board, "Show why"));
    await says(board, "Suppose r1c2 is 2.");
  });
}

onBothHosts("one skip too few or too many is mended in one press", async (visit) => {
  const at = SOUND.indexOf("...795");
  for (const [typed, repair] of [
    [`${SOUND.slice(0, at)}${SOUND.slice(at + 1)}.`, "One cell later, from the 7 in r3c1 on"],
    [`${SOUND.slice(0, at)}.${SOUND.slice(at, -1)}`, "One cell earlier, from the 7 in r3c3 on"],
  ]) {
    const page = await visit(link(typed, "", ""), SMALL_PHONE);
    await button(page, repair).tap();
    await graded(page);
    assert.equal(await grid(page), SOUND);
  }
});

onBothHosts("an entry that clashes is named on a puzzle with many solutions", async (visit) => {
  const page = await visit(link("5".padEnd(81, "."), ".5"));
  await says(page, "The 5 entered in r1c2 clashes with the 5 in r1c1");
  assert.equal(await page.locator("#offers button").count(), 0);
});
