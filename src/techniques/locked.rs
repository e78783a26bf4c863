//! Locked candidates: a digit whose places in one house all lie in another.

use super::{Finding, Scene, Sink};
use crate::board::{BOX_SIDE, Constraint, Digit, House, HouseKind, HouseSet, width};

pub(super) fn pointing(scene: &Scene, sink: &mut Sink) {
    locked(scene, sink, HouseKind::Box.houses());
}

pub(super) fn claiming(scene: &Scene, sink: &mut Sink) {
    locked(scene, sink, HouseSet::ALL - HouseKind::Box.houses());
}

/// Visits each digit that one of `houses` confines to another house, which has more places for it.
pub(super) fn each(scene: &Scene, houses: HouseSet, mut visit: impl FnMut(Digit, House, House)) {
    for digit in Digit::all() {
        for house in houses {
            if !(2..=BOX_SIDE).contains(&width(scene.slots(house)[digit.index()])) {
                continue;
            }
            let cells = scene.places_in(house, digit);
            let Some(first) = cells.first() else { continue };
            for other in first.houses() {
                if cells.is_within(other.cells()) && scene.places_in(other, digit) != cells {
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
                .variant(if cells.len() == 2 { "pair" } else { "triple" })
                .part("other", other)
        });
    });
}
