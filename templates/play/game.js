/** A puzzle and the progress on it. A game never changes; each move gives a new one. */
class Game {
  static CELLS = Array.from({ length: 81 }, (_, cell) => cell);
  static NOTHING = ".".repeat(81);
  static NO_MARKS = Game.CELLS.map(() => 0);
  static PEERS = Game.CELLS.map((cell) =>
    Game.CELLS.filter((peer) => peer !== cell && Board.areInOneHouse(cell, peer)),
  );

  givens = Game.NOTHING;
  entries = Game.NOTHING;
  /** For each cell, bit d - 1 for each digit d that is pencilled in. */
  marks = Game.NO_MARKS;
  /** The marks that entries have rubbed out, which come back if those are erased. */
  rubbedOut = Game.NO_MARKS;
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
    return has_marks ? game.with({ marks }).trusting() : game;
  }

  /** The form in which it is saved and shared, as `docs/board.md` describes it. */
  toText() {
    const fields = {
      v: "1",
      p: this.givens.replaceAll(".", "0"),
      e: this.entries === Game.NOTHING ? "" : this.entries.replaceAll(".", "0"),
      m: Game.marksToText(this.marks),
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
    const givens = field("p", /^\d{81}$/, "givens").replaceAll("0", ".");
    const entries = field("e", /^(\d{81})?$/, "entries").replaceAll("0", ".") || Game.NOTHING;
    const game = new Game().with({
      givens,
      entries: [...entries].map((digit, cell) => (givens[cell] === "." ? digit : ".")).join(""),
      marks: Game.marksFromText(fields.get("m") ?? ""),
      candidates: field("c", /^(\d{729})?$/, "candidates").replaceAll("0", "."),
      isPlaying: Boolean(fields.get("f")?.includes("p")),
    });
    return fields.get("f")?.includes("t") ? game.trusting() : game;
  }

  /** @param {number[]} marks */
  static marksToText(marks) {
    return marks.some(Boolean) ? marks.map((bits) => bits.toString(32).padStart(2, "0")).join("") : "";
  }

  /** @param {string} text */
  static marksFromText(text) {
    if (!/^(([0-9a-f][0-9a-v]){81})?$/.test(text)) throw new Error("its pencil marks are cut short or damaged");
    return text.match(/../g)?.map((pair) => Number.parseInt(pair, 32)) ?? Game.NO_MARKS;
  }

  /** @param {string | number} digit a blank has no bit */
  static bitOf(digit) {
    return Number(digit) ? 1 << (Number(digit) - 1) : 0;
  }

  /**
   * The digits that stand in a cell's row, column and box, as bits.
   * @param {number} cell
   * @param {string} grid
   */
  static seenFrom(cell, grid) {
    return Game.PEERS[cell].reduce((seen, peer) => seen | Game.bitOf(grid[peer]), 0);
  }

  /**
   * @param {string} grid
   * @param {number} cell
   * @param {number} digit 0 for a blank
   */
  static replaced(grid, cell, digit) {
    return grid.slice(0, cell) + (digit || ".") + grid.slice(cell + 1);
  }

  /** @param {string} grid */
  static count(grid) {
    return grid.replaceAll(".", "").length;
  }

  /** The givens and the entries. */
  get grid() {
    return [...this.givens].map((digit, cell) => (digit === "." ? this.entries[cell] : digit)).join("");
  }

  /** The puzzle alone, as the engine reads it. */
  get puzzle() {
    return this.candidates ? JSON.stringify({ puzzle: this.givens, candidates: this.candidates }) : this.givens;
  }

  /** The position and its puzzle, as the engine reads them. */
  get request() {
    const marked = Game.CELLS.filter((cell) => this.trustsMarks && this.marks[cell] && this.grid[cell] === ".");
    return this.requestWithout(
      marked.flatMap((cell) => Board.digitsOf(~this.marks[cell]).map((digit) => cell * 9 + digit - 1)),
    );
  }

  /**
   * HoDoKu's line is the form that lists what is struck out.
   * @param {number[]} candidates
   */
  requestWithout(candidates) {
    const struck = candidates
      .map(Game.split)
      .map(([cell, digit]) => digit + CellButtons.nameOf(cell).replace(/\D/g, ""));
    return { puzzle: `:0000:x:${this.grid}:${struck.join(" ")}:::`, givens: this.puzzle };
  }

  /**
   * A candidate's cell and digit.
   * @param {number} candidate
   */
  static split(candidate) {
    return [Math.floor(candidate / 9), (candidate % 9) + 1];
  }

  /**
   * Whether the player's own digits and marks already show what a step finds.
   * @param {Still} step
   */
  hasMade({ depth, place, eliminate }) {
    const { grid, marks } = this;
    const isWritten = (/** @type {number[]} */ [cell, digit]) => grid[cell] === String(digit);
    const isStruck = (/** @type {number[]} */ [cell, digit]) =>
      grid[cell] === "." ? marks[cell] && !(marks[cell] & Game.bitOf(digit)) : !isWritten([cell, digit]);
    return (
      !depth && (place.length ? place.map(Game.split).every(isWritten) : eliminate.map(Game.split).every(isStruck))
    );
  }

  /** The same puzzle, ready to play and with nothing written in. */
  get fresh() {
    return new Game().with({ givens: this.givens, candidates: this.candidates, isPlaying: true });
  }

  /** The cells whose digits stand twice in a house. */
  get clashes() {
    const { grid } = this;
    return Game.CELLS.filter((cell) => Game.seenFrom(cell, grid) & Game.bitOf(grid[cell]));
  }

  /** Play begins only on a puzzle with one solution, so a full grid that breaks no rule is that. */
  get isSolved() {
    const fits = (/** @type {number} */ cell) =>
      this.givens[cell] !== "." || this.allowed(cell) & Game.bitOf(this.entries[cell]);
    return this.isPlaying && !this.grid.includes(".") && !this.clashes.length && Game.CELLS.every(fits);
  }

  /**
   * Whether every digit of another game still stands in this one.
   * @param {Game} earlier
   */
  buildsOn(earlier) {
    const { grid } = this;
    const isKept = [...earlier.grid].every((digit, cell) => digit === "." || digit === grid[cell]);
    return isKept && this.isPlaying && this.puzzle === earlier.puzzle;
  }

  /**
   * The digits that the puzzle alone leaves open in a cell, as bits.
   * @param {number} cell
   */
  allowed(cell) {
    if (this.givens[cell] !== ".") return 0;
    const own = [...(this.candidates.slice(cell * 9, cell * 9 + 9) || "123456789")];
    return own.reduce((bits, digit) => bits | Game.bitOf(digit), 0) & ~Game.seenFrom(cell, this.givens);
  }

  /** The game with every digit that fits pencilled in. */
  filledIn() {
    const { grid } = this;
    const marks = Game.CELLS.map((cell) => (grid[cell] === "." ? this.allowed(cell) & ~Game.seenFrom(cell, grid) : 0));
    return this.with({ marks, rubbedOut: Game.NO_MARKS }).trusting();
  }

  /** Takes the marks for complete. So they stay, as any digit that only an entry rules out will come back. */
  trusting() {
    const { grid } = this;
    const rubbedOut = this.rubbedOut.map((bits, cell) => {
      if (grid[cell] !== ".") return this.allowed(cell);
      return bits | (this.marks[cell] || bits ? this.allowed(cell) & Game.seenFrom(cell, grid) & ~this.marks[cell] : 0);
    });
    return this.with({ rubbedOut, trustsMarks: true });
  }

  withoutMarks() {
    return this.with({ marks: Game.NO_MARKS, rubbedOut: Game.NO_MARKS, trustsMarks: false });
  }

  /**
   * Complete marks were worked out from the old givens, so they are worked out again.
   * @param {string} givens
   */
  withGivens(givens) {
    if (givens === this.givens) return this;
    const covered = Game.CELLS.filter((cell) => givens[cell] !== "." && this.entries[cell] !== ".");
    const cleared = covered.reduce((game, cell) => game.write(cell, 0), /** @type {Game} */ (this));
    const [marks, rubbedOut] = [cleared.marks, cleared.rubbedOut].map((all) =>
      all.map((bits, cell) => (givens[cell] === "." ? bits : 0)),
    );
    const game = cleared.with({ givens, marks, rubbedOut, candidates: "" });
    return this.trustsMarks ? game.filledIn() : game;
  }

  /**
   * The game on the repaired puzzle, with the entries that its solution bears out.
   * @param {Repair} repair
   */
  repaired({ givens, solution }) {
    const game = this.withGivens(givens).with({ isPlaying: true });
    const misfits = Game.CELLS.filter((cell) => ![".", solution[cell]].includes(game.entries[cell]));
    return misfits.reduce((game, cell) => game.write(cell, 0), game);
  }

  /**
   * Writes an entry. The marks that it clashes with are rubbed out, and those of the old entry come back.
   * @param {number} cell
   * @param {number} digit 0 erases the entry, or with none the cell's marks
   * @returns {Game}
   */
  write(cell, digit) {
    if (this.givens[cell] !== ".") return this;
    if (!digit && this.entries[cell] === ".") {
      return this.with({ marks: this.marks.with(cell, 0), rubbedOut: this.rubbedOut.with(cell, 0) });
    }
    const game = this.with({ entries: Game.replaced(this.entries, cell, digit) });
    const [grid, marks, rubbedOut] = [game.grid, [...this.marks], [...this.rubbedOut]];
    for (const near of [cell, ...Game.PEERS[cell]]) {
      const all = marks[near] | rubbedOut[near];
      const shown = (marks[near] & ~Game.bitOf(digit)) | (rubbedOut[near] & ~Game.seenFrom(near, grid));
      marks[near] = grid[near] === "." ? shown : 0;
      rubbedOut[near] = all & ~marks[near];
    }
    return game.with({ marks, rubbedOut });
  }

  /**
   * @param {number} cell
   * @param {number} bits
   */
  marked(cell, bits) {
    if (this.grid[cell] !== ".") return this;
    return this.with({
      marks: this.marks.with(cell, bits),
      rubbedOut: this.rubbedOut.with(cell, this.rubbedOut[cell] & ~bits),
    });
  }

  /**
   * Pencils a digit in, or strikes it out.
   * @param {number} cell
   * @param {number} digit
   */
  pencil(cell, digit) {
    if (this.grid[cell] !== ".") return this;
    // The first mark in a cell does not say that the other digits are struck out.
    const trustsMarks = this.trustsMarks && this.marks[cell] !== 0;
    return this.marked(cell, this.marks[cell] ^ Game.bitOf(digit)).with({ trustsMarks });
  }
}
