//! The law of leftovers: some lines and as many regions hold the same digits, and so do the cells
//! that each have over.

use super::fish::ORIENTATIONS;
use super::{Finding, Scene, Sink, Variant};
use crate::board::{Candidate, CellSet, Constraint, Digit, HouseSet};

/// Nobody keeps more cells than this in mind on each side.
const MOST_LEFT_OVER: usize = 6;

/// The lines or the regions.
#[derive(Clone, Copy)]
struct Half {
    houses: HouseSet,
    /// Its cells that the other half lacks.
    over: CellSet,
}

impl Half {
    fn with(self, digit: Digit) -> impl Iterator<Item = Constraint> {
        self.houses.iter().map(move |house| Constraint::house(house, digit))
    }
}

pub(super) fn leftovers(scene: &Scene, sink: &mut Sink) {
    for lines in bands(scene) {
        let band = scene.cells_in(lines);
        let Some(regions) = nearest_regions(scene, band, lines.len()) else { continue };
        let covered = scene.cells_in(regions);
        let lines = Half { houses: lines, over: band - covered };
        let regions = Half { houses: regions, over: covered - band };
        if lines.over.len() <= MOST_LEFT_OVER {
            for digit in scene.digits_in(lines.over | regions.over) {
                compare(scene, sink, digit, lines, regions);
                compare(scene, sink, digit, regions, lines);
            }
        }
    }
}

/// Each run of two or more lines. One along an edge has the same leftovers as the rest of the
/// grid, so only the smaller of the two is taken.
fn bands(scene: &Scene) -> impl Iterator<Item = HouseSet> + use<> {
    let side = scene.side().get();
    let runs = (2..side - 1).flat_map(move |count| (0..=side - count).map(move |at| (at, count)));
    let runs = runs.filter(move |&(at, count)| 2 * count <= side || at > 0 && at + count < side);
    runs.flat_map(|(at, count)| {
        ORIENTATIONS.map(|(kind, _)| kind.houses().iter().skip(at).take(count).collect())
    })
}

/// So many regions, each with more cells in the band than any other has.
fn nearest_regions(scene: &Scene, band: CellSet, count: usize) -> Option<HouseSet> {
    let mut by_overlap = [HouseSet::EMPTY; Digit::COUNT + 1];
    for region in scene.blocks() {
        by_overlap[(scene.cells(region) & band).len()].insert(region);
    }
    let mut nearest = HouseSet::EMPTY;
    by_overlap.into_iter().rev().find_map(|regions| {
        nearest |= regions;
        (nearest.len() == count).then_some(nearest)
    })
}

/// What the leftovers of `known` say about a digit in those of `other`.
fn compare(scene: &Scene, sink: &mut Sink, digit: Digit, known: Half, other: Half) {
    let (places, holders) = (scene.places(digit), scene.holders(digit));
    let open = other.over & places;
    if open.is_empty() || other.over.meets(holders) {
        return;
    }
    let size = Digit::COUNT * known.over.len() + known.houses.len();
    let named =
        |finding: Finding, variant| finding.variant(variant).sets(vec![known.over, other.over]);
    if let Some(holder) = (known.over & holders).first() {
        let targets = scene.common_peers(open) & places;
        if !open.has_several() || !targets.is_empty() {
            sink.offer(size + open.len(), || {
                let truths = other.with(digit).chain([Constraint::cell(holder)]);
                let mut finding = Finding::covering(Vec::new(), truths, known.with(digit));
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
        sink.offer(size, || {
            let targets = scene.present_digit(open, digit);
            let finding = Finding::covering(targets, known.with(digit), other.with(digit));
            named(finding, Variant::MissingDigit).part("houses", vec![known.houses, other.houses])
        });
    }
}
