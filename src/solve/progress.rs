//! A player's progress, held against the puzzle's solution.

use crate::board::{Candidate, Cell, DigitSet, Game, Grid, Marks};
use crate::trace::{Mistake, MistakeKind, Start};

/// The progress as a report holds it; none if there is no progress.
pub(crate) fn start(game: &Game) -> Option<Start> {
    let position = game.grid();
    let candidates = game.marks.map(|marks| {
        let open = |cell| marks.get(cell) & game.puzzle.allowed(cell);
        Marks::from_fn(position.side(), |cell| {
            position.get(cell).map_or_else(|| open(cell), DigitSet::of)
        })
    });
    (position != *game.puzzle.givens() || candidates.is_some())
        .then_some(Start { position, candidates })
}

/// Each wrong entry and each true digit struck out, in reading order.
pub(super) fn mistakes(game: &Game, solution: &Grid) -> Vec<Mistake> {
    let grid = game.grid();
    // Whoever enters a wrong digit rightly strikes it from the peers; that is no second mistake.
    let is_seen =
        |truth: Candidate| grid.digits().any(|placed| game.puzzle.rules().conflict(placed, truth));
    let mistake = |cell: Cell| {
        let truth = Candidate::new(cell, solution.get(cell)?);
        match grid.get(cell) {
            Some(digit) if digit != truth.digit => Some((digit, MistakeKind::WrongEntry)),
            None if !game.marks?.contains(truth) && !is_seen(truth) => {
                Some((truth.digit, MistakeKind::StruckOut))
            }
            _ => None,
        }
        .map(|(digit, kind)| Mistake::new(Candidate::new(cell, digit), kind))
    };
    Cell::all().filter_map(mistake).collect()
}
