/**
 * The games in the browser's storage. Each has a key of its own, and its time another, so no tab
 * writes over what it has not read. What cannot be stored is held until the page is left.
 */
class GameStore {
  static GAME = "whydoku-game-";
  static TIME = "whydoku-time-";
  /** The one game that the first release kept. */
  static ONLY_GAME = "whydoku-game";

  /** @type {Map<string, string>} */
  unsaved = new Map();
  storage = GameStore.browsersStorage();

  static browsersStorage() {
    try {
      return /** @type {Storage?} */ (localStorage);
    } catch {
      return null;
    }
  }

  /** Why games are not being kept, or nothing. */
  get trouble() {
    if (!this.storage) return "This browser's storage is off, so games are not saved. Keep a link instead.";
    const isFull = [...this.unsaved.keys()].some((key) => key.startsWith(GameStore.GAME));
    return isFull ? "Storage is full, so your moves are not saved. Delete old games on the home page." : "";
  }

  /** @param {string} key */
  read(key) {
    return this.unsaved.get(key) ?? this.storage?.getItem(key) ?? null;
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  write(key, text) {
    this.unsaved.set(key, text);
    try {
      this.storage?.setItem(key, text);
      if (this.storage) this.unsaved.delete(key);
    } catch {
      // It is full, which `trouble` tells.
    }
  }

  /** @param {string} id */
  textOf(id) {
    return this.read(GameStore.GAME + id);
  }

  /** @param {string} id */
  isKept(id) {
    return !this.unsaved.has(GameStore.GAME + id);
  }

  /** @param {SavedGame} saved */
  save(saved) {
    this.write(GameStore.GAME + saved.id, saved.toText());
  }

  /**
   * Null if there is none, or it cannot be read.
   * @param {string} id
   */
  game(id) {
    try {
      return SavedGame.fromText(id, this.textOf(id) ?? "");
    } catch {
      return null;
    }
  }

  get ids() {
    const keys = new Set([...Object.keys(this.storage ?? {}), ...this.unsaved.keys()]);
    return [...keys].filter((key) => key.startsWith(GameStore.GAME)).map((key) => key.slice(GameStore.GAME.length));
  }

  /** Those that can be read, the last played first. */
  get games() {
    return this.ids.flatMap((id) => this.game(id) ?? []).sort((a, b) => b.playedAt - a.playedAt);
  }

  /**
   * The game that a link or a pasted puzzle stands for, if it has been here before.
   * @param {Game} game
   */
  matching(game) {
    const origin = SavedGame.originOf(game);
    const games = this.games.filter((saved) => saved.game.puzzle === game.puzzle);
    const isBare = origin === game.fresh.toText();
    /** A link that the player copied earlier is a position that the game has gone on from. */
    const isSequel = (/** @type {SavedGame} */ saved) => isBare || saved.origin === origin || saved.game.buildsOn(game);
    return (
      games.find((saved) => !isBare && SavedGame.originOf(saved.game) === origin) ??
      games.find((saved) => !saved.game.isSolved && isSequel(saved))
    );
  }

  /**
   * The milliseconds played, and when they were last counted.
   * @param {string} id
   */
  timeOf(id) {
    const [played, countedAt = 0] = (this.read(GameStore.TIME + id) ?? "").split(" ").map((text) => Number(text) || 0);
    return { played, countedAt };
  }

  /**
   * @param {string} id
   * @param {{played: number, countedAt: number}} time
   */
  setTime(id, { played, countedAt }) {
    this.write(GameStore.TIME + id, `${played} ${countedAt}`);
  }

  /**
   * @param {string} id
   * @returns {() => void} brings it back
   */
  delete(id) {
    const keys = [GameStore.GAME + id, GameStore.TIME + id];
    const texts = keys.map((key) => this.read(key));
    for (const key of keys) {
      this.unsaved.delete(key);
      this.storage?.removeItem(key);
    }
    for (const [key, text] of [...this.unsaved]) this.write(key, text);
    return () => {
      for (const [at, text] of texts.entries()) if (text) this.write(keys[at], text);
    };
  }

  /** Moves the first release's game to the list. One that is damaged throws, and stays where it is. */
  takeOverOnlyGame() {
    const text = this.read(GameStore.ONLY_GAME);
    if (!text) return;
    const saved = new SavedGame(Game.fromText(text));
    const isNew = !saved.game.isBlank && !this.games.some(({ origin }) => origin === saved.origin);
    if (isNew) this.save(saved);
    if (this.isKept(saved.id)) this.storage?.removeItem(GameStore.ONLY_GAME);
  }
}
