//! The `se` ladder: the techniques of Sudoku Explainer 1.2.1, in its order and with its ratings.

mod chains;
mod direct;
mod exclusion;
mod uniqueness;

use super::catalogue::Finder;
use super::{Rung, Scene, Sink, Technique, singles};
use crate::trace::Rating;
use chains::Family;

macro_rules! family {
    ($family:ident) => {
        |scene, sink| chains::offer(Family::$family, scene, sink)
    };
}

/// Each rung's technique, its lowest rating in tenths, and its finder if that is not the usual one.
static RUNGS: &[(Technique, u8, Option<Finder>)] = &[
    (Technique::FULL_HOUSE, 10, None),
    (Technique::HIDDEN_SINGLE, 12, Some(singles::hidden_single_in_box)),
    (Technique::HIDDEN_SINGLE, 15, Some(singles::hidden_single_in_line)),
    (Technique::POINTING, 17, Some(direct::pointing)),
    (Technique::CLAIMING, 19, Some(direct::claiming)),
    (Technique::HIDDEN_PAIR, 20, Some(direct::hidden_subset::<2>)),
    (Technique::NAKED_SINGLE, 23, None),
    (Technique::HIDDEN_TRIPLE, 25, Some(direct::hidden_subset::<3>)),
    (Technique::POINTING, 26, None),
    (Technique::CLAIMING, 28, None),
    (Technique::NAKED_PAIR, 30, None),
    (Technique::X_WING, 32, None),
    (Technique::HIDDEN_PAIR, 34, None),
    (Technique::NAKED_TRIPLE, 36, None),
    (Technique::SWORDFISH, 38, None),
    (Technique::HIDDEN_TRIPLE, 40, None),
    (Technique::XY_WING, 42, None),
    (Technique::XYZ_WING, 44, None),
    (Technique::UNIQUE_RECTANGLE, 45, Some(uniqueness::loops)),
    (Technique::NAKED_QUAD, 50, None),
    (Technique::JELLYFISH, 52, None),
    (Technique::HIDDEN_QUAD, 54, None),
    (Technique::BUG, 56, Some(uniqueness::bug)),
    (Technique::ALIGNED_EXCLUSION, 62, Some(exclusion::pairs)),
    (Technique::AIC, Family::Simple.base().in_tenths(), Some(family!(Simple))),
    (Technique::ALIGNED_EXCLUSION, 75, Some(exclusion::triples)),
    (Technique::NISHIO, Family::Nishio.base().in_tenths(), None),
    (Technique::CELL_FORCING_CHAIN, Family::Multiple.base().in_tenths(), Some(family!(Multiple))),
    (Technique::DYNAMIC_CHAIN, Family::Dynamic.base().in_tenths(), None),
    (
        Technique::DYNAMIC_CHAIN,
        Family::WithPatterns.base().in_tenths(),
        Some(family!(WithPatterns)),
    ),
    (Technique::NESTED_CHAIN, Family::WithSimple.base().in_tenths(), None),
    (Technique::NESTED_CHAIN, Family::WithMultiple.base().in_tenths(), Some(family!(WithMultiple))),
    (Technique::NESTED_CHAIN, Family::WithDynamic.base().in_tenths(), Some(family!(WithDynamic))),
    (Technique::NESTED_CHAIN, Family::WithNested.base().in_tenths(), Some(family!(WithNested))),
];

pub(super) fn ladder() -> Vec<Rung> {
    let rung = |&(technique, tenths, finder): &(Technique, u8, Option<Finder>)| {
        Rung::rated(technique, Rating::tenths(tenths), finder)
    };
    RUNGS.iter().map(rung).collect()
}

pub(super) fn nishio(scene: &Scene, sink: &mut Sink) {
    chains::offer(Family::Nishio, scene, sink);
}

pub(super) fn dynamic_chain(scene: &Scene, sink: &mut Sink) {
    chains::offer(Family::Dynamic, scene, sink);
}

pub(super) fn nested_chain(scene: &Scene, sink: &mut Sink) {
    chains::offer(Family::WithSimple, scene, sink);
}
