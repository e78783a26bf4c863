//! Covers: truths that each need a true candidate, and links that each allow only one.
//!
//! A candidate's weight is the links that hold it less the truths that do. The weights of the true
//! candidates therefore sum to at most links less truths: the *rank*. So, unless a candidate of
//! negative weight (a *fin*) is true, no true candidate weighs more than the rank.

use super::{CandidateSet, NaiveGrid, Verdict};
use crate::board::Candidate;
use crate::trace::Cover;

/// `guards` is one more truth: candidates of which at least one is known to be true.
pub(super) fn judge(cover: &Cover, guards: Option<&CandidateSet>, grid: &NaiveGrid) -> Verdict {
    let mut weights = [0_i64; Candidate::COUNT];
    let mut rank = 0;
    let mut in_truths = CandidateSet::EMPTY;
    for &link in &cover.links {
        grid.houses.members(link).for_each(|member| weights[member.index()] += 1);
        rank += 1;
    }
    let truths = cover.truths.iter().map(|&truth| grid.options(truth).collect::<CandidateSet>());
    for truth in truths.chain(guards.cloned()) {
        truth.iter().for_each(|member| weights[member.index()] -= 1);
        in_truths.add(&truth);
        rank -= 1;
    }

    let fins: Vec<_> = in_truths.iter().filter(|member| weights[member.index()] < 0).collect();
    let rivals_of_fins = grid.houses.rivals_of_all(fins.iter().copied());
    let refuted = rivals_of_fins.iter().filter(|rival| weights[rival.index()] > rank).collect();
    // With a negative rank some fin must be true.
    let proved = match fins[..] {
        [fin] if rank < 0 => CandidateSet::from_iter([fin]),
        _ => CandidateSet::EMPTY,
    };
    Verdict { refuted, proved }
}
