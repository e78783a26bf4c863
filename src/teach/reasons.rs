//! Why a mistake is one.

use crate::board::{Position, Puzzle};
use crate::techniques::{Rung, Technique, Techniques};
use crate::trace::{Mistake, MistakeKind, Step};
use crate::{engine, report};

/// A reason of more lines than this is more work than solving on.
const MOST_LINES: usize = 16;
/// The steps ahead of the player in which to look for one that settles the matter.
const MOST_AHEAD: usize = 100;

/// Gives each mistake its clashes, or else the shorter of a proof and a refutation from `sound`.
pub(super) fn give(mistakes: &mut [Mistake], puzzle: &Puzzle, sound: &Position) {
    let simple = Rung::up_to(Technique::hidden_triple());
    let ahead = std::cell::LazyCell::new(|| {
        engine::deductions(puzzle, sound.clone(), &Techniques::default().ladder(), MOST_AHEAD)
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
            MistakeKind::WrongEntry => engine::refutation(puzzle, sound.clone(), named, &simple),
            MistakeKind::StruckOut => None,
        };
        let worded = proof.into_iter().chain(refutation).map(|mut steps| {
            report::word_steps(&mut steps, sound.clone(), false);
            steps
        });
        let shortest = worded.min_by_key(|steps| lines(steps));
        mistake.why = shortest.filter(|steps| lines(steps) <= MOST_LINES).unwrap_or_default();
    }
}

pub(super) fn lines(steps: &[Step]) -> usize {
    steps.iter().map(|step| step.text.lines().count()).sum()
}
