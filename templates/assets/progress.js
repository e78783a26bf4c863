/** The exercises that the learner has solved, kept in the browser. */
const Progress = {
  KEY: "whydoku-course",

  /**
   * None if storage is off, or holds something that this release cannot read and so must leave alone.
   * @returns {{v: 1, solved: Record<string, number[]>}?}
   */
  read() {
    try {
      const stored = JSON.parse(localStorage.getItem(Progress.KEY) ?? '{"v":1,"solved":{}}');
      return stored.v === 1 && Object.values(stored.solved).every(Array.isArray) ? stored : null;
    } catch {
      return null;
    }
  },

  /** @param {string} lesson */
  of: (lesson) => Progress.read()?.solved[lesson] ?? [],

  /**
   * Gives whether it was kept.
   * @param {string} lesson
   * @param {number} exercise counted from 1
   */
  add(lesson, exercise) {
    const stored = Progress.read();
    if (!stored) return false;
    stored.solved[lesson] = [...new Set([...Progress.of(lesson), exercise])].sort();
    try {
      localStorage.setItem(Progress.KEY, JSON.stringify(stored));
      return true;
    } catch {
      return false;
    }
  },

  /**
   * Draws now, and whenever another tab, or a page further on in this one, may have made progress.
   * @param {() => void} draw
   */
  watch(draw) {
    for (const type of ["storage", "pageshow"]) addEventListener(type, draw);
    draw();
  },
};
