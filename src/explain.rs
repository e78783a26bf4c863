//! From a puzzle to its report: grade it, solve it step by step, and put the steps into words.

use std::cmp::Reverse;

use crate::board::{Candidate, Cell, CellSet, Position, Puzzle};
use crate::engine::{self, Halt};
use crate::grade::{self, Graded};
use crate::notation::Game;
use crate::techniques::{Meter, Technique, Techniques};
use crate::trace::{Fault, Rating, Ratings, Report, Status, Step, StepId, TechniqueId};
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
    /// Under the `se` ladder, give up past this many million nodes of chains.
    pub se_limit: u64,
    /// A title for the report.
    pub title: Option<String>,
}

pub(crate) const DEFAULT_MAX_STEPS: usize = 250_000;
pub(crate) const DEFAULT_SE_LIMIT: u64 = 2_000;

impl Default for ExplainOptions {
    fn default() -> Self {
        let techniques = Techniques::default();
        Self {
            techniques,
            cell: None,
            max_steps: DEFAULT_MAX_STEPS,
            se_limit: DEFAULT_SE_LIMIT,
            title: None,
        }
    }
}

impl ExplainOptions {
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
    resume(&puzzle.clone().into(), options, None)
}

/// The same from where a player has got to. Mistakes take the place of the steps. `watch` is told
/// how a long search for chains goes on.
pub(crate) fn resume(
    game: &Game,
    options: &ExplainOptions,
    watch: Option<&dyn Fn(u64)>,
) -> Result<Report, ExplainError> {
    options.check()?;
    let puzzle = &game.puzzle;
    let mut report = match grade::grade(puzzle) {
        Ok(graded) => walkthrough(game, graded, options, watch)?,
        Err(fault) => faulty(puzzle, fault),
    };
    report.title.clone_from(&options.title);
    Ok(report)
}

/// The report of a faulty puzzle, with the givens that may be to blame if it has no solution.
pub(crate) fn faulty(puzzle: &Puzzle, mut fault: Fault) -> Report {
    if fault.status == Status::NoSolution {
        fault = Fault::no_solution(kernel::removable_givens(puzzle));
    }
    Report::of_fault(Some(puzzle), fault)
}

/// The steps from `start` to the solution, as yet without their words.
pub(crate) fn steps(
    puzzle: &Puzzle,
    start: Position,
    graded: &mut Graded,
    options: &ExplainOptions,
    watch: Option<&dyn Fn(u64)>,
) -> Result<Vec<Step>, ExplainError> {
    let meter = &Meter::new(options.se_limit, watch);
    engine::solve(puzzle, start, &options.techniques, &mut graded.grader, options.max_steps, meter)
        .map_err(|halt| ExplainError::of_halt(halt, options))
}

fn walkthrough(
    game: &Game,
    mut graded: Graded,
    options: &ExplainOptions,
    watch: Option<&dyn Fn(u64)>,
) -> Result<Report, ExplainError> {
    let solution = graded.solution;
    let report = Report {
        solution: Some(solution),
        grade: Some(graded.grade),
        why: Some(report::why(&graded.grade)),
        start: game.start(),
        mistakes: game.mistakes(&solution),
        ..Report::new(Some(&game.puzzle))
    };
    if !report.mistakes.is_empty() {
        return Ok(Report { message: Some(report::word_mistakes(&report.mistakes)), ..report });
    }
    let mut steps = steps(&game.puzzle, report.first_position(), &mut graded, options, watch)?;
    report::word_steps(&mut steps, report.first_position(), options.techniques.is_backtracking());

    let target = options.cell.and_then(|cell| Some(Candidate::new(cell, solution.get(cell)?)));
    if let Some(target) = target {
        let placing = steps.iter().position(|step| step.depth == 0 && step.place.contains(&target));
        steps = Step::support(&steps, placing).into_iter().map(|i| steps[i].clone()).collect();
    }
    let ladder = Some(options.techniques.to_string());
    Ok(Report {
        ladder,
        hardest: hardest(&steps),
        ratings: Ratings::of_steps(&steps).filter(|_| options.techniques.is_se()),
        key_steps: key_steps(&steps),
        target,
        steps,
        ..report
    })
}

pub(crate) fn hardest(steps: &[Step]) -> Option<TechniqueId> {
    if steps.iter().any(Step::is_guess) {
        return Some(TechniqueId::GUESS);
    }
    steps.iter().max_by_key(|step| difficulty(step)).map(|step| step.technique.clone())
}

fn difficulty(step: &Step) -> (Option<Rating>, usize) {
    (step.rating, Technique::difficulty(&step.technique))
}

/// Where singles run out, the hardest step before they start again; of those, the hardest of all
/// and the ones that let the most cells be filled.
fn key_steps(steps: &[Step]) -> Vec<StepId> {
    const MOST: usize = 3;
    const FEWEST_FILLED: usize = 5;
    let main_line: Vec<&Step> = steps.iter().filter(|step| step.depth == 0).collect();
    let stretches = main_line
        .chunk_by(|step, next| !Technique::is_single_step(step) || Technique::is_single_step(next));
    let breakthrough = |stretch: &[&Step]| {
        let key = stretch
            .iter()
            .filter(|step| !Technique::is_single_step(step))
            .max_by_key(|step| difficulty(step))?;
        let filled = stretch.iter().filter(|step| !step.place.is_empty()).count();
        Some((difficulty(key), filled, key.id))
    };
    let mut found: Vec<_> = stretches.filter_map(breakthrough).collect();
    let hardest = found.iter().max().copied();
    found.retain(|&other| other.1 >= FEWEST_FILLED || Some(other) == hardest);
    found.sort_by_key(|&other| Reverse((Some(other) == hardest, other.1)));
    let mut ids: Vec<StepId> = found.into_iter().take(MOST).map(|(_, _, id)| id).collect();
    ids.sort_unstable();
    ids
}
