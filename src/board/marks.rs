use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Candidate, Cell, Digit, DigitSet, ParseError, Side, serde_as_text};

/// Pencil marks for every cell. They are written as a character for each digit of each cell, which
/// is that digit or a dot: 729 for the classic grid.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Marks {
    cells: [DigitSet; Cell::COUNT],
    side: Side,
}

impl Marks {
    /// Whether this digit is marked in this cell.
    pub fn contains(&self, candidate: Candidate) -> bool {
        self.get(candidate.cell).contains(candidate.digit)
    }

    pub(crate) fn from_fn(side: Side, mut digits: impl FnMut(Cell) -> DigitSet) -> Self {
        let mut cells = [DigitSet::EMPTY; Cell::COUNT];
        side.cells().for_each(|cell| cells[cell.index()] = digits(cell) & side.digits());
        Self { cells, side }
    }

    pub(crate) fn side(&self) -> Side {
        self.side
    }

    pub(crate) fn get(&self, cell: Cell) -> DigitSet {
        self.cells[cell.index()]
    }
}

impl FromStr for Marks {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let fits = |side: &Side| side.get().pow(3) == text.len();
        let side = Side::all().find(fits).unwrap_or(Side::NINE);
        let digits = text.chars().zip(side.digits().iter().cycle());
        let in_place = |(found, digit): (char, Digit)| found == '.' || found == digit.to_char();
        if !fits(&side) || !digits.into_iter().all(in_place) {
            return Err(ParseError::new(text, "pencil marks: 729 characters, nine to a cell"));
        }
        let mut marks = text.chars();
        Ok(Self::from_fn(side, |_| {
            marks.by_ref().take(side.get()).filter_map(Digit::from_char).collect()
        }))
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for digits in self.side.cells().map(|cell| self.get(cell)) {
            for digit in self.side.digits() {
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

serde_as_text!(
    Marks,
    "^([1-4.]{64}|[1-5.]{125}|[1-6.]{216}|[1-7.]{343}|[1-8.]{512}|[1-9.]{729})$",
    "For each cell, each digit or a dot."
);
