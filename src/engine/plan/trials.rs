//! Plans trial and error: which digits to suppose, so that all the refutations are short.

use super::ground::{Ground, Move, Standstill};
use super::length::{BASIC, SINGLE, TRIAL, Words, to_fail};
use crate::board::{Candidate, Position};
use crate::kernel::{Order, Outcome, Settled};
use crate::sorting::SharedSort;
use crate::work::Work;

/// The positions to look at for one puzzle. Half are kept for going on without looking ahead.
const MOST_POSITIONS: usize = 12_000;
/// How many digits are followed to the end before one is chosen.
const MOST_FOLLOWED: usize = 16;

/// Trials, and about how many words they take.
#[derive(Default)]
pub(super) struct Trials {
    pub moves: Vec<Move>,
    pub words: Words,
}

/// Whether a position lies on the way to the solution, or inside a wrong guess.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    Main,
    Supposed,
}

pub(super) struct TrialSearch<'a> {
    ground: &'a Ground<'a>,
    positions_left: usize,
}

impl<'a> TrialSearch<'a> {
    pub fn new(ground: &'a Ground<'a>) -> Self {
        Self { ground, positions_left: MOST_POSITIONS }
    }

    /// The trials from here to the goal; none if there are too many.
    pub fn plan(&mut self, position: &Position) -> Option<Trials> {
        self.finish(position.clone(), Line::Main, true)
    }

    /// Goes on to the goal, or to a contradiction. With `looks_ahead`, each of the most promising
    /// digits is followed to the end before one is chosen.
    fn finish(&mut self, position: Position, line: Line, looks_ahead: bool) -> Option<Trials> {
        let ground = self.ground;
        let basics = if line == Line::Main { ground.basics } else { ground.basics_of_trials };
        let at = ground.settle(position, basics);
        let words = match (line, at.outcome) {
            (Line::Main, _) if ground.is_reached(at.board.empty()) => {
                return Some(Trials::default());
            }
            (Line::Main, _) => 0,
            (_, Outcome::Failed) if at.patterns == 0 => to_fail(at.singles),
            (_, Outcome::Failed) => {
                to_fail(at.singles) + SINGLE * at.singles / 3 + BASIC * at.patterns
            }
            _ => SINGLE * at.singles + BASIC * at.patterns,
        };
        if at.outcome == Outcome::Failed {
            return Some(Trials { moves: Vec::new(), words });
        }
        self.positions_left =
            self.positions_left.checked_sub(1).filter(|_| !ground.work.is_stopped())?;
        let promising = self.promising(&at, line);
        let mut chosen = *promising.first()?;
        if looks_ahead {
            let mut least = Words::MAX;
            for &wrong in promising.iter().take(MOST_FOLLOWED) {
                if self.positions_left < MOST_POSITIONS / 2 {
                    break;
                }
                let words = self.refute(&at, wrong, line, false)?.words;
                if words < least {
                    (chosen, least) = (wrong, words);
                }
            }
        }
        let trials = self.refute(&at, chosen, line, looks_ahead)?;
        Some(Trials { words: words + trials.words, ..trials })
    }

    /// Refutes a candidate, and goes on without it.
    fn refute(
        &mut self,
        at: &Standstill,
        wrong: Candidate,
        line: Line,
        looks_ahead: bool,
    ) -> Option<Trials> {
        let (mut with, mut without) = (at.position.clone(), at.position.clone());
        with.place(wrong);
        without.eliminate(wrong);
        let inside = self.finish(with, Line::Supposed, looks_ahead)?;
        let mut rest = self.finish(without, line, looks_ahead)?;
        rest.moves.insert(0, Move::Refute(wrong, inside.moves));
        Some(Trials { words: of_trial(inside.words) + rest.words, ..rest })
    }

    /// The candidates to suppose, by where singles lead with and without each.
    fn promising(&self, at: &Standstill, line: Line) -> Vec<Candidate> {
        let (ground, position) = (self.ground, &at.position);
        let choices = |candidate: Candidate| {
            position.constraints_of(candidate).map(|of| at.board.option_count(position, of)).min()
        };
        let mut open = match line {
            Line::Main => ground.wrong(position),
            Line::Supposed => position.all_candidates().collect(),
        };
        let fewest = open.iter().copied().filter_map(choices).min();
        open.retain(|&candidate| choices(candidate) == fewest);
        ground.work.charge(Work::TRIAL * (2 * open.len()));
        let ahead = |end: Settled, line| match (line, end.outcome) {
            (Line::Main, _) if ground.is_reached(end.board.empty()) => 0,
            (_, Outcome::Failed) => to_fail(end.singles as usize),
            (Line::Main, _) => when_stuck(end.board.candidate_count()),
            _ => SINGLE * end.singles as usize + when_stuck(end.board.candidate_count()),
        };
        open.order_by_key(|&wrong| {
            let with = at.board.settle_with(position, Some(wrong), Order::AllAtOnce, u32::MAX);
            of_trial(ahead(with, Line::Supposed))
                + ahead(at.board.without(wrong).settle(position), line)
        });
        open
    }
}

/// A guess within a guess is harder to keep in mind, so the shorter side should be the one supposed.
fn of_trial(inside: Words) -> Words {
    TRIAL + inside + inside / 16
}

/// A rough figure for a position that is stuck again, which falls steeply with its candidates.
fn when_stuck(candidates: usize) -> Words {
    let tens = candidates / 10;
    150 + tens.pow(4) / 50
}
