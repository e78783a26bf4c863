use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cell, Digit, House};

/// A digit in a cell: one that may go there, or one that does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    pub(crate) const COUNT: usize = Cell::COUNT * Digit::COUNT;

    /// This digit in this cell.
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self::new(Cell::from_index(index / Digit::COUNT), Digit::from_index(index % Digit::COUNT))
    }

    pub(crate) const fn index(self) -> usize {
        self.cell.index() * Digit::COUNT + self.digit.index()
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}

impl fmt::Debug for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A cell, or a house and a digit. Exactly one of its candidates is true.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(untagged, expecting = "a constraint is a cell, or a house and a digit")]
pub(crate) enum Constraint {
    Cell { cell: Cell },
    House { house: House, digit: Digit },
}

impl Constraint {
    pub const COUNT: usize = Cell::COUNT + House::COUNT * Digit::COUNT;

    pub fn cell(cell: Cell) -> Self {
        Self::Cell { cell }
    }

    pub fn house(house: House, digit: Digit) -> Self {
        Self::House { house, digit }
    }

    pub fn from_index(index: usize) -> Self {
        match index.checked_sub(Cell::COUNT) {
            None => Self::cell(Cell::from_index(index)),
            Some(index) => Self::house(
                House::from_index(index / Digit::COUNT),
                Digit::from_index(index % Digit::COUNT),
            ),
        }
    }

    pub fn index(self) -> usize {
        match self {
            Self::Cell { cell } => cell.index(),
            Self::House { house, digit } => {
                Cell::COUNT + house.index() * Digit::COUNT + digit.index()
            }
        }
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell { cell } => cell.fmt(f),
            Self::House { house, digit } => write!(f, "the {digit} of {house}"),
        }
    }
}
