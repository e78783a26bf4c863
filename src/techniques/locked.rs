//! Locked candidates: a digit whose places in one house all lie in another.

use super::{Finding, Scene, Sink, Variant};
use crate::board::{CellSet, Constraint, Digit, DigitSet, House, HouseKind, HouseSet, width};

/// Rows, columns and diagonals.
const STRAIGHT: HouseSet =
    HouseSet::from_bits(HouseSet::LINES.bits() | HouseKind::Diagonal.houses().bits());

pub(super) fn pointing(scene: &Scene, sink: &mut Sink) {
    locked(scene, sink, scene.houses() - STRAIGHT);
}

pub(super) fn claiming(scene: &Scene, sink: &mut Sink) {
    locked(scene, sink, scene.houses() & STRAIGHT);
}

/// Visits each digit that one of `houses` confines to another house, which has more places for it.
pub(super) fn each(scene: &Scene, houses: HouseSet, mut visit: impl FnMut(Digit, House, House)) {
    let few = 2..=scene.widest_crossing();
    for digit in open_digits(scene) {
        let is_few = |house| few.contains(&width(scene.slots(house)[digit.index()]));
        for house in houses.retained(is_few) {
            let cells = scene.places_in(house, digit);
            let narrowed = |others: HouseSet, cell| {
                Some(others & scene.houses_of(cell)).filter(|it| !it.is_empty())
            };
            let others = cells.iter().try_fold(scene.houses().without(house), narrowed);
            for other in others.unwrap_or_default() {
                if scene.places_in(other, digit) != cells {
                    visit(digit, house, other);
                }
            }
        }
    }
}

fn locked(scene: &Scene, sink: &mut Sink, houses: HouseSet) {
    each(scene, houses, |digit, house, other| {
        let cells = scene.places_in(house, digit);
        sink.offer(cells.len(), || {
            let targets = scene.places_in(other, digit) - cells;
            let [truth, link] = [house, other].map(|house| Constraint::house(house, digit));
            let finding = Finding::covering(scene.present_digit(targets, digit), [truth], [link]);
            Finding { variant: Variant::of_count(cells.len()), ..finding.part("other", other) }
        });
    });
}

/// A cell sees all of a digit's places in a house, though no one other house holds them.
pub(super) fn wide_pointing(scene: &Scene, sink: &mut Sink) {
    for digit in open_digits(scene) {
        let has_choice = |house| width(scene.slots(house)[digit.index()]) >= 2;
        for house in scene.houses().retained(has_choice) {
            let cells = scene.places_in(house, digit);
            let narrowed = |seeing: CellSet, cell| {
                Some(seeing & scene.peers(cell)).filter(|it| !it.is_empty())
            };
            let Some(seeing) = cells.iter().try_fold(scene.places(digit) - cells, narrowed) else {
                continue;
            };
            let targets = seeing - scene.cells_in(scene.common_houses(cells));
            if !targets.is_empty() {
                let truth = Constraint::house(house, digit);
                sink.offer(cells.len(), || {
                    Finding::covering(scene.present_digit(targets, digit), [truth], [])
                });
            }
        }
    }
}

fn open_digits(scene: &Scene) -> DigitSet {
    scene.digits().retained(|digit| scene.places(digit).has_several())
}
