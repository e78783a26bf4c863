//! Finds why the candidates that a proof needs to be missing are missing.
//!
//! There is often a choice. Givens and early steps are preferred, and steps inside the current
//! guess avoided, which keeps refutations and the answer to "why this cell?" short.

use std::cmp::Reverse;

use super::Log;
use crate::board::{Candidate, Cell, CellSet, Constraint, Digit, House};
use crate::sorting::SharedSort;
use crate::trace::StepId;

#[derive(Default)]
pub(super) struct Grounds {
    pub because: Vec<StepId>,
    /// The digits on the board that do the ruling out.
    pub blockers: Vec<Candidate>,
}

impl Grounds {
    pub fn of(premises: &[Constraint], log: &Log) -> Self {
        let mut grounds = Self::default();
        for &premise in premises {
            match premise {
                Constraint::Cell { cell } => grounds.add_cell(cell, log),
                Constraint::House { house, digit } => grounds.add_house(house, digit, log),
            }
        }
        grounds.because.order_by(Ord::cmp);
        grounds.because.dedup();
        grounds
    }

    fn add_blocker(&mut self, blocker: Candidate, log: &Log) {
        self.because.extend(log.replay().placed_by(blocker.cell));
        self.blockers.push(blocker);
    }

    fn add_cell(&mut self, cell: Cell, log: &Log) {
        let (replay, position) = (log.replay(), log.position());
        if !position.empty().contains(cell) {
            return self.because.extend(replay.placed_by(cell));
        }
        for digit in position.digits() - position.candidates(cell) {
            let holders = position.holders(digit) & position.peers(cell);
            let cheapest = holders.iter().min_by_key(|&holder| {
                let step = replay.placed_by(holder);
                (log.distance(step), step, position.house_with(cell, holder))
            });
            match cheapest {
                Some(holder) => self.add_blocker(Candidate::new(holder, digit), log),
                None => self.because.extend(replay.struck_by(Candidate::new(cell, digit))),
            }
        }
    }

    fn add_house(&mut self, house: House, digit: Digit, log: &Log) {
        let (replay, position) = (log.replay(), log.position());
        if let Some(holder) = (position.holders(digit) & position.cells(house)).first() {
            return self.because.extend(replay.placed_by(holder));
        }
        let closed = position.cells(house) - position.places(digit);
        let holders = position.holders(digit) - position.cells(house);
        let is_supposed = |cell: Cell| log.distance(replay.placed_by(cell)) > 0;

        let mut to_block = closed & position.empty();
        if !to_block.is_empty() {
            // A cell filled since the guess may have been closed to the digit anyway.
            let seen =
                position.seen_by(holders.iter().filter(|&holder| !is_supposed(holder)).collect());
            to_block |= (closed & seen).iter().filter(|&cell| is_supposed(cell)).collect();
        }
        let mut unexplained = closed;
        for holder in fewest_holders(to_block, holders, log) {
            self.add_blocker(Candidate::new(holder, digit), log);
            unexplained -= position.peers(holder);
        }
        for cell in unexplained {
            self.because.extend(match position.empty().contains(cell) {
                true => replay.struck_by(Candidate::new(cell, digit)),
                false => replay.placed_by(cell),
            });
        }
    }
}

/// A few of the `holders` that together see as many of the `cells` as all of them do.
fn fewest_holders(cells: CellSet, holders: CellSet, log: &Log) -> CellSet {
    let (position, mut chosen) = (log.position(), CellSet::EMPTY);
    let mut unseen = cells;
    let merit = |holder: Cell, unseen: CellSet| {
        let step = log.replay().placed_by(holder);
        (log.distance(step), Reverse((position.peers(holder) & unseen).len()), step)
    };
    loop {
        let useful = holders.iter().filter(|&holder| position.peers(holder).meets(unseen));
        let Some(best) = useful.min_by_key(|&holder| merit(holder, unseen)) else { break };
        chosen.insert(best);
        unseen -= position.peers(best);
    }
    for holder in chosen {
        let seen_by_others = position.seen_by(chosen.without(holder));
        if (position.peers(holder) & cells).is_within(seen_by_others) {
            chosen.remove(holder);
        }
    }
    chosen
}
