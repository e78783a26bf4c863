//! From a puzzle to its report: grade it, solve it step by step, and put the steps into words.

use crate::board::{Candidate, Cell, Puzzle};
use crate::engine::{self, Halt};
use crate::grade::{self, Graded};
use crate::techniques::{Technique, Techniques};
use crate::trace::{Fault, Report, Status, Step, TechniqueId};
use crate::{kernel, report};

/// How to explain a puzzle. Start from the default and set what you need.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct ExplainOptions {
    /// The techniques to try before guessing.
    pub techniques: Techniques,
    /// Keep only the steps that this cell rests on.
    pub cell: Option<Cell>,
    /// Give up past this many steps. The default is 250,000.
    pub max_steps: usize,
    /// A title for the report.
    pub title: Option<String>,
}

pub(crate) const DEFAULT_MAX_STEPS: usize = 250_000;

impl Default for ExplainOptions {
    fn default() -> Self {
        let techniques = Techniques::default();
        Self { techniques, cell: None, max_steps: DEFAULT_MAX_STEPS, title: None }
    }
}

/// Why a report could not be made. A faulty puzzle is no such case: its report says what is wrong.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExplainError {
    /// The walkthrough passed [`ExplainOptions::max_steps`].
    #[error("the walkthrough takes more than {0} steps")]
    TooManySteps(usize),
    /// Looking ahead for the best guess passed the limit on work.
    #[error(transparent)]
    TooCostly(Fault),
    /// One cell was asked about under `backtracking`.
    #[error("backtracking deduces nothing, so no cell rests on particular steps")]
    CellUnderBacktracking,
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
    if options.cell.is_some() && options.techniques.is_backtracking() {
        return Err(ExplainError::CellUnderBacktracking);
    }
    let mut report = match grade::grade(puzzle) {
        Ok(graded) => walkthrough(puzzle, graded, options)?,
        Err(fault) if fault.status == Status::NoSolution => {
            Report::of_fault(Some(puzzle), Fault::no_solution(kernel::removable_givens(puzzle)))
        }
        Err(fault) => Report::of_fault(Some(puzzle), fault),
    };
    report.title.clone_from(&options.title);
    Ok(report)
}

fn walkthrough(
    puzzle: &Puzzle,
    Graded { solution, grade, mut grader }: Graded,
    options: &ExplainOptions,
) -> Result<Report, ExplainError> {
    let start = puzzle.start();
    let mut steps =
        engine::solve(start.clone(), &options.techniques, &mut grader, options.max_steps).map_err(
            |halt| match halt {
                Halt::StepLimit => ExplainError::TooManySteps(options.max_steps),
                Halt::Fault(fault) => ExplainError::TooCostly(fault),
            },
        )?;
    report::word_steps(&mut steps, start, options.techniques.is_backtracking());

    let target = options.cell.and_then(|cell| Some(Candidate::new(cell, solution.get(cell)?)));
    if let Some(target) = target {
        let placing = steps.iter().position(|step| step.depth == 0 && step.place.contains(&target));
        steps = Step::support(&steps, placing).into_iter().map(|i| steps[i].clone()).collect();
    }
    Ok(Report {
        solution: Some(solution),
        grade: Some(grade),
        why: Some(report::why(&grade)),
        ladder: Some(options.techniques.to_string()),
        hardest: hardest(&steps),
        target,
        steps,
        ..Report::new(Some(puzzle))
    })
}

pub(crate) fn hardest(steps: &[Step]) -> Option<TechniqueId> {
    if steps.iter().any(Step::is_guess) {
        return Some(TechniqueId::GUESS);
    }
    steps.iter().map(|step| &step.technique).max_by_key(|id| Technique::difficulty(id)).cloned()
}
