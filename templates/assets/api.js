// The page's only way to the engine. A WebAssembly build would replace just this file.

/**
 * A report in the `board` format.
 * @typedef {object} Drawing
 * @property {string} status
 * @property {string?} text
 * @property {string} notes
 * @property {boolean} isMistaken
 * @property {{level: string, score: number}?} grade
 * @property {{lead: string, rest: string}} difficulty null where there is no grade
 * @property {string[]} working
 * @property {Named?} hardest
 * @property {Named?} technique
 * @property {{cells: string[]}?} evidence
 * @property {Repair[]} repairs
 * @property {Layers} layers
 * @property {Still[]} frames
 */

/** @typedef {{text: string, givens: string, solution: string}} Repair the puzzle as it may have been meant */

/** @typedef {{name: string, lesson: string?}} Named a technique */

/**
 * @typedef {object} Still one step, ready to draw
 * @property {number} id the number that later steps cite it by
 * @property {string} [about] the cell whose mistake it helps to show
 * @property {number} depth
 * @property {Named} technique
 * @property {{text: string, claim: number?}[]} lines
 * @property {number[]} place candidates, each as 9 * cell + digit - 1
 * @property {number[]} eliminate
 * @property {string} grid
 * @property {number[]} marks
 * @property {number[]} supposed the cells whose digits rest on a guess
 * @property {Layers} layers
 * @property {Record<string, string>} links the path of each claim of a chain
 */

/** @typedef {{count: number, puzzle: string, candidates: string?, entries: string, has_marks: boolean, marks: number[]}} Reading */

// biome-ignore lint/correctness/noUnusedVariables: the scripts that follow it in the page use it
const engine = {
  /**
   * The answer as text. A refusal is thrown, with its cause as the message.
   * @param {string} route
   * @param {object} request
   */
  async text(route, request) {
    const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request) };
    const response = await fetch(`api/${route}`, options).catch(() => {
      throw new Error("whydoku does not answer. Is whydoku serve still running? Your game is kept");
    });
    if (!response.ok) throw new Error((await response.json()).error);
    return response.text();
  },

  /**
   * @param {"explain" | "hint" | "steps"} route
   * @param {object} request
   * @returns {Promise<Drawing>}
   */
  async draw(route, request) {
    return JSON.parse(await this.text(route, { ...request, format: "board" }));
  },

  /**
   * @param {object} request
   * @returns {Promise<Reading>}
   */
  async read(request) {
    return JSON.parse(await this.text("read", request));
  },
};
