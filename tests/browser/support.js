// Runs the binary and drives Chromium.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { binary, launchChromium, root } from "./programs.js";

export { binary, root };
export const scratch = mkdtempSync(join(tmpdir(), "whydoku-"));
export const DESKTOP = { viewport: { width: 1280, height: 860 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...SMALL_PHONE, viewport: { width: 740, height: 360 } };

let browser;

before(async () => {
  browser = await launchChromium();
});

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** Runs a command from the project's root and gives its output. */
export function whydoku(...args) {
  const ran = spawnSync(binary, args, { cwd: root, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ok(ran.status < 2, ran.stderr);
  return ran.stdout;
}

/** Runs a command with `-o` and gives the address of what it wrote. */
export function written(name, ...args) {
  whydoku(...args, "-o", join(scratch, name));
  return pathToFileURL(join(scratch, name)).href;
}

/** Stops a server once the test's pages have closed, so that none is left asking it for something. */
export function stopAfter(t, stop) {
  t.after(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    stop();
  });
}

/** Starts the real server for one test, and gives its address. */
export async function served(t) {
  const server = spawn(binary, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  stopAfter(t, () => server.kill());
  const [line] = await once(server.stdout, "data");
  return String(line).trim();
}

/** Opens a page, and fails the test on a console error or a request to anywhere else, in any of its tabs. */
export async function open(t, url, { expectsRefusal, prepare, ...options } = DESKTOP) {
  const context = await browser.newContext(options);
  const problems = [];
  context.on("console", (message) => {
    // The browser logs a refusal even where the page deals with it.
    const isExpected = expectsRefusal && message.text().startsWith("Failed to load resource");
    if (message.type() === "error" && !isExpected) problems.push(message.text());
  });
  context.on("weberror", (error) => problems.push(String(error.error())));
  context.on("request", (request) => {
    const isOwn = url.startsWith("http") && new URL(request.url()).origin === new URL(url).origin;
    if (!isOwn && !(request.isNavigationRequest() && request.url().startsWith("file:"))) {
      problems.push(`requested ${request.url()}`);
    }
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });
  await prepare?.(context);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.length} such as ${nodes[0].html.slice(0, 200)}`);
  assert.deepEqual(found, []);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `the page is ${overflow}px wider than the window`);
}

/** The digits of one kind on a board, as 81 characters. */
export function digitsOn(board, kind = "text") {
  return board.evaluate((svg, kind) => {
    const grid = Array(81).fill(".");
    const index = (text, axis) => Math.floor(text.getAttribute(axis) / svg.dataset.size);
    for (const text of svg.querySelectorAll(`.digits ${kind}`)) {
      grid[index(text, "y") * 9 + index(text, "x")] = text.textContent;
    }
    return grid.join("");
  }, kind);
}
