// Moves through the steps. The list in the page is the walkthrough; this only drives the board.
(() => {
  /**
   * @typedef {object} Frame
   * @property {number[]} [place] candidates, each as 9 * cell + digit - 1
   * @property {number[]} [eliminate]
   * @property {number} [branch] 1 opens a guess and -1 undoes it
   * @property {Layers} layers
   * @property {Record<string, string>} [links] the path of each claim of a chain
   * @property {Record<string, Layers>} [nested] the marks of each claim's own proof
   * @property {boolean} [marks] whether it points at pencil marks
   */

  /** @param {string} id */
  const data = (id) => JSON.parse(find(`#${id}`, HTMLScriptElement).text);
  /** @type {{isListing: boolean, givens: string, grid: string, marks: number[]}} */
  const start = data("start");
  /** @type {Frame[]} */
  const frames = data("frames");
  const items = [...document.querySelectorAll(".step")];
  const viewer = find(".viewer", HTMLElement);
  const board = new Board(find(".board", SVGSVGElement, viewer));
  const marksSwitch = find("#marks", HTMLInputElement);
  /** The step on the board, as a place in `items` counted from 1; 0 is the start. */
  let at = 0;

  /**
   * The folds around an element, innermost first.
   * @param {Element | undefined} element
   * @returns {HTMLDetailsElement[]}
   */
  function foldsAround(element) {
    const fold = element?.parentElement?.closest("details");
    return fold ? [fold, ...foldsAround(fold)] : [];
  }

  /** @param {Element | null | undefined} fold */
  function restSwitch(fold) {
    const box = fold?.querySelector(":scope > .rest > input");
    return box instanceof HTMLInputElement ? box : null;
  }

  /**
   * The switches that are off and keep a step out of its refutation.
   * @param {Element | null | undefined} element
   * @returns {HTMLInputElement[]}
   */
  function switchesHiding(element) {
    const fold = element?.closest(".aside")?.parentElement?.closest("details");
    const box = restSwitch(fold);
    return box ? [...(box.checked ? [] : [box]), ...switchesHiding(fold)] : [];
  }

  /** The board as the current step finds it, with the digit that it places. */
  function currentState() {
    let state = Board.stateOf(start);
    /** @type {BoardState[]} */
    const suspended = [];
    // A step that was asked for may rest on others that are still left out.
    const takesAll = foldsAround(items[at - 1]).some((fold) => restSwitch(fold)?.checked);
    frames.slice(0, at).forEach((frame, index) => {
      const isCurrent = index === at - 1;
      if (start.isListing && !isCurrent) return;
      if (!takesAll && switchesHiding(items[index]).length) return;
      if (frame.branch === 1) suspended.push(structuredClone(state));
      if (frame.branch === -1) state = suspended.pop() ?? state;
      if (isCurrent && frame.marks) return;
      for (const candidate of frame.eliminate ?? []) {
        state.marks[Math.floor(candidate / 9)] &= ~(1 << (candidate % 9));
      }
      for (const candidate of frame.place ?? []) {
        const cell = Math.floor(candidate / 9);
        state.digits[cell] = (candidate % 9) + 1;
        state.kinds[cell] = suspended.length ? "supposed" : "deduced";
        state.marks = state.marks.map((marks, other) =>
          Board.areInOneHouse(cell, other) ? marks & ~(1 << (candidate % 9)) : marks,
        );
      }
    });
    return state;
  }

  /** @param {Element | null} [link] the sentence of a chain whose link to pick out */
  function draw(link) {
    const frame = frames[at - 1];
    const state = currentState();
    if (!marksSwitch.checked && !frame?.marks) state.marks.fill(0);
    /** @param {Element | null | undefined} line */
    const claimOf = (line) => line?.getAttribute("data-claim") ?? "";
    // A nested proof has the board to itself, from the line that states its result down.
    const owner = claimOf(link?.closest("details.line")?.firstElementChild);
    const layers = frame?.nested?.[claimOf(link)] ?? frame?.nested?.[owner] ?? frame?.layers;
    board.draw(state, layers ?? {}, frame?.links?.[claimOf(link)]);
  }

  marksSwitch.addEventListener("change", () => draw());
  find(".options", HTMLElement).hidden = false;
  draw();
  if (!items.length) return;

  const slider = find("#slider", HTMLInputElement);
  const previous = find("#previous", HTMLButtonElement);
  const next = find("#next", HTMLButtonElement);
  const current = find("#current", HTMLElement);
  const welcome = current.textContent ?? "";
  /** @type {Set<HTMLDetailsElement>} the folds that stepping opened, and will close again */
  const openedOnTheWay = new Set();
  /** @type {Set<HTMLInputElement>} */
  const switchedOnTheWay = new Set();

  /** @param {Element | undefined} item */
  function reveal(item) {
    const folds = foldsAround(item);
    for (const fold of openedOnTheWay) {
      if (!folds.includes(fold) && openedOnTheWay.delete(fold)) fold.open = false;
    }
    for (const box of switchedOnTheWay) {
      if (!folds.some((fold) => restSwitch(fold) === box) && switchedOnTheWay.delete(box)) box.checked = false;
    }
    for (const fold of folds.filter((fold) => !fold.open)) {
      fold.open = true;
      openedOnTheWay.add(fold);
    }
    for (const box of switchesHiding(item)) {
      box.checked = true;
      switchedOnTheWay.add(box);
    }
  }

  /** @param {Element | undefined} item */
  function narrate(item) {
    if (!item) {
      current.replaceChildren(welcome);
      slider.setAttribute("aria-valuetext", "The start");
      return;
    }
    const name = `Step ${find(".number", HTMLElement, item).textContent}`;
    const suppositions = foldsAround(item)
      .filter((fold) => fold.matches(".refutation") && fold.querySelector(":scope > ol > :last-child") !== item)
      .map((fold) => find("summary b", HTMLElement, fold).textContent);
    const context = Object.assign(document.createElement("small"), { className: "context" });
    context.textContent = [`${name}.`, ...suppositions.reverse()].join(" ");
    current.replaceChildren(context, find("div", HTMLElement, item).cloneNode(true));
    for (const link of current.querySelectorAll(".link")) link.setAttribute("tabindex", "0");
    slider.setAttribute("aria-valuetext", name);
  }

  /** @param {Element | undefined} item */
  function markProfile(item) {
    /** @param {string | null | undefined} anchor */
    const numberIn = (anchor) => Number(anchor?.split("-")[1]);
    const bars = [...document.querySelectorAll(".profile a")];
    const here = bars.filter((bar) => numberIn(bar.getAttribute("href")) <= numberIn(item?.id)).pop();
    for (const bar of bars) bar.classList.toggle("here", bar === here);
  }

  const isBesideList = () => getComputedStyle(viewer).position === "sticky";

  /**
   * @param {number} place
   * @param {boolean} [followsList] whether to scroll the list to it
   */
  function show(place, followsList = true) {
    items[at - 1]?.removeAttribute("aria-current");
    at = place;
    const item = items[at - 1];
    item?.setAttribute("aria-current", "step");
    reveal(item);
    narrate(item);
    markProfile(item);
    find("#key", HTMLElement).dataset.inks = frames[at - 1]?.marks ? Object.keys(frames[at - 1].layers).join(" ") : "";
    draw();
    slider.value = String(at);
    previous.setAttribute("aria-disabled", String(at === 0));
    next.setAttribute("aria-disabled", String(at === items.length));
    if (followsList && isBesideList()) item?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} place */
  function go(place) {
    show(place);
    try {
      history.replaceState(null, "", at ? `#${items[at - 1].id}` : "#top");
    } catch {
      // Some browsers refuse a rapid run of these; the address then lags behind.
    }
  }

  /** @param {number} direction */
  function move(direction) {
    let place = at + direction;
    while (switchesHiding(items[place - 1]).length) place += direction;
    if (place >= 0 && place <= items.length) go(place);
  }

  function followAddress() {
    const place = items.findIndex((item) => `#${item.id}` === location.hash) + 1;
    show(place);
    if (place && !isBesideList()) viewer.scrollIntoView();
  }

  // The chart stays in view beside the board, for the next bar to be picked.
  document.querySelector(".profile")?.addEventListener("click", (event) => {
    const anchor = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
    if (!anchor || (event instanceof MouseEvent && (event.ctrlKey || event.metaKey || event.shiftKey))) return;
    event.preventDefault();
    history.pushState(null, "", anchor);
    show(items.findIndex((item) => `#${item.id}` === anchor) + 1, false);
    viewer.scrollIntoView();
  });
  previous.addEventListener("click", () => move(-1));
  next.addEventListener("click", () => move(1));
  slider.addEventListener("input", () => go(Number(slider.value)));
  addEventListener("hashchange", followAddress);
  document.addEventListener("keydown", (event) => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    move(direction);
  });

  const list = find(".steps", HTMLElement);
  list.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element) || target.closest("a") || !getSelection()?.isCollapsed) return;
    const item = target.closest(".step");
    if (item && item !== items[at - 1]) go(items.indexOf(item) + 1);
  });
  list.addEventListener("change", () => {
    while (switchesHiding(items[at - 1]).length) items[--at].removeAttribute("aria-current");
    draw();
    if (at && !items[at - 1].hasAttribute("aria-current")) go(at);
  });

  for (const type of ["pointerover", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      const link = target instanceof Element ? target.closest("#current .link, [aria-current] .link") : null;
      const picked = document.querySelector(".link.picked");
      if (link === picked) return;
      picked?.classList.remove("picked");
      link?.classList.add("picked");
      draw(link);
    });
  }

  // Paper gets the puzzle and every step, wherever the reader had got to.
  addEventListener("beforeprint", () => {
    const place = at;
    const closed = [...list.querySelectorAll("details")].filter((fold) => fold.closest(".entries") && !fold.open);
    at = 0;
    draw();
    at = place;
    for (const fold of closed) fold.open = true;
    const restore = () => {
      for (const fold of closed) fold.open = false;
      draw();
    };
    addEventListener("afterprint", restore, { once: true });
  });

  current.hidden = find(".controls", HTMLElement).hidden = false;
  followAddress();
  // The browser scrolls to the address itself once the page has loaded.
  addEventListener("load", () => requestAnimationFrame(followAddress));
})();
