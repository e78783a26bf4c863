/** @typedef {Record<string, string>} Patch the parts of a game that a move changed, by their place */

/** @typedef {{givens: string, rules?: string, lead: string, tier: string, minutes: number?}} About how hard those givens are */

/** A game with all that is kept of it. `docs/board.md` describes the stored form. */
class SavedGame {
  /** Where a patch has the rules. */
  static RULES = 83;
  static MOST_UNDONE = 1000;

  /** @type {Patch[]} */
  past = [];
  /** @type {Patch[]} */
  future = [];
  /** @type {About?} */
  about = null;
  /** @type {Named[]} the techniques that help has shown */
  lessons = [];
  playedAt = Date.now();

  /** @param {Game} game */
  constructor(game, id = Date.now().toString(36) + Math.random().toString(36).slice(2, 8)) {
    this.id = id;
    this.game = game;
    /** How it came in, so that the same link leads back to it. */
    this.origin = SavedGame.originOf(game);
  }

  /** @param {Game} game */
  static originOf(game) {
    return game.with({ isPlaying: true }).toText();
  }

  toText() {
    const { game, origin, past, future, about, lessons, playedAt } = this;
    const position = { game: game.toText(), rubbedOut: Game.marksToText(game.rubbedOut) };
    // An earlier whydoku would undo its way to the digits of another grid, and not to its rules.
    const hasRules = game.rules.text || [...past, ...future].some((patch) => SavedGame.RULES in patch);
    return JSON.stringify({ v: hasRules ? 2 : 1, ...position, origin, past, future, about, lessons, playedAt });
  }

  /**
   * @param {string} id
   * @param {string} text
   */
  static fromText(id, text) {
    const { v, game, rubbedOut, origin, past, future, about, lessons, playedAt } = JSON.parse(text);
    if (v !== 1 && v !== 2) throw new Error(`its version is ${v}, and this whydoku reads 1 and 2`);
    if (![past, future, lessons].every(Array.isArray)) throw new Error("its history is damaged");
    const saved = new SavedGame(Game.fromText(game).with({ rubbedOut: Game.marksFromText(rubbedOut) }), id);
    return Object.assign(saved, { origin, past, future, about, lessons, playedAt });
  }

  /** What is known of the puzzle as it now stands. */
  get difficulty() {
    const { about, game } = this;
    return about?.givens === game.givens && (about.rules ?? "") === game.rules.text ? about : null;
  }

  /**
   * A part for each cell of the frame, then the flags, the puzzle's own marks and the rules.
   * @param {Game} game
   */
  static partsOf(game) {
    const marks = (/** @type {number} */ bits) => bits.toString(32).padStart(2, "0");
    const cells = Rules.FRAME.map(
      (cell) => game.givens[cell] + game.entries[cell] + marks(game.marks[cell]) + marks(game.rubbedOut[cell]),
    );
    return [...cells, (game.isPlaying ? "p" : "") + (game.trustsMarks ? "t" : ""), game.candidates, game.rules.text];
  }

  /**
   * @param {Game} from
   * @param {Game} to
   * @returns {Patch}
   */
  static patch(from, to) {
    const before = SavedGame.partsOf(from);
    return Object.fromEntries([...SavedGame.partsOf(to).entries()].filter(([at, part]) => part !== before[at]));
  }

  /**
   * @param {Game} game
   * @param {Patch} patch
   */
  static patched(game, patch) {
    const parts = SavedGame.partsOf(game).map((part, at) => patch[at] ?? part);
    const [flags, candidates, rules] = parts.splice(Rules.FRAME.length);
    /** @type {(start: number, end: number) => string} */
    const column = (start, end) => parts.map((part) => part.slice(start, end)).join("");
    return new Game().with({
      rules: rules ? Rules.fromText(rules) : Rules.CLASSIC,
      givens: column(0, 1),
      entries: column(1, 2),
      marks: Game.marksFromText(column(2, 4)),
      rubbedOut: Game.marksFromText(column(4, 6)),
      candidates,
      isPlaying: flags.includes("p"),
      trustsMarks: flags.includes("t"),
    });
  }

  /** @param {Game} game */
  move(game) {
    const back = SavedGame.patch(game, this.game);
    if (!Object.keys(back).length) return;
    this.past = [...this.past, back].slice(-SavedGame.MOST_UNDONE);
    Object.assign(this, { game, future: [], playedAt: Date.now() });
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /**
   * @param {Patch[]} from
   * @param {Patch[]} to
   */
  travel(from, to) {
    const patch = from.pop();
    if (!patch) return;
    const game = SavedGame.patched(this.game, patch);
    to.push(SavedGame.patch(game, this.game));
    Object.assign(this, { game, playedAt: Date.now() });
  }

  /** From here on Undo takes back the player's moves, and never the typing of a given. */
  beginPlay() {
    const [{ givens }, rules] = [this.game, this.game.rules.tidied];
    const positions = [this.game.with({ rules, isPlaying: true })];
    while (this.past.length) {
      this.undo();
      if (this.game.isPlaying && this.game.rules.text === rules.text) positions.unshift(this.game.withGivens(givens));
    }
    Object.assign(this, { game: positions[0], future: [] });
    for (const position of positions) this.move(position);
  }
}
