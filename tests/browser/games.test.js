import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  bring,
  button,
  fromMenu,
  GIVENS,
  games,
  graded,
  grid,
  link,
  marksOf,
  newTab,
  OTHER,
  onBothHosts,
  says,
  withCell,
  write,
} from "./board.js";
import { assertAccessible, DESKTOP, root, SMALL_PHONE } from "./support.js";

const sample = (name) => readFileSync(join(root, "tests/samples", name), "utf8").trim();
const SAMPLE = sample("game-v1.txt");

const home = (page) => page.getByRole("link", { name: "Home" }).click();
const holds = (page, name, digit) => page.locator(`[aria-label="${name}: ${digit} deduced"]`).waitFor();

onBothHosts("a link opened over a game leaves that game whole, with its undo history", async (visit, url) => {
  const page = await visit(link(GIVENS), SMALL_PHONE);
  await write(page, "r1c1", 2);
  await write(page, "r1c2", 6);
  await button(page, "Undo").click();
  await page.goto(url + link(OTHER, "1"));
  assert.equal(await grid(page), withCell(OTHER, 0, 1));
  await page.goBack();
  assert.equal(await grid(page), withCell(GIVENS, 0, 2));

  // Someone else's progress on the same puzzle is a game of its own.
  await page.goto(url + link(GIVENS, ".....3"));
  assert.equal(await grid(page), withCell(GIVENS, 5, 3));
  await bring(page, "paste", `0${"0".repeat(79)}1`);
  await says(page, "more than one solution");
  await page.goto(url);
  assert.equal(await games(page).count(), 4);
  await assertAccessible(page);
  await games(page).last().click();
  await button(page, "Redo").click();
  assert.equal(await grid(page), `26${GIVENS.slice(2)}`);
  await page.reload();
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  assert.equal(await grid(page), GIVENS);
});

onBothHosts("a copied link holds the progress, and opened twice it is one game", async (visit) => {
  const page = await visit(link(GIVENS));
  await write(page, "r1c1", 2);
  await button(page, "Pencil").click();
  await write(page, "r9c9", 3);
  await fromMenu(page, "Copy a link");
  const address = await page.getByLabel("The link").inputValue();
  await page.keyboard.press("Escape");
  await button(page, "Pencil").click();
  await write(page, "r1c6", 3);
  const own = await newTab(page, address);
  await says(own, "here is your game");
  assert.equal((await grid(own))[5], "3");

  const friend = await visit(new URL(address).hash);
  assert.deepEqual([await grid(friend), await marksOf(friend, "r9c9")], [withCell(GIVENS, 0, 2), "3"]);
  await write(friend, "r1c2", 6);

  const again = await newTab(friend, address);
  await says(again, "here is your game");
  assert.equal(await grid(again), `26${GIVENS.slice(2)}`);
  await button(again, "Open it as a new game").click();
  await says(again, "Your other one of this puzzle is kept");
  assert.equal(await grid(again), withCell(GIVENS, 0, 2));
  await home(again);
  assert.equal(await games(again).count(), 2);
});

onBothHosts("two tabs play one game, even if one has not heard of the other's move", async (visit, url) => {
  const first = await visit(link(GIVENS));
  await graded(first);
  const list = await newTab(first, url);
  const stale = await first.context().newPage();
  await stale.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await stale.goto(first.url());
  await write(first, "r1c1", 2);
  await list.getByText("55 to go").waitFor();
  assert.equal(await grid(stale), GIVENS);

  await write(stale, "r1c2", 6);
  await holds(first, "r1c2", 6);
  assert.deepEqual([await grid(first), await grid(stale)], Array(2).fill(`26${GIVENS.slice(2)}`));
  await button(first, "Undo").click();
  assert.equal(await grid(first), withCell(GIVENS, 0, 2));

  await button(list, "Delete").click();
  assert.equal(await games(list).count(), 0);
  await button(list, "Undo").click();
  await list.reload();
  await list.getByText("55 to go").waitFor();
});

onBothHosts("time counts once, and only while the game is on the screen", async (visit) => {
  const page = await visit("", { ...DESKTOP, prepare: (context) => context.clock.install({ time: 0 }) });
  await page.clock.pauseAt(100_000);
  await bring(page, "paste", `http://elsewhere/${link(GIVENS)}`);
  const second = await newTab(page, page.url());
  // In one leap, each tab would count the whole minute before it heard from the other.
  for (let tick = 0; tick < 65; tick++) await page.clock.runFor(1000);
  await second.close();
  await home(page);
  await page.clock.runFor(30_000);
  await page.reload();
  await page.getByText(/56 to go, 1:0[56] played/).waitFor();
});

onBothHosts("a game of the first release opens whole, as a link and from its one saved game", async (visit, url) => {
  const linked = await visit(`#${SAMPLE}`);
  const stored = await visit();
  await stored.evaluate((text) => localStorage.setItem("whydoku-game", text), SAMPLE);
  await stored.reload();
  await stored.reload();
  await games(stored).click();
  for (const page of [linked, stored]) {
    await graded(page);
    assert.equal(await grid(page), `26${GIVENS.slice(2)}`);
    assert.deepEqual([await marksOf(page, "r1c4"), await marksOf(page, "r9c9")], ["1 5", "3 4 6 9"]);
  }
  for (const [fragment, cause] of [
    [SAMPLE.slice(0, 60), "its givens are cut short"],
    ["v=7", "its version is 7"],
    ["game=unknown", "not in this browser"],
  ]) {
    await linked.goto(`${url}#${fragment}`);
    await linked.getByRole("alert").getByText(cause).waitFor();
    assert.equal(await games(linked).count(), 1);
  }
});

onBothHosts("a listed game of version 1 opens whole, and one that cannot be read is left alone", async (visit) => {
  const page = await visit();
  const items = { ...JSON.parse(sample("storage-v1.json")), "whydoku-game-later": '{"v":2}' };
  await page.evaluate((items) => Object.assign(localStorage, items), items);
  await page.reload();
  await page.getByText("cannot be opened").waitFor();
  await page.getByRole("link", { name: /Intersections 55 to go, 1:15 played/ }).click();
  await button(page, "Redo").click();
  assert.equal(await grid(page), `26${GIVENS.slice(2)}`);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  assert.deepEqual([await grid(page), await marksOf(page, "r1c2")], [GIVENS, "2 6"]);
  assert.equal(await page.evaluate(() => localStorage.getItem("whydoku-game-later")), '{"v":2}');
});

onBothHosts("full storage is told of, and the game is saved once there is room", async (visit, url) => {
  const page = await visit(link(OTHER), SMALL_PHONE);
  await fromMenu(page, "Fill in all marks");
  await graded(page);
  await page.goto(url + link(GIVENS));
  await graded(page);
  await page.evaluate(() => {
    for (let size = 1 << 23; size; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await write(page, "r1c1", 2);
  await page.getByRole("alert").getByText("Storage is full").waitFor();
  await assertAccessible(page);
  await home(page);
  await button(page, "Delete").last().click();
  assert.equal(await page.getByText("Storage is full").locator("visible=true").count(), 0);
  await page.reload();
  await games(page).click();
  assert.equal(await grid(page), withCell(GIVENS, 0, 2));
});

onBothHosts("storage that is off is told of, and the address keeps the game", async (visit) => {
  const refuse = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  const page = await visit(link(GIVENS), { ...DESKTOP, prepare: (context) => context.addInitScript(refuse) });
  await page.getByRole("alert").getByText("storage is off").waitFor();
  await write(page, "r1c1", 2);
  await page.reload();
  assert.equal(await grid(page), withCell(GIVENS, 0, 2));
});
