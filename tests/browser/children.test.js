import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { button, onBothHosts } from "./board.js";
import { cellOf, digitOf, FOR_CHILDREN, learner, pageOf } from "./course.js";
import { assertAccessible, DESKTOP, open, SMALL_PHONE, whydoku } from "./support.js";

const JARGON = /r\dc\d|digit|house|single/;

for (const [way, device] of Object.entries({ touch: SMALL_PHONE, keyboard: DESKTOP })) {
  test(`a child goes through the course by ${way}, with the question and the verdict in view`, async (t) => {
    const page = await open(t, pageOf("index"), device);
    await page.getByRole("link", { name: "a first course" }).click();
    for (const id of FOR_CHILDREN) {
      await page.waitForURL(pageOf(id));
      for (const section of await page.locator(".exercise").all()) {
        const { task, answer, said } = await learner(page, section, way);
        assert.equal(await section.locator(".pad button").count(), Math.sqrt(task.grid.length));
        await answer();
        assert.match(await said(), /^Right!/, id);
        assert.doesNotMatch(await section.innerText(), JARGON);
        const [board, verdict] = [".board", ".feedback p"].map((it) => section.locator(it).first().boundingBox());
        assert.ok((await board).y >= 0 && (await verdict).y < device.viewport.height, id);
      }
      await assertAccessible(page);
      await page.locator(".onwards a").last().click();
    }
    await page.waitForURL(`${pageOf("index")}#children`);
    const { y } = await page.locator("#small-rules").boundingBox();
    assert.ok(y > 0 && y < device.viewport.height);
  });
}

test("each button lies over its cell on a small grid", async (t) => {
  for (const id of ["one-gap", "six-by-six"]) {
    const section = (await open(t, pageOf(id), SMALL_PHONE)).locator(".exercise").first();
    const [paper, buttons] = await Promise.all([".paper", ".cells"].map((it) => section.locator(it).boundingBox()));
    for (const measure in paper) assert.ok(Math.abs(paper[measure] - buttons[measure]) < 1, `${id}: ${measure}`);
  }
});

test("every other number in every empty cell gets a plain reason, and does not count", async (t) => {
  const page = await open(t, pageOf("where-it-goes"));
  const section = page.locator(".exercise").first();
  const { task, pick, press, said } = await learner(page, section);
  const openings = new Set();
  for (const [at, held] of [...task.grid].entries()) {
    for (let digit = 1; held === "." && digit <= 4; digit++) {
      const mark = (Math.floor(at / 4) * 9 + (at % 4)) * 9 + digit - 1;
      if (mark === task.answers[0].written[0]) continue;
      await pick([mark]);
      const words = await said();
      const [, row, column] = /It is in row (\d), column (\d)/.exec(words) ?? [];
      if (row) assert.equal(task.grid[(row - 1) * 4 + (column - 1)], String(digit));
      assert.equal(words.startsWith("Yes"), task.solution[at] === String(digit), words);
      assert.doesNotMatch(words, JARGON);
      openings.add(words.split(/\W/)[0]);
      await press(".clear");
    }
  }
  assert.deepEqual([...openings].sort(), ["Not", "That", "Yes"]);
  const [mark] = task.answers[0].written;
  await press(".help");
  assert.match(await said(), new RegExp(`^Put a finger on each ${digitOf(mark)}`));
  await press(".help");
  assert.match(await said(), new RegExp(`goes in row ${cellOf(cellOf(mark)) + 1}, column ${digitOf(cellOf(mark))}`));
  assert.equal(await page.locator(".is-solved").count(), 0);
});

test("right numbers stay until the grid is full, and Start again takes them out", async (t) => {
  const page = await open(t, pageOf("one-gap"), SMALL_PHONE);
  const section = page.locator(".exercise").first();
  const { task, pick, press, said } = await learner(page, section, "touch");
  const written = async () => (await section.locator(".digits").textContent()).replace(/\D/g, "").length;
  const gaps = [...task.grid].flatMap((held, at) => (held === "." ? [at] : []));
  for (const [count, at] of gaps.entries()) {
    assert.equal(await written(), 16 - gaps.length + count);
    await pick([(Math.floor(at / 4) * 9 + (at % 4)) * 9 + Number(task.solution[at]) - 1]);
  }
  assert.match(await said(), /whole grid is full/);
  assert.equal(await page.locator(".is-solved").count(), 1);
  await press(".clear");
  assert.equal(await written(), 16 - gaps.length);
});

test("a child is shown a row, a column and a box one at a time", async (t) => {
  const example = (await open(t, pageOf("six-by-six"))).locator(".example").first();
  const shaded = [];
  for (let beat = 0; beat < 3; beat++) {
    if (beat) await example.locator(".next").click();
    const { width, height } = await example.locator(".board .house").evaluate((path) => {
      const { width, height } = path.getBBox();
      return { width, height };
    });
    shaded.push(`${height / 36}x${width / 36}`);
  }
  assert.deepEqual(shaded, ["1x6", "6x1", "2x3"]);
});

test("the list goes on with a child's own course", async (t) => {
  const page = await open(t, pageOf("small-rules"));
  for (const section of await page.locator(".exercise").all()) await (await learner(page, section)).answer();
  await page.goto(pageOf("index"));
  assert.equal(await page.locator("#onwards").innerText(), "Go on: One empty cell 1 of 5 done.");
});

onBothHosts("a child gets another exercise", async (visit) => {
  const page = await visit("learn/six-by-six.html", SMALL_PHONE);
  await button(page, "Another one").tap();
  const { answer, said } = await learner(page, page.locator("#extra .exercise"), "touch");
  await answer();
  assert.match(await said(), /^Right!/);
});

for (const format of ["A4", "Letter"]) {
  test(`on ${format} a worksheet is one page, and its key another`, async (t) => {
    const page = await open(t, pageOf("index"));
    const printed = async () =>
      execFileSync("pdftotext", ["-", "-"], { input: await page.pdf({ format }), encoding: "utf8" })
        .split("\f")
        .slice(0, -1);
    for (const id of FOR_CHILDREN) {
      await page.goto(pageOf(id));
      await page.evaluate(() => Object.assign(window, { print() {} }));
      await button(page, "Print the worksheet").click();
      const sheets = await printed();
      assert.deepEqual(
        sheets.map((sheet) => [sheet.split(":")[0], sheet.match(/Puzzle \d/g).length]),
        [
          ["Worksheet", 4],
          ["Answer key", 4],
        ],
      );
      // Afterwards the whole lesson prints again.
      assert.deepEqual((await printed()).slice(-3, -1), sheets, id);
    }
  });
}

test("a worksheet's key has the solutions of its puzzles", async (t) => {
  const page = await open(t, pageOf("six-by-six"));
  const grids = await page.locator(".sheet .board").evaluateAll((boards) =>
    boards.map((board) => {
      const grid = Array(36).fill(".");
      const line = (text, axis) => Math.floor(text.getAttribute(axis) / board.dataset.size);
      for (const text of board.querySelectorAll(".digits text")) {
        grid[line(text, "y") * 6 + line(text, "x")] = text.textContent;
      }
      return grid.join("");
    }),
  );
  assert.deepEqual(
    grids.slice(0, 4).map((puzzle) => whydoku("solve", `${puzzle}@6x6`).slice(0, 36)),
    grids.slice(4),
  );
});
