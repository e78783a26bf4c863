/**
 * @typedef {object} BoardState
 * @property {number[]} digits for each cell its digit, or 0
 * @property {string[]} kinds for each filled cell: given, deduced or supposed
 * @property {number[]} marks for each cell its pencil marks, with bit d - 1 for digit d
 */

/**
 * @typedef {object} Layers what is laid over the digits
 * @property {[string, string][]} paths a class and an SVG path for each kind of mark
 * @property {[string, number, number][]} [labels] words, each with its x and y
 * @property {[string, string, string][]} [key] a class, a sample path and their meaning
 */

/** Redraws a board that came from `draw/svg.rs`, and keeps a table of it for screen readers. */
class Board {
  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.svg = svg;
    this.size = Number(svg.dataset.size);
    this.pitch = Number(svg.dataset.pitch);
    this.table = document.createElement("table");
    const holder = document.createElement("div");
    holder.className = "unseen";
    holder.append(this.table);
    svg.after(holder);
    svg.querySelector("desc")?.remove();
  }

  /**
   * @param {number} cell
   * @param {number} [digit] a pencil mark's digit; 5 is in the middle of the cell
   * @returns {[number, number]}
   */
  centre(cell, digit = 5) {
    return [
      ((cell % 9) + 0.5) * this.size + (((digit - 1) % 3) - 1) * this.pitch,
      (Math.floor(cell / 9) + 0.5) * this.size + (Math.floor((digit - 1) / 3) - 1) * this.pitch,
    ];
  }

  /**
   * @param {string} name
   * @param {Record<string, string | number>} attributes
   * @param {string} [text]
   */
  static shape(name, attributes, text = "") {
    const shape = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, String(value));
    shape.textContent = text;
    return shape;
  }

  /**
   * @param {number} marks
   * @returns {number[]}
   */
  static digitsOf(marks) {
    return [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => marks & (1 << (digit - 1)));
  }

  /**
   * @param {number} a
   * @param {number} b
   */
  static areInOneHouse(a, b) {
    const [rowA, rowB] = [Math.floor(a / 9), Math.floor(b / 9)];
    const inOneBand = Math.floor(rowA / 3) === Math.floor(rowB / 3);
    const inOneStack = Math.floor((a % 9) / 3) === Math.floor((b % 9) / 3);
    return rowA === rowB || a % 9 === b % 9 || (inOneBand && inOneStack);
  }

  /**
   * @param {{givens: string, grid: string, marks: number[]}} position
   * @returns {BoardState}
   */
  static stateOf({ givens, grid, marks }) {
    return {
      digits: [...grid].map((digit) => Number(digit) || 0),
      kinds: [...givens].map((digit) => (digit === "." ? "deduced" : "given")),
      marks: [...marks],
    };
  }

  /**
   * What a cell holds, in words.
   * @param {BoardState} state
   * @param {number} cell
   */
  static contentOf(state, cell) {
    if (state.digits[cell]) return `${state.digits[cell]} ${state.kinds[cell]}`;
    const marks = Board.digitsOf(state.marks[cell]).join(" ");
    return marks ? `blank, marked ${marks}` : "blank";
  }

  /**
   * The path that frames each of these cells.
   * @param {number[]} cells
   */
  frames(cells) {
    const [reach, side] = [this.size / 2 - 1, this.size - 2];
    return cells
      .map((cell) => this.centre(cell))
      .map(([x, y]) => `M${x - reach} ${y - reach}h${side}v${side}h-${side}z`)
      .join("");
  }

  /**
   * The path that strikes out a pencil mark.
   * @param {number} cell
   * @param {number} digit
   */
  strike(cell, digit) {
    const [x, y] = this.centre(cell, digit);
    return `M${x - 5} ${y - 5}l10 10m0-10l-10 10`;
  }

  /**
   * @param {BoardState} state
   * @param {Layers} layers
   * @param {string} [picked] a path to pick out
   */
  draw(state, layers, picked) {
    const digits = state.digits.flatMap((digit, cell) => {
      const [x, y] = this.centre(cell);
      return digit ? [Board.shape("text", { class: state.kinds[cell], x, y }, String(digit))] : [];
    });
    find(".digits", SVGGElement, this.svg).replaceChildren(...digits);

    const marks = state.marks.flatMap((marks, cell) =>
      Board.digitsOf(state.digits[cell] ? 0 : marks).map((digit) => ({ digit, at: this.centre(cell, digit) })),
    );
    const text = find(".marks", SVGTextElement, this.svg);
    text.setAttribute("x", marks.map(({ at }) => at[0]).join(" ") || "0");
    text.setAttribute("y", marks.map(({ at }) => at[1]).join(" ") || "0");
    text.textContent = marks.map(({ digit }) => digit).join("");

    const paths = layers.paths.map(([ink, d]) => Board.shape("path", { class: ink, d }));
    if (picked) paths.push(Board.shape("path", { class: "picked", d: picked }));
    find(".layers", SVGGElement, this.svg).replaceChildren(...paths);
    const labels = (layers.labels ?? []).map(([text, x, y]) => Board.shape("text", { x, y }, text));
    find(".labels", SVGGElement, this.svg).replaceChildren(...labels);
    this.describe(state);
  }

  /**
   * @param {Element} holder
   * @param {Layers} layers
   */
  static drawKey(holder, { key = [] }) {
    const entries = key.map(([ink, d, meaning]) => {
      const sample = Board.shape("svg", { class: "inks", viewBox: "0 0 16 16", "aria-hidden": "true" });
      sample.append(Board.shape("path", { class: ink, d }));
      const entry = document.createElement("span");
      entry.append(sample, meaning);
      return entry;
    });
    holder.replaceChildren(...entries);
  }

  /** @param {BoardState} state */
  describe(state) {
    this.table.replaceChildren();
    this.table.createCaption().textContent = "The board, cell by cell";
    for (let row = 0; row < 9; row++) {
      const line = this.table.insertRow();
      const heading = Object.assign(document.createElement("th"), { scope: "row" });
      line.appendChild(heading).textContent = `Row ${row + 1}`;
      for (let cell = row * 9; cell < row * 9 + 9; cell++) {
        line.insertCell().textContent = Board.contentOf(state, cell);
      }
    }
  }
}
