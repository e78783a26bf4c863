import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { assertAccessible, open, PHONE, scratch, whydoku, written } from "./support.js";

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
