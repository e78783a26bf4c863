/** A worked example, told a sentence at a time. */
class Example {
  /**
   * @typedef {object} Beat the board while one sentence is read
   * @property {string} givens
   * @property {string} grid
   * @property {number[]} marks
   * @property {number[]} supposed
   * @property {Layers} layers
   * @property {string} picked
   */

  at = 0;

  /** @param {Element} section */
  constructor(section) {
    this.section = section;
    /** @type {Beat[]} */
    this.beats = JSON.parse(find("script", HTMLScriptElement, section).text);
    this.board = new AnyBoard(find(".board", SVGSVGElement, section));
    const last = this.beats.length - 1;
    onClick(".back", () => this.go(this.at - 1), section);
    onClick(".next", () => this.go(this.at + 1), section);
    onClick(".all", () => this.go(last), section);
    addEventListener("beforeprint", () => this.draw(last));
    addEventListener("afterprint", () => this.draw(this.at));
    find(".desk", HTMLElement, section).hidden = !last;
    this.draw(0);
  }

  /** @param {number} at */
  go(at) {
    if (!this.beats[at]) return;
    this.at = at;
    this.draw(at);
    const story = find(".story", HTMLElement, this.section);
    story.scrollTop = story.scrollHeight;
    story.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} at */
  draw(at) {
    const { section } = this;
    const beat = this.beats[at];
    const state = AnyBoard.stateOf(beat);
    for (const cell of beat.supposed) state.kinds[cell] = "supposed";
    this.board.draw(state, beat.layers, beat.picked);
    Board.drawKey(find("div.key", HTMLElement, section), beat.layers);
    section.querySelectorAll(".story p").forEach((sentence, place) => {
      sentence.toggleAttribute("hidden", place > at);
      sentence.classList.toggle("is-read", place < at);
    });
    find(".back", HTMLElement, section).ariaDisabled = String(!at);
    for (const button of section.querySelectorAll(".next, .all")) button.ariaDisabled = String(!this.beats[at + 1]);
  }
}
