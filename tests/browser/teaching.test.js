import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { assertAccessible, DESKTOP, open, PHONE, SMALL_PHONE, scratch, whydoku, written } from "./support.js";

test("a hint's page is accessible at phone width", async (t) => {
  await assertAccessible(await open(t, written("hint.html", "hint", "puzzles/reference.txt"), PHONE));
});

/** Counts the parts of pages that stray outside them or lie over one another, as the browser sets them. */
function countAstray() {
  const covered = (part) => {
    const range = document.createRange();
    range.selectNodeContents(part);
    return part.querySelector("svg") ? [part.getBoundingClientRect()] : [...range.getClientRects()];
  };
  // A line's box is a little taller than its letters.
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 3 && b.top < a.bottom - 3;
  return [...document.querySelectorAll(".page")].flatMap((page) => {
    const sheet = page.getBoundingClientRect();
    const parts = [...page.querySelectorAll(":scope > :not(svg)")].map(covered);
    const isAstray = (box, own) =>
      box.bottom > sheet.bottom ||
      box.right > sheet.right ||
      parts.some((others) => others !== own && others.some((other) => overlap(other, box)));
    return parts.filter((own) => own.some((box) => isAstray(box, own)));
  }).length;
}

for (const paper of ["a4", "letter", "6x9in"]) {
  test(`on ${paper} every grid and paragraph lies whole within its page`, async (t) => {
    const puzzles = join(scratch, "six.txt");
    writeFileSync(puzzles, whydoku("generate", "--rising", "--count", "6", "--seed", "1"));
    const print = (...options) =>
      written("sheet.html", "print", puzzles, "--paper", paper, "--title", "A long title ".repeat(9), ...options);
    const sheetsOf = async (url) => {
      const page = await open(t, url);
      await page.emulateMedia({ media: "print" });
      assert.equal(await page.evaluate(countAstray), 0);
      const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
      const sheets = pdf.match(/\/Type \/Page\b/g).length;
      assert.equal(sheets, await page.locator(".page").count());
      return sheets;
    };
    for (const perPage of [1, 2, 4, 6]) {
      assert.equal(await sheetsOf(print("--no-key", "--per-page", String(perPage))), Math.ceil(6 / perPage));
    }
    await sheetsOf(print("--key", "hints,steps"));
    await sheetsOf(print("--key", "hints,steps", "--book"));
  });
}

test("a worksheet is accessible, and black on white on a dark screen", async (t) => {
  const url = written("sheet.html", "print", "puzzles/hard.txt", "--key", "hints,steps");
  const page = await open(t, url, { ...DESKTOP, colorScheme: "dark" });
  await assertAccessible(page);
  const paints = await page.evaluate(() =>
    [".paper", ".given", ".rules"].map((part) => getComputedStyle(document.querySelector(part)).fill),
  );
  assert.deepEqual(paints, ["rgb(255, 255, 255)", "rgb(0, 0, 0)", "none"]);
});

test("on a phone a worksheet's whole width is in view", async (t) => {
  const page = await open(t, written("sheet.html", "print", "puzzles/hard.txt"), SMALL_PHONE);
  const right = await page.evaluate(() => document.querySelector(".page").getBoundingClientRect().right);
  assert.ok(right <= (await page.evaluate(() => visualViewport.width)) + 1);
});
