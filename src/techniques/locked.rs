//! Locked candidates: a digit whose places in one house all lie in another.

use super::{Finding, Scene, Sink};
use crate::board::{Constraint, Digit, HouseKind, HouseSet};

pub(super) fn pointing(scene: &Scene, sink: &mut Sink) {
    locked(scene, sink, HouseKind::Box.houses());
}

pub(super) fn claiming(scene: &Scene, sink: &mut Sink) {
    locked(scene, sink, HouseSet::ALL - HouseKind::Box.houses());
}

fn locked(scene: &Scene, sink: &mut Sink, houses: HouseSet) {
    for digit in Digit::all() {
        for house in houses {
            let cells = scene.places_in(house, digit);
            if cells.len() < 2 {
                continue;
            }
            for other in cells.common_houses().without(house) {
                let targets = scene.places_in(other, digit) - cells;
                if !targets.is_empty() {
                    sink.offer(cells.len(), || {
                        let [truth, link] =
                            [house, other].map(|house| Constraint::house(house, digit));
                        Finding::covering(scene.present_digit(targets, digit), [truth], [link])
                            .variant(if cells.len() == 2 { "pair" } else { "triple" })
                            .part("other", other)
                    });
                }
            }
        }
    }
}
