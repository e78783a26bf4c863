//! What can be wrong with a puzzle.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::board::{Cell, CellSet, Grid};

/// Whether a puzzle can be graded, and if not, why.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// It has exactly one solution.
    Ok,
    /// A house holds a digit twice.
    Clash,
    /// No two givens clash, yet it cannot be completed.
    NoSolution,
    /// It can be completed in more than one way.
    MultipleSolutions,
    /// The text is not a puzzle.
    Unreadable,
    /// It passed a limit on the work spent on one puzzle.
    TooCostly,
}

impl Status {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Clash => "clash",
            Self::NoSolution => "no-solution",
            Self::MultipleSolutions => "multiple-solutions",
            Self::Unreadable => "unreadable",
            Self::TooCostly => "too-costly",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What shows that a puzzle is faulty.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Evidence {
    /// The givens that clash; or the cells where two solutions differ; or the givens whose
    /// removal alone would allow a solution.
    pub cells: CellSet,
    /// Two solutions, where there are several.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub solutions: Vec<Grid>,
}

/// Why a puzzle has no solution to give and no grade. It displays as a sentence with the evidence.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    pub(crate) status: Status,
    pub(crate) message: String,
    pub(crate) evidence: Evidence,
}

impl Fault {
    /// The kind of fault; never [`Status::Ok`].
    pub fn status(&self) -> Status {
        self.status
    }

    /// The givens that clash, or the cells where two solutions differ.
    pub fn cells(&self) -> Vec<Cell> {
        self.evidence.cells.iter().collect()
    }

    pub(crate) fn new(status: Status, message: String, cells: CellSet) -> Self {
        Self { status, message, evidence: Evidence { cells, solutions: Vec::new() } }
    }

    pub(crate) fn clash(givens: &Grid) -> Self {
        const MOST_SPELLED_OUT: usize = 5;
        let mut cells = CellSet::EMPTY;
        let mut pairs = Vec::new();
        for first in givens.digits() {
            for second in givens.digits().filter(|&other| first < other) {
                let house = first.cell.house_with(second.cell);
                if let Some(house) = house.filter(|_| first.digit == second.digit) {
                    cells = cells.with(first.cell).with(second.cell);
                    pairs.push(format!(
                        "{} and {} both hold {} in {house}",
                        first.cell, second.cell, first.digit
                    ));
                }
            }
        }
        if pairs.len() > MOST_SPELLED_OUT {
            let more = pairs.split_off(MOST_SPELLED_OUT - 1).len();
            pairs.push(format!("{more} more pairs clash"));
        }
        Self::new(Status::Clash, format!("the givens clash: {}", pairs.join("; ")), cells)
    }

    pub(crate) fn no_solution(removable: CellSet) -> Self {
        let mut message = "no two givens clash, but the puzzle has no solution".to_owned();
        match removable.len() {
            0 => {}
            1 => message += &format!("; remove the given in {} and it has one", list(removable)),
            _ => {
                let givens = list(removable);
                message += &format!("; remove any one of the givens in {givens} and it has one");
            }
        }
        Self::new(Status::NoSolution, message, removable)
    }

    pub(crate) fn multiple_solutions([first, second]: [Grid; 2]) -> Self {
        let cells = first.differences(&second);
        let message = format!(
            "the puzzle has more than one solution; two of them differ in {}: {first} and {second}",
            list(cells)
        );
        let evidence = Evidence { cells, solutions: vec![first, second] };
        Self { status: Status::MultipleSolutions, message, evidence }
    }

    pub(crate) fn unreadable(cause: &impl fmt::Display) -> Self {
        Self::new(Status::Unreadable, cause.to_string(), CellSet::EMPTY)
    }

    pub(crate) fn too_costly(job: &str, limit: u64) -> Self {
        let message = format!("{job} takes more than the limit of {limit} trials for one puzzle");
        Self::new(Status::TooCostly, message, CellSet::EMPTY)
    }
}

fn list(cells: CellSet) -> String {
    cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(", ")
}
