//! From a game to its report: grade it, and solve it step by step.

use super::key_steps::{hardest, key_steps};
use super::{ExplainError, ExplainOptions, progress};
use crate::board::{Candidate, Cell, Game, Position, Puzzle};
use crate::grade::{self, Graded};
use crate::trace::{Fault, Ratings, Report, Status, Step};
use crate::work::WorkCounter;
use crate::{engine, kernel};

/// The whole way from where a player has got to. Mistakes take the place of the steps.
pub(crate) fn walkthrough(
    game: &Game,
    options: &ExplainOptions,
    work: &WorkCounter,
) -> Result<Report, ExplainError> {
    let mut graded = match grade::grade(&game.puzzle, work) {
        Ok(graded) => graded,
        Err(fault) => return Ok(faulty(&game.puzzle, fault, work)),
    };
    let mut report = Report {
        solution: Some(graded.solution),
        grade: Some(graded.grade),
        start: progress::start(game),
        mistakes: progress::mistakes(game, &graded.solution),
        ..Report::new(Some(&game.puzzle))
    };
    if report.mistakes.is_empty() {
        report.steps = steps(&game.puzzle, report.first_position(), &mut graded, options, work)?;
        report.ladder = Some(options.techniques.to_string());
        sum_up(&mut report, options);
    }
    report.estimate = Some(match report.is_whole_and_unrestricted() {
        true => engine::estimate_by_steps(&game.puzzle, &graded.grade, &report.steps, work),
        false => engine::estimate(&game.puzzle, &graded.grade, work),
    });
    Ok(report)
}

/// Keeps just the steps that a cell rests on. They are worded first, as they stand in the whole.
pub(crate) fn narrow(report: &mut Report, cell: Cell, options: &ExplainOptions) {
    let solution = report.solution.filter(|_| report.mistakes.is_empty());
    let Some(digit) = solution.and_then(|solution| solution.get(cell)) else { return };
    let (target, steps) = (Candidate::new(cell, digit), &report.steps);
    let placing = steps.iter().position(|step| step.depth == 0 && step.place.contains(&target));
    report.steps = Step::support(steps, placing).into_iter().map(|i| steps[i].clone()).collect();
    report.target = Some(target);
    sum_up(report, options);
}

fn sum_up(report: &mut Report, options: &ExplainOptions) {
    report.hardest = hardest(&report.steps);
    report.ratings = Ratings::of_steps(&report.steps).filter(|_| options.techniques.is_se());
    report.key_steps = key_steps(&report.steps);
}

pub(super) fn faulty(puzzle: &Puzzle, fault: Fault, work: &WorkCounter) -> Report {
    Report::of_fault(Some(puzzle), with_suspects(puzzle, fault, work))
}

/// The same fault, with the givens that may be to blame if the puzzle has no solution.
pub(crate) fn with_suspects(puzzle: &Puzzle, fault: Fault, work: &WorkCounter) -> Fault {
    match fault.status {
        Status::NoSolution => Fault::no_solution(kernel::removable_givens(puzzle, work)),
        _ => fault,
    }
}

/// The steps from `start` to the solution.
pub(crate) fn steps(
    puzzle: &Puzzle,
    start: Position,
    graded: &mut Graded,
    options: &ExplainOptions,
    work: &WorkCounter,
) -> Result<Vec<Step>, ExplainError> {
    work.allow_nodes(options.se_limit);
    engine::solve(puzzle, start, &options.techniques, &mut graded.grader, options.max_steps, work)
        .map_err(|halt| ExplainError::of_halt(halt, options))
}
