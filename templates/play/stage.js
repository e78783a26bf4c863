/** The board's picture for the rules in force, and the buttons over it. The engine draws all but the classic one. */
class Stage {
  /** The rules that the picture has, as text. */
  drawn = "";
  /** Those whose picture has been asked for. */
  awaited = "";

  /** @param {() => void} redraw called when a cell is chosen or a picture has come */
  constructor(redraw) {
    this.redraw = redraw;
    this.holder = find(".stage", HTMLElement);
    this.notice = find("#undrawn", HTMLElement);
    const svg = find(".board", SVGSVGElement);
    /** The markup of each picture so far, by the text of its rules. */
    this.pictures = new Map([["", svg.outerHTML]]);
    this.board = new AnyBoard(svg);
    this.cells = new CellButtons(this.board, redraw);
  }

  /** @param {Rules} rules */
  shows(rules) {
    return this.drawn === rules.text;
  }

  /**
   * @param {Rules} rules
   * @param {boolean} isPainting the buttons then show the regions, and no picture is needed
   */
  show(rules, isPainting) {
    this.cells.fit(rules.side);
    const picture = this.pictures.get(rules.text);
    if (picture && !this.shows(rules)) this.hang(picture, rules);
    this.holder.classList.toggle("is-undrawn", isPainting || !picture);
    if (picture || isPainting) {
      this.awaited = "";
      this.notice.replaceChildren();
    } else if (this.awaited !== rules.text) this.fetch(rules);
  }

  /**
   * @param {string} picture
   * @param {Rules} rules
   */
  hang(picture, rules) {
    this.board.table.parentElement?.remove();
    this.board.svg.outerHTML = picture;
    this.board = new AnyBoard(find(".board", SVGSVGElement));
    this.drawn = rules.text;
    this.cells.lieOver(this.board);
  }

  /** @param {Rules} rules */
  async fetch(rules) {
    this.awaited = rules.text;
    const say = (/** @type {(string | Node)[]} */ ...words) =>
      this.awaited === rules.text && this.notice.replaceChildren(...words);
    say();
    const slow = setTimeout(() => say("Drawing the grid…"), Player.PATIENCE);
    try {
      const { picture } = await engine.json("read", { puzzle: new Game().with({ rules }).puzzle, format: "board" });
      this.pictures.set(rules.text, picture);
      this.redraw();
    } catch (error) {
      say(`${sentence(error)} `, element("button", { type: "button", onclick: () => this.fetch(rules) }, "Try again"));
    }
    clearTimeout(slow);
  }
}
