// What the tests of the board share: its two hosts, a puzzle, and a player's hands.
import test from "node:test";
import { fileServer } from "./programs.js";
import { DESKTOP, digitsOn, open, served, stopAfter, whydoku } from "./support.js";

export const GIVENS = "..8.7....73..9.......2..38.31.....95.9...........49..29..3.2.7..8.4..2..1.....8..";
export const SOLUTION = whydoku("solve", GIVENS).trim();
export const OTHER = ".....4.32.....16...795..1........2.3.128.647.3.7........8..571...49.....75.6.....";
export const INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

export async function hosted(t, folder) {
  const { url, stop } = await fileServer(folder);
  stopAfter(t, stop);
  return url;
}

/** One test against `serve` and one against the static site. `visit` opens a page of it. */
export function onBothHosts(name, body) {
  for (const [host, start] of Object.entries({ serve: served, static: hosted })) {
    test(`${host}: ${name}`, async (t) => {
      const url = await start(t);
      // Keeping the whole site for each test would take longer than the test.
      const visit = (fragment = "", device = DESKTOP) =>
        open(t, url + fragment, { ...device, prepare: (context) => withoutKeeping(context, device.prepare) });
      await body(visit, url);
    });
  }
}

async function withoutKeeping(context, prepare) {
  await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await prepare?.(context);
}

/** The fragment of a link to a game in play. */
export function link(givens, entries = "", flags = "p") {
  const [p, e] = [givens, entries.padEnd(81, ".")].map((digits) => digits.replaceAll(".", "0"));
  return `#v=1&p=${p}&e=${e}&f=${flags}`;
}

export const withCell = (grid, cell, digit) => grid.slice(0, cell) + digit + grid.slice(cell + 1);
export const nameOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const cell = (page, name) => page.locator(`.cells [aria-label^="${name}:"]`);
export const key = (page, digit) => page.locator(".pad button").nth(digit - 1);
export const grid = (page) => digitsOn(page.locator(".board"), ":is(.given, .deduced)");
export const says = (page, text) => page.locator("#help").getByText(text).first().waitFor();
export const marksOf = async (page, name) => (await cell(page, name).getAttribute("aria-label")).split("marked ")[1];
export const graded = (page) => page.locator("#verdict", { hasText: "Needs" }).waitFor({ state: "attached" });
export const games = (page) => page.locator("#games a");

export async function write(page, name, digit) {
  await cell(page, name).click();
  await key(page, digit).click();
}

export async function fromMenu(page, name) {
  await button(page, "More").click();
  await button(page.getByRole("dialog"), name).click();
}

export async function wholeHint(page) {
  await button(page, "Hint").click();
  await button(page, "Tell me more").click();
  await button(page, "Tell me more").click();
  await button(page, /^Apply/).waitFor();
}

export async function newTab(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

/** Fires a paste or a drop that carries some text, as text or as a file. */
export function bring(page, type, text, fileName) {
  return page.evaluate(
    ([type, text, fileName]) => {
      const data = new DataTransfer();
      if (fileName) data.items.add(new File([text], fileName));
      else data.setData("text/plain", text);
      const event =
        type === "paste"
          ? new ClipboardEvent(type, { clipboardData: data })
          : new DragEvent(type, { dataTransfer: data });
      document.dispatchEvent(event);
    },
    [type, text, fileName],
  );
}

/** A puzzle's entries just before the first step of a technique, if only singles come before it. */
export function entriesBefore(givens, technique) {
  const { steps } = JSON.parse(whydoku("explain", givens, "--path", "easiest", "--format", "json"));
  const before = steps.slice(
    0,
    steps.findIndex((step) => step.technique === technique),
  );
  const at = ({ cell }) => (cell[1] - 1) * 9 + (cell[3] - 1);
  return before.flatMap(({ place }) => place).reduce((grid, it) => withCell(grid, at(it), it.digit), ".".repeat(81));
}
