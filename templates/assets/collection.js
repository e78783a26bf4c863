// Sorts, filters and pages the table, whose rows are all in the page.
(() => {
  const ROWS_A_PAGE = 50;
  const table = find("#puzzles", HTMLTableElement);
  const body = table.tBodies[0];
  const rows = [...body.rows];
  const kind = find("#kind", HTMLSelectElement);
  const search = find("#search", HTMLInputElement);
  const [earlier, later] = [find("#earlier", HTMLButtonElement), find("#later", HTMLButtonElement)];
  const texts = new Map(rows.map((row) => [row, [...row.cells].map((cell) => cell.textContent?.trim() ?? "")]));
  const collator = new Intl.Collator("en", { numeric: true });
  let matching = rows;
  let first = 0;

  function showPage() {
    const page = matching.slice(first, first + ROWS_A_PAGE);
    body.replaceChildren(...page);
    const [from, to, all] = [first + 1, first + page.length, matching.length].map((n) => n.toLocaleString("en"));
    find("#shown", HTMLElement).textContent = page.length ? `${from} to ${to} of ${all}` : "No puzzle matches";
    earlier.setAttribute("aria-disabled", String(first === 0));
    later.setAttribute("aria-disabled", String(first + ROWS_A_PAGE >= matching.length));
  }

  function filter() {
    const sought = search.value.trim().toLowerCase();
    matching = rows.filter(
      (row) =>
        (!kind.value || row.dataset.kind?.split(" ").includes(kind.value)) &&
        texts.get(row)?.some((text) => text.toLowerCase().includes(sought)),
    );
    first = 0;
    showPage();
  }

  /** @param {HTMLTableCellElement} heading */
  function sortBy(heading) {
    const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    const { by } = heading.dataset;
    const keys = new Map(rows.map((row) => [row, (by ? row.dataset[by] : texts.get(row)?.[heading.cellIndex]) ?? ""]));
    const isNumeric = [...keys.values()].every((key) => !Number.isNaN(Number(key)));
    rows.sort((one, other) => {
      const [a, b] = [keys.get(one), keys.get(other)];
      // Rows with nothing in the column come last, whichever way it is sorted.
      if (!a || !b) return Number(!a) - Number(!b);
      return direction * (isNumeric ? Number(a) - Number(b) : collator.compare(a, b));
    });
    filter();
  }

  /** @param {number} pages */
  function turn(pages) {
    if (matching[first + pages * ROWS_A_PAGE]) first += pages * ROWS_A_PAGE;
    showPage();
  }

  for (const heading of table.querySelectorAll("th")) {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.append(...heading.childNodes);
    button.addEventListener("click", () => sortBy(heading));
    heading.append(button);
  }
  kind.addEventListener("change", filter);
  search.addEventListener("input", filter);
  earlier.addEventListener("click", () => turn(-1));
  later.addEventListener("click", () => turn(1));
  addEventListener("beforeprint", () => {
    for (const row of matching) body.append(row);
  });
  addEventListener("afterprint", showPage);
  filter();
  find(".filters", HTMLElement).hidden = false;
  document.body.className = "";
})();
