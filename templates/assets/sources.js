/** The ways for a puzzle to come in, other than typing: made, chosen, pasted, dropped or linked. */
// biome-ignore lint/correctness/noUnusedVariables: the script that follows it in the page uses it
class Sources {
  /** Base 64 makes a file a third larger, and a request may have 2 MB. */
  static LARGEST_FILE = 1_500_000;

  /**
   * @param {Player} player
   * @param {(game: Game) => void} start takes a new game, whose puzzle may yet prove faulty
   */
  constructor(player, start) {
    this.player = player;
    this.start = start;
    this.dialog = find("#new", HTMLDialogElement);
    this.trouble = find("#trouble", HTMLElement);
    const [level, technique] = ["#level", "#technique"].map((id) => find(id, HTMLSelectElement));
    const [text, file] = [find("#text", HTMLTextAreaElement), find("#file", HTMLInputElement)];

    for (const dialog of document.querySelectorAll("dialog")) onClick(".dismiss", () => dialog.close(), dialog);
    onClick("#open-new", () => {
      this.trouble.hidden = true;
      this.dialog.showModal();
    });
    // Most techniques cannot be had at the easy level that the list starts on.
    technique.addEventListener("change", () => {
      if (technique.value) level.value = "";
    });
    onClick("#make", () => this.attempt(() => this.make(level.value || null, technique.value || null)));
    onClick("#quick", () => this.attempt(() => this.make("easy", null)));
    onClick("#load", () => this.attempt(() => this.loadText(text.value)));
    onClick("#blank", () => {
      this.dialog.close();
      player.move(new Game());
      player.cells.choose(0);
    });
    for (const button of document.querySelectorAll("[data-puzzle]")) {
      button.addEventListener("click", () =>
        this.attempt(() => this.loadText(button.getAttribute("data-puzzle") ?? "")),
      );
    }
    file.addEventListener("change", async () => {
      const [chosen] = file.files ?? [];
      if (chosen) await this.attempt(() => this.loadFile(chosen));
      file.value = "";
    });
    document.addEventListener("paste", (event) => event.target !== text && this.receive(event, event.clipboardData));
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => this.receive(event, event.dataTransfer));
  }

  /**
   * @param {Event} event
   * @param {DataTransfer?} data
   */
  receive(event, data) {
    event.preventDefault();
    // A spreadsheet offers a picture of what was copied as well as its text.
    const [text, file] = [data?.getData("text/plain"), data?.files[0]];
    if (file && (!text || event.type === "drop")) this.attempt(() => this.loadFile(file));
    else if (text) this.attempt(() => this.loadText(text));
  }

  /**
   * Tells of a failure in the dialog if that is open, and else beside the board.
   * @param {() => Promise<void>} action
   */
  async attempt(action) {
    const slow = setTimeout(() => this.tell("Working on it…", false), 400);
    try {
      await action();
    } catch (error) {
      this.tell(sentence(error), true);
    }
    clearTimeout(slow);
  }

  /**
   * @param {string} words
   * @param {boolean} isBad
   */
  tell(words, isBad) {
    if (this.dialog.open) Object.assign(this.trouble, { hidden: false, textContent: words });
    else this.player.help.show({ words: [words], isBad });
  }

  /**
   * @param {string?} level
   * @param {string?} technique
   */
  async make(level, technique) {
    const wasOpen = this.dialog.open;
    const seed = Math.floor(Math.random() * 1e9);
    const [{ puzzle }] = JSON.parse(await engine.text("generate", { level, technique, seed }));
    // Whoever has closed the dialog meanwhile no longer wants it.
    if (this.dialog.open === wasOpen) await this.loadText(puzzle);
  }

  /** @param {string} text */
  async loadText(text) {
    const link = /^\S*#(v=\S*)$/.exec(text.trim());
    if (!link) return this.load({ puzzle: text }, "pasted text");
    this.dialog.close();
    this.start(Sources.linked(link[1]));
  }

  /** @param {string} fragment */
  static linked(fragment) {
    try {
      return Game.fromText(fragment);
    } catch (error) {
      throw new Error(`the link cannot be opened: ${error instanceof Error ? error.message : error}`);
    }
  }

  /** @param {File} file */
  async loadFile(file) {
    if (file.size > Sources.LARGEST_FILE)
      throw new Error("that file is over 1.5 MB; the command whydoku grade takes any size");
    const bytes = new Uint8Array(await file.arrayBuffer());
    await this.load({ file: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) }, file.name);
  }

  /**
   * One puzzle goes on the board; a collection opens its report.
   * @param {object} input
   * @param {string} source
   */
  async load(input, source) {
    const reading = await engine.read(input);
    const report = reading.count > 1 && (await engine.text("grade", { ...input, source, format: "html" }));
    this.dialog.close();
    if (!report) return this.start(Game.of(reading));

    this.player.close();
    const dialog = find("#report", HTMLDialogElement);
    const src = URL.createObjectURL(new Blob([report], { type: "text/html" }));
    const frame = dialog.appendChild(
      Object.assign(document.createElement("iframe"), { src, title: `The report on ${source}` }),
    );
    frame.addEventListener("load", () => this.offerRows(frame.contentDocument, dialog));
    find("#save-report", HTMLElement).onclick = () => download("report.html", report);
    dialog.onclose = () => {
      frame.remove();
      URL.revokeObjectURL(src);
    };
    dialog.showModal();
  }

  /**
   * Lets a row of a collection's report put its puzzle on the board.
   * @param {Document?} report
   * @param {HTMLDialogElement} dialog
   */
  offerRows(report, dialog) {
    report?.querySelector("#advice")?.replaceChildren("Pick a row to play it, or a heading to sort by it.");
    report?.querySelector("#puzzles tbody")?.addEventListener("click", (event) => {
      // The frame's elements are not instances of this window's classes.
      const target = /** @type {Element} */ (event.target);
      const row = target.closest("a") || !report.getSelection()?.isCollapsed ? null : target.closest("tr");
      const puzzle = row?.dataset.marks ?? row?.querySelector("code")?.textContent;
      if (!puzzle) return;
      dialog.close();
      this.attempt(() => this.loadText(puzzle));
    });
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(
    new Blob([text], { type: name.endsWith(".json") ? "application/json" : "text/html" }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
