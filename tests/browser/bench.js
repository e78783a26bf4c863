// Times the browser's engine at full speed and with the processor slowed four times.
// Usage: npm run bench -- [a file of puzzles, one a line]; by default it generates 200.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileServer, launchChromium } from "./programs.js";

const COUNT = 200;
const JOBS = { hint: "hint", "planned walkthrough": "explain" };

/** Chromium slows only a page's own thread, so the engine runs there and not in its worker. */
async function timesOf({ name, puzzles }) {
  const { default: init, call } = await import("../engine/whydoku.js");
  await init();
  const timed = (puzzle) => {
    const start = performance.now();
    JSON.parse(call(name, JSON.stringify({ puzzle, format: "board" })));
    return performance.now() - start;
  };
  return puzzles.map(timed);
}

async function generated(count) {
  const { default: init, call } = await import("../engine/whydoku.js");
  await init();
  return Array.from({ length: count }, (_, seed) => JSON.parse(call("generate", JSON.stringify({ seed })))[0].puzzle);
}

function spreadFrom(file) {
  const all = readFileSync(resolve(process.env.INIT_CWD ?? ".", file), "utf8").match(/^[\d.]{81}/gm);
  const count = Math.min(COUNT, all.length);
  return Array.from({ length: count }, (_, at) => all[Math.floor((at * all.length) / count)]);
}

const [server, browser] = [await fileServer(), await launchChromium()];

/** Each run has a fresh page, so that none gains from code that another has compiled. */
async function inFreshPage(rate, job, input) {
  const page = await browser.newPage();
  await page.goto(`${server.url}learn/`);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  const result = await page.evaluate(job, input);
  await page.close();
  return result;
}

const puzzles = process.argv[2] ? spreadFrom(process.argv[2]) : await inFreshPage(1, generated, COUNT);
const rows = {};
for (const [label, name] of Object.entries(JOBS)) {
  for (const rate of [1, 4]) {
    const [first, ...times] = await inFreshPage(rate, timesOf, { name, puzzles: [puzzles[0], ...puzzles] });
    times.sort((a, b) => a - b);
    const at = (share) => Math.round(times[Math.ceil(share * times.length) - 1]);
    rows[`${label}, slowed ${rate}x`] = {
      "warm-up": Math.round(first),
      median: at(0.5),
      "95%": at(0.95),
      slowest: at(1),
    };
  }
}
console.log(`Milliseconds, over ${puzzles.length} puzzles`);
console.table(rows);
await browser.close();
server.stop();
