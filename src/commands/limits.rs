//! How much one job may ask for.

use std::fmt;

use super::Error;

/// The most that one job may ask for. By default there are only the limits of the command line.
///
/// Work is counted, never timed, so a limit falls in the same place on every machine.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The records in the inputs.
    pub puzzles: Option<usize>,
    /// The puzzles on a worksheet.
    pub printed: Option<usize>,
    /// The puzzles to make.
    pub generated: Option<usize>,
    /// The steps in a walkthrough.
    pub steps: Option<usize>,
    /// The millions of nodes of chains for one puzzle on the Sudoku Explainer scale.
    pub chain_nodes: Option<u64>,
    /// All the work, in millions of units. A unit is about as much as one node of a chain.
    pub work: Option<u64>,
    /// The megabytes in a reply from [`call`](super::call).
    pub reply: Option<usize>,
}

impl Limits {
    /// What `whydoku serve` allows a request.
    pub const SERVER: Self = Self {
        puzzles: Some(20_000),
        printed: Some(120),
        generated: Some(12),
        steps: Some(30_000),
        chain_nodes: Some(500),
        work: Some(2_000),
        reply: Some(128),
    };

    pub(super) fn max_steps(&self, asked: Option<usize>, default: usize) -> Result<usize, Error> {
        within(asked, default, self.steps, Limit::Steps)
    }

    pub(super) fn se_limit(&self, asked: Option<u64>, default: u64) -> Result<u64, Error> {
        within(asked, default, self.chain_nodes, Limit::ChainNodes)
    }
}

/// What was asked for, or else as much of the default as is allowed.
fn within<T: Ord + Copy>(
    asked: Option<T>,
    default: T,
    most: Option<T>,
    limit: fn(T) -> Limit,
) -> Result<T, Error> {
    match (asked, most) {
        (Some(asked), Some(most)) if asked > most => Err(limit(most).into()),
        (Some(asked), _) => Ok(asked),
        (None, most) => Ok(default.min(most.unwrap_or(default))),
    }
}

/// A limit that a job has passed, with its value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// [`Limits::puzzles`].
    Puzzles(usize),
    /// [`Limits::printed`], or the most that a browser can print.
    Printed(usize),
    /// [`Limits::generated`].
    Generated(usize),
    /// [`Limits::steps`].
    Steps(usize),
    /// [`Limits::chain_nodes`].
    ChainNodes(u64),
    /// [`Limits::work`].
    Work(u64),
    /// [`Limits::reply`].
    Reply(usize),
    /// The puzzles that one HTML page can list.
    Listed(usize),
    /// The megabytes of the input's own columns that one HTML page can list.
    ListedColumns(usize),
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const INSTEAD: &str = "split the collection, or write it as CSV or JSON Lines";
        match self {
            Self::Puzzles(most) => write!(f, "a request holds at most {most} puzzles"),
            Self::Printed(most) => write!(f, "a worksheet or a book holds at most {most} puzzles"),
            Self::Generated(most) => write!(f, "count may be at most {most} here"),
            Self::Steps(most) => write!(f, "max_steps may be at most {most} here"),
            Self::ChainNodes(most) => write!(f, "se_limit may be at most {most} here"),
            Self::Work(_) => write!(f, "that is too much work for one request"),
            Self::Reply(most) => write!(f, "a reply may be at most {most} MB"),
            Self::Listed(most) => write!(f, "an HTML page lists at most {most} puzzles; {INSTEAD}"),
            Self::ListedColumns(most) => write!(
                f,
                "an HTML page holds at most {most} MB of the input's own columns; {INSTEAD}"
            ),
        }
    }
}
