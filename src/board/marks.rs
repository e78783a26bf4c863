use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Candidate, Cell, Digit, DigitSet, ParseError, serde_as_text};

/// Pencil marks for every cell. They are written as 729 characters, nine to a cell, each its
/// digit or a dot.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Marks([DigitSet; Cell::COUNT]);

impl Marks {
    /// Whether this digit is marked in this cell.
    pub fn contains(&self, candidate: Candidate) -> bool {
        self.get(candidate.cell).contains(candidate.digit)
    }

    pub(crate) fn from_fn(mut digits: impl FnMut(Cell) -> DigitSet) -> Self {
        Self(std::array::from_fn(|index| digits(Cell::from_index(index))))
    }

    pub(crate) fn get(&self, cell: Cell) -> DigitSet {
        self.0[cell.index()]
    }
}

impl FromStr for Marks {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let digits = text.chars().zip(Digit::all().cycle());
        let in_place = |(found, digit): (char, Digit)| found == '.' || found == digit.to_char();
        if text.len() != Candidate::COUNT || !digits.into_iter().all(in_place) {
            return Err(ParseError::new(text, "pencil marks: 729 characters, nine to a cell"));
        }
        let marked = |cell, digit| text.as_bytes()[Candidate::new(cell, digit).index()] != b'.';
        Ok(Self::from_fn(|cell| Digit::all().filter(|&digit| marked(cell, digit)).collect()))
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for digits in self.0 {
            for digit in Digit::all() {
                f.write_char(if digits.contains(digit) { digit.to_char() } else { '.' })?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

serde_as_text!(Marks, "^[1-9.]{729}$", "Nine characters for each cell: each digit, or a dot.");
