// Shows how far the learner has come, and where to go on.
Progress.watch(() => {
  const all = [...document.querySelectorAll(".contents li")].map((item) => {
    const count = Number(item.getAttribute("data-count")) || 1;
    const solved = Math.min(Progress.of(item.id).length, count);
    find("small", HTMLElement, item).textContent = solved === count ? "✓ Done" : solved ? `${solved} of ${count}` : "";
    item.classList.toggle("is-done", solved === count);
    const [name, track] = [find("b", HTMLElement, item).textContent, item.parentElement?.dataset.track];
    return { id: item.id, name, track, solved, isDone: solved === count };
  });
  // The classic course is the one to count, unless only another is under way.
  const tracks = [...new Set(all.map(({ track }) => track))].map((it) => all.filter(({ track }) => track === it));
  const lessons = tracks.find((own) => own.some(({ solved }) => solved) && !own.every((it) => it.isDone)) ?? tracks[0];
  // Someone who began in the middle goes on from there.
  const latest = lessons.findLastIndex(({ solved }) => solved);
  const next = [...lessons.slice(Math.max(latest, 0)), ...lessons].find(({ isDone }) => !isDone);
  const done = lessons.filter(({ isDone }) => isDone).length;
  const tally = Progress.read() ? `${done} of ${lessons.length} done.` : "This browser cannot keep your progress.";
  const link = next && element("a", { href: `${next.id}.html` }, `${latest < 0 ? "Begin" : "Go on"}: ${next.name}`);
  find("#onwards", HTMLElement).replaceChildren(
    link ?? "You have finished the course.",
    " ",
    element("span", {}, tally),
  );
});

onClick("#forget", () => {
  if (!confirm("Forget which exercises you have solved?")) return;
  localStorage.removeItem(Progress.KEY);
  location.reload();
});
Progress.watch(() => {
  find("#forget", HTMLElement).hidden = !Object.keys(Progress.read()?.solved ?? {}).length;
});
