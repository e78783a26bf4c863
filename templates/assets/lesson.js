// Brings a lesson's examples and exercises to life.
(() => {
  const main = find("main", HTMLElement);
  const lesson = main.id;
  const Kind = main.matches(".children") ? ChildExercise : Exercise;
  const sections = [...document.querySelectorAll(".exercise")];
  const blank = sections[0].cloneNode(true);
  const tick = (/** @type {Element} */ section) => section.classList.add("is-solved");

  for (const section of document.querySelectorAll(".example")) new Example(section);
  sections.forEach((section, place) => {
    /** @type {Task} */
    const task = JSON.parse(find("script", HTMLScriptElement, section).text);
    const exercise = new Kind(section, task, () => {
      tick(section);
      find("#not-kept", HTMLElement).hidden = Progress.add(lesson, place + 1);
    });
    // A whole grid of marks is too much to search for a pattern that is new.
    if (!place && task.tools.includes("strike") && !/links|review|trial/.test(lesson)) exercise.guide();
  });
  Progress.watch(() => sections.filter((_, place) => Progress.of(lesson).includes(place + 1)).forEach(tick));
  find(".answers", HTMLElement).classList.add("on-paper");

  document.querySelector("#print-worksheet")?.addEventListener("click", () => {
    main.classList.add("is-worksheet");
    addEventListener("afterprint", () => main.classList.remove("is-worksheet"), { once: true });
    print();
  });

  // The board opens a lesson in a tab of its own, so that the hint is still there afterwards.
  document.querySelector("#from-game")?.addEventListener("click", () => {
    close();
    location.assign("../");
  });

  document.querySelector("#another")?.addEventListener("click", async () => {
    const [button, status] = [find("#another", HTMLElement), find("#making", HTMLElement)];
    if (button.ariaDisabled === "true") return;
    [button.ariaDisabled, status.textContent] = ["true", "Making one…"];
    try {
      const seed = Math.floor(Math.random() * 1e9);
      const task = await engine.json("learn", { technique: lesson, seed, format: "board" });
      const section = /** @type {HTMLElement} */ (blank.cloneNode(true));
      const heading = Object.assign(find("h2", HTMLElement, section), { textContent: "A new exercise", tabIndex: -1 });
      find("script", HTMLScriptElement, section).text = JSON.stringify(task);
      if (task.picture) find(".stage", HTMLElement, section).innerHTML = task.picture;
      find("#extra", HTMLElement).replaceChildren(section);
      new Kind(section, task, () => tick(section));
      heading.focus({ preventScroll: true });
      section.scrollIntoView();
      status.textContent = "";
    } catch (error) {
      status.textContent = `None could be made: ${error instanceof Error ? error.message : error}`;
    }
    button.ariaDisabled = "false";
  });
})();
