//! A correction to a faulty puzzle's givens.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::board::{Cell, CellSet, Digit, Grid, Puzzle};

/// What one cell of the givens is to hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("required" = ["cell", "digit"]))]
#[non_exhaustive]
pub struct Change {
    /// Where.
    pub cell: Cell,
    /// The digit to give there; none erases the given.
    #[serde(deserialize_with = "Option::deserialize")]
    pub digit: Option<Digit>,
}

/// Changes to the givens that undo one slip, and leave exactly one solution.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
#[non_exhaustive]
pub struct Repair {
    /// One change, or two for a digit in the wrong cell.
    #[schemars(length(min = 1, max = Repair::MOST_CHANGES))]
    pub changes: Vec<Change>,
}

impl Repair {
    /// The most that a report lists.
    pub(crate) const MOST_LISTED: usize = 5;
    pub(crate) const MOST_CHANGES: usize = 2;

    pub(crate) fn of(changes: impl IntoIterator<Item = (Cell, Option<Digit>)>) -> Self {
        Self { changes: changes.into_iter().map(|(cell, digit)| Change { cell, digit }).collect() }
    }

    /// The puzzle with these changes made.
    pub fn apply(&self, puzzle: &Puzzle) -> Puzzle {
        let mut givens = *puzzle.givens();
        self.changes.iter().for_each(|change| givens.set(change.cell, change.digit));
        puzzle.with_givens(givens)
    }

    /// What it says of the faulty givens, such as `r1c5 is 7, not 4`.
    pub fn describe(&self, givens: &Grid) -> String {
        if let [Change { cell: from, digit: None }, Change { cell: to, digit: Some(digit) }] =
            self.changes[..]
        {
            return format!("the {digit} in {from} belongs in {to}");
        }
        let spell = |digit: Option<Digit>| digit.map_or("blank".into(), |it| it.to_string());
        let clause = |&Change { cell, digit }: &Change| {
            format!("{cell} is {}, not {}", spell(digit), spell(givens.get(cell)))
        };
        self.changes.iter().map(clause).collect::<Vec<_>>().join(", and ")
    }

    pub(crate) fn cells(&self) -> CellSet {
        self.changes.iter().map(|change| change.cell).collect()
    }
}

/// The repairs that a search found.
#[derive(Default)]
pub(crate) struct Ranking {
    /// The likeliest first.
    pub repairs: Vec<Repair>,
    /// How many others are about as likely as the first.
    pub rivals: usize,
    /// Whether the first makes the givens symmetric, as they were not.
    pub restores_symmetry: bool,
}
