/** An exercise for a child. It shows where to look from the start, and speaks plainly. */
class ChildExercise extends Exercise {
  get prompts() {
    return {
      ...Exercise.PROMPTS,
      cells: "Press the two cells. Then press Check.",
      write: "Press a cell. Then press its number.",
    };
  }

  get helpLabels() {
    return ["Help me", "", "Show me"];
  }

  /** A nudge, and then the answer. */
  get degree() {
    return this.helped ? 2 : 0;
  }

  /** @param {number} cell */
  static placeOf(cell) {
    return `row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`;
  }

  /** Whether the cell that the question is about has its number. */
  get isAnswered() {
    return this.task.answers[0].written.some((mark) => this.task.grid[Houses.cellOf(mark)] !== ".");
  }

  clear() {
    this.task.grid = this.firstGrid;
    super.clear();
    const { asked } = this.task;
    if (asked?.length === 1) this.cells.choose(asked[0], false);
    else this.cells.unchoose();
  }

  marked() {
    if (this.isAnswered) return [];
    const isUnshown = this.task.asked && !this.pointers.length;
    return [...(isUnshown ? this.task.look.layers.paths : []), ...super.marked()];
  }

  /** @param {number} digit */
  press(digit) {
    const { chosen } = this.cells;
    if (this.tool !== "write") return super.press(digit);
    if (chosen < 0) return this.say(["First press an empty cell."]);
    if (this.task.grid[chosen] !== ".") return this.say(["That cell has a number. Press an empty cell."]);
    super.press(digit);
  }

  /**
   * A right number stays, so that a child may go on to fill the grid.
   * @param {number} mark
   */
  checkWritten(mark) {
    super.checkWritten(mark);
    const { task } = this;
    const [cell, digit] = [Houses.cellOf(mark), String(Houses.digitOf(mark))];
    if (task.solution[cell] !== digit) return;
    task.grid = task.grid.slice(0, cell) + digit + task.grid.slice(cell + 1);
    if (task.grid === task.solution) this.say(["Right! And now the whole grid is full. Well done!"], "right");
  }

  /** @param {number[]} cells */
  checkCells(cells) {
    const { answers, grid } = this.task;
    if (String(cells) === String(answers[0].cells)) return this.solve(answers[0]);
    const [one, other] = cells.map((cell) => grid[cell]);
    let text = `Those two ${one}s are fine. They do not share a row, a column or a box.`;
    if (cells.length === 1) text = "That is one cell. Choose one more.";
    else if (cells.length > 2) text = "Choose just two cells. Press a cell again to let it go.";
    else if (one === "." || other === ".") text = "Choose cells with numbers in. Press a cell again to let it go.";
    else if (one !== other) text = "Look for two numbers that are the same. Press a cell again to let it go.";
    this.object([{ kinds: [], text }]);
  }

  /**
   * @param {number} mark
   * @returns {Slip}
   */
  slipOfWriting(mark) {
    const { asked, solution } = this.task;
    const [cell, digit] = [Houses.cellOf(mark), Houses.digitOf(mark)];
    const clash = this.slips.clash(mark);
    if (clash?.shown) {
      const [kind, where] = [clash.kinds[1], ChildExercise.placeOf(clash.shown[0])];
      return { ...clash, text: `That ${kind} has ${Houses.a(digit)} already. It is in ${where}. Try again.` };
    }
    const isSound = solution[cell] === String(digit);
    if (this.isAnswered) {
      return { kinds: [], text: isSound ? `Yes, that is ${Houses.a(digit)}.` : "Not that one. Try again.", isSound };
    }
    // Nothing else fits where a question points, but another digit may where it asks for a place.
    const wanted = Houses.digitOf(this.task.answers[0].written[0]);
    const aim = asked?.includes(cell) ? `find where the ${wanted} goes` : "look at the shaded part";
    return {
      kinds: [],
      text: isSound ? `Yes, that is ${Houses.a(digit)}. Now ${aim}.` : `Not that one. First ${aim}.`,
      isSound,
    };
  }
}
