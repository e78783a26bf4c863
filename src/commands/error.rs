//! Why a job could not be done.

use std::io;

use super::Limit;
use crate::board::ChangedGiven;
use crate::generate::Impossible;
use crate::grade::Conflict;
use crate::layout::LayoutError;
use crate::notation::ReadError;
use crate::solve::ExplainError;
use crate::teach::Lesson;
use crate::trace::Fault;

/// Why a job could not be done. A faulty puzzle is no such case: its report says what is wrong.
///
/// Where a variant has an `input`, that is the input's name, if it was given one.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The caller cancelled it.
    #[error("the job was cancelled")]
    Cancelled,
    /// It passed a limit.
    #[error("{0}")]
    OverLimit(Limit),
    /// [`call`](super::call) has no job of this name.
    #[error("no job is called {0:?}")]
    UnknownJob(String),
    /// The JSON for [`call`](super::call) is damaged, or has an unknown or ill-formed option.
    #[error("{0}")]
    BadRequest(String),
    /// An input could not be opened, or broke off.
    #[error("cannot read {input}: {cause}")]
    CannotRead {
        /// Its name.
        input: String,
        /// What the system said.
        cause: io::Error,
    },
    /// The output could not be written.
    #[error(transparent)]
    CannotWrite(io::Error),
    /// The threads could not be started.
    #[error("cannot start the threads: {0}")]
    NoThreads(io::Error),
    /// An input has no puzzle that can be read, or the one that was picked is damaged.
    #[error("{}{cause}", opening(input))]
    Unreadable {
        /// Which.
        input: Option<String>,
        /// Where and why.
        cause: ReadError,
    },
    /// Several inputs are each [`Unreadable`](Self::Unreadable).
    #[error("{}", .0.iter().map(ToString::to_string).collect::<Vec<_>>().join("; "))]
    Several(Vec<Error>),
    /// The position does not fit the `givens`.
    #[error("{}{cause}", opening(input))]
    ChangedGiven {
        /// Which.
        input: Option<String>,
        /// Where they differ.
        cause: ChangedGiven,
    },
    /// The job is about one puzzle, and the input is a collection.
    #[error("the input holds more than one puzzle; pick one with `index`")]
    MoreThanOnePuzzle,
    /// The input has no record with this number.
    #[error("there is no puzzle {index}: they are numbered from 1 to {count}")]
    NoSuchPuzzle {
        /// The number asked for.
        index: usize,
        /// How many there are.
        count: usize,
    },
    /// No walkthrough or hint could be made.
    #[error(transparent)]
    Explain(#[from] ExplainError),
    /// The steps of `backtracking` were asked for.
    #[error("backtracking deduces nothing, so it has no steps to list")]
    NothingToList,
    /// The technique is not in the course.
    #[error("{} serves only the se ladder, and has no lesson. {}", .0.id(), .0.gist())]
    NotTaught(Lesson),
    /// No puzzle meets the criteria for grading.
    #[error(transparent)]
    Conflict(#[from] Conflict),
    /// No new puzzle can be as it was asked for.
    #[error(transparent)]
    Impossible(#[from] Impossible),
    /// The search for new puzzles was given up. The same seed finds as many again.
    #[error("found {found} of {wanted}: such puzzles ({sought}) are rare or do not exist")]
    TooRare {
        /// What it was looking for, in words.
        sought: String,
        /// How many were found.
        found: usize,
        /// How many were asked for.
        wanted: usize,
    },
    /// Every puzzle for a worksheet is faulty. This is the first, with its number.
    #[error("puzzle {0}: {1}")]
    NothingToPrint(usize, Fault),
    /// The puzzles cannot be laid out as was asked.
    #[error(transparent)]
    Layout(#[from] LayoutError),
    /// A font turned out to be damaged.
    #[cfg(feature = "graphics")]
    #[error("a font cannot be embedded: {0}")]
    Font(#[from] crate::render::FontError),
    /// The puzzle is faulty or the player mistaken, as this says, so there is no solution or step to draw.
    #[error("{0}")]
    NothingToDraw(String),
    /// The walkthrough has no step with this number, or by this technique.
    #[cfg(feature = "graphics")]
    #[error("there is no {wanted}: the walkthrough has {count} steps, which `explain` lists")]
    NoSuchStep {
        /// What was asked for.
        wanted: super::Subject,
        /// How many there are.
        count: usize,
    },
    /// An input for `verify` holds no report, or cannot be cut into reports.
    #[error("{}{cause}", opening(input))]
    NoReport {
        /// Which.
        input: Option<String>,
        /// Where and why.
        cause: String,
    },
    /// A report is larger than [`VerifyRequest::max_size`](super::VerifyRequest::max_size).
    #[error("{}the report at line {line} is larger than the limit of {most} MB", opening(input))]
    ReportTooLarge {
        /// Which.
        input: Option<String>,
        /// The line that it starts on.
        line: usize,
        /// The limit, in megabytes.
        most: usize,
    },
}

fn opening(input: &Option<String>) -> String {
    input.as_ref().map(|name| format!("{name}: ")).unwrap_or_default()
}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Self {
        Self::OverLimit(limit)
    }
}
