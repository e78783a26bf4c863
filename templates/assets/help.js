/**
 * @typedef {object} Answer what the panel says, and what it offers to do next
 * @property {(string | Node)[]} words
 * @property {boolean} [isBad]
 * @property {Layers} [layers] drawn on the player's own board
 * @property {Still[]} [frames]
 * @property {boolean} [areAlternatives] no frame follows from another, so none cites another's number
 * @property {boolean} [startsOnOwnBoard] the frames wait until they are asked for
 * @property {{text: string, take: () => void}[]} [offers] a button each
 * @property {string} [aside] below the offers
 * @property {() => void} [more]
 * @property {(frame: Still) => void} [apply]
 */

/** The panel that answers questions, and steps through the reasons. */
// biome-ignore lint/correctness/noUnusedVariables: the scripts that follow it in the page use it
class Help {
  /** @type {Answer?} */
  answer = null;
  /** The frame on the board; -1 is the player's own position. */
  at = -1;
  /** The claim of a chain whose sentence is being pointed at. */
  claim = "";

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    this.panel = find("#help", HTMLElement);
    this.jump = find("#jump", HTMLSelectElement);
    this.jump.addEventListener("change", () => this.go(Number(this.jump.value)));
    onClick("#back", () => this.go(this.at - 1));
    onClick("#forward", () => this.go(this.at + 1));
    onClick("#more", () => this.answer?.more?.());
    onClick("#apply", () => this.frame && this.answer?.apply?.(this.frame));
    for (const type of ["pointerover", "focusin"]) {
      this.panel.addEventListener(type, ({ target }) => {
        const link = target instanceof Element ? target.closest(".link") : null;
        for (const other of this.panel.querySelectorAll(".link")) other.classList.toggle("picked", other === link);
        this.claim = link?.getAttribute("data-claim") ?? "";
        redraw();
      });
    }
  }

  get frame() {
    return this.answer?.frames?.[this.at];
  }

  /**
   * A technique's name, which leads to its lesson.
   * @param {Named} technique
   */
  static named({ name, lesson }) {
    if (!lesson) return document.createTextNode(name);
    return Object.assign(document.createElement("a"), {
      href: `learn/${lesson}.html`,
      target: "_blank",
      textContent: name,
    });
  }

  /** @param {Answer?} answer */
  show(answer) {
    const focus = this.panel.contains(document.activeElement);
    this.answer = answer;
    this.panel.hidden = !answer;
    this.panel.classList.toggle("is-bad", Boolean(answer?.isBad));
    const words = document.createElement("p");
    words.append(...(answer?.words ?? []));
    find("#said", HTMLElement).replaceChildren(...(words.textContent ? [words] : []));
    const offers = (answer?.offers ?? []).map(({ text, take }, _, all) => {
      const className = all.length > 1 ? "" : "primary";
      const button = Object.assign(document.createElement("button"), { type: "button", textContent: text, className });
      button.addEventListener("click", take);
      return button;
    });
    find("#offers", HTMLElement).replaceChildren(...offers);
    find("#offers", HTMLElement).hidden = !offers.length;
    Object.assign(find("#aside", HTMLElement), { textContent: answer?.aside ?? "", hidden: !answer?.aside });
    const hasSeveralReasons = new Set(answer?.frames?.map(({ about }) => about)).size > 1;
    const options = (answer?.frames ?? []).map(({ id, technique, about }, at) => {
      const number = answer?.areAlternatives ? at + 1 : id;
      return new Option(`${hasSeveralReasons ? `${about}: ` : ""}${number}. ${technique.name}`, `${at}`);
    });
    if (answer?.startsOnOwnBoard) options.unshift(new Option("Your board", "-1"));
    this.jump.replaceChildren(...options);
    find("#stepper", HTMLElement).hidden = options.length < 2;
    find("#more", HTMLElement).hidden = !answer?.more;
    find("#apply", HTMLElement).hidden = !answer?.apply;
    this.at = answer?.startsOnOwnBoard || !options.length ? -1 : 0;
    this.go(this.at);
    // The button that was pressed may have gone, and the keyboard must not be left nowhere.
    if (answer && focus)
      find(answer.more ? "#more" : answer.apply ? "#apply" : "#close", HTMLElement).focus({ preventScroll: true });
  }

  /** @param {number} at */
  go(at) {
    const places = [...this.jump.options].map((option) => Number(option.value));
    if (places.includes(at)) this.at = at;
    this.jump.value = String(this.at);
    this.claim = "";
    find("#back", HTMLElement).ariaDisabled = String(!places.includes(this.at - 1));
    find("#forward", HTMLElement).ariaDisabled = String(!places.includes(this.at + 1));
    find("#forward", HTMLElement).textContent = this.at < 0 ? "Show why →" : "Next →";
    const step = find("#step", HTMLElement);
    step.replaceChildren(...(this.frame ? Help.told(this.frame) : []));
    step.tabIndex = this.frame ? 0 : -1;
    this.redraw();
  }

  /** @param {Still} frame */
  static told({ technique, lines: [first, ...rest] }) {
    const name = document.createElement("b");
    name.append(Help.named(technique), ". ");
    const lines = rest.map(({ text, claim }) => {
      const line = Object.assign(document.createElement("span"), { className: "line", textContent: text });
      line.classList.toggle("eureka", text.startsWith("In Eureka"));
      if (claim !== null) Object.assign(line, { className: "line link", tabIndex: 0 }).dataset.claim = String(claim);
      return line;
    });
    return [name, first.text, ...lines];
  }
}
