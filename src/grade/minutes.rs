//! The time that a puzzle takes, from its blanks, its grade and its tier.

use crate::board::{Cell, Puzzle};
use crate::trace::{Grade, Minutes, Tier};

/// What the techniques of a tier add to the time; none where there were no times to fit.
fn extra(tier: Tier) -> Option<f64> {
    [0.0, 0.1, 0.7, 1.2, 4.4, 4.9].get(tier as usize).copied()
}

pub(super) fn has_minutes(tier: Tier) -> bool {
    extra(tier).is_some()
}

/// Only classic puzzles have been timed.
pub(crate) fn minutes(puzzle: &Puzzle, grade: &Grade, tier: Tier) -> Option<Minutes> {
    let extra = extra(tier).filter(|_| puzzle.rules().is_classic())?;
    let blanks = (Cell::COUNT - puzzle.clues()) as f64;
    let (scan, wasted) = (grade.scan as f64, grade.wasted as f64);
    Some(Minutes::nearest(0.06 * blanks + 0.0055 * scan + 1.3 * (1.0 + wasted).ln() + extra))
}
