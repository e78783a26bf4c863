//! How a walkthrough is to be made, and why none could be.

use crate::board::{Cell, CellSet, Geometry};
use crate::engine::Halt;
use crate::techniques::Techniques;
use crate::trace::{Fault, SolvePath, Status};

/// How to explain a puzzle. Start from the default and set what you need.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct ExplainOptions {
    /// The techniques to try before guessing.
    pub techniques: Techniques,
    /// How the steps are chosen. The ladders `basic`, `backtracking` and `se` take the easiest.
    pub path: SolvePath,
    /// Keep only the steps that this cell rests on.
    pub cell: Option<Cell>,
    /// Give up past this many steps. The default is 250,000.
    pub max_steps: usize,
    /// Under the `se` ladder, give up past this many million nodes of chains.
    pub se_limit: u64,
    /// A title for the report.
    pub title: Option<String>,
}

pub(crate) const DEFAULT_MAX_STEPS: usize = 250_000;
/// A report of this many steps is still made and written within a gigabyte.
pub(crate) const MOST_STEPS: usize = 500_000;
pub(crate) const DEFAULT_SE_LIMIT: u64 = 2_000;

impl Default for ExplainOptions {
    fn default() -> Self {
        let techniques = Techniques::default();
        Self {
            techniques,
            path: SolvePath::default(),
            cell: None,
            max_steps: DEFAULT_MAX_STEPS,
            se_limit: DEFAULT_SE_LIMIT,
            title: None,
        }
    }
}

impl ExplainOptions {
    /// The same, with what its techniques come to on this grid.
    pub(crate) fn on(&self, geometry: &Geometry) -> Self {
        Self { techniques: self.techniques.on(geometry), ..self.clone() }
    }

    /// The path that the techniques allow.
    pub(crate) fn taken_path(&self) -> SolvePath {
        if self.techniques.shows_whole_search() { SolvePath::Easiest } else { self.path }
    }

    pub(crate) fn check(&self) -> Result<(), ExplainError> {
        if self.cell.is_some() && self.techniques.is_backtracking() {
            return Err(ExplainError::CellUnderBacktracking);
        }
        Ok(())
    }
}

/// Why a report could not be made. A faulty puzzle is no such case: its report says what is wrong.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExplainError {
    /// The walkthrough passed [`ExplainOptions::max_steps`].
    #[error("the walkthrough takes more than {0} steps")]
    TooManySteps(usize),
    /// The search for chains passed [`ExplainOptions::se_limit`].
    #[error("the search for chains passes the limit of {0} million nodes")]
    TooMuchWork(u64),
    /// Looking ahead for the best guess passed the limit on work.
    #[error(transparent)]
    TooCostly(Fault),
    /// One cell was asked about under `backtracking`.
    #[error("backtracking deduces nothing, so no cell rests on particular steps")]
    CellUnderBacktracking,
}

impl ExplainError {
    pub(crate) fn of_halt(halt: Halt, options: &ExplainOptions) -> Self {
        match halt {
            Halt::StepLimit => Self::TooManySteps(options.max_steps),
            Halt::WorkLimit => Self::TooMuchWork(options.se_limit),
            Halt::Fault(fault) => Self::TooCostly(fault),
            Halt::Stuck => unreachable!("a ladder that may guess is never stuck"),
        }
    }

    /// Among other puzzles, one that passes a limit is just marked as too costly.
    pub(crate) fn into_fault(self) -> Fault {
        Fault::new(Status::TooCostly, self.to_string(), CellSet::EMPTY)
    }
}
