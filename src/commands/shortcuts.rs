//! The commonest jobs on one puzzle, with no request and no context. The crate's root exports them.

use crate::board::{Grid, Puzzle};
use crate::check::{self, Refusal};
use crate::solve::{DEFAULT_SE_LIMIT, ExplainError, ExplainOptions, diagnose};
use crate::techniques::Techniques;
use crate::trace::{Estimate, Fault, Grade, Ratings, Repair, Report};
use crate::work::WorkCounter;
use crate::{engine, kernel};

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
    kernel::solve(puzzle, &WorkCounter::unsupervised())
}

/// Up to five ways to mend a faulty puzzle by undoing one slip, the likeliest first. A sound
/// puzzle has none.
///
/// ```
/// let mistyped: whydoku::Puzzle =
///     "..3.3.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
/// let best = &whydoku::repairs(&mistyped)[0];
/// assert_eq!(best.describe(mistyped.givens()), "r1c5 is 2, not 3");
/// assert!(whydoku::solve(&best.apply(&mistyped)).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn repairs(puzzle: &Puzzle) -> Vec<Repair> {
    let diagnosed = |fault| diagnose(puzzle, fault, &WorkCounter::unsupervised());
    solve(puzzle).err().map(|fault| diagnosed(fault).evidence.repairs).unwrap_or_default()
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
    crate::grade::grade(puzzle, &WorkCounter::unsupervised()).map(|graded| graded.grade)
}

/// What a solver must know for the puzzle, and how long it takes.
///
/// ```
/// let puzzle = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// let estimate = whydoku::estimate(&puzzle.parse()?)?;
/// assert_eq!(estimate.tier, whydoku::Tier::Scanning);
/// assert_eq!(estimate.minutes.map(|minutes| minutes.rounded()), Some(4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the puzzle does not have exactly one solution.
pub fn estimate(puzzle: &Puzzle) -> Result<Estimate, Fault> {
    Ok(engine::estimate(puzzle, &grade(puzzle)?, &WorkCounter::unsupervised()))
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
/// If the puzzle does not have exactly one solution, or is not classic.
pub fn rate(puzzle: &Puzzle, limit: u64) -> Result<Ratings, Fault> {
    if !puzzle.rules().is_classic() {
        return Err(Fault::unreadable(&"the Sudoku Explainer scale rates only classic puzzles"));
    }
    solve(puzzle).map(|_| engine::rate(puzzle, limit, &WorkCounter::unsupervised()))
}

/// Grades a puzzle and solves it step by step.
///
/// ```
/// use whydoku::{ExplainOptions, explain};
///
/// let puzzle = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// let mut options = ExplainOptions::default();
/// options.techniques = "basic".parse()?;
/// let report = explain(&puzzle.parse()?, &options)?;
///
/// let guesses = report.steps.iter().filter(|step| step.technique.as_str() == "guess");
/// assert_eq!(guesses.count(), 55);
/// assert!(report.to_html().contains("extreme"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If a limit is passed, or the options do not go together.
pub fn explain(puzzle: &Puzzle, options: &ExplainOptions) -> Result<Report, ExplainError> {
    options.check()?;
    let report =
        super::explain::walkthrough(&puzzle.clone().into(), options, &WorkCounter::unsupervised())?;
    Ok(Report { title: options.title.clone(), ..report })
}

/// Lists every step that the techniques could take first, as a report with no grade or solution.
///
/// A puzzle with several solutions still has steps, but none that leans on uniqueness.
///
/// ```
/// let puzzle = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// let listing = whydoku::steps(&puzzle.parse()?, &"naked single".parse()?);
/// assert_eq!(listing.steps.len(), 3);
/// whydoku::verify(&listing)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn steps(puzzle: &Puzzle, techniques: &Techniques) -> Report {
    super::steps::listing(
        &puzzle.clone().into(),
        techniques,
        DEFAULT_SE_LIMIT,
        &WorkCounter::unsupervised(),
    )
}

/// Checks every step of a report against its proof, that the steps end in the solution, the
/// grade and the minutes. For a faulty puzzle it checks the status and its evidence.
///
/// ```
/// let puzzle = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// let mut report = whydoku::explain(&puzzle.parse()?, &Default::default())?;
/// assert!(whydoku::verify(&report).is_ok());
///
/// report.steps.pop();
/// assert!(whydoku::verify(&report).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The first thing that does not hold, with its step.
pub fn verify(report: &Report) -> Result<(), Refusal> {
    check::verify(report, &WorkCounter::unsupervised())
}
