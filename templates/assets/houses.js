/** @typedef {{kind: string, name: string, cells: number[]}} House */

/** The rows, columns and boxes, and the words for what lies in them. A mark is 9 * cell + digit - 1. */
const Houses = {
  /** @type {House[]} */
  all: ["row", "column", "box"].flatMap((kind, which) =>
    Array.from({ length: 9 }, (_, number) => ({
      kind,
      name: `${kind} ${number + 1}`,
      cells: [...Array(81).keys()].filter((cell) => {
        const [row, column] = [Math.floor(cell / 9), cell % 9];
        return [row, column, row - (row % 3) + Math.floor(column / 3)][which] === number;
      }),
    })),
  ),

  /** @param {number[]} cells */
  holding: (cells) => Houses.all.filter((house) => cells.every((cell) => house.cells.includes(cell))),

  /**
   * @param {number[]} cells
   * @param {string} kind
   */
  touching: (cells, kind) =>
    Houses.all.filter((house) => house.kind === kind && cells.some((cell) => house.cells.includes(cell))),

  /** @param {number} mark */
  cellOf: (mark) => Math.floor(mark / 9),

  /** @param {number} mark */
  digitOf: (mark) => (mark % 9) + 1,

  /**
   * Whether two marks cannot both be true.
   * @param {number} a
   * @param {number} b
   */
  clash(a, b) {
    const [here, there] = [a, b].map(Houses.cellOf);
    return here === there ? a !== b : a % 9 === b % 9 && Board.areInOneHouse(here, there);
  },

  /** @param {number} mark */
  spell: (mark) => `the ${Houses.digitOf(mark)} in ${CellButtons.nameOf(Houses.cellOf(mark))}`,

  /** @param {number} digit */
  a: (digit) => `${digit === 8 ? "an" : "a"} ${digit}`,

  /**
   * @param {(string | number)[]} items
   * @param {"conjunction" | "disjunction"} type
   */
  list: (items, type = "conjunction") => new Intl.ListFormat("en-GB", { type }).format(items.map(String)),

  /**
   * @param {number[]} cells
   * @param {"conjunction" | "disjunction"} [type]
   */
  names: (cells, type) => Houses.list(cells.map(CellButtons.nameOf), type),
};
