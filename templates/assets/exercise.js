// The board opens a lesson in a tab of its own, so that the hint is still there afterwards.
document.querySelector("#from-game")?.addEventListener("click", () => {
  close();
  location.assign("../");
});

// Lets the learner answer each exercise. Every right answer comes ready-made with the page.
for (const section of document.querySelectorAll(".exercise")) {
  /**
   * @typedef {object} Answer
   * @property {number[]} picks the candidates that it places or removes, each as 9 * cell + digit - 1
   * @property {Layers} layers
   * @property {string[]} lines
   */

  /** @type {{givens: string, grid: string, marks: number[], solution: string?, isPlacing: boolean, answers: Answer[]}} */
  const task = JSON.parse(find("script", HTMLScriptElement, section).text);
  const board = new Board(find(".board", SVGSVGElement, section));
  const feedback = find(".feedback", HTMLElement, section);
  /** @type {Set<number>} */
  const picked = new Set();
  const cells = new CellButtons(board, (cell, mark) => {
    if (mark && task.marks[cell]) toggle(mark);
    else draw();
  });
  const pad = CellButtons.digitPad(find(".pad", HTMLElement, section), toggle);

  /** @param {number} pick */
  const parts = (pick) => ({ cell: Math.floor(pick / 9), digit: (pick % 9) + 1 });

  /** @param {number} digit */
  function canPick(digit) {
    const marks = task.marks[cells.chosen] || 511;
    return task.grid[cells.chosen] === "." && Board.digitsOf(marks).includes(digit);
  }

  /** @param {number} digit */
  function toggle(digit) {
    const pick = cells.chosen * 9 + digit - 1;
    if (canPick(digit) && !picked.delete(pick)) {
      if (task.isPlacing) picked.clear();
      picked.add(pick);
    }
    say([], false);
    draw();
  }

  /** @param {Layers} [layers] */
  function draw(layers) {
    const state = Board.stateOf(task);
    let struck = "";
    for (const { cell, digit } of [...picked].map(parts)) {
      if (task.isPlacing) [state.digits[cell], state.kinds[cell]] = [digit, layers ? "deduced" : "supposed"];
      else struck += board.strike(cell, digit);
    }
    board.draw(state, layers ?? { paths: [["gone", struck]] });
    cells.label(state);
    pad.forEach((button, index) => {
      button.setAttribute("aria-disabled", String(!canPick(index + 1)));
      button.setAttribute("aria-pressed", String(picked.has(cells.chosen * 9 + index)));
    });
    const what = task.isPlacing ? "its digit" : "the candidates to remove";
    find(".prompt", HTMLElement, section).textContent =
      cells.chosen < 0 ? `Choose a cell, and then ${what}.` : `${CellButtons.nameOf(cells.chosen)}: choose ${what}.`;
  }

  /**
   * @param {string[]} lines
   * @param {boolean} isRight
   */
  function say(lines, isRight) {
    feedback.classList.toggle("right", isRight);
    feedback.replaceChildren(
      ...lines.map((textContent) => Object.assign(document.createElement("p"), { textContent })),
    );
  }

  /** @param {number} pick */
  function objection(pick) {
    const { cell, digit } = parts(pick);
    const name = CellButtons.nameOf(cell);
    const isTrue = task.solution?.[cell] === String(digit);
    if (!task.solution) return `Not quite: the next digit to be tried is not a ${digit} in ${name}.`;
    if (task.isPlacing && !isTrue) return `Not quite: ${name} is not ${digit}.`;
    if (task.isPlacing) return `Not quite: ${name} is ${digit}, but this technique does not show it yet.`;
    if (isTrue) return `Not quite: ${name} is ${digit} in the solution, so nothing can remove it.`;
    return `Not quite: ${name} is not ${digit}, but it takes another technique to show it.`;
  }

  function check() {
    if (!picked.size) return say(["Pick an answer on the board first."], false);
    const stray = [...picked].find((pick) => !task.answers.some(({ picks }) => picks.includes(pick)));
    if (stray !== undefined) return say([objection(stray), "Try again."], false);
    /** @param {Answer} answer */
    const shared = (answer) => answer.picks.filter((pick) => picked.has(pick)).length;
    const best = task.answers.reduce((best, answer) => (shared(answer) > shared(best) ? answer : best));
    const verdict = shared(best) < best.picks.length ? "Right, and it removes more than you picked." : "Right!";
    say([verdict, ...best.lines], true);
    draw(best.layers);
  }

  cells.holder.addEventListener("keydown", ({ key }) => /^[1-9]$/.test(key) && toggle(Number(key)));
  find(".check", HTMLElement, section).addEventListener("click", check);
  find(".clear", HTMLElement, section).addEventListener("click", () => {
    picked.clear();
    say([], false);
    draw();
  });
  find(".desk", HTMLElement, section).hidden = false;
  draw();
}
