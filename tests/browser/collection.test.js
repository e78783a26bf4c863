import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, DESKTOP, open, PHONE, root, scratch, whydoku, written } from "./support.js";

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
    assert.match(await page.locator("#puzzles .reason").textContent(), /r1c1 and r1c2 both hold 1/);
    assert.equal(await page.locator(".faults .board .broken").count(), 1);

    await page.getByRole("button", { name: "Score" }).click();
    await page.getByRole("button", { name: "Score" }).click();
    const scores = (await cells(page, 6)).map(Number);
    assert.ok(scores[0] >= 8 && scores.every((score, at) => !at || score <= scores[at - 1]));
    await assertAccessible(page);

    await page.getByLabel("Show").selectOption("hard");
    assert.deepEqual(await cells(page, 5), Array(4).fill("hard"));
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

const many = Array.from({ length: 240 }, (_, at) => puzzles[at % 24]);

/** All that a reader would notice changing. */
async function view(page) {
  await page.locator("#shown").getByText(" of ").waitFor();
  const values = ["Tier", "Show", "Search"].map((label) => page.getByLabel(label).first().inputValue());
  const sort = page.locator("th[aria-sort]").allTextContents();
  return Promise.all([...values, sort, page.locator("#shown").textContent(), cells(page, 1)]);
}

for (const [name, options] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`filter, search, sort and page survive Back and reload on a ${name}`, async (t) => {
    const page = await open(t, `${written("many/", "grade", book("many.csv", many))}index.html`, options);
    const fresh = await view(page);
    await page.locator(".times").getByRole("link", { name: "scanning" }).click();
    await page.getByLabel("Show").selectOption("repeat");
    await page.getByLabel("Search").fill("title");
    await page.getByRole("button", { name: "Minutes" }).click();
    await page.getByRole("button", { name: "Next" }).click();
    const chosen = await view(page);
    assert.deepEqual(chosen.slice(0, 4), ["scanning", "repeat", "title", ["Minutes"]]);
    assert.match(chosen[4], /^51 to \d+ of \d+$/);

    const openRow = async () => {
      await page.locator("#puzzles td.own").first().click();
      await page.getByRole("heading", { name: `Title ${chosen[5][0]}` }).waitFor();
    };
    await openRow();
    await page.goBack();
    assert.deepEqual(await view(page), chosen);
    await page.reload();
    assert.deepEqual(await view(page), chosen);
    assert.deepEqual(await view(await open(t, page.url(), options)), chosen);

    await page.getByRole("link", { name: /repeats$/ }).click();
    await page.reload();
    assert.deepEqual(await view(page), chosen);
    await page.goBack();
    await page.goBack();
    assert.deepEqual(await view(page), fresh);
    await page.goForward();
    await openRow();
    await page.getByRole("link", { name: "All puzzles" }).click();
    assert.deepEqual(await view(page), chosen);
  });
}

test("on paper every column is whole, the header repeats, and the filter is named", async (t) => {
  const own = ["author", "email", "remark"];
  const rows = many.map((puzzle) => `${puzzle},Ann Example,ann.example@example.org,${"a long remark ".repeat(4)}end`);
  writeFileSync(join(scratch, "wide.csv"), [`puzzle,${own}`, ...rows].join("\n"));
  const page = await open(t, written("wide.html", "grade", join(scratch, "wide.csv"), "--se", "--techniques", "all"));
  await page.getByLabel("Show").selectOption("extreme");
  const figures = await page
    .locator("#puzzles tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].slice(-5, -2).map((cell) => cell.textContent)));

  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, preferCSSPageSize: true });
    const sheets = execFileSync("pdftotext", ["-layout", "-", "-"], { input: pdf, encoding: "utf8" }).split("\f");
    const text = sheets.join("");
    assert.match(text, /Only level extreme: 40 of 240\./);
    assert.doesNotMatch(text, /comes again as/);
    assert.equal(text.match(/ end\b/g).length, 40);
    for (const row of figures) assert.match(text, new RegExp(` ${row.join(" +")} +line`));
    const withRows = sheets.filter((sheet) => /\bextreme +\d/.test(sheet));
    assert.ok(withRows.length > 1 && withRows.every((sheet) => /Guesses +Wasted +Scan +Read at/.test(sheet)));
  }
});

test("the table is narrowed to a range of tiers and of minutes, as the command would", async (t) => {
  const file = book("many.csv", many);
  const page = await open(t, written("many.html", "grade", file));
  await page.getByLabel("Tier").first().selectOption({ label: "up to subsets" });
  await page.getByLabel("Minutes from").pressSequentially("7.5");
  await page.getByLabel("Minutes up to").pressSequentially("12");
  await page.reload();
  const choice = ["--tier", "scanning,singles,intersections,subsets", "--minutes", "7.5-12"];
  const kept = JSON.parse(whydoku("grade", file, ...choice, "--format", "json")).map(({ index }) => String(index));
  assert.ok(kept.length > 10 && (await page.locator("#shown").textContent()).endsWith(` of ${kept.length}`));
  assert.deepEqual(await cells(page, 1), kept.slice(0, 50));
  await page.getByRole("button", { name: "Clear" }).click();
  assert.equal(await page.locator("#shown").textContent(), "1 to 50 of 240");
});
