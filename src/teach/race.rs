//! One puzzle, solved by three ladders.

use crate::board::{Candidate, Puzzle};
use crate::solve::{self, ExplainError, ExplainOptions};
use crate::trace::{Proof, Step};
use crate::work::WorkCounter;

const LADDERS: [&str; 3] = ["backtracking", "basic", "all"];

pub(crate) struct Race {
    pub puzzle: Puzzle,
    pub lanes: Vec<Lane>,
}

/// What one ladder does: a move for each step of its walkthrough.
pub(crate) struct Lane {
    pub ladder: &'static str,
    pub moves: Vec<Move>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Move {
    Deduce(Candidate),
    Remove,
    Guess(Candidate),
    DeadEnd,
    Undo,
}

impl Move {
    fn of(step: &Step) -> Self {
        match (&step.proof, step.place.first()) {
            (Proof::Guess { .. }, Some(&tried)) => Self::Guess(tried),
            (Proof::Contradiction { .. }, _) => Self::DeadEnd,
            (Proof::Backtrack { .. }, _) => Self::Undo,
            (_, Some(&placed)) => Self::Deduce(placed),
            (_, None) => Self::Remove,
        }
    }
}

impl Lane {
    pub fn guesses(&self) -> usize {
        self.moves.iter().filter(|made| matches!(made, Move::Guess(_))).count()
    }
}

impl Race {
    pub fn of(puzzle: Puzzle, work: &WorkCounter) -> Result<Self, ExplainError> {
        let lane = |ladder: &'static str| {
            let techniques = ladder.parse().expect("these ladders exist");
            let options = ExplainOptions { techniques, ..ExplainOptions::default() };
            let report = solve::walkthrough(&puzzle.clone().into(), &options, work)?;
            Ok(Lane { ladder, moves: report.steps.iter().map(Move::of).collect() })
        };
        Ok(Self { lanes: LADDERS.into_iter().map(lane).collect::<Result<_, _>>()?, puzzle })
    }
}
