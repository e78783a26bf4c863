//! Locked candidates: a digit whose places in one house all lie in another.

use super::{Finding, Scene, Sink, Variant};
use crate::board::{BOX_SIDE, Constraint, Digit, House, HouseKind, HouseSet, width};

pub(super) fn pointing(scene: &Scene, sink: &mut Sink) {
    locked(scene, sink, HouseKind::Box.houses());
}

pub(super) fn claiming(scene: &Scene, sink: &mut Sink) {
    locked(scene, sink, HouseSet::LINES);
}

/// Visits each digit that one of `houses` confines to another house, which has more places for it.
pub(super) fn each(scene: &Scene, houses: HouseSet, mut visit: impl FnMut(Digit, House, House)) {
    for digit in Digit::all() {
        let is_few = |house| (2..=BOX_SIDE).contains(&width(scene.slots(house)[digit.index()]));
        for house in houses.retained(is_few) {
            let cells = scene.places_in(house, digit);
            for other in cells.common_houses().without(house) {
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
            Finding::covering(scene.present_digit(targets, digit), [truth], [link])
                .variant(if cells.len() == 2 { Variant::Pair } else { Variant::Triple })
                .part("other", other)
        });
    });
}
