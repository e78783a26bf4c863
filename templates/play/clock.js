/** Counts the time for which a game is in view and in play. */
class Clock {
  static TICK = 1000;

  tickedAt = Date.now();

  /**
   * @param {GameStore} store
   * @param {Player} player
   */
  constructor(store, player) {
    this.store = store;
    this.player = player;
    this.face = find("#clock", HTMLElement);
    setInterval(() => this.tick(), Clock.TICK);
  }

  tick() {
    const { saved, game, screen } = this.player;
    const now = Date.now();
    const isRunning = game.isPlaying && !game.isSolved && !screen.hidden && !document.hidden;
    if (isRunning && this.store.textOf(saved.id)) {
      const { played, countedAt } = this.store.timeOf(saved.id);
      // Two windows on one game share each second, and a device that slept has not played.
      const passed = Math.min(now - Math.max(this.tickedAt, countedAt), 2 * Clock.TICK);
      this.store.setTime(saved.id, { played: played + Math.max(0, passed), countedAt: now });
    }
    this.tickedAt = now;
    this.draw();
  }

  draw() {
    this.face.textContent = Clock.text(this.store.timeOf(this.player.saved.id).played);
  }

  /** @param {number} milliseconds */
  static text(milliseconds) {
    const seconds = Math.round(milliseconds / 1000);
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map((part) =>
      `${Math.floor(part)}`.padStart(2, "0"),
    );
    return parts.join(":").replace(/^(00:)?0?/, "");
  }
}
