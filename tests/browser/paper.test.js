// PDF, PNG and SVG files, as poppler and Chromium read them.
import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { binary, open, root, scratch, whydoku, written } from "./support.js";

const lines = (text) => text.trim().split("\n");

/** Fails if the tool finds fault with the file. It remarks on each blank page. */
function poppler(tool, ...args) {
  const { status, stdout, stderr } = spawnSync(tool, args, { cwd: scratch, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.deepEqual([status, stderr.replaceAll("no word list\n", "")], [0, ""]);
  return stdout;
}

/** For each page, its words with their places in points. */
function wordsOf(pdf) {
  const pattern = /xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g;
  const pages = poppler("pdftotext", "-bbox", pdf, "-").split("<page ").slice(1);
  return pages.map((page) =>
    [...page.matchAll(pattern)].map(([, ...parts]) => {
      const [left, top, right, bottom] = parts.map(Number);
      return {
        left,
        right,
        x: (left + right) / 2,
        y: (top + bottom) / 2,
        bottom,
        height: bottom - top,
        text: parts[4],
      };
    }),
  );
}

/** Each grid of a page, read from the digits that lie under its heading. */
function gridsOn(words) {
  const grids = words.flatMap((word, index) => {
    const number = words[index + 1];
    if (word.text !== "Puzzle" || !/^\d+$/.test(number.text)) return [];
    const isDigit = (it) =>
      /^[1-9]$/.test(it.text) && it.y > word.bottom && it.x > word.left && it.height > word.height;
    const digits = words.filter(isDigit);
    // A digit's size is 25/36 of its cell, and poppler gives Noto Sans a line of 1.362 sizes.
    const cell = ((digits[0].height / 1.362) * 36) / 25;
    const grid = Array(81).fill(".");
    for (const { x, y, text } of digits) {
      const [row, column] = [y - word.bottom - 2.5, x - word.left].map((along) => Math.floor(along / cell));
      if (row < 9 && column < 9) grid[row * 9 + column] = text;
    }
    return [{ number: Number(number.text), grid: grid.join("") }];
  });
  return grids.sort((one, other) => one.number - other.number);
}

function assertEmbedded(pdf) {
  const fonts = lines(poppler("pdffonts", pdf)).slice(2);
  assert.ok(fonts.length > 0 && fonts.every((font) => / yes +yes +yes /.test(font)), fonts.join("\n"));
  return fonts;
}

test("the README's commands make a book whose pages hold the puzzles and their solutions", () => {
  const commands = lines(readFileSync(join(root, "README.md"), "utf8").match(/```sh\n([^`]*book\.pdf[^`]*)```/)[1]);
  assert.ok(commands.length <= 3);
  for (const command of commands) {
    execSync(command.replace("whydoku", JSON.stringify(binary)).replace("generate", "generate --seed 1"), {
      cwd: scratch,
      stdio: "ignore",
    });
  }
  const info = poppler("pdfinfo", "-l", "999", "book.pdf");
  const pages = wordsOf("book.pdf");
  assert.match(info, /Title: +Winter Sudoku\n/);
  assert.equal(info.match(/size: +432 x 648 pts/g).length, pages.length);
  assert.equal(pages.length % 2, 0);
  assertEmbedded("book.pdf");

  const [puzzles, solutions] = [
    readFileSync(join(scratch, "book.txt"), "utf8"),
    whydoku("solve", join(scratch, "book.txt")),
  ];
  const grids = pages.flatMap((words, index) => gridsOn(words).map((grid) => ({ ...grid, page: index + 1 })));
  assert.deepEqual(
    grids.map(({ grid }) => grid),
    [...lines(puzzles), ...lines(solutions)],
  );
  assert.deepEqual(
    grids.map(({ number }) => number),
    grids.map((_, index) => (index % 120) + 1),
  );

  const texts = poppler("pdftotext", "-layout", "book.pdf", "-").split("\f");
  const pointers = texts.join("").matchAll(/Answer: page (\d+)/g);
  assert.deepEqual(
    [...pointers].map((match) => Number(match[1])),
    grids.slice(120).map(({ page }) => page),
  );
  const outline = poppler("pdftohtml", "-xml", "-stdout", "book.pdf");
  for (const [index, name] of ["Gentle", "Steady", "Tough", "Fiendish"].entries()) {
    const page = Number(texts[2].match(new RegExp(`${name} +(\\d+)`))[1]);
    assert.match(texts[page - 1], new RegExp(`${name}\\s+Puzzles ${index * 30 + 1} to ${index * 30 + 30}`));
    assert.ok(page % 2 === 1 && outline.includes(`<item page="${page}">${name}</item>`));
  }

  for (const page of new Set(grids.map(({ page }) => page))) {
    const [words, isRight] = [pages[page - 1], page % 2 === 1];
    const [left, right] = isRight ? [54, 396] : [36, 378];
    assert.ok(words.every((word) => word.left > left - 0.1 && word.right < right + 0.1 && word.height > 7 * 1.36));
    const number = words.find((word) => word.text === String(page) && word.y > 600);
    assert.ok(Math.abs(isRight ? number.right - right : number.left - left) < 0.1, `the number of page ${page}`);
  }
});

test("each size of paper is as it was named", () => {
  const sizes = { a4: "595.28 x 841.89", a5: "419.53 x 595.28", letter: "612 x 792", "210x148mm": "595.28 x 419.53" };
  for (const [paper, size] of Object.entries(sizes)) {
    written("sheet.pdf", "print", "puzzles/hard.txt", "--paper", paper, "--key", "hints,steps");
    assert.ok(poppler("pdfinfo", "sheet.pdf").includes(`${size} pts`), paper);
    assertEmbedded("sheet.pdf");
  }
});

test("another font supplies the letters that the built-in one lacks", () => {
  const print = (...options) =>
    spawnSync(binary, ["print", "puzzles/easy.txt", "--title", "♞ Club", "-o", join(scratch, "club.pdf"), ...options], {
      cwd: root,
      encoding: "utf8",
    }).stderr;
  assert.match(print(), /lacks ♞ \(U\+265E\)/);
  assert.equal(print("--font", "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"), "");
  assert.match(assertEmbedded("club.pdf").join(), /DejaVuSans/);
  assert.match(poppler("pdftotext", "club.pdf", "-"), /♞ Club/);
});

/** In a page: the most that two pictures differ, out of 255, in any small block of pixels. */
async function difference(sources) {
  const [WIDTH, BLOCK] = [960, 6];
  const images = sources.map((src) => Object.assign(new Image(), { src }));
  await Promise.all(images.map((image) => image.decode()));
  const [first, second] = images.map((image) => {
    const context = new OffscreenCanvas(WIDTH, WIDTH).getContext("2d");
    context.drawImage(image, 0, 0);
    const sums = new Float64Array((WIDTH / BLOCK) ** 2 * 4);
    context.getImageData(0, 0, WIDTH, WIDTH).data.forEach((sample, at) => {
      const [x, y] = [(at >> 2) % WIDTH, (at >> 2) / WIDTH].map((along) => Math.floor(along / BLOCK));
      sums[((y * WIDTH) / BLOCK + x) * 4 + (at % 4)] += sample / BLOCK ** 2;
    });
    return sums;
  });
  return Math.max(...first.map((sum, at) => Math.abs(sum - second[at])).filter((gap) => gap > 8), 0);
}

test("an SVG looks the same in Chromium as our PNG", async (t) => {
  const page = await open(t, "about:blank");
  const stock = readFileSync(join(root, "puzzles/stock.csv"), "utf8");
  const picture = (format, ...options) => {
    written(`picture.${format}`, "draw", "--width", "960px", ...options);
    const type = format === "svg" ? "svg+xml" : format;
    return `data:image/${type};base64,${readFileSync(join(scratch, `picture.${format}`), "base64")}`;
  };
  const atStep = (technique) => [stock.match(new RegExp(`(.*),${technique}\\n`))[1], "--step", technique];
  const reference = ["puzzles/reference.txt", "--title", "Grüße <b>&"];
  const steps = ["hidden-single", "finned-swordfish", "xy-wing", "als-xz", "house-forcing-chain"].map(atStep);
  for (const options of [reference, [...reference, "--solution"], ...steps, [...atStep("aic"), "--bw"]]) {
    const gap = await page.evaluate(difference, [picture("svg", ...options), picture("png", ...options)]);
    assert.ok(gap < 32, `${options}: ${gap}`);
  }
  const withMarks = picture("png", ...reference, "--candidates");
  assert.ok((await page.evaluate(difference, [picture("svg", ...reference), withMarks])) > 64);
});

test("a title with markup stays text in all three forms", async (t) => {
  const title = '</title><script>alert(1)</script> &amp; (x\\) "q"';
  const draw = (name) => written(name, "draw", "puzzles/reference.txt", "--title", title);
  const page = await open(t, draw("titled.svg"));
  assert.deepEqual([await page.title(), await page.locator("script, parsererror").count()], [title, 0]);

  draw("titled.pdf");
  assert.ok(poppler("pdfinfo", "titled.pdf").includes(title));
  assert.ok(poppler("pdftotext", "titled.pdf", "-").replace(/\s/g, "").includes(title.replace(/\s/g, "")));
  assertEmbedded("titled.pdf");

  draw("titled.png");
  assert.ok(readFileSync(join(scratch, "titled.png"), "latin1").includes(title));
});
