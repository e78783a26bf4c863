// Sorts, filters and pages the table, whose rows are all in the page.
(() => {
  const ROWS_A_PAGE = 50;
  const table = find("#puzzles", HTMLTableElement);
  const headings = [...table.querySelectorAll("th")];
  const body = table.tBodies[0];
  const rows = [...body.rows];
  const menus = [find("#tier", HTMLSelectElement), find("#show", HTMLSelectElement)];
  const boxes = ["#least", "#most", "#search"].map((id) => find(id, HTMLInputElement));
  const [least, most, search] = boxes;
  const minutesColumn = find("#minutes", HTMLTableCellElement).cellIndex;
  const [earlier, later] = [find("#earlier", HTMLButtonElement), find("#later", HTMLButtonElement)];
  const collator = new Intl.Collator("en", { numeric: true });
  /** @param {number} count */
  const spelled = (count) => count.toLocaleString("en");

  /** @param {HTMLTableCellElement} cell a fault's reason spans columns, and sorts under none of them */
  const columnsOf = (cell) => (cell.colSpan > 1 ? Array(cell.colSpan).fill("") : [cell.textContent?.trim() ?? ""]);
  const texts = new Map(rows.map((row) => [row, [...row.cells].flatMap(columnsOf)]));

  /** Each menu and box by its id, `page`, and `sort` as a column's number with a minus for falling. */
  let view = new URLSearchParams();
  let ordered = { sort: 0, rows };
  let matching = rows;
  let page = 0;

  /** @param {number} sort */
  function sorted(sort) {
    const heading = headings[Math.abs(sort) - 1];
    if (!heading) return rows;
    const column = heading.cellIndex + Number(heading.dataset.by === "next");
    const order = heading.dataset.order?.split(" ");
    const keyOf = (/** @type {HTMLTableRowElement} */ row) => {
      if (heading.dataset.by === "own") return row.dataset.own ?? "";
      const [text = "", next = ""] = texts.get(row)?.slice(column, column + 2) ?? [];
      // Within a tier, the minutes beside it decide.
      return order && text ? String(order.indexOf(text) * 1000 + Number(next)) : text;
    };
    const keys = new Map(rows.map((row) => [row, keyOf(row)]));
    const isNumeric = [...keys.values()].every((key) => !Number.isNaN(Number(key)));
    return [...rows].sort((one, other) => {
      const [a, b] = [keys.get(one), keys.get(other)];
      // Rows with nothing in the column come last, whichever way it is sorted.
      if (!a || !b) return Number(!a) - Number(!b);
      return Math.sign(sort) * (isNumeric ? Number(a) - Number(b) : collator.compare(a, b));
    });
  }

  /** Paper has no menus, so it says in words which rows these are. */
  function describe() {
    const [tier, show] = menus.map((menu) => menu.value && menu.selectedOptions[0].text);
    const minutes = [least.value && `from ${least.value}`, most.value && `up to ${most.value}`]
      .filter(Boolean)
      .join(" ");
    const sought = search.value.trim();
    const filters = [tier && `tier ${tier}`, show, minutes && `${minutes} minutes`, sought && `containing “${sought}”`];
    const named = filters.filter(Boolean).join(", ");
    const heading = headings[Math.abs(ordered.sort) - 1]?.textContent;
    find("#clear", HTMLElement).hidden = !named;
    for (const section of document.querySelectorAll("section")) {
      const isAskedFor = section.dataset.kind?.split(" ").includes(menus[1].value);
      section.classList.toggle("on-screen", Boolean(named) && !isAskedFor);
    }
    find("#printed", HTMLElement).textContent =
      (named ? `Only ${named}: ${spelled(matching.length)} of ${spelled(rows.length)}.` : "") +
      (heading ? ` Sorted by ${heading}, ${ordered.sort > 0 ? "rising" : "falling"}.` : "");
  }

  function showPage() {
    const first = page * ROWS_A_PAGE;
    const shown = matching.slice(first, first + ROWS_A_PAGE);
    body.replaceChildren(...shown);
    const range = `${spelled(first + 1)} to ${spelled(first + shown.length)} of ${spelled(matching.length)}`;
    find("#shown", HTMLElement).textContent = shown.length ? range : "No puzzle matches";
    earlier.setAttribute("aria-disabled", String(first === 0));
    later.setAttribute("aria-disabled", String(first + ROWS_A_PAGE >= matching.length));
  }

  /** @returns {(row: HTMLTableRowElement) => boolean} */
  function filter() {
    // An option may stand for several kinds, of which a row needs one.
    const choices = menus.filter((menu) => menu.value).map((menu) => menu.value.split(" "));
    const [from, to, sought] = [least.valueAsNumber, most.valueAsNumber, search.value.trim().toLowerCase()];
    return (row) => {
      const [kinds, minutes] = [row.dataset.kind?.split(" ") ?? [], texts.get(row)?.[minutesColumn]];
      const isInTime = minutes ? !(Number(minutes) < from || Number(minutes) > to) : !least.value && !most.value;
      return (
        isInTime &&
        choices.every((choice) => choice.some((kind) => kinds.includes(kind))) &&
        (!sought || [...row.cells].some((cell) => cell.textContent?.toLowerCase().includes(sought)))
      );
    };
  }

  function show() {
    for (const menu of menus) {
      menu.value = view.get(menu.id) ?? "";
      menu.selectedIndex = Math.max(0, menu.selectedIndex);
    }
    for (const box of boxes) {
      // Setting it again would upset what is half typed.
      if (box.value !== (view.get(box.id) ?? "")) box.value = view.get(box.id) ?? "";
    }
    const sort = Number(view.get("sort")) || 0;
    if (sort !== ordered.sort) ordered = { sort, rows: sorted(sort) };
    table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    headings[Math.abs(sort) - 1]?.setAttribute("aria-sort", sort > 0 ? "ascending" : "descending");

    matching = ordered.rows.filter(filter());
    const pages = Math.ceil(matching.length / ROWS_A_PAGE);
    page = Math.max(0, Math.min(pages, Math.floor(Number(view.get("page"))) || 1) - 1);
    describe();
    showPage();
  }

  /** @param {Record<string, string | number>} changes each starts again from the first page */
  function change(changes) {
    for (const [name, value] of Object.entries({ page: "", ...changes })) {
      if (value) view.set(name, String(value));
      else view.delete(name);
    }
    storedView.write(view, false);
    show();
  }

  function restore() {
    view = storedView.read();
    storedView.write(view, true);
    show();
  }

  /** @param {number} pages */
  function turn(pages) {
    if (matching[(page + pages) * ROWS_A_PAGE]) change({ page: page + pages ? page + pages + 1 : "" });
  }

  headings.forEach((heading, index) => {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.append(...heading.childNodes);
    heading.append(button);
    heading.addEventListener("click", () => change({ sort: ordered.sort === index + 1 ? -index - 1 : index + 1 }));
  });
  for (const menu of menus) menu.addEventListener("change", () => change({ [menu.id]: menu.value }));
  for (const box of boxes) box.addEventListener("input", () => change({ [box.id]: box.value }));
  onClick("#clear", () => change(Object.fromEntries([...menus, ...boxes].map(({ id }) => [id, ""]))));
  earlier.addEventListener("click", () => turn(-1));
  later.addEventListener("click", () => turn(1));
  body.addEventListener("click", (event) => {
    if (!(event.target instanceof Element) || event.target.closest("a") || !getSelection()?.isCollapsed) return;
    // The same keys go with it, so that Ctrl still opens another tab.
    event.target.closest("tr")?.querySelector("a")?.dispatchEvent(new MouseEvent("click", event));
  });
  // A link that filters has no anchor to scroll to.
  for (const link of document.querySelectorAll("a[href^='#'][href*='=']")) {
    link.addEventListener("click", () => setTimeout(() => find("#all", HTMLElement).scrollIntoView()));
  }
  addEventListener("popstate", restore);
  addEventListener("pageshow", restore);
  addEventListener("beforeprint", () => {
    for (const row of matching) body.append(row);
  });
  addEventListener("afterprint", showPage);
  restore();
  find(".filters", HTMLElement).hidden = false;
  document.body.className = "";
})();
