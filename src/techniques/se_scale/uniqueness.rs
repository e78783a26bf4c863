//! Unique rectangles, loops and BUGs, with the scale's ratings and its order among them.

use crate::board::Constraint;
use crate::techniques::deadly::Threat;
use crate::techniques::{DeadlyType, Finding, Scene, Sink, Technique, Variant, uniqueness};
use crate::trace::{Proof, Rating};

const RECTANGLE: usize = 4;

/// What a pattern removes, each with the number of its type. Type 5 counts as type 2.
fn typed(threat: &Threat) -> impl Iterator<Item = (usize, Finding)> + use<> {
    let mut sink = Sink::all();
    threat.offer_common_types(&mut sink);
    sink.into_findings().map(|finding| match finding.variant {
        Some(Variant::Type(DeadlyType::One)) => (1, finding),
        Some(Variant::Type(DeadlyType::Three)) => (3, finding),
        Some(Variant::Type(DeadlyType::Four)) => (4, finding),
        _ => (2, finding),
    })
}

/// For type 3: the digits of its naked subset, and the empty cells of that house.
fn subset_and_house(finding: &Finding, scene: &Scene) -> (u8, u8) {
    let Proof::Deadly(deadly) = &finding.proof else { return (0, 0) };
    let Some(Constraint::House { house, .. }) = deadly.cover.links.first() else { return (0, 0) };
    (deadly.cover.links.len() as u8, (scene.cells(*house) & scene.empty()).len() as u8)
}

pub(super) fn loops(scene: &Scene, sink: &mut Sink) {
    uniqueness::each_loop(scene, RECTANGLE, &mut |threat| {
        let (base, technique) = match threat.cells.len() {
            RECTANGLE => (45, Technique::UNIQUE_RECTANGLE),
            6 => (46, Technique::UNIQUE_LOOP),
            8 => (47, Technique::UNIQUE_LOOP),
            _ => (50, Technique::UNIQUE_LOOP),
        };
        for (kind, finding) in typed(threat) {
            let extra = match subset_and_house(&finding, scene) {
                _ if kind != 3 => 0,
                (subset, empty) if 2 * subset <= empty => subset - 1,
                // The scale sees a large naked subset as the hidden one in the rest of the house.
                (subset, empty) => (empty - subset).saturating_sub(2),
            };
            let (rating, technique) = (Some(Rating::tenths(base + extra)), Some(technique));
            sink.offer(usize::from(base + extra) * 10 + kind, || Finding {
                rating,
                technique,
                ..finding
            });
        }
    });
}

pub(super) fn bug(scene: &Scene, sink: &mut Sink) {
    uniqueness::with_bug(scene, |threat| {
        for (kind, finding) in typed(threat) {
            let tenths = match kind {
                1 => 56,
                3 => 56 + subset_and_house(&finding, scene).0,
                _ => 57,
            };
            let rating = Some(Rating::tenths(tenths));
            sink.offer(usize::from(tenths) * 10 + kind, || Finding { rating, ..finding });
        }
    });
}
