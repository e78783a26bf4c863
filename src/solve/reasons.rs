//! Why a mistake is one.

use super::statements;
use crate::board::{Position, Puzzle};
use crate::engine;
use crate::techniques::{Rung, Technique, Techniques};
use crate::trace::{Mistake, MistakeKind};
use crate::work::WorkCounter;

/// A reason of more statements than this is more work than solving on.
const MOST_STATEMENTS: usize = 16;
/// The steps ahead of the player in which to look for one that settles the matter.
const MOST_AHEAD: usize = 100;

/// Gives each mistake its clashes, or else the shorter of a proof and a refutation from `sound`.
pub(super) fn give(
    mistakes: &mut [Mistake],
    puzzle: &Puzzle,
    sound: &Position,
    work: &WorkCounter,
) {
    // Most solvers know the locked candidates and the small subsets.
    let simple = Rung::up_to(Technique::HIDDEN_TRIPLE);
    let ahead = std::cell::LazyCell::new(|| {
        engine::deductions(puzzle, sound.clone(), &Techniques::default().ladder(), MOST_AHEAD, work)
    });
    for mistake in mistakes {
        let named = mistake.candidate();
        if !sound.has(named) {
            mistake.clashes = (sound.holders(named.digit) & named.cell.peers()).iter().collect();
            continue;
        }
        let shown_at = ahead.iter().position(|step| mistake.is_shown_by(step));
        let proof = shown_at.map(|last| engine::leading_to(&ahead, last));
        let refutation = match mistake.kind {
            MistakeKind::WrongEntry => {
                engine::refutation(puzzle, sound.clone(), named, &simple, work)
            }
            MistakeKind::StruckOut => None,
        };
        let shortest = proof.into_iter().chain(refutation).min_by_key(|steps| statements(steps));
        mistake.why =
            shortest.filter(|steps| statements(steps) <= MOST_STATEMENTS).unwrap_or_default();
    }
}
