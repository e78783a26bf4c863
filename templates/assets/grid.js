/** A button over each cell of a board, for mouse, touch and the arrow keys. */
class CellButtons {
  /**
   * @param {Board} board its SVG must stand alone in an element of the class `stage`
   * @param {(cell: number, isPress: boolean) => void} onChoose
   */
  constructor(board, onChoose) {
    this.chosen = -1;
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
        const move = { ArrowLeft: [0, 8], ArrowRight: [0, 1], ArrowUp: [8, 0], ArrowDown: [1, 0] }[event.key];
        if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        this.choose(((Math.floor(cell / 9) + move[0]) % 9) * 9 + ((cell + move[1]) % 9));
        onChoose(this.chosen, false);
      });
      return button;
    });
    this.holder.append(...this.buttons);
    board.svg.after(this.holder);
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

  /** @param {BoardState} state */
  label(state) {
    this.buttons.forEach((button, cell) => {
      button.setAttribute("aria-label", `${CellButtons.nameOf(cell)}: ${Board.contentOf(state, cell)}`);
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
