/** Says why some cells are not the pattern that a lesson asks for. */
class Shapes {
  /** @type {Record<string, number>} */
  static SIZES = { pair: 2, triple: 3, quad: 4, "x-wing": 2, swordfish: 3, jellyfish: 4 };

  /**
   * @param {Slips} slips
   * @param {number[]} cells
   */
  constructor(slips, cells) {
    this.slips = slips;
    this.cells = cells;
    this.houses = this.slips.houses.holding(cells);
    const all = cells.map((cell) => slips.fitting(cell));
    this.digits = [...new Set(all.flat())].sort();
    this.shared = this.digits.filter((digit) => all.every((own) => own.includes(digit)));
  }

  /** @returns {Slip | undefined} */
  slip() {
    const { lesson, grid } = this.slips.task;
    const [family, size] = lesson.split("-");
    const filled = this.cells.filter((cell) => grid[cell] !== ".");
    if (lesson === "rules") return this.ofClash();
    if (filled.length && lesson !== "avoidable-rectangle") {
      return {
        kinds: [],
        text: `${CellButtons.nameOf(filled[0])} is filled. This pattern is of empty cells.`,
        shown: filled,
      };
    }
    if (this.cells.length < 2) return { kinds: [], text: "That is one cell. Choose all the cells of the pattern." };
    if (lesson === "pointing" || lesson === "claiming") return this.ofLocked(lesson === "pointing");
    if (lesson === "wide-pointing") return this.ofWidePointing();
    if (size in Shapes.SIZES) return this.ofSubset(family === "naked", Shapes.SIZES[size]);
    if (lesson in Shapes.SIZES) return this.ofFish(Shapes.SIZES[lesson]);
    if (size === "rectangle" && family !== "empty") return this.ofRectangle();
    if (lesson === "unique-loop") return this.ofLoop();
    if (["skyscraper", "two-string-kite", "turbot-fish"].includes(lesson)) return this.ofTwoPairs();
  }

  /** @returns {Slip} */
  ofClash() {
    const digits = this.cells.map((cell) => this.slips.task.grid[cell]);
    if (digits.length === 1) return { kinds: [], text: "That is one cell. Choose the other one too." };
    if (digits.length !== 2 || digits.includes("."))
      return { kinds: [], text: "Choose just two cells, both with a digit." };
    if (digits[0] !== digits[1])
      return { kinds: [], text: `Those are ${Houses.list(digits)}. Look for one digit twice.` };
    return { kinds: ["apart"], text: `Those two ${digits[0]}s are in different rows, columns and boxes.` };
  }

  /** @returns {Slip} */
  apart() {
    return { kinds: ["apart"], text: `${Houses.names(this.cells)} do not share a row, column or box.` };
  }

  /** @returns {Slip} */
  static idle() {
    return {
      kinds: [],
      text: "Well seen: that is the pattern. But it removes nothing here, so find another.",
      isSound: true,
    };
  }

  /**
   * Of some readings of the cells, each a digit and the houses that it must keep to them in, the nearest.
   * @param {[number[], House[]][]} readings
   * @param {number[]} allowed
   * @returns {Slip}
   */
  stray(readings, allowed = this.cells) {
    const straysOf = (/** @type {[number[], House[]]} */ [digits, houses]) =>
      digits.flatMap((digit) =>
        houses.flatMap((house) =>
          this.slips.places(house, digit).flatMap((cell) => (allowed.includes(cell) ? [] : { digit, house, cell })),
        ),
      );
    const [strays] = readings.map(straysOf).sort((a, b) => a.length - b.length);
    if (!strays) return { kinds: [], text: `${Houses.names(this.cells)} have no digit in common.` };
    if (!strays.length) return Shapes.idle();
    const [{ digit, house }] = strays;
    const shown = strays.filter((it) => it.digit === digit && it.house === house).map(({ cell }) => cell);
    return {
      kinds: ["stray"],
      text: `In ${house.name}, ${Houses.a(digit)} can also go in ${Houses.names(shown)}.`,
      shown,
    };
  }

  /** @param {boolean} startsInBox */
  ofLocked(startsInBox) {
    if (this.houses.length < 2) return { kinds: [], text: "The cells must lie in one box, and in one row or column." };
    return this.stray(this.shared.map((digit) => [[digit], [this.houses[startsInBox ? 1 : 0]]]));
  }

  /** @returns {Slip} */
  ofWidePointing() {
    if (!this.houses.length) return { kinds: [], text: "The cells must lie in one row, column, box or diagonal." };
    const slip = this.stray(
      this.shared.flatMap((digit) =>
        this.houses.map((house) => /** @type {[number[], House[]]} */ ([[digit], [house]])),
      ),
    );
    const text =
      "Those are all of a digit's places there. But they remove nothing that plain pointing or claiming would not.";
    return slip.isSound ? { ...slip, text } : slip;
  }

  /**
   * @param {boolean} isNaked
   * @param {number} size
   * @returns {Slip}
   */
  ofSubset(isNaked, size) {
    const { cells, digits, houses } = this;
    if (cells.length !== size)
      return { kinds: [], text: `This pattern has ${size} cells, and you chose ${cells.length}.` };
    if (!houses.length) return this.apart();
    if (isNaked) {
      const text = `Those ${size} cells have ${digits.length} digits between them: ${Houses.list(digits)}.`;
      return digits.length > size ? { kinds: ["extra-digit"], text } : Shapes.idle();
    }
    const spread = (/** @type {House} */ house, /** @type {number} */ digit) =>
      this.slips.places(house, digit).filter((cell) => !cells.includes(cell)).length;
    const tightest = (/** @type {House} */ house) => digits.toSorted((a, b) => spread(house, a) - spread(house, b));
    return this.stray(houses.map((house) => [tightest(house).slice(0, size), [house]]));
  }

  /** @param {number} size */
  ofFish(size) {
    const lines = ["row", "column"].map((kind) => this.slips.houses.touching(this.cells, kind));
    if (lines.some(({ length }) => length !== size)) {
      const [rows, columns] = lines.map(({ length }) => length);
      return {
        kinds: [],
        text: `The cells must lie in ${size} rows and ${size} columns. Yours take ${rows} and ${columns}.`,
      };
    }
    /** @type {[number[], House[]][]} */
    const readings = this.shared.flatMap((digit) =>
      lines.map((houses) => /** @type {[number[], House[]]} */ ([[digit], houses])),
    );
    return this.stray(readings);
  }

  /** @returns {Slip | undefined} */
  ofRectangle() {
    const { cells } = this;
    const [rows, columns, boxes] = ["row", "column", "box"].map(
      (kind) => this.slips.houses.touching(cells, kind).length,
    );
    if (cells.length !== 4 || rows !== 2 || columns !== 2)
      return { kinds: [], text: "Choose the four corners of a rectangle." };
    const shown = cells.filter((cell) => this.slips.task.givens[cell] !== ".");
    if (shown.length) return { kinds: ["given"], text: `${CellButtons.nameOf(shown[0])} is a given.`, shown };
    if (boxes === 4) return { kinds: ["boxes"], text: "That rectangle lies in four boxes." };
  }

  /** @returns {Slip | undefined} */
  ofLoop() {
    const within = (/** @type {House} */ house) => this.cells.filter((cell) => house.cells.includes(cell));
    const odd = this.slips.houses.all.find((house) => ![0, 2].includes(within(house).length));
    if (!odd) return;
    const shown = within(odd);
    return {
      kinds: [odd.kind],
      text: `You have ${shown.length} of the cells in ${odd.name}, and a loop has two or none.`,
      shown,
    };
  }

  /** @returns {Slip | undefined} */
  ofTwoPairs() {
    if (this.cells.length !== 4)
      return { kinds: [], text: `This pattern has 4 cells, and you chose ${this.cells.length}.` };
    const [first, ...rest] = this.cells;
    const pairings = rest.flatMap((second) => {
      const others = this.slips.houses.holding(rest.filter((cell) => cell !== second));
      return this.slips.houses.holding([first, second]).flatMap((house) => others.map((other) => [house, other]));
    });
    if (!pairings.length) return { kinds: [], text: "The cells must be two pairs, each in one row, column or box." };
    const slip = this.stray(
      this.shared.flatMap((digit) => pairings.map((houses) => /** @type {[number[], House[]]} */ ([[digit], houses]))),
    );
    // Two sound pairs may still be some other pattern, or none.
    return slip.isSound ? undefined : slip;
  }
}
