import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { button, graded, onBothHosts } from "./board.js";
import { digitOf, FOR_CHILDREN, LESSONS, learner, pageOf } from "./course.js";
import { assertAccessible, DESKTOP, digitsOn, open, root, SMALL_PHONE, whydoku, written } from "./support.js";

test("the course leads from its list through a lesson to the next", async (t) => {
  const page = await open(t, pageOf("index"), { ...DESKTOP, colorScheme: "dark" });
  await assertAccessible(page);
  assert.equal(await page.locator(".contents svg").count(), LESSONS.length);
  await page.getByRole("link", { name: "Trial and error" }).click();
  await assertAccessible(page);
  await page.locator("[rel=next]").click();
  assert.equal(await page.locator("h1").textContent(), "Backtracking");
});

test("an example unfolds sentence by sentence, and shows its removal last", async (t) => {
  const page = await open(t, pageOf("xy-wing"), SMALL_PHONE);
  const example = page.locator(".example").first();
  const [read, removals] = [example.locator(".story p:visible"), example.locator(".layers .gone")];
  const count = await example.locator(".story p").count();
  const placeOfNext = () => button(example, "Next").evaluate((it) => it.getBoundingClientRect().top + scrollY);
  const place = await placeOfNext();
  for (let shown = 1; shown < count; shown++) {
    assert.deepEqual([await read.count(), await removals.count()], [shown, 0]);
    await button(example, "Next").tap();
  }
  assert.match(await read.last().textContent(), /^Remove/);
  assert.deepEqual([await removals.count(), await placeOfNext()], [1, place]);
  await assertAccessible(page);
});

test("a wrap shows its circles before it removes them", async (t) => {
  const example = (await open(t, pageOf("simple-coloring"))).locator(".example", { hasText: "Example 2: wrap" });
  while (!(await example.getByText("clash").isVisible())) await button(example, "Next").click();
  assert.deepEqual(
    [await example.locator(".layers .key").count(), await example.locator(".layers .gone").count()],
    [1, 0],
  );
});

test("every mark on an example's board is explained beside it", () => {
  for (const id of LESSONS) {
    const page = readFileSync(new URL(pageOf(id)), "utf8");
    for (const [, data] of page.matchAll(/<script type="application\/json">(\[.*)<\/script>/g)) {
      for (const { layers, marks } of JSON.parse(data)) {
        const inks = (entries = []) => entries.map(([ink]) => ink.split(" ")[0]);
        // The text calls colours by their shapes, and a cross is not drawn among pencil marks.
        const unsaid = [...(/coloring|medusa/.test(id) ? ["key", "other"] : []), ...(marks.length ? ["closed"] : [])];
        assert.deepEqual(
          inks(layers.paths).filter((ink) => ![...inks(layers.key), ...unsaid].includes(ink)),
          [],
          id,
        );
      }
    }
  }
});

test("progress of version 1 opens whole, grows across tabs, and a later version is left alone", async (t) => {
  const list = await open(t, pageOf("index"));
  const store = (text) => list.evaluate((text) => localStorage.setItem("whydoku-course", text), text);
  await store(readFileSync(join(root, "tests/samples/course-v1.json"), "utf8"));
  await list.reload();
  assert.deepEqual(await list.locator(".contents small:not(:empty)").allTextContents(), ["✓ Done", "1 of 3", "✓ Done"]);

  const page = await list.context().newPage();
  const solveFirst = async () => {
    await page.goto(pageOf("full-house"));
    await (await learner(page, page.locator(".exercise").first())).answer();
  };
  await solveFirst();
  assert.equal(await page.locator(".is-solved").count(), 2);
  await list.getByText("2 of 3").waitFor();

  await store('{"v":2}');
  await solveFirst();
  await page.getByText("cannot keep your progress").waitFor();
  assert.equal(await list.evaluate(() => localStorage.getItem("whydoku-course")), '{"v":2}');
});

onBothHosts("a lesson gives another exercise, and a whole puzzle to play", async (visit) => {
  const page = await visit("learn/naked-pair.html", SMALL_PHONE);
  const grids = new Set();
  for (let round = 0; round < 2; round++) {
    await button(page, "Another one").tap();
    await page.locator("#extra .exercise:not(.is-solved)").waitFor();
    const { task, answer, said } = await learner(page, page.locator("#extra .exercise"), "touch");
    await answer();
    assert.match(await said(), /^Right!/);
    grids.add(task.grid);
  }
  assert.equal(grids.size, 2);
  await assertAccessible(page);

  await page.getByRole("link", { name: "Play one" }).tap();
  await graded(page);
  const { steps } = JSON.parse(whydoku("explain", await digitsOn(page.locator(".board")), "--format", "json"));
  assert.ok(steps.some(({ technique }) => technique === "naked-pair"));
  await page.goBack();
  assert.equal(await page.locator("h1").textContent(), "Naked pair");
});

onBothHosts("another exercise on a jigsaw brings its own regions", async (visit) => {
  const page = await visit("learn/leftovers.html", SMALL_PHONE);
  await button(page, "Another one").tap();
  const section = page.locator("#extra .exercise");
  const { answer, said } = await learner(page, section, "touch");
  const regionsOf = (exercise) => exercise.locator(".board").getAttribute("data-houses");
  assert.notEqual(await regionsOf(section), await regionsOf(page.locator(".exercise").first()));
  await answer();
  assert.match(await said(), /^Right!/);
});

test("help frames the two groups of leftovers, and a digit that they leave is named", async (t) => {
  const section = (await open(t, pageOf("leftovers"))).locator(".exercise").nth(1);
  const { task, pick, press, said } = await learner(section.page(), section);
  await press(".help");
  await press(".help");
  const paths = await section.locator(".board :is(.house, .second-set, .third-set)").all();
  assert.equal(paths.length, 3);
  assert.equal((await paths[0].getAttribute("d")).match(/M/g).length, 1, "one frame round all the lines");
  const [mark] = task.answers.find(({ written, struck }) => written.length && struck.length === 1).written;
  await section.getByRole("button", { name: "Write in" }).click();
  await pick([mark], "write");
  assert.match(await said(), new RegExp(`^Right!.*That leaves the ${digitOf(mark)} in r`, "s"));
});

test("too few places for wide pointing are told of the rest of their diagonal", async (t) => {
  const section = (await open(t, pageOf("wide-pointing"))).locator(".exercise").first();
  const { frame, said } = await learner(section.page(), section);
  await frame([2 * 9 + 6, 8]);
  assert.equal(await said(), "In the rising diagonal, a 6 can also go in r8c2.");
});

test("the race plays, pauses, and runs through the reference puzzle's 49,558 guesses", async (t) => {
  const page = await open(t, pageOf("race"), SMALL_PHONE);
  const figures = (name) => page.locator(`.lane .${name}`).allTextContents();
  const tree = () =>
    page
      .locator("canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  await page.getByLabel("Puzzle").selectOption("3");
  const bare = await tree();
  await button(page, "One step").tap();
  assert.deepEqual(await figures("steps"), ["1", "1", "1"]);
  await button(page, "Play").tap();
  await page
    .locator(".steps", { hasText: /^\d\d$/ })
    .first()
    .waitFor();
  await button(page, "Pause").tap();
  const paused = await figures("steps");
  await assertAccessible(page);
  assert.deepEqual(await figures("steps"), paused);
  assert.notEqual(await tree(), bare);

  await page.getByLabel("Speed").selectOption("20000");
  await button(page, "Play").tap();
  await page.locator(".lane.is-done").nth(2).waitFor({ timeout: 120_000 });
  assert.deepEqual((await figures("guesses")).slice(0, 2), ["49,558", "55"]);
  const solution = whydoku("solve", "puzzles/reference.txt").trim();
  for (const board of await page.locator(".lane .board").all()) assert.equal(await digitsOn(board), solution);
});

test("a walkthrough plays by itself, until it is paused or the reader steps in", async (t) => {
  const device = { ...SMALL_PHONE, prepare: (context) => context.clock.install({ time: 0 }) };
  const page = await open(t, written("played.html", "explain", "puzzles/easy.txt", "--index", "1"), device);
  await page.clock.pauseAt(100_000);
  const stepAfter = async (name, milliseconds) => {
    await button(page, name).tap();
    await page.clock.runFor(milliseconds);
    return Number(await page.locator("#slider").inputValue());
  };
  const played = await stepAfter("Play", 15_000);
  assert.ok(played > 2 && played < 10, String(played));
  assert.equal(await stepAfter("Pause", 15_000), played);
  assert.equal(await stepAfter("Play", 0), played + 1);
  assert.equal(await stepAfter(/Back/, 15_000), played);
  assert.equal(await stepAfter("Play", 900_000), await page.locator(".step").count());
  assert.equal(await stepAfter("Play", 0), 1);
});

for (const format of ["A4", "Letter"]) {
  test(`on ${format} no heading is parted from its grid, and the answers have the last page`, async (t) => {
    const page = await open(t, pageOf("index"));
    for (const id of LESSONS.filter((id) => !FOR_CHILDREN.includes(id))) {
      await page.goto(pageOf(id));
      const pdf = await page.pdf({ format });
      const sheets = execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" }).split("\f").slice(0, -1);
      const count = (text, pattern) => text.match(pattern)?.length ?? 0;
      for (const sheet of sheets) {
        const [headings, tops, bottoms] = [/(Example|Exercise|Puzzle) \d/g, /\bc5\b/g, /\br9\b/g].map((it) =>
          count(sheet, it),
        );
        assert.deepEqual([tops, bottoms], [headings, headings], id);
      }
      const whole = sheets.join("");
      assert.equal(count(whole, /\bc5\b/g), await page.locator("figure").count(), id);
      assert.doesNotMatch(whole, /whydoku (generate|explain|grade|learn)\b|Start again|Show all|Where to look/, id);
      if (id !== "race") assert.match(sheets.at(-1), /^Answers: /, id);
    }
  });
}
