// What only the static site does.
import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";
import {
  bring,
  button,
  GIVENS,
  games,
  graded,
  grid,
  hosted,
  INKALA,
  link,
  newTab,
  says,
  wholeHint,
  withCell,
  write,
} from "./board.js";
import { CHROMIUM, fileServer, onPath, site } from "./programs.js";
import { assertAccessible, DESKTOP, open, root, SMALL_PHONE, scratch, whydoku } from "./support.js";

const kept = (page) => page.waitForFunction(() => Boolean(navigator.serviceWorker.controller));

function copyOfSite(name) {
  cpSync(site, join(scratch, name), { recursive: true });
  return join(scratch, name);
}

test("the engine is at most 1.2 MB gzipped", () => {
  const files = ["whydoku_bg.wasm", "whydoku.js", "worker.js"].map((name) => readFileSync(join(site, "engine", name)));
  const size = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  assert.ok(size <= 1_200_000, `${size} bytes`);
});

test("for 200 puzzles the browser gives the same JSON as the command", async (t) => {
  const stock = readFileSync(join(root, "puzzles/stock.csv"), "utf8").match(/^[\d.]{81}(?=,)/gm);
  const faulty = [withCell(GIVENS, 0, 8), withCell(GIVENS, 0, 5), withCell(GIVENS, 2, ".")];
  const spread = Array.from({ length: 196 }, (_, at) => stock[Math.floor((at * stock.length) / 196)]);
  const puzzles = [...spread, ...faulty, INKALA];
  const file = join(scratch, "200.txt");
  writeFileSync(file, puzzles.join("\n"));
  const page = await open(t, await hosted(t));
  const asked = (name, request) => page.evaluate(([name, request]) => engine.text(name, request), [name, request]);
  const agrees = async (name, request, ...args) => {
    const [ours, theirs] = [await asked(name, request), whydoku(name, ...args)].map((text) => text.split("\n"));
    assert.equal(ours.length, theirs.length);
    for (const [at, line] of ours.entries()) assert.equal(line, theirs[at]);
  };
  const all = { puzzle: puzzles.join("\n"), source: file, format: "jsonl" };
  await agrees("explain", all, file, "--format", "jsonl");
  await agrees("grade", { ...all, estimate: true }, file, "--estimate", "--format", "jsonl");
  for (const puzzle of puzzles) await agrees("hint", { puzzle }, puzzle, "--format", "json");
  await agrees("generate", { seed: 7, count: 5 }, "--seed", "7", "--count", "5", "--format", "json");
});

test("the browser decodes files in other encodings as the command does", async (t) => {
  const page = await open(t, await hosted(t));
  const table = `name,puzzle\nCafé “€”,${GIVENS}\n`;
  const utf16 = (text) => Buffer.from(text, "utf16le");
  const report = whydoku("explain", GIVENS, "--format", "json");
  const files = [
    ["grade", Buffer.from(table.replace("“€”", "\x93\x80\x94"), "latin1")],
    ["grade", utf16(`\ufeff${table}`)],
    ["grade", utf16(table).swap16()],
    ["verify", utf16(`\ufeff${report}`)],
    ["verify", Buffer.from(`\ufeff${report}`)],
  ];
  for (const [at, [job, bytes]] of files.entries()) {
    const source = join(scratch, `encoded-${at}`);
    writeFileSync(source, bytes);
    const [format, flags] = job === "grade" ? ["csv", ["--format", "csv"]] : ["text", []];
    const request = { file: bytes.toString("base64"), source, format };
    const answer = await page.evaluate(([job, request]) => engine.text(job, request), [job, request]);
    assert.equal(answer, whydoku(job, source, ...flags));
    if (job === "grade") assert.match(answer, /Café “€”/);
  }
});

test("for other grids the browser gives the same JSON as the command", async (t) => {
  const page = await open(t, await hosted(t));
  const asked = (name, request) => page.evaluate(([name, request]) => engine.text(name, request), [name, request]);
  for (const [size, rules] of [
    ["6", "jigsaw"],
    ["9", "x,windoku"],
  ]) {
    const puzzle = await asked("generate", { seed: 7, size, rules });
    assert.equal(puzzle, whydoku("generate", "--seed", "7", "--size", size, "--rules", rules, "--format", "json"));
    const source = join(scratch, `${size}.json`);
    writeFileSync(source, puzzle);
    assert.equal(await asked("explain", { puzzle, source }), whydoku("explain", source, "--format", "json"));
  }
});

test("the board shows and takes digits before the engine has come, and says if it never does", async (t) => {
  let settle;
  const arrival = new Promise((resolve) => {
    settle = resolve;
  });
  const prepare = (context) => context.route("**/*.wasm", (route) => arrival.then(() => route.abort()), { times: 1 });
  const page = await open(t, (await hosted(t)) + link(GIVENS), { ...SMALL_PHONE, prepare, expectsRefusal: true });
  await write(page, "r1c1", 2);
  assert.equal(await grid(page), withCell(GIVENS, 0, 2));
  await button(page, "Hint").click();
  await says(page, "Working it out");
  settle();
  await says(page, "could not be loaded");
  await button(page, "Hint").click();
  await says(page, "Look at");
  await graded(page);
});

test("a long job leaves the page free, and Cancel ends it", async (t) => {
  const page = await open(t, (await hosted(t)) + link(GIVENS));
  await graded(page);
  await bring(page, "paste", readFileSync(join(root, "tests/samples/nosol-sukaku.txt"), "utf8").repeat(1_000));
  await button(page, "Cancel").waitFor();
  const ended = Promise.any(page.workers().map((worker) => once(worker, "close")));
  await button(page, "Cancel").click();
  await ended;
  await wholeHint(page);
});

test("after one visit it all works offline", async (t) => {
  const { url, stop } = await fileServer();
  t.after(stop);
  const first = await open(t, url, SMALL_PHONE);
  await kept(first);
  stop();
  const page = await newTab(first, `${url}?from=home-screen`);
  await page.getByRole("link", { name: "Play a puzzle" }).click();
  await button(page, "5 min").click();
  await wholeHint(page);
  await page.goto(url);
  await page.getByRole("link", { name: "Learn" }).click();
  await assertAccessible(page);
  await page.getByRole("link", { name: "X-Wing", exact: true }).click();
  await button(page, "Check").first().waitFor();
});

test("an update is offered, reaches every tab and keeps the games", async (t) => {
  const folder = copyOfSite("updated");
  const url = await hosted(t, folder);
  const playing = await open(t, url + link(GIVENS), DESKTOP);
  await write(playing, "r1c1", 2);
  await kept(playing);
  for (const [name, from, to] of [
    ["index.html", "<h1 ", '<h1 class="newer" '],
    ["offline.js", '"version":"', '"version":"2'],
  ]) {
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(from, to));
  }
  const page = await newTab(playing, url);
  assert.equal(await page.locator(".newer").count(), 0);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await button(page, "Update").waitFor();
  await assertAccessible(page);
  await button(page, "Update").click();
  for (const tab of [page, playing]) await tab.locator(".newer").waitFor({ state: "attached" });
  assert.equal(await games(page).count(), 1);
  assert.equal(await grid(playing), withCell(GIVENS, 0, 2));
  await button(playing, "Undo").click();
  await wholeHint(playing);
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
});

test("Chromium finds nothing against adding it to a home screen", async (t) => {
  // A private window, as the other tests have, can install nothing.
  const context = await chromium.launchPersistentContext(join(scratch, "profile"), CHROMIUM);
  t.after(() => context.close());
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  const objections = async () => (await session.send("Page.getInstallabilityErrors")).installabilityErrors;
  const url = await hosted(t);
  await page.goto(`${url}learn/`);
  assert.notDeepEqual(await objections(), []);
  await page.goto(url);
  assert.deepEqual(await objections(), []);
});

test("the docs' five lines give a hint on a page of one's own", async (t) => {
  const folder = copyOfSite("own");
  const [, lines] = /```html\n(.*?)```/s.exec(readFileSync(join(root, "docs/site.md"), "utf8"));
  writeFileSync(join(folder, "own.html"), `<link rel="icon" href="data:,"><body>${lines}`);
  const page = await open(t, `${await hosted(t, folder)}own.html`);
  await page.getByText("only r1c6 can hold a 3").waitFor();
});

// Playwright drives only a Firefox of its own making.
test("Firefox takes a typed puzzle and a hint, and has both offline", async (t) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
  });
  t.after(() => browser.close());
  const { url, stop } = await fileServer();
  t.after(stop);
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const press = async (selector) => (await page.waitForSelector(selector, { visible: true })).click();
  await page.goto(url);
  await press("[href='#enter']");
  await page.waitForSelector("#skip", { visible: true });
  await page.keyboard.type(GIVENS.replaceAll(".", " "));
  for (const selector of ["#done", "#hint", "#more", "#more", "#apply"]) await press(selector);
  await kept(page);
  stop();
  await page.reload();
  await page.waitForSelector("[aria-label='r1c6: 3 deduced']");
  await press("#check");
  await page.waitForSelector("::-p-text(Every entry is right so far)", { visible: true });
  assert.deepEqual(errors, []);
});
