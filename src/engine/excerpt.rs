//! Short stretches of a solve, for hints and lessons.

use super::{Climber, Halt, Log, backtracking, prune};
use crate::board::{Position, Puzzle};
use crate::grade::Grader;
use crate::techniques::{Rung, Techniques};
use crate::trace::Step;
use crate::work::WorkCounter;

/// The easiest way to one more digit: the removals that it needs, and then the digit.
pub(crate) fn next_digit(
    puzzle: &Puzzle,
    start: Position,
    grader: &mut Grader,
    max_steps: usize,
    work: &WorkCounter,
) -> Result<Vec<Step>, Halt> {
    let (empty, ladder) = (start.empty(), &Techniques::default().ladder());
    let log = &mut Log::new(start, max_steps, work);
    let mut climber = Climber { log, puzzle, ladder, grader: Some(grader) };
    while climber.log.position().empty() == empty {
        climber.advance()?;
    }
    Ok(prune::prune(climber.log.take_steps()))
}

/// The first steps that the ladder takes with no guess, needed or not.
pub(crate) fn deductions(
    puzzle: &Puzzle,
    start: Position,
    ladder: &[Rung],
    most: usize,
    work: &WorkCounter,
) -> Vec<Step> {
    let log = &mut Log::new(start, most, work);
    // However it ends, the steps so far stand.
    let _ = Climber { log, puzzle, ladder, grader: None }.climb();
    log.take_steps()
}

/// How plain backtracking begins.
pub(crate) fn first_steps_of_search(start: Position, most: usize, work: &WorkCounter) -> Vec<Step> {
    let log = &mut Log::new(start, most, work);
    // It is meant to run into the limit.
    let _ = backtracking::search(log);
    log.take_steps()
}
