//! The `se` ladder: the techniques of Sudoku Explainer 1.2.1, in its order and with its ratings.

mod chains;
mod direct;
mod exclusion;
mod uniqueness;

use super::catalogue::{Finder, Rung};
use super::{Scene, Sink, Technique, singles};
use crate::trace::Rating;
use chains::Family;

macro_rules! family {
    ($family:ident) => {
        |scene, sink| chains::offer(Family::$family, scene, sink)
    };
}

/// Each rung's technique, its lowest rating in tenths, and its finder if that is not the usual one.
static RUNGS: &[(&str, u8, Option<Finder>)] = &[
    ("full-house", 10, None),
    ("hidden-single", 12, Some(singles::hidden_single_in_box)),
    ("hidden-single", 15, Some(singles::hidden_single_in_line)),
    ("pointing", 17, Some(direct::pointing)),
    ("claiming", 19, Some(direct::claiming)),
    ("hidden-pair", 20, Some(direct::hidden_subset::<2>)),
    ("naked-single", 23, None),
    ("hidden-triple", 25, Some(direct::hidden_subset::<3>)),
    ("pointing", 26, None),
    ("claiming", 28, None),
    ("naked-pair", 30, None),
    ("x-wing", 32, None),
    ("hidden-pair", 34, None),
    ("naked-triple", 36, None),
    ("swordfish", 38, None),
    ("hidden-triple", 40, None),
    ("xy-wing", 42, None),
    ("xyz-wing", 44, None),
    ("unique-rectangle", 45, Some(uniqueness::loops)),
    ("naked-quad", 50, None),
    ("jellyfish", 52, None),
    ("hidden-quad", 54, None),
    ("bug", 56, Some(uniqueness::bug)),
    ("aligned-exclusion", 62, Some(exclusion::pairs)),
    ("aic", Family::Simple.base().in_tenths(), Some(family!(Simple))),
    ("aligned-exclusion", 75, Some(exclusion::triples)),
    ("nishio", Family::Nishio.base().in_tenths(), None),
    ("cell-forcing-chain", Family::Multiple.base().in_tenths(), Some(family!(Multiple))),
    ("dynamic-chain", Family::Dynamic.base().in_tenths(), None),
    ("dynamic-chain", Family::WithPatterns.base().in_tenths(), Some(family!(WithPatterns))),
    ("nested-chain", Family::WithSimple.base().in_tenths(), None),
    ("nested-chain", Family::WithMultiple.base().in_tenths(), Some(family!(WithMultiple))),
    ("nested-chain", Family::WithDynamic.base().in_tenths(), Some(family!(WithDynamic))),
    ("nested-chain", Family::WithNested.base().in_tenths(), Some(family!(WithNested))),
];

pub(super) fn ladder() -> Vec<Rung> {
    let rung = |&(id, tenths, finder): &(&'static str, u8, Option<Finder>)| {
        Rung::rated(Technique::with_id(id), Rating::tenths(tenths), finder)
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
