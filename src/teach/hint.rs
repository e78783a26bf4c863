//! The smallest help that a player needs: their mistake, or the way to one more digit.

use std::str::FromStr;

use super::reasons;
use crate::board::{CellSet, Constraint, HouseKind, HouseSet, Puzzle};
use crate::explain::{self, DEFAULT_MAX_STEPS, ExplainError};
use crate::notation::Game;
use crate::report::{self, Nudge};
use crate::trace::{Proof, Report, Status, Step};
use crate::{engine, grade};

/// How much a hint gives away.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(try_from = "u8")]
pub(crate) enum Reveal {
    Where = 1,
    What,
    #[default]
    All,
}

impl TryFrom<u8> for Reveal {
    type Error = &'static str;

    fn try_from(degree: u8) -> Result<Self, Self::Error> {
        let known = [Self::Where, Self::What, Self::All].into_iter().find(|r| *r as u8 == degree);
        known.ok_or("reveal is 1 (where to look), 2 (and for what) or 3 (all)")
    }
}

impl FromStr for Reveal {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().unwrap_or(0).try_into()
    }
}

pub(crate) fn hint(
    game: &Game,
    reveal: Reveal,
    trusts_marks: bool,
) -> Result<Report, ExplainError> {
    let game = &if trusts_marks { game.clone() } else { without_marks(game) };
    let mut hint = match grade::grade(&game.puzzle) {
        Ok(graded) => hint_on_sound_puzzle(game, graded)?,
        Err(fault) => {
            let mistaken = matches!(fault.status, Status::Clash | Status::NoSolution);
            Report { mistaken: Some(mistaken), ..explain::faulty(&game.puzzle, fault) }
        }
    };
    let has_progress = game.start().is_some();
    report::word_hint(&mut hint, &Nudge { degree: reveal as u8, has_progress });
    hint.technique =
        hint.steps.first().map(|step| step.technique.clone()).filter(|_| reveal != Reveal::Where);
    if reveal != Reveal::All {
        (hint.mistakes, hint.steps, hint.target) = (Vec::new(), Vec::new(), None);
    }
    Ok(hint)
}

/// In a bare pencil-mark grid the marks count as the puzzle, so they stay unless its digits alone
/// have one solution.
fn without_marks(game: &Game) -> Game {
    let bare = Puzzle::new(*game.puzzle.givens());
    let needs_marks = game.puzzle.candidates().is_some() && crate::solve(&bare).is_err();
    let puzzle = if needs_marks { game.puzzle.clone() } else { bare };
    Game { puzzle, entries: game.entries, marks: None }
}

fn hint_on_sound_puzzle(game: &Game, mut graded: grade::Graded) -> Result<Report, ExplainError> {
    let mistakes = game.mistakes(&graded.solution);
    let mut hint = Report {
        excerpt: true,
        mistaken: Some(!mistakes.is_empty()),
        start: game.start(),
        mistakes,
        ..Report::new(Some(&game.puzzle))
    };
    let start = hint.first_position();
    if !hint.mistakes.is_empty() {
        let sound = hint.sound_position();
        reasons::give(&mut hint.mistakes, &game.puzzle, &sound);
        hint.focus =
            boxes(hint.mistakes.iter().map(|mistake| mistake.cell).collect()).iter().collect();
    } else if !start.empty().is_empty() {
        hint.steps =
            engine::next_digit(&game.puzzle, start.clone(), &mut graded.grader, DEFAULT_MAX_STEPS)
                .map_err(|halt| ExplainError::of_halt(halt, &Default::default()))?;
        report::word_steps(&mut hint.steps, start, false);
        hint.target = hint.steps.last().and_then(|last| last.place.first().copied());
        hint.focus = hint.steps.first().map(focus).unwrap_or_default().iter().collect();
    }
    Ok(hint)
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
