// What the tests of the course share: its pages, and a learner's hands.
import { readFileSync } from "node:fs";
import { written } from "./support.js";

export const COURSE = written("course/", "learn");
export const pageOf = (id) => `${COURSE}${id}.html`;
export const LESSONS = [...readFileSync(new URL(pageOf("index")), "utf8").matchAll(/<li id="([\w-]+)"/g)].map(
  ([, id]) => id,
);

export const FOR_CHILDREN = LESSONS.slice(LESSONS.indexOf("small-rules"));

export const cellOf = (mark) => Math.floor(mark / 9);
export const digitOf = (mark) => (mark % 9) + 1;

/** Answers one exercise by "mouse", "touch" or "keyboard". */
export async function learner(page, section, way = "mouse") {
  const task = JSON.parse(await section.locator("script").textContent());
  const side = Math.sqrt(task.grid.length);
  /** Presses the very middle of a control, wherever it then is. */
  async function hit(selector, place = 0) {
    const middle = await section.evaluate(
      (section, [selector, place]) => {
        const control = section.querySelectorAll(selector)[place];
        control.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = control.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      },
      [selector, place],
    );
    await (way === "touch" ? page.touchscreen.tap(...middle) : page.mouse.click(...middle));
  }
  async function press(selector, place) {
    if (way !== "keyboard") return hit(selector, place);
    await section
      .locator(selector)
      .nth(place ?? 0)
      .press("Enter");
  }
  async function choose(cell) {
    if (way !== "keyboard") return hit(".cells button", cellOf(cell) * side + (cell % 9));
    await section.locator('.cells [tabindex="0"]').focus();
    const at = await section.locator(".cells button").evaluateAll((all) => all.indexOf(document.activeElement));
    for (let n = (side + (cell % 9) - (at % side)) % side; n; n--) await page.keyboard.press("ArrowRight");
    for (let n = (side + cellOf(cell) - Math.floor(at / side)) % side; n; n--) await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Space");
  }
  const hands = {
    task,
    press,
    said: () => section.getByRole("status").innerText(),
    async frame(cells) {
      for (const cell of cells) await choose(cell);
      await press(".check");
    },
    /** A written digit is judged at once; any others when Check is pressed. */
    async pick(marks, tool = task.tools.at(task.tools[0] === "cells" ? -1 : 0)) {
      for (const mark of marks) {
        await choose(cellOf(mark));
        if (way === "keyboard") await page.keyboard.press(String(digitOf(mark)));
        else await hit(".pad button", mark % 9);
      }
      if (tool !== "write") await press(".check");
    },
    async answer({ cells, struck, written } = task.answers[0]) {
      const [tool] = task.tools;
      if (tool === "cells") await hands.frame(cells);
      if (tool === "write") await hands.pick(written.slice(0, 1));
      else if (tool === "pencil") await hands.pick(written);
      else if (task.tools.includes("strike")) await hands.pick(struck);
    },
  };
  return hands;
}
