/** What a stroke does to a jigsaw's regions, and what is still wrong with them. */
class Painting {
  /** @param {Rules} rules */
  constructor(rules) {
    this.rules = rules;
  }

  /** @param {string} letter */
  sizeOf(letter) {
    return this.rules.region(letter).length;
  }

  /** @param {string} letter */
  isFull(letter) {
    return letter !== "." && this.sizeOf(letter) === this.rules.side;
  }

  /**
   * @param {number[]} cells
   * @param {string} letter a dot clears them
   */
  painted(cells, letter) {
    const regions = [...this.rules.regions].map((old, cell) => (cells.includes(cell) ? letter : old)).join("");
    return new Painting(this.rules.with({ regions }));
  }

  /**
   * A finger that strays into a finished region leaves it alone, unless it came down there.
   * @param {number[]} cells
   * @param {string} letter
   */
  dragged(cells, letter) {
    const { regions } = this.rules;
    const isOpen = (/** @type {number} */ cell) => regions[cell] === regions[cells[0]] || !this.isFull(regions[cell]);
    return this.painted(cells.filter(isOpen), letter);
  }

  /**
   * Once all the regions but one are right, the last is what is left.
   * @returns {Painting}
   */
  get completed() {
    const [last, ...others] = this.rules.letters.filter((letter) => !this.isFull(letter));
    return last && !others.length ? this.painted(this.rules.region("."), last) : this;
  }

  /**
   * The letter to paint with after this one: itself until its region is right.
   * @param {string} letter
   */
  next(letter) {
    const { letters } = this.rules;
    const onward = [...letters.slice(Math.max(0, letters.indexOf(letter))), ...letters];
    return onward.find((other) => this.sizeOf(other) < this.rules.side || (other === letter && !this.isFull(other)));
  }

  /** @param {string} letter */
  isInPieces(letter) {
    const cells = this.rules.region(letter);
    const joined = new Set(cells.slice(0, 1));
    for (const cell of joined) {
      const around = [cell - 9, cell + 9, cell % 9 > 0 ? cell - 1 : -1, cell % 9 < 8 ? cell + 1 : -1];
      for (const near of around) if (cells.includes(near)) joined.add(near);
    }
    return joined.size < cells.length;
  }

  /**
   * A sentence for each kind of flaw. The region in hand may still be short.
   * @param {string} inHand
   */
  flaws(inHand) {
    const { letters, side } = this.rules;
    const list = (/** @type {string[]} */ items) => new Intl.ListFormat("en-GB").format(items);
    const isWrong = (/** @type {string} */ letter) =>
      this.sizeOf(letter) > side || (letter !== inHand && this.sizeOf(letter) > 0 && !this.isFull(letter));
    const wrong = letters.filter(isWrong).map((letter) => `${letter} has ${this.sizeOf(letter)}`);
    const split = letters.filter((letter) => this.isFull(letter) && this.isInPieces(letter));
    return [
      ...(wrong.length ? [`Each region needs ${side} cells, but ${list(wrong)}.`] : []),
      ...(split.length ? [`${list(split)} ${split.length > 1 ? "are" : "is"} in pieces, which is rare.`] : []),
    ];
  }
}
