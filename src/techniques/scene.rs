//! What a finder may look at.

use std::cell::OnceCell;
use std::ops::Deref;

use super::Meter;
use super::als::{self, Als};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Position, Puzzle};

/// A position, and whatever several finders want to know about it.
pub(crate) struct Scene<'a> {
    position: &'a Position,
    /// The puzzle that the position comes from, if that has exactly one solution.
    unique: Option<&'a Puzzle>,
    pub(super) meter: &'a Meter<'a>,
    almost_locked_sets: OnceCell<Vec<Als>>,
}

impl<'a> Scene<'a> {
    pub fn new(position: &'a Position, unique: Option<&'a Puzzle>, meter: &'a Meter) -> Self {
        Self { position, unique, meter, almost_locked_sets: OnceCell::new() }
    }

    /// The digits that a second solution could have in this cell. There are none unless the puzzle
    /// is known to have one solution, so that no uniqueness argument can start.
    pub(super) fn swappable(&self, cell: Cell) -> DigitSet {
        self.unique.map_or(DigitSet::EMPTY, |puzzle| puzzle.allowed(cell))
    }

    pub(super) fn almost_locked_sets(&self) -> &[Als] {
        self.almost_locked_sets.get_or_init(|| als::all(self.position))
    }

    /// The cells with exactly two candidates.
    pub(super) fn two_valued(&self) -> CellSet {
        self.empty().iter().filter(|&cell| self.candidates(cell).len() == 2).collect()
    }

    pub(super) fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.candidates(cell)).collect()
    }

    /// The candidates that these cells have among these digits.
    pub(super) fn present(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let of_cell =
            |cell| (self.candidates(cell) & digits).iter().map(move |d| Candidate::new(cell, d));
        cells.iter().flat_map(of_cell).collect()
    }

    pub(super) fn present_digit(&self, cells: CellSet, digit: Digit) -> Vec<Candidate> {
        self.present(cells, DigitSet::of(digit))
    }
}

impl Deref for Scene<'_> {
    type Target = Position;

    fn deref(&self) -> &Position {
        self.position
    }
}
