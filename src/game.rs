//! A player's progress, held against the puzzle's solution.

use crate::board::{Candidate, Cell, DigitSet, Grid, Marks, Puzzle};
use crate::notation::{Entry, Game};
use crate::trace::{Mistake, MistakeKind, Start};

impl Game {
    /// Takes all that is on this board as progress on `givens`.
    fn over(self, givens: Puzzle) -> Result<Self, String> {
        let mut entries = self.grid();
        for given in givens.givens().digits() {
            if let Some(other) = entries.get(given.cell).filter(|&digit| digit != given.digit) {
                let Candidate { cell, digit } = given;
                return Err(format!(
                    "{cell} is {digit} in the givens, but {other} in the position"
                ));
            }
            entries.set(given.cell, None);
        }
        let marks = self.marks.or(self.puzzle.candidates().copied());
        Ok(Self { puzzle: givens, entries, marks })
    }

    /// The givens and the entries.
    pub fn grid(&self) -> Grid {
        self.entries.digits().chain(self.puzzle.givens().digits()).collect()
    }

    /// The progress as a report holds it; none if there is no progress.
    pub fn start(&self) -> Option<Start> {
        let position = self.grid();
        let candidates = self.marks.map(|marks| {
            let open = |cell| marks.get(cell) & self.puzzle.allowed(cell);
            Marks::from_fn(|cell| position.get(cell).map_or_else(|| open(cell), DigitSet::of))
        });
        (position != *self.puzzle.givens() || candidates.is_some())
            .then_some(Start { position, candidates })
    }

    /// Each wrong entry and each true digit struck out, in reading order.
    pub fn mistakes(&self, solution: &Grid) -> Vec<Mistake> {
        let grid = self.grid();
        // Whoever enters a wrong digit rightly strikes it from the peers; that is no second mistake.
        let is_seen = |truth: Candidate| grid.digits().any(|placed| placed.conflicts_with(truth));
        let mistake = |cell: Cell| {
            let truth = Candidate::new(cell, solution.get(cell)?);
            match grid.get(cell) {
                Some(digit) if digit != truth.digit => Some((digit, MistakeKind::WrongEntry)),
                None if !self.marks?.contains(truth) && !is_seen(truth) => {
                    Some((truth.digit, MistakeKind::StruckOut))
                }
                _ => None,
            }
            .map(|(digit, kind)| Mistake::new(Candidate::new(cell, digit), kind))
        };
        Cell::all().filter_map(mistake).collect()
    }
}

impl Entry {
    /// Its game, taken as progress on `givens` if there are any.
    pub fn game_over(&self, givens: Option<&Puzzle>) -> Result<Game, String> {
        let game = self.game.clone().map_err(|error| error.to_string())?;
        match givens {
            Some(givens) => game.over(givens.clone()),
            None => Ok(game),
        }
    }

    /// What the input calls the puzzle.
    pub fn title(&self) -> Option<String> {
        let is_title =
            |column: &str| ["title", "name"].iter().any(|known| known.eq_ignore_ascii_case(column));
        let titled =
            self.fields.iter().find(|(column, text)| is_title(column) && !text.trim().is_empty());
        titled.map(|(_, text)| text.clone())
    }
}
