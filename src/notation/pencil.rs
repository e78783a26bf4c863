//! Positions that are written as candidates: pencil-mark grids and Sukaku.

use super::cells;
use super::damage::Damage;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Game, Grid, Marks, Puzzle, Side};

/// Reads a group of distinct digits.
pub(super) fn group(text: &str) -> Option<DigitSet> {
    let digits: DigitSet = text.chars().map(Digit::from_char).collect::<Option<_>>()?;
    (digits.len() == text.len()).then_some(digits)
}

/// Reads 729 characters, nine to a cell.
pub(super) fn sukaku(word: &str) -> Result<Marks, Damage> {
    let length = word.chars().count();
    if length != Candidate::COUNT {
        return Err(Damage::new(format!("has {length} pencil marks; a Sukaku has 729")));
    }
    let mut marks = [DigitSet::EMPTY; Cell::COUNT];
    let places = Cell::all().flat_map(|cell| Digit::all().map(move |digit| (cell, digit)));
    for ((column, found), (cell, digit)) in (1..).zip(word.chars()).zip(places) {
        match cells::cell(found) {
            Some(None) => {}
            Some(Some(marked)) if marked == digit => marks[cell.index()].insert(digit),
            _ => {
                let expected = format!("a Sukaku has {digit} or a blank there");
                return Err(Damage::found(&found.to_string(), &expected).in_column(column));
            }
        }
    }
    Ok(Marks::from_fn(Side::NINE, |cell| marks[cell.index()]))
}

/// A lone digit is placed, unless a peer still lists it.
pub(super) fn placed(marks: &Marks, cell: Cell) -> Option<Candidate> {
    let digit = marks.get(cell).only()?;
    let lists = |peer| marks.get(peer).len() > 1 && marks.get(peer).contains(digit);
    (!cell.peers().iter().any(lists)).then_some(Candidate::new(cell, digit))
}

/// The game that these marks show, in which the player filled the `entered` cells.
pub(super) fn game(marks: Marks, entered: CellSet) -> Game {
    let lone = |cell| Some(Candidate::new(cell, marks.get(cell).only()?));
    let givens: Grid =
        (CellSet::ALL - entered).iter().filter_map(|cell| placed(&marks, cell)).collect();
    if entered.is_empty() {
        return Puzzle::with_candidates(givens, Some(marks)).into();
    }
    let entries = entered.iter().filter_map(lone).collect();
    Game { puzzle: Puzzle::new(givens), entries, marks: Some(marks) }
}
