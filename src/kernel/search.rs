//! Finds a position's solutions, up to a wanted number.
//!
//! A plain search in the cells with the fewest candidates is the fastest for nearly every puzzle,
//! but it can spend minutes far from a small contradiction. So it gets a short turn, and then a
//! search takes over that learns which constraints fail and restarts with those first.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Bitboard, Order, Outcome, Settled};
use crate::board::{Candidate, Constraint, Geometry, Grid};
use crate::work::{Work, WorkCounter};

const PLAIN_TURN: u64 = 4_000;
const FIRST_LEARNING_TURN: u64 = 100;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Solutions {
    pub found: Vec<Grid>,
    /// The work ran out before the wanted number was found or ruled out.
    pub gave_up: bool,
}

/// Looks for `wanted` solutions, and visits at most `positions` on the way.
pub(crate) fn solutions(
    geometry: &Geometry,
    start: &Settled,
    wanted: usize,
    mut positions: u64,
    work: &WorkCounter,
) -> Solutions {
    let mut search =
        Search { geometry, wanted, found: Vec::new(), visits_left: 0, failures: None, work };
    let mut turn = PLAIN_TURN;
    loop {
        search.visits_left = turn.min(positions);
        positions -= search.visits_left;
        let finished = search.visit(start) != Break(Stop::OutOfTurn);
        positions += search.visits_left;
        if finished || positions == 0 || work.is_stopped() {
            return Solutions { found: search.found, gave_up: !finished };
        }
        turn = if search.failures.is_some() { turn * 2 } else { FIRST_LEARNING_TURN };
        search.failures.get_or_insert_with(|| vec![0; Constraint::COUNT]);
    }
}

/// Whether the position can be completed. If the work runs out, it is taken that it can.
pub(crate) fn may_be_solvable(geometry: &Geometry, start: Bitboard, work: &WorkCounter) -> bool {
    let Solutions { found, gave_up } =
        solutions(geometry, &start.settle(geometry), 1, PLAIN_TURN, work);
    gave_up || !found.is_empty()
}

#[derive(PartialEq)]
enum Stop {
    Enough,
    OutOfTurn,
}

struct Search<'a> {
    geometry: &'a Geometry,
    work: &'a WorkCounter<'a>,
    wanted: usize,
    found: Vec<Grid>,
    visits_left: u64,
    /// Once learning: how often a candidate of each constraint has failed by singles alone.
    failures: Option<Vec<u64>>,
}

impl Search<'_> {
    fn visit(&mut self, Settled { board, outcome, .. }: &Settled) -> ControlFlow<Stop, Outcome> {
        self.work.charge(if self.failures.is_some() {
            Work::WEIGHED_POSITION
        } else {
            Work::POSITION
        });
        if self.visits_left == 0 || self.work.is_stopped() {
            return Break(Stop::OutOfTurn);
        }
        self.visits_left -= 1;
        match outcome {
            Outcome::Failed | Outcome::GivenUp => {}
            Outcome::Full => self.keep(board.grid(self.geometry.side()))?,
            Outcome::Stuck => self.branch(board)?,
        }
        Continue(*outcome)
    }

    fn keep(&mut self, solution: Grid) -> ControlFlow<Stop> {
        // A restart meets the solutions of earlier turns again.
        if !self.found.contains(&solution) {
            self.found.push(solution);
        }
        if self.found.len() == self.wanted { Break(Stop::Enough) } else { Continue(()) }
    }

    fn branch(&mut self, board: &Bitboard) -> ControlFlow<Stop> {
        let Some(failures) = &self.failures else {
            let Some(cell) = board.busiest_cell(self.geometry) else { return Continue(()) };
            for digit in board.candidates(cell) {
                self.try_option(board, Candidate::new(cell, digit))?;
            }
            return Continue(());
        };
        let promise =
            |constraint: Constraint| match board.option_count(self.geometry, constraint) as u64 {
                0 => 0,
                // Each further option multiplies the search, so it outweighs many failures.
                options => (1 + failures[constraint.index()]) << (3 * (9 - options)),
            };
        let Some(constraint) = self.geometry.constraints().max_by_key(|&c| promise(c)) else {
            return Continue(());
        };
        let is_open = |option: &Candidate| board.candidates(option.cell).contains(option.digit);
        for option in self.geometry.members(constraint).filter(is_open) {
            if let (Outcome::Failed, Some(failures)) =
                (self.try_option(board, option)?, &mut self.failures)
            {
                failures[constraint.index()] += 1;
            }
        }
        Continue(())
    }

    fn try_option(&mut self, board: &Bitboard, option: Candidate) -> ControlFlow<Stop, Outcome> {
        self.visit(&board.settle_with(self.geometry, Some(option), Order::AllAtOnce, u32::MAX))
    }
}
