/**
 * Makes a button step through something at a reader's pace, until the reader does anything else.
 * @param {HTMLElement} button
 * @param {{restart: () => unknown, advance: () => void, isAtEnd: () => boolean, said: () => string}} show
 */
function autoplay(button, { restart, advance, isAtEnd, said }) {
  const [MS_TO_LOOK, MS_PER_LETTER] = [800, 25];
  let timer = 0;

  function pause() {
    clearTimeout(timer);
    timer = 0;
    button.textContent = "Play";
  }

  function go() {
    advance();
    if (isAtEnd()) return pause();
    timer = setTimeout(go, MS_TO_LOOK + MS_PER_LETTER * said().length);
    button.textContent = "Pause";
  }

  button.addEventListener("click", () => {
    if (timer) return pause();
    restart();
    go();
  });
  for (const type of ["click", "keydown", "input", "wheel", "touchmove", "beforeprint"]) {
    addEventListener(type, (event) => (event.target !== button || /^Arrow/.test(Object(event).key)) && pause());
  }
}
