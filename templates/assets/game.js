/** A puzzle and the progress on it. A game never changes; each move gives a new one. */
class Game {
  static CELLS = Array.from({ length: 81 }, (_, cell) => cell);
  static NOTHING = ".".repeat(81);

  givens = Game.NOTHING;
  entries = Game.NOTHING;
  /** For each cell, bit d - 1 for each digit d that is pencilled in. */
  marks = Game.CELLS.map(() => 0);
  /** The 729 characters of the marks that are part of the puzzle, if it has any. */
  candidates = "";
  isPlaying = false;
  /** Whether a marked cell has all its candidates marked, so that help may rely on them. */
  trustsMarks = false;

  /** @param {Partial<Game>} changes */
  with(changes) {
    return Object.assign(new Game(), this, changes);
  }

  /** @param {Reading} reading */
  static of({ puzzle, entries, candidates, has_marks, marks }) {
    const game = new Game().with({ givens: puzzle, entries, candidates: candidates ?? "" });
    return has_marks ? game.with({ marks, trustsMarks: true }) : game;
  }

  /** The form in which it is saved and shared, as `docs/serve.md` describes it. */
  toText() {
    const fields = {
      v: "1",
      p: this.givens.replaceAll(".", "0"),
      e: this.entries === Game.NOTHING ? "" : this.entries.replaceAll(".", "0"),
      m: this.marks.some(Boolean) ? this.marks.map((marks) => marks.toString(32).padStart(2, "0")).join("") : "",
      c: this.candidates.replaceAll(".", "0"),
      f: (this.isPlaying ? "p" : "") + (this.trustsMarks ? "t" : ""),
    };
    return String(new URLSearchParams(Object.entries(fields).filter(([, value]) => value)));
  }

  /** @param {string} text */
  static fromText(text) {
    const fields = new URLSearchParams(text);
    if (fields.get("v") !== "1") throw new Error(`its version is ${fields.get("v")}, and this whydoku reads 1`);
    /**
     * @param {string} name
     * @param {RegExp} form
     * @param {string} what
     */
    const field = (name, form, what) => {
      const value = fields.get(name) ?? "";
      if (!form.test(value)) throw new Error(`its ${what} are cut short or damaged`);
      return value;
    };
    const marks = field("m", /^(([0-9a-f][0-9a-v]){81})?$/, "pencil marks").match(/../g) ?? [];
    const givens = field("p", /^\d{81}$/, "givens").replaceAll("0", ".");
    const entries = field("e", /^(\d{81})?$/, "entries").replaceAll("0", ".") || Game.NOTHING;
    return new Game().with({
      givens,
      entries: [...entries].map((digit, cell) => (givens[cell] === "." ? digit : ".")).join(""),
      marks: Game.CELLS.map((cell) => Number.parseInt(marks[cell] ?? "0", 32)),
      candidates: field("c", /^(\d{729})?$/, "candidates").replaceAll("0", "."),
      isPlaying: Boolean(fields.get("f")?.includes("p")),
      trustsMarks: Boolean(fields.get("f")?.includes("t")),
    });
  }

  /** The givens and the entries. */
  get grid() {
    return [...this.givens].map((digit, cell) => (digit === "." ? this.entries[cell] : digit)).join("");
  }

  /** The puzzle alone, as the engine reads it. */
  get puzzle() {
    return this.candidates ? JSON.stringify({ puzzle: this.givens, candidates: this.candidates }) : this.givens;
  }

  /** The position and its puzzle, as the engine reads them: HoDoKu's line keeps the marks. */
  get request() {
    const grid = this.grid;
    const struck = Game.CELLS.filter((cell) => this.trustsMarks && this.marks[cell] && grid[cell] === ".").flatMap(
      (cell) =>
        Board.digitsOf(~this.marks[cell]).map((digit) => `${digit}${Math.floor(cell / 9) + 1}${(cell % 9) + 1}`),
    );
    return { puzzle: `:0000:x:${grid}:${struck.join(" ")}:::`, givens: this.puzzle };
  }

  /**
   * The game on the repaired puzzle, with the entries that its solution bears out.
   * @param {Repair} repair
   */
  repaired({ givens, solution }) {
    const fits = (/** @type {string} */ digit, /** @type {number} */ cell) =>
      givens[cell] === "." && digit === solution[cell];
    const entries = [...this.entries].map((digit, cell) => (fits(digit, cell) ? digit : ".")).join("");
    const marks = this.marks.map((marks, cell) => (givens[cell] === "." ? marks : 0));
    // The marks were worked out from the wrong givens, so they are no longer complete.
    return this.with({ givens, entries, marks, trustsMarks: false, isPlaying: true });
  }

  /**
   * Whether a digit in this cell would stand twice in a house.
   * @param {number} cell
   * @param {string} digit
   */
  clashes(cell, digit, grid = this.grid) {
    return Game.CELLS.some((other) => other !== cell && grid[other] === digit && Board.areInOneHouse(cell, other));
  }

  /**
   * Writes a given or an entry, whichever the game is taking, and rubs out the marks that would clash.
   * @param {number} cell
   * @param {number} digit 0 erases
   */
  write(cell, digit) {
    /** @type {(grid: string, digit: number) => string} */
    const set = (grid, digit) => grid.slice(0, cell) + (digit || ".") + grid.slice(cell + 1);
    if (!this.isPlaying)
      return this.with({ givens: set(this.givens, digit), entries: set(this.entries, 0), candidates: "" });
    if (this.givens[cell] !== ".") return this;
    const bit = digit ? 1 << (digit - 1) : 0;
    const marks = this.marks.map((marks, other) => (Board.areInOneHouse(cell, other) ? marks & ~bit : marks));
    marks[cell] = 0;
    // The marks that the old digit rubbed out cannot be brought back, so they are no longer complete.
    const trustsMarks = this.trustsMarks && this.entries[cell] === ".";
    return this.with({ entries: set(this.entries, digit), marks, trustsMarks });
  }

  /**
   * @param {number} cell
   * @param {number} digit
   * @param {boolean} [isMarked] by default, the opposite of what it is
   */
  pencil(cell, digit, isMarked) {
    const bit = 1 << (digit - 1);
    if (this.grid[cell] !== ".") return this;
    const marks = (isMarked ?? !(this.marks[cell] & bit)) ? this.marks[cell] | bit : this.marks[cell] & ~bit;
    return this.with({ marks: this.marks.with(cell, marks) });
  }
}
