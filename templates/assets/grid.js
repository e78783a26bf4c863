/** A button over each cell of a board, for mouse, touch and the arrow keys. */
class CellButtons {
  /**
   * @param {Board} board its SVG must stand alone in an element of the class `stage`
   * @param {(cell: number, isPress: boolean) => void} onChoose
   */
  constructor(board, onChoose) {
    this.chosen = -1;
    this.side = 9;
    this.holder = Object.assign(document.createElement("div"), { className: "cells" });
    this.holder.setAttribute("role", "group");
    this.holder.setAttribute("aria-label", "The cells; the arrow keys move between them");
    this.buttons = Array.from({ length: 81 }, (_, cell) => {
      const button = Object.assign(document.createElement("button"), { type: "button", tabIndex: cell ? -1 : 0 });
      button.addEventListener("click", () => {
        this.choose(cell);
        onChoose(cell, true);
      });
      button.addEventListener("keydown", (event) => {
        const move = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
        if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        const [row, column] = [Math.floor(cell / 9) + move[0], (cell % 9) + move[1]];
        this.choose(((row + this.side) % this.side) * 9 + ((column + this.side) % this.side));
        onChoose(this.chosen, false);
      });
      return button;
    });
    this.holder.append(...this.buttons);
    board.svg.after(this.holder);
  }

  /**
   * Keeps only the buttons of a grid of this side. Cells have their numbers in the nine-wide frame.
   * @param {number} side
   */
  fit(side) {
    if (side === this.side) return;
    this.side = side;
    const isOnGrid = (/** @type {number} */ cell) => cell < 9 * side && cell % 9 < side;
    const hadFocus = this.holder.contains(document.activeElement);
    this.holder.replaceChildren(...this.buttons.filter((_, cell) => isOnGrid(cell)));
    this.holder.style.gridTemplate = `repeat(${side}, minmax(0, 1fr)) / repeat(${side}, minmax(0, 1fr))`;
    if (this.chosen >= 0) this.choose(isOnGrid(this.chosen) ? this.chosen : 0, hadFocus);
  }

  /**
   * Puts the buttons over the cells of a board, whatever room its labels take.
   * @param {AnyBoard} board
   */
  lieOver(board) {
    const { x, y, width, height } = board.svg.viewBox.baseVal;
    const side = board.size * board.side;
    const insets = [-y / height, (x + width - side) / width, (y + height - side) / height, -x / width];
    this.holder.style.inset = insets.map((share) => `${100 * share}%`).join(" ");
  }

  /**
   * The cell so many after the chosen one in reading order, or else the last or the first.
   * @param {number} count
   */
  along(count) {
    const { side, chosen } = this;
    const at = Math.max(0, Math.min(side * side - 1, Math.floor(chosen / 9) * side + (chosen % 9) + count));
    return Math.floor(at / side) * 9 + (at % side);
  }

  /** @param {number} cell */
  static nameOf(cell) {
    return `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
  }

  /**
   * @param {number} cell
   * @param {boolean} [takesFocus]
   */
  choose(cell, takesFocus = true) {
    this.chosen = cell;
    this.buttons.forEach((button, other) => {
      button.tabIndex = other === cell ? 0 : -1;
      button.setAttribute("aria-current", String(other === cell));
    });
    if (takesFocus) this.buttons[cell].focus({ preventScroll: true });
  }

  /** The keys go on from where they were. */
  unchoose() {
    this.buttons[this.chosen]?.setAttribute("aria-current", "false");
    this.chosen = -1;
  }

  /**
   * @param {BoardState} state
   * @param {[string, number[]][]} houses the names and cells of those that a cell's name does not tell
   */
  label(state, houses = []) {
    this.buttons.forEach((button, cell) => {
      const own = houses.filter(([, cells]) => cells.includes(cell)).map(([name]) => `, ${name}`);
      button.setAttribute("aria-label", `${CellButtons.nameOf(cell)}: ${Board.contentOf(state, cell)}${own.join("")}`);
    });
  }

  /**
   * Fills `pad` with a button for each digit.
   * @param {HTMLElement} pad
   * @param {(digit: number) => void} onPress
   */
  static digitPad(pad, onPress) {
    return Board.digitsOf(511).map((digit) => {
      const button = Object.assign(document.createElement("button"), { type: "button", textContent: digit });
      button.addEventListener("click", () => onPress(digit));
      return pad.appendChild(button);
    });
  }
}
