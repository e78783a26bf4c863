import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { assertAccessible, DESKTOP, open, PHONE, scratch, whydoku, written } from "./support.js";

const nameOf = (pick) => `r${Math.floor(pick / 81) + 1}c${(Math.floor(pick / 9) % 9) + 1}`;
const cellOf = (exercise, pick) => exercise.getByRole("button", { name: new RegExp(`^${nameOf(pick)}:`) });

async function firstExercise(page) {
  const exercise = page.locator(".exercise").first();
  const task = JSON.parse(await exercise.locator("script").textContent());
  const verdict = async () => {
    await exercise.getByRole("button", { name: "Check" }).click();
    return exercise.getByRole("status").textContent();
  };
  return { exercise, task, verdict };
}

test("an exercise is answered wrongly and then rightly, by clicking candidates", async (t) => {
  const page = await open(t, written("x-wing.html", "learn", "x-wing"));
  const { exercise, task, verdict } = await firstExercise(page);
  const click = async (pick) => {
    const { width } = await cellOf(exercise, pick).boundingBox();
    const [x, y] = [(pick % 9) % 3, Math.floor((pick % 9) / 3)].map((third) => ((third + 0.5) * width) / 3);
    await cellOf(exercise, pick).click({ position: { x, y } });
  };
  const blank = task.grid.indexOf(".");
  const trueDigit = blank * 9 + Number(task.solution[blank]) - 1;
  await click(trueDigit);
  assert.match(await verdict(), /^Not quite/);
  await click(trueDigit);
  for (const pick of task.answers[0].picks) await click(pick);
  assert.match(await verdict(), /^Right!In (rows|columns)/);
  await assertAccessible(page);
});

test("any instance is accepted, by touch and by keyboard", async (t) => {
  const page = await open(t, written("hidden-single.html", "learn", "hidden-single"), PHONE);
  const { exercise, task, verdict } = await firstExercise(page);
  assert.ok(task.answers.length > 1);
  for (const [index, { picks }] of task.answers.entries()) {
    const digit = String((picks[0] % 9) + 1);
    await exercise.getByRole("button", { name: "Start again" }).tap();
    await cellOf(exercise, picks[0]).tap();
    if (index % 2) await page.keyboard.press(digit);
    else await exercise.getByRole("button", { name: digit, exact: true }).tap();
    assert.match(await verdict(), /^Right!/);
  }
  await assertAccessible(page);
});

test("the course leads from its list through a lesson to the next", async (t) => {
  const page = await open(t, `${written("course/", "learn")}index.html`, { ...DESKTOP, colorScheme: "dark" });
  await assertAccessible(page);
  await page.getByRole("link", { name: "Trial and error" }).click();
  await assertAccessible(page);
  await page.locator("[rel=next]").click();
  assert.equal(await page.locator("h1").textContent(), "Backtracking");
});

test("a hint's page is accessible at phone width", async (t) => {
  await assertAccessible(await open(t, written("hint.html", "hint", "puzzles/reference.txt"), PHONE));
});

for (const paper of ["a4", "letter"]) {
  test(`on ${paper} every grid lies whole within its page`, async (t) => {
    const puzzles = join(scratch, "six.txt");
    writeFileSync(puzzles, whydoku("generate", "--count", "6", "--seed", "1"));
    for (const perPage of [1, 2, 4, 6]) {
      const options = [
        "--paper",
        paper,
        "--per-page",
        String(perPage),
        "--no-key",
        "--title",
        "A long title ".repeat(9),
      ];
      const page = await open(t, written("sheet.html", "print", puzzles, ...options));
      await page.emulateMedia({ media: "print" });
      const astray = await page.evaluate(() => {
        const boxes = [...document.querySelectorAll("figure")].map((figure) =>
          [figure, figure.parentElement].map((element) => element.getBoundingClientRect()),
        );
        const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        return boxes.filter(
          ([grid, sheet]) =>
            grid.bottom > sheet.bottom + 1 ||
            grid.right > sheet.right + 1 ||
            boxes.some(([other]) => other !== grid && overlap(other, grid)),
        ).length;
      });
      assert.equal(astray, 0);
      const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
      assert.equal(pdf.match(/\/Type \/Page\b/g).length, Math.ceil(6 / perPage));
    }
  });
}
