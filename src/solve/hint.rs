//! The smallest help that a player needs: their mistake, or the way to one more digit.

use super::walkthrough::faulty;
use super::{DEFAULT_MAX_STEPS, ExplainError, progress, reasons};
use crate::board::{CellSet, Constraint, Game, HouseKind, HouseSet, Puzzle};
use crate::engine::{Goal, Planning};
use crate::trace::{Hint, Proof, Purpose, Report, Reveal, SolvePath, Status, Step, Tier};
use crate::work::WorkCounter;
use crate::{engine, grade, kernel};

/// The hint with all revealed.
pub(crate) fn hint(game: &Game, work: &WorkCounter) -> Result<Report, ExplainError> {
    let puzzle = &game.puzzle;
    let mut graded = match grade::grade(puzzle, work) {
        Ok(graded) => graded,
        Err(fault) => {
            let is_mistaken = matches!(fault.status, Status::Clash | Status::NoSolution);
            let purpose = Purpose::Hint(Hint { is_mistaken, ..Hint::default() });
            return Ok(Report { purpose, ..faulty(puzzle, fault, work) });
        }
    };
    let mut report = Report {
        start: progress::start(game),
        mistakes: progress::mistakes(game, &graded.solution),
        ..Report::new(Some(puzzle))
    };
    let (start, is_mistaken) = (report.first_position(), !report.mistakes.is_empty());
    let mut houses = boxes(report.mistakes.iter().map(|mistake| mistake.cell).collect());
    if is_mistaken {
        let sound = report.sound_position();
        reasons::give(&mut report.mistakes, puzzle, &sound, work);
    } else if !start.empty().is_empty() {
        let easiest =
            engine::next_digit(puzzle, start.clone(), &mut graded.grader, DEFAULT_MAX_STEPS, work)
                .map_err(|halt| ExplainError::of_halt(halt, &Default::default()))?;
        let planning = Planning {
            puzzle,
            solution: &graded.solution,
            start: &start,
            techniques: &Default::default(),
            path: SolvePath::Planned,
            tier: Tier::Guessing,
            max_steps: DEFAULT_MAX_STEPS,
            work,
        };
        report.steps = planning.improve(Goal::AnyDigit, &easiest).unwrap_or(easiest);
        report.target = report.steps.last().and_then(|last| last.place.first().copied());
        houses = report.steps.first().map(focus).unwrap_or_default();
    }
    report.purpose = Purpose::Hint(Hint {
        technique: report.steps.first().map(|step| step.technique.clone()),
        focus: houses.iter().collect(),
        is_mistaken,
        has_sound_puzzle: true,
        ..Hint::default()
    });
    Ok(report)
}

/// Takes out what a hint is not to give away. It is worded first, from all that is known.
pub(crate) fn conceal(report: &mut Report, reveal: Reveal) {
    if let (Purpose::Hint(hint), Reveal::Where) = (&mut report.purpose, reveal) {
        hint.technique = None;
    }
    if reveal != Reveal::All {
        (report.mistakes, report.steps, report.target) = (Vec::new(), Vec::new(), None);
    }
}

/// In a bare pencil-mark grid the marks count as the puzzle, so they stay unless its digits alone
/// have one solution.
pub(crate) fn without_marks(game: &Game, work: &WorkCounter) -> Game {
    let bare = Puzzle::new(*game.puzzle.givens());
    let needs_marks = game.puzzle.candidates().is_some() && kernel::solve(&bare, work).is_err();
    let puzzle = if needs_marks { game.puzzle.clone() } else { bare };
    Game { puzzle, entries: game.entries, marks: None }
}

fn boxes(cells: CellSet) -> HouseSet {
    cells.iter().map(|cell| cell.house(HouseKind::Box)).collect()
}

/// Where to look for a step: houses, so as not to give its cells away.
pub(crate) fn focus(step: &Step) -> HouseSet {
    /// More houses than this are no direction at all.
    const MOST: usize = 4;
    let (mut cells, mut houses) = (CellSet::EMPTY, HouseSet::EMPTY);
    for premise in step.proof.premises() {
        match premise {
            Constraint::Cell { cell } => cells.insert(cell),
            Constraint::House { house, .. } => houses.insert(house),
        }
    }
    let shared = cells.common_houses().first().filter(|_| cells.len() > 1);
    houses |= shared.map_or_else(|| boxes(cells), HouseSet::of);
    if houses.len() <= MOST {
        return houses;
    }
    let opening = match &step.proof {
        Proof::Chain(chain) => chain.claims.first().map(|claim| &claim.candidates),
        _ => None,
    };
    let start = opening.into_iter().flatten().chain(&step.place).chain(&step.eliminate).next();
    boxes(start.map(|candidate| candidate.cell).into_iter().collect())
}
