//! Explains a Sudoku step by step, proves each step, and grades the puzzle.
//!
//! ```
//! use whydoku::{Level, Puzzle};
//!
//! let puzzle: Puzzle =
//!     "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
//! assert_eq!(whydoku::grade(&puzzle)?.level, Level::Easy);
//!
//! let report = whydoku::explain(&puzzle, &Default::default())?;
//! whydoku::verify(&report)?;
//! for step in &report.steps {
//!     println!("{}. {}", step.id, step.text);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Without the default features the library does no I/O and starts no thread.

// Some of the crate's inner workings have the command line or the server as their only caller.
#![cfg_attr(not(feature = "serve"), allow(dead_code, unused_imports))]

mod api;
mod board;
mod check;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod engine;
mod explain;
mod game;
mod generate;
mod grade;
mod kernel;
mod listing;
mod notation;
mod record;
mod report;
#[cfg(feature = "serve")]
mod serve;
mod teach;
mod techniques;
mod trace;

pub use board::{Candidate, Cell, Digit, Grid, Marks, ParseError, Puzzle};
pub use check::{Refusal, verify};
pub use explain::{ExplainError, ExplainOptions, explain};
pub use listing::steps;
pub use notation::ReadError;
pub use report::{JsonError, schema};
pub use techniques::{Techniques, UnknownTechnique};
pub use trace::{Fault, Grade, Level, Rating, Ratings, Report, Status, Step, StepId, TechniqueId};

/// The puzzle's one solution.
///
/// ```
/// let empty = whydoku::Puzzle::new(whydoku::Grid::EMPTY);
/// let fault = whydoku::solve(&empty).unwrap_err();
/// assert_eq!(fault.status(), whydoku::Status::MultipleSolutions);
/// ```
///
/// # Errors
///
/// If the givens clash, or there is no solution or more than one.
pub fn solve(puzzle: &Puzzle) -> Result<Grid, Fault> {
    kernel::classify(puzzle, &kernel::Bitboard::of_puzzle(puzzle).settle())
}

/// How much guessing the puzzle needs.
///
/// ```
/// let puzzle = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// let grade = whydoku::grade(&puzzle.parse()?)?;
/// assert_eq!((grade.score, grade.guesses), (9.48, 55));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the puzzle does not have exactly one solution.
pub fn grade(puzzle: &Puzzle) -> Result<Grade, Fault> {
    grade::grade(puzzle).map(|graded| graded.grade)
}

/// How the puzzle rates on the Sudoku Explainer scale.
///
/// The hardest puzzles take minutes, so the search stops after `limit` million nodes of chains,
/// and the ratings are then marked as a lower bound. Everyday puzzles need less than one million.
///
/// ```
/// let puzzle = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// let ratings = whydoku::rate(&puzzle.parse()?, 100)?;
/// assert_eq!(ratings.se.to_string(), "1.2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the puzzle does not have exactly one solution.
pub fn rate(puzzle: &Puzzle, limit: u64) -> Result<Ratings, Fault> {
    solve(puzzle).map(|_| engine::rate(puzzle, &techniques::Meter::new(limit, None), |_| {}))
}
