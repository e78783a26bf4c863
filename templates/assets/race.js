// Runs the three solvers on one clock.
(() => {
  const sections = [...document.querySelectorAll(".lane")];
  const boards = sections.map((section) => new Board(find(".board", SVGSVGElement, section)));
  const [puzzle, speed] = ["#puzzle", "#speed"].map((id) => find(id, HTMLSelectElement));
  const play = find("#play", HTMLElement);
  /** @type {Lane[]} */
  let lanes = [];
  let steps = 0;
  /** The frame that is awaited, or 0 while paused. */
  let frame = 0;

  const isOver = () => lanes.every((lane) => lane.isDone);

  function pause() {
    cancelAnimationFrame(frame);
    frame = 0;
    play.textContent = "Play";
  }

  /** @param {number} more */
  function advance(more) {
    steps += more;
    for (const lane of lanes.filter((lane) => !lane.isDone && lane.at < Math.floor(steps))) {
      lane.advanceTo(Math.floor(steps));
      lane.draw();
    }
    if (!isOver()) return;
    pause();
    Progress.add("race", 1);
  }

  /** @param {number} before */
  function run(before) {
    frame = requestAnimationFrame((now) => {
      // A tab that was hidden goes on from where it was.
      const seconds = Math.max(0, Math.min(now - before, 250)) / 1000;
      run(now);
      advance(seconds * Number(speed.value));
    });
  }

  function restart() {
    pause();
    /** @type {{givens: string, lanes: string[]}} */
    const race = JSON.parse(find(`#race-${puzzle.value}`, HTMLScriptElement).text);
    lanes = sections.map((section, place) => new Lane(section, boards[place], race.givens, race.lanes[place]));
    steps = 0;
    for (const lane of lanes) lane.draw();
  }

  onClick("#play", () => {
    if (frame) return pause();
    if (isOver()) restart();
    play.textContent = "Pause";
    find(".race", HTMLElement).scrollIntoView({ block: "nearest" });
    run(performance.now());
  });
  onClick("#step", () => {
    pause();
    advance(1);
  });
  onClick("#restart", restart);
  puzzle.addEventListener("change", restart);
  find(".race", HTMLElement).hidden = false;
  find(".totals", HTMLElement).classList.add("on-paper");
  // A browser puts back the choice of puzzle only after the script has run.
  addEventListener("pageshow", ({ persisted }) => persisted || restart());
  restart();
})();
