import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, DESKTOP, digitsOn, open, PHONE, root, SMALL_PHONE, whydoku, written } from "./support.js";

const puzzle = readFileSync(join(root, "puzzles/expert.txt"), "utf8").split("\n")[1];
const explain = ["explain", puzzle, "--techniques", "basic"];
const report = JSON.parse(whydoku(...explain, "--format", "json"));
const url = written("walkthrough.html", ...explain);
const cellOf = ({ cell }) => (cell[1] - 1) * 9 + (cell[3] - 1);
const board = (page) => page.locator(".viewer .board");
const currentStep = async (page) => {
  const id = await page.locator(".step[aria-current]").getAttribute("id");
  return report.steps[id.replace("step-", "") - 1];
};

for (const [name, options] of Object.entries({
  desktop: DESKTOP,
  "a dark phone": { ...PHONE, colorScheme: "dark" },
})) {
  test(`the arrow keys walk to the solution on ${name}`, async (t) => {
    const page = await open(t, url, options);
    assert.equal(await digitsOn(board(page)), puzzle);
    assert.ok(await page.locator(".solution .board").isHidden());
    await assertAccessible(page);

    let step;
    let isAudited = false;
    do {
      await page.keyboard.press("ArrowRight");
      const last = step;
      step = await currentStep(page);
      assert.ok(!last || step.id > last.id);
      assert.ok((await page.locator("#said").textContent()).includes(step.text));
      const kind = step.depth ? ".supposed" : ".deduced";
      // A single that cites a removal is shown on the pencil marks, before its digit goes in.
      const citesMarks = /step \d+ r/.test(step.text);
      assert.equal(await board(page).locator(".won").count(), Number(citesMarks && step.place.length > 0));
      for (const placed of citesMarks ? [] : step.place) {
        assert.equal((await digitsOn(board(page), kind))[cellOf(placed)], String(placed.digit));
      }
      if (step.technique === "backtrack") assert.equal(await digitsOn(board(page), ".supposed"), ".".repeat(81));
      if (step.technique === "contradiction" && !isAudited) {
        await assertAccessible(page);
        isAudited = true;
      }
    } while (step.id < report.steps.length);
    assert.ok(isAudited);
    assert.equal(await digitsOn(board(page)), report.solution);
    assert.equal(await digitsOn(board(page), ".given"), puzzle);

    await page.keyboard.press("ArrowLeft");
    assert.equal((await currentStep(page)).id, report.steps.length - 1);
  });
}

test("a refutation opens by keyboard to just the steps that its contradiction rests on", async (t) => {
  const page = await open(t, url);
  const refutation = page.locator(".refutation:has(> .rest)").first();
  const visible = async () => (await refutation.locator(".step:visible .number").allTextContents()).map(Number);
  assert.deepEqual(await visible(), []);
  await refutation.locator("summary").first().focus();
  await page.keyboard.press("Enter");

  const short = await visible();
  const needed = new Set([short.at(-1)]);
  for (const id of needed) {
    for (const cause of report.steps[id - 1].because) if (cause >= short[0]) needed.add(cause);
  }
  assert.deepEqual(new Set(short), needed);

  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  assert.equal((await visible()).length, short.at(-1) - short[0] + 1);
  await assertAccessible(page);
});

test("links, the buttons and the slider lead to steps", async (t) => {
  const step = report.steps.findLast((step) => step.because.length);
  const page = await open(t, `${url}#step-${step.id}`);
  assert.equal(await currentStep(page), step);
  await page.locator("[aria-current] small a").first().click();
  await page.locator(`#step-${step.because[0]}[aria-current]`).waitFor();
  await page.locator("#slider").fill("1");
  await page.getByRole("button", { name: "Next" }).click();
  assert.ok(page.url().endsWith("#step-2"));
  await page.getByRole("button", { name: "Back" }).click();
  assert.equal((await currentStep(page)).id, 1);
});

test("pencil marks can be switched on", async (t) => {
  const page = await open(t, url);
  const marks = () => board(page).locator(".marks").textContent();
  assert.equal(await marks(), "");
  await page.getByLabel("Pencil marks").check();
  assert.ok((await marks()).length > puzzle.split(".").length);
});

test("it reads without JavaScript", async (t) => {
  const page = await open(t, url, { ...DESKTOP, javaScriptEnabled: false });
  assert.equal(await digitsOn(board(page)), puzzle);
  assert.ok(await page.locator(".controls").isHidden());
  await page.locator(".refutation > summary").first().click();
  const guess = report.steps.find((step) => step.technique === "guess");
  assert.ok(await page.locator(`#step-${guess.id}`).getByText(guess.text).isVisible());
});

test("print shows the steps, but no controls and no solution", async (t) => {
  const page = await open(t, url);
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.ok(await page.locator(`#step-${report.steps.length}`).isVisible());
  assert.ok((await page.locator(".controls").isHidden()) && (await page.locator(".solution").isHidden()));
});

test("the deepest refutation of the reference puzzle fits a phone", async (t) => {
  const reference = ["explain", "puzzles/reference.txt", "--techniques", "basic"];
  const { steps } = JSON.parse(whydoku(...reference, "--format", "json"));
  const deepest = steps.reduce((a, b) => (b.depth > a.depth ? b : a));
  await assertAccessible(await open(t, `${written("reference.html", ...reference)}#step-${deepest.id}`, PHONE));
});

test("a faulty puzzle's page shows the evidence, and its title as text", async (t) => {
  const title = "<img src=x onerror=alert(1)> & </title>";
  const page = await open(t, written("fault.html", "explain", ".".repeat(81), "--title", title), PHONE);
  assert.equal(await page.locator("h1").textContent(), title);
  assert.equal(await page.locator(".board .broken").count(), 3);
  await assertAccessible(page);
});

const TWO_CHAINS = ".....4.32.....16...795..1........2.3.128.647.3.7........8..571...49.....75.6.....";
const planned = written("planned.html", "explain", TWO_CHAINS);
const LAPTOP = { viewport: { width: 1280, height: 800 } };
const SIDEWAYS = { viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true };

/** Whether all of it is on the screen, with nothing lying over its corners. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const corners = [document.elementFromPoint(left + 8, top + 3), document.elementFromPoint(right - 8, bottom - 3)];
    return corners.every((found) => element.contains(found));
  });

for (const [name, options] of Object.entries({ laptop: LAPTOP, phone: SMALL_PHONE, "phone held sideways": SIDEWAYS })) {
  test(`Next stays under the pointer for twenty clicks on a ${name}`, async (t) => {
    const page = await open(t, planned, options);
    const box = await page.locator("#next").boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const said = new Set();
    for (let click = 0; click < 20; click++) {
      await (options.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
      said.add(await page.locator("#said").textContent());
      assert.deepEqual(await page.locator("#next").boundingBox(), box);
    }
    assert.equal(said.size, 20);
  });

  test(`a chain is read link by link, with its link in view, on a ${name}`, async (t) => {
    const page = await open(t, `${planned}#step-14`, options);
    const paths = new Set();
    for (const link of await page.locator("#step-14 .link").all()) {
      await page.locator("#next").click();
      assert.equal(await link.getAttribute("class"), "line link picked");
      assert.ok(await isInView(link));
      assert.ok((await isInView(board(page))) && (await isInView(page.locator("#next"))));
      paths.add(await board(page).locator(".picked").getAttribute("d"));
    }
    assert.equal(paths.size, 4);
    await assertAccessible(page);

    await page.reload();
    assert.match(await page.locator(".line.picked").textContent(), /^Then r8c9 is not 6/);
    await page.locator("#previous").click();
    assert.match(await page.locator(".line.picked").textContent(), /^Then r8c1 is not 1/);
  });
}

test("a step that is tapped far down the list is drawn on a board in view", async (t) => {
  const page = await open(t, planned, SMALL_PHONE);
  await page.locator("#step-24 .link").nth(1).tap();
  assert.ok(await isInView(board(page)));
  assert.equal(await board(page).locator(".picked").count(), 1);
  assert.match(await page.locator("#key").textContent(), /true if r1c3 is not 1/);
});

test("print draws each advanced step beside its words, and the screen does not", async (t) => {
  const page = await open(t, planned);
  assert.equal(await page.locator(".board:visible").count(), 1);
  await page.emulateMedia({ media: "print" });
  const drawn = page.locator(".step:has(.board:visible .gone)");
  assert.deepEqual(await drawn.locator(".number").allTextContents(), ["14", "24"]);
  assert.ok((await drawn.first().locator(".marks").textContent()).length > 81);
});

test("print says where numbers are skipped, and how deep a guess lies", async (t) => {
  const page = await open(t, written("deep.html", "explain", "puzzles/reference.txt", "--techniques", "basic"));
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  const refutation = page.locator(".refutation:has(> .entries > .aside)").first();
  assert.ok(await refutation.locator("> .gaps").isVisible());
  assert.ok(await page.getByText("3 guesses deep").first().isVisible());
});

test("a nested chain opens one level at a time, and takes the board while it is read", async (t) => {
  const url = written("nested.html", "explain", "puzzles/reference.txt", "--techniques", "se");
  const page = await open(t, url);
  assert.ok((await page.evaluate(() => document.body.scrollHeight)) < 20_000, "long chains are folded");
  await page.locator(".step:has(details.line) .number").first().click();
  await page.locator("#next").click();
  const fold = page.locator("[aria-current] details.line").first();
  const inner = fold.locator("> .link").nth(1);
  const marks = () => page.locator(".viewer .layers").innerHTML();
  const outer = await marks();
  assert.equal(await inner.isVisible(), false);
  await fold.locator("> summary").click();
  await inner.hover();
  assert.match(await marks(), /class="struck"/);
  assert.doesNotMatch(outer, /class="struck"/);
});

for (const [name, options] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`a bar of the chart leads to its step on a ${name}`, async (t) => {
    const page = await open(t, url, options);
    assert.ok(await page.getByText("The wrong digits that this solver").isHidden());
    const bar = page.getByRole("link", { name: /^Step \d+: Guess$/ }).last();
    await (options.hasTouch ? bar.tap() : bar.click());
    await page.locator("[aria-current=step]").getByText("Guess.").waitFor();
    const guesses = report.steps.filter((step) => step.technique === "guess" && step.depth === 1);
    assert.deepEqual(await currentStep(page), guesses.at(-1));
    assert.equal(await bar.getAttribute("class"), "here");
    await page.goBack();
    await page.locator("[aria-current=step]").waitFor({ state: "detached" });
  });
}
