// The board's own rules for marks and undoing, over random games and without a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { runInThisContext } from "node:vm";
import { root } from "./programs.js";

const source = ["assets/board", "play/rules", "play/game", "play/saved-game"].map((name) =>
  readFileSync(join(root, `templates/${name}.js`), "utf8"),
);
const { Game, SavedGame } = runInThisContext(`${source.join("")}; ({ Game, SavedGame })`);
const START = new Game().with({
  givens: "..8.7....73..9.......2..38.31.....95.9...........49..29..3.2.7..8.4..2..1.....8..",
  isPlaying: true,
});

function dice(seed) {
  let state = seed;
  return (sides) => {
    state = (state * 48271) % 2147483647;
    return state % sides;
  };
}

test("filled-in marks stay complete however digits are written, changed and erased", () => {
  for (let seed = 1; seed <= 30; seed++) {
    const roll = dice(seed);
    let game = START.write(0, 2).write(1, 4).filledIn();
    for (let move = 0; move < 100; move++) {
      const cell = roll(27);
      if (roll(20) === 0) game = Game.fromText(game.toText());
      game = game.write(cell, game.entries[cell] !== "." && roll(2) ? 0 : roll(9) + 1);
      const complete = game.filledIn().marks;
      // A cell with no marks rules nothing out.
      assert.deepEqual(
        game.marks.map((marks, at) => marks || complete[at]),
        complete,
        `seed ${seed}, move ${move}`,
      );
    }
  }
});

test("every move is undone and redone exactly, through storage", () => {
  const roll = dice(1);
  const moves = [
    (game) => game.write(roll(27), roll(10)),
    (game) => game.pencil(roll(27), roll(9) + 1),
    (game) => game.withGivens(Game.replaced(game.givens, roll(27), roll(10))),
    (game) => [game.filledIn(), game.withoutMarks(), game.trusting()][roll(3)],
  ];
  let saved = new SavedGame(START);
  const positions = [START];
  for (let move = 0; move < 600; move++) {
    saved.move(moves[roll(moves.length)](saved.game));
    if (saved.past.length === positions.length) positions.push(saved.game);
  }
  assert.ok(positions.length > 200);
  for (const [way, expected] of [
    ["undo", positions.toReversed()],
    ["redo", positions],
  ]) {
    for (const position of expected) {
      saved = SavedGame.fromText(saved.id, saved.toText());
      assert.deepEqual(saved.game, position);
      saved[way]();
    }
  }
});
