/** The game on the board: writing in it, undoing, keeping it, and drawing it. */
// biome-ignore lint/correctness/noUnusedVariables: the scripts that follow it in the page use it
class Player {
  static STORE = "whydoku-game";
  static MOST_UNDONE = 1000;

  game = new Game();
  /** @type {Game[]} */
  past = [];
  /** @type {Game[]} */
  future = [];
  tool = "digit";
  /** The digit whose places are shown, or 0. */
  highlighted = 0;
  /** Counts changes and questions, so that an answer that comes too late is dropped. */
  turn = 0;

  /** @param {(before: Game) => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.main = find(".play", HTMLElement);
    this.board = new Board(find(".board", SVGSVGElement));
    this.help = new Help(() => this.draw());
    this.cells = new CellButtons(this.board, () => (this.isAnswerInTheWay() ? this.close() : this.draw()));
    this.cells.choose(0, false);
    this.pad = CellButtons.digitPad(find(".pad", HTMLElement), (digit) => this.press(digit, this.tool));
    for (const button of document.querySelectorAll("[data-tool]")) {
      button.addEventListener("click", () => this.take(button.getAttribute("data-tool") ?? ""));
    }
    onClick("#erase", () => this.press(0, "digit"));
    onClick("#undo", () => this.travel(this.past, this.future));
    onClick("#redo", () => this.travel(this.future, this.past));
    onClick("#close", () => this.close());
    document.addEventListener("keydown", (event) => this.onKey(event));
  }

  /** @param {Game} game */
  move(game) {
    if (game.toText() === this.game.toText()) return;
    this.past = [...this.past, this.game].slice(-Player.MOST_UNDONE);
    this.future = [];
    this.set(game);
  }

  /**
   * @param {Game[]} from
   * @param {Game[]} to
   */
  travel(from, to) {
    const game = from.pop();
    if (!game) return;
    to.push(this.game);
    this.set(game);
  }

  /** @param {Game} game */
  set(game) {
    const before = this.game;
    this.game = game;
    try {
      localStorage.setItem(Player.STORE, game.toText());
    } catch {
      // Where the browser keeps nothing, the game still works until the page is left.
    }
    this.close();
    this.onChange(before);
  }

  /** Whether the answer hides the player's own board, or on a phone the tools that mend a typo. */
  isAnswerInTheWay() {
    const { frame, answer } = this.help;
    return Boolean(frame ?? (answer?.offers?.length && !find("#tools", HTMLElement).offsetParent));
  }

  /** Puts the answer away. */
  close() {
    this.turn++;
    if (this.help.panel.contains(document.activeElement)) this.cells.choose(this.cells.chosen);
    this.help.show(null);
  }

  /** @param {string} tool */
  take(tool) {
    this.tool = tool;
    this.draw();
  }

  /**
   * @param {number} digit 0 erases
   * @param {string} tool
   */
  press(digit, tool) {
    const { game, cells } = this;
    if (!game.isPlaying) {
      this.move(game.write(cells.chosen, digit));
      cells.choose(Math.min(80, cells.chosen + 1), cells.holder.contains(document.activeElement));
    } else if (tool === "highlight") this.highlighted = digit === this.highlighted ? 0 : digit;
    else this.move(tool === "pencil" ? game.pencil(cells.chosen, digit) : game.write(cells.chosen, digit));
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { target, code, shiftKey } = event;
    const key = event.key.toLowerCase();
    if (event.altKey || (target instanceof Element && target.closest("dialog, select, input[type=text]"))) return;
    const isOnBoard = this.cells.holder.contains(document.activeElement);
    // With Shift the key gives a sign, and on some layouts without it, so its place counts too.
    const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
    if (event.ctrlKey || event.metaKey) {
      if (key === "z" && !shiftKey) this.travel(this.past, this.future);
      else if (key === "y" || key === "z") this.travel(this.future, this.past);
      else return;
    } else if (digit === "0" || key === "." || (key === " " && isOnBoard && !this.game.isPlaying))
      this.press(0, "digit");
    else if (digit) this.press(Number(digit), shiftKey && key !== digit ? "pencil" : this.tool);
    else if (key === "backspace" || key === "delete") this.erase(key === "backspace");
    else if (key === "p" && this.game.isPlaying) this.take(this.tool === "pencil" ? "digit" : "pencil");
    else if (key === "h" && this.game.isPlaying) find("#hint", HTMLElement).click();
    else if (key === "escape") this.close();
    else return;
    event.preventDefault();
  }

  /** @param {boolean} mayStepBack while givens are typed, as in a line of text */
  erase(mayStepBack) {
    const { game, cells } = this;
    if (mayStepBack && !game.isPlaying && game.givens[cells.chosen] === ".")
      cells.choose(Math.max(0, cells.chosen - 1));
    this.move(game.write(cells.chosen, 0));
    this.draw();
  }

  /**
   * The clashes, and the places of the highlighted digit.
   * @returns {Layers}
   */
  ownLayers() {
    const { game, board } = this;
    const grid = game.grid;
    const showsPlaces = this.tool === "highlight" && game.isPlaying;
    const digit = showsPlaces ? String(this.highlighted) : grid[this.cells.chosen].replace(".", "");
    /** @param {number} cell */
    const isPlace = (cell) =>
      grid[cell] === "." &&
      !game.clashes(cell, digit, grid) &&
      Board.digitsOf(game.marks[cell] || 511).includes(Number(digit));
    const paths = {
      place: board.frames(showsPlaces ? Game.CELLS.filter(isPlace) : []),
      set: board.frames(Game.CELLS.filter((cell) => game.isPlaying && grid[cell] === digit)),
      broken: board.frames(Game.CELLS.filter((cell) => grid[cell] !== "." && game.clashes(cell, grid[cell], grid))),
    };
    return { paths: Object.entries(paths) };
  }

  draw() {
    const { game, help } = this;
    const frame = help.frame;
    const state = Board.stateOf({ givens: game.givens, grid: (frame ?? game).grid, marks: (frame ?? game).marks });
    for (const cell of frame?.supposed ?? []) state.kinds[cell] = "supposed";
    if (!frame) {
      for (const cell of Game.CELLS) {
        if (state.digits[cell] && game.clashes(cell, String(state.digits[cell]))) state.kinds[cell] += " clash";
      }
    }
    const pointed = help.answer?.layers;
    const layers = frame?.layers ?? (pointed?.paths.length ? pointed : this.ownLayers());
    this.board.draw(state, layers, frame?.links[help.claim]);
    this.cells.label(state);
    Board.drawKey(find("#key", HTMLElement), layers);

    this.main.classList.toggle("is-playing", game.isPlaying);
    this.main.classList.toggle("is-showing", Boolean(help.answer?.frames?.length || help.answer?.offers?.length));
    this.main.classList.toggle("is-stepping", Boolean(frame));
    this.pad.forEach((button, index) => {
      const marked = this.tool === "pencil" && Boolean(game.marks[this.cells.chosen] & (1 << index));
      button.ariaPressed = String(
        game.isPlaying && (marked || (this.tool === "highlight" && this.highlighted === index + 1)),
      );
    });
    for (const button of document.querySelectorAll("[data-tool]")) {
      button.ariaPressed = String(button.getAttribute("data-tool") === this.tool);
    }
    find("#undo", HTMLElement).ariaDisabled = String(!this.past.length);
    find("#redo", HTMLElement).ariaDisabled = String(!this.future.length);
    find("#trust", HTMLInputElement).checked = game.trustsMarks;
    const [name, digit] = [CellButtons.nameOf(this.cells.chosen), game.grid[this.cells.chosen]];
    find("#why", HTMLElement).textContent =
      digit === "." ? `What goes in ${name}?` : `Why is ${name} ${digit === "8" ? "an" : "a"} ${digit}?`;
  }

  /**
   * Shows what a question gives, or why it gives nothing, unless the player has moved on by then.
   * @param {(game: Game, isCurrent: () => boolean) => Promise<Answer | undefined>} question
   */
  async ask(question) {
    const turn = ++this.turn;
    const isCurrent = () => turn === this.turn;
    const slow = setTimeout(() => isCurrent() && this.help.show({ words: ["Working it out…"] }), 400);
    this.main.ariaBusy = "true";
    /** @type {Answer | undefined} */
    const answer = await question(this.game, isCurrent).catch((error) => ({ words: [sentence(error)], isBad: true }));
    clearTimeout(slow);
    this.main.ariaBusy = "false";
    if (!isCurrent()) return;
    this.help.show(answer ?? null);
    if (answer) this.bringIntoView();
  }

  /** On a phone the buttons that ask lie below the board, which the answer is about. */
  bringIntoView() {
    const table = find(".table", HTMLElement);
    if (getComputedStyle(table).position === "sticky") this.help.panel.scrollIntoView({ block: "nearest" });
    else table.scrollIntoView();
  }
}

/** @param {unknown} error */
function sentence(error) {
  const cause = error instanceof Error ? error.message : String(error);
  return `${/^(r\dc\d|whydoku)/.test(cause) ? cause : cause.charAt(0).toUpperCase() + cause.slice(1)}.`;
}
