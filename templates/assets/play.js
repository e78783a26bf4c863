// Joins the board to the engine: the grade, the questions, and what can be taken away.
(() => {
  const FEWEST_GIVENS = 17;
  const verdict = find("#verdict", HTMLElement);
  const player = new Player((before) => {
    const { game } = player;
    if (game.puzzle !== before.puzzle) showGrade();
    if (game.isPlaying && !game.grid.includes(".") && game.grid !== before.grid) player.ask(check);
  });
  const sources = new Sources(player, start);

  /** The last walkthrough asked for, which tells the grade or what is wrong. */
  let graded = { puzzle: "", drawing: /** @type {Promise<Drawing>?} */ (null) };

  /** @param {Game} game */
  function grade({ puzzle }) {
    if (graded.drawing && graded.puzzle === puzzle) return graded.drawing;
    const drawing = engine.draw("explain", { puzzle });
    graded = { puzzle, drawing };
    drawing.catch(() => Object.assign(graded, { drawing: null }));
    return drawing;
  }

  async function showGrade() {
    const { game } = player;
    const count = game.givens.replaceAll(".", "").length;
    const givens = `${count} given${count === 1 ? "" : "s"}`;
    verdict.replaceChildren(count ? givens : "");
    if (count < FEWEST_GIVENS && !game.candidates) return;
    // A puzzle that is still being typed is faulty, which is not worth saying yet.
    const found = await grade(game).catch(() => null);
    if (!found?.grade || game.puzzle !== player.game.puzzle) return;
    /** @type {(tag: string, textContent: string, className?: string) => HTMLElement} */
    const element = (tag, textContent, className = "") =>
      Object.assign(document.createElement(tag), { textContent, className });
    const { lead, rest } = found.difficulty;
    verdict.replaceChildren(`${lead} `, element("span", found.grade.level, "level"));
    if (found.hardest) verdict.append(" Hardest: ", Help.named(found.hardest));
    find("#about", HTMLElement).textContent = `${rest} It has ${givens}.`;
    find("#working", HTMLElement).replaceChildren(...found.working.map((sentence) => element("p", sentence)));
  }

  /**
   * Plays a game if its puzzle is sound, and else shows why it is not.
   * @param {Game} game
   */
  function start(game) {
    player.move(game);
    player.ask(async (_, isCurrent) => {
      const found = await grade(game);
      if (!isCurrent()) return;
      if (found.status === "ok") {
        player.set(game.with({ isPlaying: true }));
        player.cells.choose(Math.max(0, game.grid.indexOf(".")));
        player.draw();
        return void showGrade();
      }
      player.game = game.with({ isPlaying: false });
      // The entries are no part of the grade, but one of them may clash too.
      const hasProgress = game.entries !== Game.NOTHING || game.trustsMarks;
      if (hasProgress) return said(await engine.draw("explain", game.request));
      const answer = said(found);
      // A half-played grid that is pasted in has its entries taken for givens.
      const mayHoldEntries = found.status !== "multiple-solutions" && !game.candidates;
      return mayHoldEntries
        ? { ...answer, aside: "Are some digits your own? Erase them, and enter them in play." }
        : answer;
    });
  }

  /**
   * A fault with its repairs, or the player's mistakes with any reasons to step through.
   * @param {Drawing} found
   * @returns {Answer}
   */
  function said({ text, layers, frames, repairs }) {
    const offers = repairs.map((repair) => ({ text: repair.text, take: () => mend(repair) }));
    const words = [text ?? "", offers.length ? " Press the one that your original has:" : ""];
    return { words, isBad: true, layers, frames, offers, startsOnOwnBoard: true };
  }

  /** @param {Repair} repair */
  function mend(repair) {
    const before = player.game;
    const game = before.repaired(repair);
    const lost = Game.CELLS.filter((cell) => before.entries[cell] !== "." && before.entries[cell] !== game.grid[cell]);
    const erased =
      lost.length === 1 ? "One entry no longer fits and is" : `${lost.length} entries no longer fit and are`;
    player.move(game);
    player.ask(async () => ({
      words: [
        `Changed: ${repair.text[0].toLowerCase()}${repair.text.slice(1)}. `,
        lost.length ? `${erased} erased. ` : "",
        "Undo takes that back.",
      ],
    }));
  }

  /** @param {Drawing} found */
  const isTrouble = (found) => found.isMistaken || found.status !== "ok";

  /**
   * @param {Game} game
   * @param {number} reveal
   */
  const hintOf = (game, reveal) => engine.draw("hint", { ...game.request, reveal, trust_marks: game.trustsMarks });

  /** @param {Game} game */
  async function check(game) {
    const found = await hintOf(game, 3);
    if (isTrouble(found)) return said(found);
    if (!game.grid.includes(".")) return { words: [found.text ?? ""] };
    return {
      words: [game.entries === Game.NOTHING ? "You have entered nothing yet." : "Every entry is right so far."],
    };
  }

  /**
   * The game with these steps made. What lies inside a guess is rubbed out again, so it is skipped.
   * @param {Game} game
   * @param {Still[]} frames
   */
  function withSteps(game, frames) {
    let next = game;
    for (const { eliminate, place } of frames.filter(({ depth }) => !depth)) {
      for (const gone of eliminate) next = next.pencil(Math.floor(gone / 9), (gone % 9) + 1, false);
      for (const placed of place) {
        next = next.write(Math.floor(placed / 9), (placed % 9) + 1);
        player.cells.choose(Math.floor(placed / 9));
      }
    }
    return next;
  }

  /** @param {number} reveal */
  function hint(reveal) {
    player.ask(async (game) => {
      const found = await hintOf(game, reveal);
      const { text, technique, layers, frames } = found;
      if (reveal < 3 && layers.paths.length && found.status === "ok") {
        const lesson = technique?.lesson ? [" Lesson: ", Help.named(technique), "."] : [];
        return { words: [text ?? "", ...lesson], isBad: found.isMistaken, layers, more: () => hint(reveal + 1) };
      }
      if (isTrouble(found)) return said(found);
      if (!frames.length) return { words: [text ?? ""] };
      return {
        words: frames.length > 1 ? [text ?? ""] : [],
        frames,
        apply: () => player.move(withSteps(game, frames)),
      };
    });
  }

  /** @param {Game} game */
  async function filledIn(game) {
    const { marks } = await engine.read(game.request);
    return game.with({ marks, trustsMarks: true });
  }

  /**
   * Makes steps on the board, with pencil marks for their removals to show in.
   * @param {Still[]} frames
   */
  function apply(frames) {
    player.ask(async (game, isCurrent) => {
      const marked = frames.some(({ depth, eliminate }) => !depth && eliminate.length) ? await filledIn(game) : game;
      if (isCurrent()) player.move(withSteps(marked, frames));
      return undefined;
    });
  }

  /**
   * @param {Game} game
   * @param {object} options
   * @returns {Promise<Answer>}
   */
  async function walkthrough(game, options) {
    const found = await engine.draw("explain", { ...game.request, ...options });
    if (isTrouble(found)) return check(player.game);
    const { frames } = found;
    return {
      words: ["Here is the rest, step by step. Apply writes in all up to the step shown."],
      frames,
      apply: frames.length ? (last) => apply(frames.slice(0, frames.indexOf(last) + 1)) : undefined,
    };
  }

  /**
   * @param {string} name
   * @param {string} route
   * @param {object} options
   */
  function save(name, route, options) {
    player.ask(async ({ puzzle }) => {
      download(name, await engine.text(route, { puzzle, ...options }));
      return { words: [`Your browser has saved ${name}.`] };
    });
  }

  onClick("#done", () => start(player.game));
  onClick("#edit", () => player.move(player.game.with({ isPlaying: false })));
  onClick("#restart", () => {
    const { givens, candidates } = player.game;
    player.move(new Game().with({ givens, candidates, isPlaying: true }));
  });
  onClick("#hint", () => (player.help.answer?.more ?? (() => hint(1)))());
  onClick("#check", () => player.ask(check));
  onClick("#why", () =>
    player.ask(async (game) => {
      const cell = player.cells.chosen;
      const name = CellButtons.nameOf(cell);
      if (game.givens[cell] !== ".") return { words: [`${name} is a given. Choose another cell, and ask again.`] };
      const answer = game.entries[cell] === "." ? null : await check(game);
      if (answer && "isBad" in answer) return answer;
      const { frames = [], ...rest } = await walkthrough(game.write(cell, 0), { cell: name });
      if (rest.isBad) return { ...rest, frames };
      const steps = frames.length === 1 ? "One step shows it." : `It rests on these ${frames.length} steps.`;
      return { words: [`${name} is ${(frames[frames.length - 1].place[0] % 9) + 1}. ${steps}`], frames };
    }),
  );
  onClick("#else", () =>
    player.ask(async (game) => {
      const found = await engine.draw("steps", game.request);
      if (isTrouble(found) || !game.grid.includes(".")) return check(game);
      const { frames } = found;
      if (!frames.length) return { words: ["No technique applies here. A hint will show what to try."] };
      return {
        words: ["Any of these could be next. The easiest come first."],
        frames,
        areAlternatives: true,
        apply: (frame) => apply([frame]),
      };
    }),
  );
  onClick("#rest", () => player.ask((game) => (game.grid.includes(".") ? walkthrough(game, {}) : check(game))));
  onClick("#fill", () =>
    player.ask(async (game, isCurrent) => {
      const filled = await filledIn(game);
      if (isCurrent()) player.move(filled);
      return undefined;
    }),
  );
  onClick("#wipe", () => player.move(player.game.with({ marks: new Game().marks, trustsMarks: false })));
  onClick("#trust", () => player.move(player.game.with({ trustsMarks: !player.game.trustsMarks })));
  onClick("#save-html", () => save("walkthrough.html", "explain", { format: "html" }));
  onClick("#save-json", () => save("walkthrough.json", "explain", {}));
  onClick("#save-sheet", () => save("worksheet.html", "print", {}));
  onClick("#share", () =>
    player.ask(async (game) => {
      const value = `${location.origin}${location.pathname}#${game.toText()}`;
      const field = Object.assign(document.createElement("input"), {
        type: "text",
        readOnly: true,
        value,
        ariaLabel: "The link",
      });
      const words = await navigator.clipboard.writeText(value).then(
        () => "Copied. ",
        () => "Copy this link. ",
      );
      return {
        words: [words, "It holds the puzzle and your progress, and opens wherever whydoku serve runs. ", field],
      };
    }),
  );

  function followLink() {
    const fragment = location.hash.slice(1);
    if (!fragment) return;
    // From here on it is the saved game that a reload opens.
    history.replaceState(null, "", location.pathname);
    sources.attempt(async () => start(Sources.linked(fragment)));
  }

  player.draw();
  try {
    const saved = localStorage.getItem(Player.STORE);
    if (saved) player.set(Game.fromText(saved));
  } catch (error) {
    player.help.show({ words: ["The saved game cannot be opened. ", sentence(error)], isBad: true });
  }
  addEventListener("hashchange", followLink);
  followLink();
})();
