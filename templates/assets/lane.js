/** One solver in the race: its board, its counts, and the tree of all that it has tried. */
class Lane {
  /** @typedef {{cell: number, digit: number, branch: number, isGuess: boolean}} Written */

  at = 0;
  guesses = 0;
  /** How many branches have been given up. Each starts one place further to the right. */
  branch = 0;
  isBackingUp = false;
  /** @type {Written[]} the digits on the board, in the order written */
  trail = [];
  /** @type {[number, number, number][]} for each digit ever written: its depth, its parent's branch and its own */
  edges = [];
  /** The tree so far, which is drawn afresh only when it needs more room. */
  grown = { canvas: document.createElement("canvas"), edges: 0, room: 0 };

  /**
   * @param {Element} section
   * @param {Board} board
   * @param {string} givens
   * @param {string} moves a letter each, with the row, column and digit of any that writes one
   */
  constructor(section, board, givens, moves) {
    this.section = section;
    this.board = board;
    this.givens = givens;
    this.moves = moves.match(/[a-z]\d*/g) ?? [];
  }

  get isDone() {
    return this.at === this.moves.length;
  }

  /** @param {number} steps how many in all */
  advanceTo(steps) {
    for (; this.at < steps && !this.isDone; this.at++) {
      const [kind, row, column, digit] = this.moves[this.at];
      if (kind === "u") {
        this.trail.length = this.trail.findLastIndex(({ isGuess }) => isGuess);
        this.isBackingUp = true;
      }
      if (!digit) continue;
      this.branch += Number(this.isBackingUp);
      this.guesses += Number(kind === "g");
      this.isBackingUp = false;
      const { branch, trail } = this;
      this.edges.push([trail.length, trail.at(-1)?.branch ?? 0, branch]);
      trail.push({ cell: Number(row) * 9 + Number(column) - 10, digit: Number(digit), branch, isGuess: kind === "g" });
    }
  }

  draw() {
    const { section, givens, trail, board } = this;
    const state = Board.stateOf({ givens, grid: givens, marks: [] });
    const firstGuess = this.isDone ? -1 : trail.findIndex(({ isGuess }) => isGuess);
    trail.forEach(({ cell, digit }, place) => {
      state.digits[cell] = digit;
      if (firstGuess >= 0 && place >= firstGuess) state.kinds[cell] = "supposed";
    });
    const kind = this.moves[this.at - 1]?.[0];
    const latest = trail.slice(this.isDone || !"dg".includes(kind) ? trail.length : -1).map(({ cell }) => cell);
    board.draw(state, { paths: [["focus", board.frames(latest)]] });
    const doing = { d: "Deduces", g: "Guesses", r: "Rules out", x: "Dead end", u: "Goes back" }[kind] ?? "Ready";
    find(".doing", HTMLElement, section).textContent = this.isDone ? "Solved" : doing;
    find(".steps", HTMLElement, section).textContent = this.at.toLocaleString("en");
    find(".guesses", HTMLElement, section).textContent = this.guesses.toLocaleString("en");
    section.classList.toggle("is-done", this.isDone);
    this.drawTree();
  }

  drawTree() {
    const canvas = find("canvas", HTMLCanvasElement, this.section);
    const { grown, edges } = this;
    const [pen, lasting] = [canvas, grown.canvas].map((it) => it.getContext("2d"));
    if (!pen || !lasting) return;
    const { width, height } = canvas;
    const { color, caretColor } = getComputedStyle(canvas);
    const room = 2 ** Math.max(3, Math.ceil(Math.log2(this.branch + 1)));
    if (room !== grown.room) {
      Object.assign(grown, { room, edges: 0 });
      Object.assign(grown.canvas, { width, height });
    }
    const blanks = this.givens.replace(/\d/g, "").length;
    /** @type {(branch: number, depth: number) => [number, number]} */
    const spot = (branch, depth) => [12 + (branch / room) * (width - 24), 6 + (depth / blanks) * (height - 12)];

    Object.assign(lasting, { strokeStyle: color, lineWidth: room > 256 ? 1 : 2 });
    lasting.beginPath();
    for (const [depth, from, to] of edges.slice(grown.edges)) {
      lasting.moveTo(...spot(from, depth));
      lasting.lineTo(...spot(to, depth));
      lasting.lineTo(...spot(to, depth + 1));
    }
    lasting.stroke();
    grown.edges = edges.length;

    pen.clearRect(0, 0, width, height);
    pen.drawImage(grown.canvas, 0, 0);
    Object.assign(pen, { strokeStyle: caretColor, lineWidth: 5, lineJoin: "round" });
    pen.beginPath();
    pen.moveTo(...spot(0, 0));
    this.trail.forEach(({ branch }, depth) => {
      pen.lineTo(...spot(branch, depth));
      pen.lineTo(...spot(branch, depth + 1));
    });
    pen.stroke();
  }
}
