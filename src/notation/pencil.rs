//! Positions that are written as candidates: pencil-mark grids and Sukaku.

use super::cells;
use super::damage::Damage;
use crate::board::{
    Candidate, Cell, CellSet, Digit, DigitSet, Game, Geometry, Grid, Marks, Puzzle, Rules, Side,
};

/// Reads a group of distinct digits.
pub(super) fn group(text: &str) -> Option<DigitSet> {
    let digits: DigitSet = text.chars().map(Digit::from_char).collect::<Option<_>>()?;
    (digits.len() == text.len()).then_some(digits)
}

/// Reads a character for each digit of each cell: 729 on the classic grid.
pub(super) fn sukaku(word: &str, side: Side) -> Result<Marks, Damage> {
    let (length, needed) = (word.chars().count(), side.get().pow(3));
    if length != needed {
        return Err(Damage::new(format!("has {length} pencil marks; a Sukaku has {needed}")));
    }
    let mut marks = [DigitSet::EMPTY; Cell::COUNT];
    let places = side.cells().flat_map(|cell| side.digits().iter().map(move |digit| (cell, digit)));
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
    Ok(Marks::from_fn(side, |cell| marks[cell.index()]))
}

/// Whether a field named `candidates` is such marks or the remains of them, and not a count.
pub(super) fn is_sukaku_like(text: &str) -> bool {
    let is_small = || Side::all().any(|side| side.get().pow(3) == cells::count(text));
    text.len() > Candidate::COUNT / 2 || is_small()
}

/// The puzzle, with these marks of its own size as a part of it.
pub(super) fn marked(puzzle: &Puzzle, marks: Marks) -> Puzzle {
    Puzzle::from_parts(*puzzle.givens(), Some(marks), puzzle.rules().clone())
}

/// A lone digit is placed, unless a peer still lists it.
pub(super) fn placed(marks: &Marks, geometry: &Geometry, cell: Cell) -> Option<Candidate> {
    let digit = marks.get(cell).only()?;
    let lists = |peer| marks.get(peer).len() > 1 && marks.get(peer).contains(digit);
    (!geometry.peers(cell).iter().any(lists)).then_some(Candidate::new(cell, digit))
}

/// The game that these marks show, in which the player filled the `entered` cells.
pub(super) fn game(marks: Marks, entered: CellSet) -> Game {
    let lone = |cell| Some(Candidate::new(cell, marks.get(cell).only()?));
    let (side, rules) = (marks.side(), Rules::plain(marks.side()));
    let open = (side.area() - entered).iter();
    let givens = Grid::of(side, open.filter_map(|cell| placed(&marks, &rules, cell)));
    if entered.is_empty() {
        return Puzzle::with_candidates(givens, Some(marks)).into();
    }
    let entries = Grid::of(side, entered.iter().filter_map(lone));
    Game { puzzle: Puzzle::new(givens), entries, marks: Some(marks) }
}
