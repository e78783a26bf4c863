import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, DESKTOP, open, PHONE, root, scratch, written } from "./support.js";

const LEVELS = ["beginner", "easy", "medium", "hard", "expert", "extreme"];
const puzzles = LEVELS.flatMap((level) =>
  readFileSync(join(root, `puzzles/${level}.txt`), "utf8").match(/^[\d.]{81}/gm),
);
const turned = (puzzle) => [...puzzle].reverse().join("");
const MARKUP = "<img src=x onerror=alert(1)>";

function book(name, puzzles) {
  const rows = puzzles.map((puzzle, at) => `${puzzle},${at ? `Title ${at + 1}` : MARKUP}`);
  writeFileSync(join(scratch, name), ["puzzle,title", ...rows].join("\n"));
  return join(scratch, name);
}

const small = book("small.csv", [...puzzles, turned(puzzles[3]), `11${".".repeat(79)}`]);
const cells = (page, column) => page.locator(`#puzzles tbody td:nth-child(${column})`).allTextContents();

for (const [name, options] of Object.entries({ desktop: DESKTOP, "a dark phone": { ...PHONE, colorScheme: "dark" } })) {
  test(`a collection's report sorts and filters on ${name}`, async (t) => {
    const page = await open(t, written("small.html", "grade", small), options);
    assert.equal((await cells(page, 2))[0], MARKUP);
    assert.equal(await page.locator(".pairs .board").count(), 2);
    assert.match(await page.locator(".faults").textContent(), /r1c1 and r1c2 both hold 1/);

    await page.getByRole("button", { name: "Score" }).click();
    await page.getByRole("button", { name: "Score" }).click();
    const scores = (await cells(page, 4)).map(Number);
    assert.ok(scores[0] >= 8 && scores.every((score, at) => !at || score <= scores[at - 1]));
    await assertAccessible(page);

    await page.getByLabel("Show").selectOption("hard");
    assert.deepEqual(await cells(page, 3), Array(4).fill("hard"));
    await page.getByLabel("Search").fill("title 14");
    assert.deepEqual(await cells(page, 1), ["14"]);
  });
}

test("ten thousand puzzles are shown a page at a time", async (t) => {
  const many = Array.from({ length: 10_000 }, (_, at) => puzzles[at % 16]);
  const page = await open(t, written("large.html", "grade", book("large.csv", many)));
  await page.getByRole("button", { name: "Next" }).click();
  assert.equal(await page.locator("#shown").textContent(), "51 to 100 of 10,000");
  assert.equal((await cells(page, 1)).length, 50);
  await page.getByLabel("Search").fill("Title 9999");
  assert.deepEqual(await cells(page, 1), ["9999"]);
});

test("a folder's index leads to each walkthrough and back", async (t) => {
  const page = await open(t, `${written("site/", "explain", small)}index.html`);
  await page.locator("#puzzles").getByRole("link", { name: "2", exact: true }).click();
  assert.equal(await page.locator("h1").textContent(), "Title 2");
  await page.getByRole("link", { name: "All puzzles" }).click();
  await page.locator("#puzzles").waitFor();
});
