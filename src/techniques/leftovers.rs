//! The law of leftovers: some lines and as many regions hold the same digits, and so do the cells
//! that each have over.

use super::{Finding, Scene, Sink, Variant};
use crate::board::{Candidate, Constraint, Digit, Half};

pub(super) fn leftovers(scene: &Scene, sink: &mut Sink) {
    for &[lines, regions] in scene.near_matches() {
        for digit in scene.digits_in(lines.over | regions.over) {
            compare(scene, sink, digit, lines, regions);
            compare(scene, sink, digit, regions, lines);
        }
    }
}

/// What the leftovers of `known` say about a digit in those of `other`.
fn compare(scene: &Scene, sink: &mut Sink, digit: Digit, known: Half, other: Half) {
    let (places, holders) = (scene.places(digit), scene.holders(digit));
    let open = other.over & places;
    if open.is_empty() || other.over.meets(holders) {
        return;
    }
    let size = || Digit::COUNT * known.over.len() + known.houses.len();
    let needs = |half: Half| half.houses.iter().map(move |house| Constraint::house(house, digit));
    let named =
        |finding: Finding, variant| finding.variant(variant).sets(vec![known.over, other.over]);
    if let Some(holder) = (known.over & holders).first() {
        let targets = scene.common_peers(open) & places;
        if !open.has_several() || !targets.is_empty() {
            sink.offer(size() + open.len(), || {
                let truths = needs(other).chain([Constraint::cell(holder)]);
                let mut finding = Finding::covering(Vec::new(), truths, needs(known));
                match open.only() {
                    Some(cell) => finding.place.push(Candidate::new(cell, digit)),
                    None => finding.eliminate = scene.present_digit(targets, digit),
                }
                named(finding, Variant::KnownDigit)
                    .part("houses", vec![known.houses, other.houses])
                    .part("holder", holder)
                    .part("cells", open)
            });
        }
    } else if !known.over.meets(places) {
        sink.offer(size(), || {
            let targets = scene.present_digit(open, digit);
            let finding = Finding::covering(targets, needs(known), needs(other));
            named(finding, Variant::MissingDigit).part("houses", vec![known.houses, other.houses])
        });
    }
}
