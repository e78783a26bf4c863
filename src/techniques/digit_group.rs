//! A digit in one of a few cells: the node of a chain.

use crate::board::{Candidate, CellSet, Digit, DigitSet, Geometry, Position};

/// It is true if one of its cells holds its digit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct DigitGroup {
    pub digit: Digit,
    pub cells: CellSet,
}

impl From<Candidate> for DigitGroup {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit, cells: CellSet::of(cell) }
    }
}

impl DigitGroup {
    pub fn new(cells: CellSet, digit: Digit) -> Self {
        Self { digit, cells }
    }

    pub fn candidates(self) -> Vec<Candidate> {
        self.cells.iter().map(|cell| Candidate::new(cell, self.digit)).collect()
    }

    pub fn single(self) -> Option<Candidate> {
        Some(Candidate::new(self.cells.only()?, self.digit))
    }

    /// The cells that cannot hold `digit` if this is true.
    pub fn blocked(self, digit: Digit, geometry: &Geometry) -> CellSet {
        match self.cells.only() {
            _ if digit == self.digit => geometry.common_peers(self.cells),
            Some(_) => self.cells,
            None => CellSet::EMPTY,
        }
    }

    /// Whether the two cannot both be true.
    pub fn conflicts_with(self, other: Self, geometry: &Geometry) -> bool {
        other.cells.is_within(self.blocked(other.digit, geometry))
    }

    /// The candidates that are false if this or the other is true.
    pub fn common_rivals(self, other: Self, position: &Position) -> Vec<Candidate> {
        let digits = if self.cells == other.cells {
            DigitSet::ALL
        } else {
            DigitSet::of(self.digit).with(other.digit)
        };
        let rivals = |digit| {
            Self::new(
                self.blocked(digit, position)
                    & other.blocked(digit, position)
                    & position.places(digit),
                digit,
            )
        };
        digits.iter().flat_map(|digit| rivals(digit).candidates()).collect()
    }
}
