/** Changes the size and rules of the puzzle that is being entered. Each change is a move, to be undone. */
class GridDialog {
  /** @param {Player} player */
  constructor(player) {
    const dialog = find("#grid", HTMLDialogElement);
    const kinds = new KindForm(find("#entered", HTMLFormElement));
    const repaint = find("#repaint", HTMLElement);
    /** Every change starts from this, so that trying a small size loses no digits. */
    let opened = player.game;
    const show = () => {
      kinds.show(player.game.rules);
      repaint.hidden = !player.game.rules.regions;
    };
    onClick("#open-grid", () => {
      opened = player.game;
      show();
      dialog.showModal();
    });
    kinds.form.addEventListener("change", () => {
      player.move(() => opened.withRules(kinds.changed(opened.rules)));
      show();
    });
    repaint.addEventListener("click", () => {
      dialog.close();
      player.paint();
    });
    // The button that opened it would take a space or Enter that is meant for the board.
    dialog.addEventListener("close", () => player.cells.choose(player.cells.chosen, !player.screen.hidden));
  }
}
