/**
 * @typedef {object} BoardState
 * @property {number[]} digits for each cell its digit, or 0
 * @property {string[]} kinds for each filled cell: given, deduced or supposed
 * @property {number[]} marks for each cell its pencil marks, with bit d - 1 for digit d
 */

/** @typedef {Record<string, string>} Layers an SVG path for each kind of mark */

/** Redraws a board that came from `board.svg`, and keeps a table of it for screen readers. */
// biome-ignore lint/correctness/noUnusedVariables: the script that follows it in a page uses it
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

    const paths = Object.entries(layers).map(([ink, d]) => Board.shape("path", { class: ink, d }));
    if (picked) paths.push(Board.shape("path", { class: "picked", d: picked }));
    find(".layers", SVGGElement, this.svg).replaceChildren(...paths);
    this.describe(state);
  }

  /**
   * Fills `key` with a sample of each kind of mark in these layers, and what it means.
   * @param {HTMLElement} key
   * @param {Layers} layers
   */
  static explainMarks(key, layers) {
    const ring = "M8 3a5 5 0 1 0 .1 0z";
    const kinds = [
      ["strong", "M0 8h16", "strong link"],
      ["weak", "M0 8h16", "weak link"],
      ["key", ring, layers.other ? "true in one case" : layers.strong ? "then true" : "pattern"],
      ["other", "M3 3h10v10H3z", "true in the other"],
      ["denied", ring, "then false"],
      ["fin", "M8 1l7 7-7 7-7-7z", "extra"],
      ["gone", `${ring}M3 13l10-10`, "removed"],
      ["won", ring, "placed"],
    ];
    const items = kinds
      .filter(([ink]) => ink in layers)
      .map(([ink, d, meaning]) => {
        const sample = Board.shape("svg", { class: "inks", viewBox: "0 0 16 16", "aria-hidden": "true" });
        sample.append(Board.shape("path", { class: ink, d }));
        const item = document.createElement("span");
        item.append(sample, meaning);
        return item;
      });
    key.replaceChildren(...items);
    key.hidden = !items.length;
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
        const marks = Board.digitsOf(state.marks[cell]).join(" ");
        const blank = marks ? `blank, marked ${marks}` : "blank";
        line.insertCell().textContent = state.digits[cell] ? `${state.digits[cell]} ${state.kinds[cell]}` : blank;
      }
    }
  }
}
