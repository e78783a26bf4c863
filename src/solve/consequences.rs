//! Which wrong entries follow from another.

use std::cmp::Reverse;

use crate::board::{Candidate, Position};
use crate::trace::{Mistake, MistakeKind};

/// Takes the wrong entry that accounts for the most others as their cause, and so on with the rest.
pub(super) fn trace(mistakes: &mut [Mistake], sound: &Position) {
    let entries = mistakes.iter().filter(|mistake| mistake.kind == MistakeKind::WrongEntry);
    let mut untraced: Vec<Candidate> = entries.map(Mistake::candidate).collect();
    loop {
        let traced = untraced.iter().map(|&cause| (cause, forced_by(cause, &untraced, sound)));
        let most = traced.min_by_key(|(_, forced)| Reverse(forced.len()));
        let Some((cause, forced)) = most.filter(|(_, forced)| !forced.is_empty()) else { return };
        for mistake in mistakes.iter_mut().filter(|it| forced.contains(&it.candidate())) {
            mistake.follows_from = Some(cause.cell);
        }
        untraced.retain(|entry| *entry != cause && !forced.contains(entry));
    }
}

/// Those of the entries that become singles, one after another, once `cause` is written in.
fn forced_by(cause: Candidate, entries: &[Candidate], sound: &Position) -> Vec<Candidate> {
    let (mut position, mut forced) = (sound.clone(), Vec::new());
    position.place(cause);
    while let Some(&next) = entries.iter().find(|&&entry| is_single(entry, &position)) {
        position.place(next);
        forced.push(next);
    }
    forced
}

fn is_single(candidate: Candidate, position: &Position) -> bool {
    let is_alone = |constraint| position.options(constraint).count() == 1;
    position.has(candidate) && position.constraints_of(candidate).any(is_alone)
}
