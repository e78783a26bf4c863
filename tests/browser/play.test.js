import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { assertAccessible, DESKTOP, digitsOn, open, PHONE, root, scratch, served, whydoku } from "./support.js";

const GIVENS = "..8.7....73..9.......2..38.31.....95.9...........49..29..3.2.7..8.4..2..1.....8..";
const SOLUTION = whydoku("solve", GIVENS).trim();
const SAMPLE = readFileSync(join(root, "tests/samples/game-v1.txt"), "utf8").trim();

const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const cell = (page, name) => button(page, new RegExp(`^${name}:`));
const grid = (page) => digitsOn(page.locator(".board"));
const says = (page, text) => page.locator("#help").getByText(text).first().waitFor();
const marksOf = async (page, name) => (await cell(page, name).getAttribute("aria-label")).split("marked ")[1];

/** Fires a paste or a drop that carries some text, as text or as a file. */
function bring(page, type, text, fileName) {
  return page.evaluate(
    ([type, text, fileName]) => {
      const data = new DataTransfer();
      if (fileName) data.items.add(new File([text], fileName));
      else data.setData("text/plain", text);
      const event =
        type === "paste"
          ? new ClipboardEvent(type, { clipboardData: data })
          : new DragEvent(type, { dataTransfer: data });
      document.dispatchEvent(event);
    },
    [type, text, fileName],
  );
}

async function playing(t, device, text = GIVENS) {
  const page = await open(t, await served(t), device);
  await bring(page, "paste", text);
  await button(page, "Hint").waitFor();
  return page;
}

async function write(page, name, digit) {
  await cell(page, name).click();
  await button(page, String(digit)).click();
}

for (const [width, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`${width}: a pasted puzzle shows its grade, and its hardest technique leads to a lesson`, async (t) => {
    const page = await open(t, await served(t), device);
    await assertAccessible(page);
    await button(page, "New puzzle").click();
    await page.getByLabel("Paste one").fill(GIVENS.match(/.{9}/g).join("\n"));
    await assertAccessible(page);
    await button(page, "Load it").click();
    const [{ level, score, minutes }] = JSON.parse(whydoku("grade", GIVENS, "--estimate", "--format", "json"));
    await page
      .locator("#verdict")
      .getByText(`About ${Math.round(minutes)} minutes.`)
      .waitFor();
    await page.getByText("How this is worked out").click();
    await page.getByText(`its score, ${score.toFixed(2)} on`).waitFor();
    assert.equal(await page.locator(".level").textContent(), level);
    assert.equal(await grid(page), GIVENS);
    await assertAccessible(page);

    const name = await page.locator("#verdict a").textContent();
    await page.goto(await page.locator("#verdict a").evaluate((link) => link.href));
    assert.equal(await page.locator("h1").textContent(), name);
    await button(page, "Check").first().waitFor();
  });

  test(`${width}: a wrong digit that clashes with nothing is found, and explained`, async (t) => {
    const page = await playing(t, device);
    await write(page, "r5c3", 4);
    assert.equal(await page.locator(".board .clash").count(), 0);
    await button(page, "Check my entries").click();
    await says(page, "The 4 in r5c3 is wrong");
    await assertAccessible(page);
    await button(page, "Close").click();
    await button(page, "8").click();
    assert.equal(await page.locator(".board .clash").count(), 2);
  });

  test(`${width}: a hint comes by degrees and is applied, undone and redone`, async (t) => {
    const page = await playing(t, device);
    await button(page, "Hint").click();
    await says(page, /^Look at box 2 \(top middle\)\.$/);
    assert.equal(await page.locator(".board .layers .house").count(), 1);
    await button(page, "Tell me more").click();
    await says(page, "The technique: Hidden single");
    assert.equal(await grid(page), GIVENS);
    await button(page, "Tell me more").click();
    await says(page, "only r1c6 can hold a 3");
    await assertAccessible(page);
    await button(page, "Apply").click();
    assert.equal((await grid(page))[5], "3");
    await button(page, "Undo").click();
    assert.equal(await grid(page), GIVENS);
    await button(page, "Redo").click();
    assert.equal((await grid(page))[5], "3");
  });

  test(`${width}: the game goes on after a reload, and from a shared link`, async (t) => {
    const page = await playing(t, device);
    await write(page, "r1c1", 2);
    await button(page, "Pencil").click();
    await write(page, "r9c9", 3);
    await button(page, "6").click();
    await page.reload();
    assert.equal(await marksOf(page, "r9c9"), "3 6");
    await write(page, "r1c2", 6);
    await button(page, "Copy a link").click();
    const other = await open(t, await page.getByLabel("The link").inputValue(), device);
    await other.locator(".level").waitFor();
    assert.deepEqual([await grid(other), await marksOf(other, "r9c9")], [`26${GIVENS.slice(2)}`, "3 6"]);
  });

  test(`${width}: a puzzle is typed in and finished by keyboard alone`, async (t) => {
    const page = await open(t, await served(t), device);
    const tabTo = async (selector) => {
      while (!(await page.evaluate((selector) => document.activeElement.matches(selector), selector))) {
        await page.keyboard.press("Tab");
      }
    };
    await tabTo(".cells button");
    await page.keyboard.type(GIVENS.replaceAll(".", " "));
    await tabTo("#done");
    await page.keyboard.press("Enter");
    await button(page, "Hint").waitFor();
    for (const [index, digit] of [...SOLUTION].entries()) {
      if (GIVENS[index] === ".") await page.keyboard.press(digit);
      await page.keyboard.press("ArrowRight");
      if (index % 9 === 8) await page.keyboard.press("ArrowDown");
    }
    await says(page, "Congratulations");
    assert.equal(await grid(page), SOLUTION);
  });

  test(`${width}: a downloaded walkthrough passes verify`, async (t) => {
    const page = await playing(t, device);
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Walkthrough as JSON").click()]);
    const path = join(scratch, download.suggestedFilename());
    await download.saveAs(path);
    assert.match(whydoku("verify", path), /verified, \d+ steps/);
  });
}

test("a game of version 1 opens whole, as a link and as the saved game", async (t) => {
  const url = await served(t);
  const page = await open(t, `${url}#${SAMPLE}`);
  for (const reopen of [async () => {}, () => page.reload()]) {
    await reopen();
    await page.locator(".level").waitFor();
    assert.equal(await grid(page), `26${GIVENS.slice(2)}`);
    assert.deepEqual([await marksOf(page, "r1c4"), await marksOf(page, "r9c9")], ["1 5", "3 4 6 9"]);
    await page.evaluate((sample) => localStorage.setItem("whydoku-game", sample), SAMPLE);
  }
  for (const [fragment, cause] of [
    [SAMPLE.slice(0, 60), "its givens are cut short"],
    ["v=7", "its version is 7"],
  ]) {
    await page.goto(`${url}#${fragment}`);
    await says(page, cause);
    assert.equal(await grid(page), `26${GIVENS.slice(2)}`);
  }
});

test("the other questions are answered on the board", async (t) => {
  const page = await playing(t, DESKTOP);
  await write(page, "r1c6", 3);
  await button(page, "Why is r1c6 a 3?").click();
  await says(page, "r1c6 is 3. One step shows it.");

  await button(page, "What else could I do?").click();
  await says(page, "The easiest come first");
  const pointing = await page.locator("#jump option", { hasText: "Pointing" }).first().getAttribute("value");
  await page.getByLabel("Step", { exact: true }).selectOption(pointing);
  const [, digit, name] = /Remove (\d) from (r\dc\d)/.exec(await page.locator("#step").textContent());
  await assertAccessible(page);
  await button(page, "Apply").click();
  await page.locator("#trust:checked").waitFor();
  assert.ok(!(await marksOf(page, name)).includes(digit));

  await button(page, "Explain the rest").click();
  await page.getByLabel("Step", { exact: true }).selectOption({ index: 50 });
  assert.ok((await grid(page)).replaceAll(".", "").length > 55);
});

test("the steps that a cell rests on keep the numbers that they are cited by", async (t) => {
  const page = await playing(t, DESKTOP);
  await cell(page, "r5c3").click();
  await button(page, /r5c3\?$/).click();
  await says(page, "r5c3 is 2");
  const ids = JSON.parse(whydoku("explain", GIVENS, "--cell", "r5c3", "--format", "json")).steps.map(({ id }) => id);
  assert.ok(ids.at(-1) > ids.length);
  const labels = await page.locator("#jump option").allTextContents();
  assert.deepEqual(labels.map(Number.parseFloat), ids);
});

test("a faulty puzzle shows its evidence, and unreadable text its place", async (t) => {
  const page = await open(t, await served(t), { ...DESKTOP, expectsRefusal: true });
  await bring(page, "paste", `8${GIVENS.slice(1)}`);
  await says(page, "r1c1 and r1c3 both hold 8");
  assert.equal(await page.locator(".layers .broken").count(), 1);
  await bring(page, "paste", GIVENS.replace("8", "."));
  await says(page, "more than one solution");
  await bring(page, "paste", GIVENS.slice(1));
  await says(page, "80 cells");
});

test("a new puzzle is made for a technique, and a dropped collection opens its report", async (t) => {
  const page = await open(t, await served(t), { ...DESKTOP, colorScheme: "dark" });
  await button(page, "New puzzle").click();
  await page.getByLabel("Technique").selectOption("xy-wing");
  await button(page, "Make it").click();
  await page.getByRole("link", { name: "XY-Wing" }).waitFor();
  await assertAccessible(page);

  await bring(page, "drop", readFileSync(join(root, "puzzles/hard.txt"), "utf8"), "<b>book.txt");
  const report = page.frameLocator("iframe");
  assert.equal(await report.locator("h1").textContent(), "<b>book.txt");
  await report.getByLabel("Search").fill("no such text");
  assert.equal(await report.locator("tbody tr:visible").count(), 0);

  await report.getByRole("button", { name: "Clear" }).click();
  const second = report.locator("tbody tr").nth(1);
  const givens = await second.locator("code").textContent();
  await second.getByRole("cell", { name: "hard", exact: true }).click();
  await page.locator(".level").getByText("hard").waitFor();
  await page.locator("iframe").waitFor({ state: "detached" });
  await page.waitForFunction((givens) => JSON.stringify(localStorage).includes(givens), givens.replaceAll(".", "0"));
  assert.equal(await grid(page), givens);
});
