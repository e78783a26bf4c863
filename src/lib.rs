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
//! The functions here at the root take one puzzle. [`commands`] has every job of the command line,
//! with limits and a way to cancel; [`draw`] says what to highlight for a step.
//!
//! Without the default features the library does no I/O and starts no thread.

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct ExamplesInTheDocs;

pub mod board;
mod check;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod collection;
pub mod commands;
pub mod draw;
mod engine;
mod generate;
mod grade;
mod kernel;
mod layout;
mod notation;
mod render;
#[cfg(feature = "serve")]
mod serve;
#[doc(hidden)]
pub mod site;
mod solve;
mod sorting;
pub mod teach;
pub mod techniques;
mod templates;
pub mod trace;
mod words;
mod work;

pub use board::{
    Candidate, Cell, Digit, Game, Grid, Marks, ParseError, Puzzle, Rules, RulesError, Side,
    Variants,
};
pub use check::Refusal;
pub use commands::shortcuts::{estimate, explain, grade, rate, repairs, solve, steps, verify};
pub use notation::ReadError;
pub use render::{Detail, JsonError, schema};
pub use solve::{ExplainError, ExplainOptions};
pub use techniques::{Techniques, UnknownTechnique};
pub use trace::{
    Estimate, Fault, Grade, Level, Minutes, Rating, Ratings, Repair, Report, SolvePath, Status,
    Step, StepId, TechniqueId, Tier,
};
