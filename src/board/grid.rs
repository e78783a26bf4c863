use std::fmt;
use std::str::FromStr;

use super::{Candidate, Cell, CellSet, Digit, ParseError, serde_as_text};

/// The digits on a board. It is written as 81 characters in reading order, `.` for an empty cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([Option<Digit>; Cell::COUNT]);

impl Grid {
    /// The grid with no digits.
    pub const EMPTY: Self = Self([None; Cell::COUNT]);

    /// The digit in a cell.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        self.0[cell.index()]
    }

    /// Fills or empties a cell.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit;
    }

    /// The digits that it holds, in reading order.
    pub(crate) fn digits(&self) -> impl Iterator<Item = Candidate> + Clone + '_ {
        Cell::all().filter_map(|cell| Some(Candidate::new(cell, self.get(cell)?)))
    }

    pub(crate) fn holds(&self, candidate: Candidate) -> bool {
        self.get(candidate.cell) == Some(candidate.digit)
    }

    pub(crate) fn has_clash(&self) -> bool {
        self.digits().any(|one| self.digits().any(|other| one.conflicts_with(other)))
    }

    pub(crate) fn filled(&self) -> CellSet {
        self.digits().map(|placed| placed.cell).collect()
    }

    pub(crate) fn differences(&self, other: &Self) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) != other.get(cell)).collect()
    }
}

impl FromIterator<Candidate> for Grid {
    fn from_iter<I: IntoIterator<Item = Candidate>>(digits: I) -> Self {
        let mut grid = Self::EMPTY;
        for Candidate { cell, digit } in digits {
            grid.set(cell, Some(digit));
        }
        grid
    }
}

/// Reads exactly what `Display` writes. To read what people write, parse a [`Puzzle`](super::Puzzle).
impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_cell = |byte| matches!(byte, b'1'..=b'9' | b'.');
        if text.len() != Cell::COUNT || !text.bytes().all(is_cell) {
            return Err(ParseError::new(text, "a grid: 81 characters, each a digit or a dot"));
        }
        Ok(Self(std::array::from_fn(|index| Digit::from_char(text.as_bytes()[index].into()))))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0.map(|digit| digit.map_or(b'.', |digit| b'0' + digit.get()));
        f.write_str(std::str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

serde_as_text!(Grid, "^[1-9.]{81}$", "81 cells in reading order, with a dot for an empty one.");
