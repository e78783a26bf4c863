import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bring, button, GIVENS, games, graded, grid, link, onBothHosts, says } from "./board.js";
import { assertAccessible, DESKTOP, root, SMALL_PHONE, scratch, whydoku } from "./support.js";

const recordOf = (givens) => JSON.parse(whydoku("grade", givens, "--estimate", "--format", "json"))[0];

for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: SMALL_PHONE })) {
  onBothHosts(
    `${size}: a pasted puzzle shows its grade, and its hardest technique leads to a lesson`,
    async (visit) => {
      const page = await visit("", device);
      await assertAccessible(page);
      await page.getByRole("link", { name: "Enter my puzzle" }).click();
      await button(page, "Paste or open a file").click();
      await page.getByRole("textbox").fill(GIVENS.match(/.{9}/g).join("\n"));
      await assertAccessible(page);
      await button(page, "Load it").click();
      const { score, minutes } = recordOf(GIVENS);
      await page.getByText(`About ${Math.round(minutes)} minutes.`).waitFor();
      assert.equal(await grid(page), GIVENS);
      await assertAccessible(page);
      await button(page, "More").click();
      await page.getByText("How hard it is").click();
      await page.getByText(`its score, ${score.toFixed(2)} on`).waitFor();

      const name = await page.locator("#working a").textContent();
      await page.goto(await page.locator("#working a").evaluate((link) => link.href));
      assert.equal(await page.locator("h1").textContent(), name);
      await page.goBack();
      assert.equal(await grid(page), GIVENS);
      await page.goBack();
      await games(page).waitFor();
    },
  );
}

onBothHosts("a new puzzle is made by minutes, by tier or for a technique, and Back leads home", async (visit) => {
  const page = await visit("", { ...SMALL_PHONE, colorScheme: "dark" });
  const made = async (choose) => {
    await page.getByRole("link", { name: "Play a puzzle" }).click();
    await assertAccessible(page);
    await choose();
    await graded(page);
    await page.locator("#game").waitFor();
    const givens = await grid(page);
    await page.goBack();
    return givens;
  };
  assert.equal(recordOf(await made(() => button(page, /^Subsets/).click())).tier, "subsets");
  const { minutes } = recordOf(await made(() => button(page, "5 min").dblclick()));
  assert.ok(Math.abs(Math.round(minutes) - 5) <= 1, `${minutes}`);
  const practice = await made(async () => {
    await page.getByLabel("To practise").selectOption("xy-wing");
    await button(page, "Make one").click();
  });
  assert.match(whydoku("explain", practice, "--path", "easiest"), /XY-Wing/);
  assert.equal(await games(page).count(), 3);
  await assertAccessible(page);
});

onBothHosts("a downloaded walkthrough passes verify", async (visit) => {
  const page = await visit(link(GIVENS));
  await button(page, "More").click();
  await page.getByText("Download").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Walkthrough as JSON").click()]);
  const path = join(scratch, download.suggestedFilename());
  await download.saveAs(path);
  assert.match(whydoku("verify", path), /verified, \d+ steps/);
});

onBothHosts("a faulty puzzle shows its evidence, and unreadable text its place", async (visit) => {
  const page = await visit("", { ...DESKTOP, expectsRefusal: true });
  await bring(page, "paste", GIVENS.slice(1));
  await page.getByRole("alert").getByText("80 cells").waitFor();
  await bring(page, "paste", `8${GIVENS.slice(1)}`);
  await says(page, "r1c1 and r1c3 both hold 8");
  assert.equal(await page.locator(".layers .broken").count(), 1);
  await bring(page, "paste", GIVENS.replace("8", "."));
  await says(page, "more than one solution");
  await bring(page, "paste", GIVENS.slice(1));
  await says(page, "80 cells");
});

onBothHosts("a dropped collection opens its report, where a row starts a game", async (visit) => {
  const page = await visit();
  await bring(page, "drop", readFileSync(join(root, "puzzles/hard.txt"), "utf8"), "<b>book.txt");
  const report = page.frameLocator("iframe");
  assert.equal(await report.locator("h1").textContent(), "<b>book.txt");
  await report.getByLabel("Search").fill("no such text");
  assert.equal(await report.locator("tbody tr:visible").count(), 0);

  await report.getByRole("button", { name: "Clear" }).click();
  const second = report.locator("tbody tr").nth(1);
  const givens = await second.locator("code").textContent();
  await second.getByRole("cell", { name: "hard", exact: true }).click();
  await graded(page);
  await page.locator("iframe").waitFor({ state: "detached" });
  assert.equal(await grid(page), givens);
});

onBothHosts("a game prints as its board, without the buttons", async (visit) => {
  const page = await visit(link(GIVENS));
  await page.emulateMedia({ media: "print" });
  assert.ok(await page.locator(".board").isVisible());
  assert.equal(await page.locator("button:visible").count(), 0);
});
