//! Franken fish: boxes, and any other houses, may stand among the base and the cover.

use super::fish::{Fish, ORIENTATIONS};
use super::{Scene, Sink, Variant};
use crate::board::{CellSet, HouseKind, HouseSet};

const MOST_HOUSES: usize = 4;
/// One more house outweighs any number of places.
const SIZE_OF_A_HOUSE: usize = 100;

pub(super) fn franken_fish(scene: &Scene, sink: &mut Sink) {
    for digit in scene.doomed_digits() {
        let doomed = scene.doomed(digit);
        for (along, across) in ORIENTATIONS {
            let open = (scene.houses() - across.houses())
                .retained(|house| scene.places_in(house, digit).has_several());
            for size in 2..=MOST_HOUSES {
                each_base(open, size, HouseSet::EMPTY, &mut |base| {
                    if sink.wants(size * SIZE_OF_A_HOUSE) {
                        let fish = Fish { digit, base, cover: HouseSet::EMPTY };
                        let twice = fish.body(scene) & scene.overlap(base);
                        let mut search = Search { scene, sink, along };
                        search.cover(
                            fish,
                            fish.body(scene) - twice,
                            doomed & scene.common_peers(twice),
                        );
                    }
                });
            }
        }
    }
}

/// Visits each way to add `more` of the `open` houses to a base.
fn each_base(mut open: HouseSet, more: usize, base: HouseSet, visit: &mut impl FnMut(HouseSet)) {
    let Some(rest) = more.checked_sub(1) else { return visit(base) };
    for house in open {
        open.remove(house);
        each_base(open, rest, base.with(house), visit);
    }
}

struct Search<'a> {
    scene: &'a Scene<'a>,
    sink: &'a mut Sink,
    along: HouseKind,
}

impl Search<'_> {
    /// Covers each loose place or makes it a fin, while some of `targets` see all the fins.
    fn cover(&mut self, fish: Fish, loose: CellSet, targets: CellSet) {
        if targets.is_empty() {
            return;
        }
        let is_complete = fish.cover.len() == fish.base.len();
        let Some(cell) = loose.first() else {
            if is_complete {
                self.offer(fish);
            }
            return;
        };
        let scene = self.scene;
        for house in scene.houses_of(cell) - self.along.houses() {
            if !is_complete && !fish.base.contains(house) {
                self.cover(
                    Fish { cover: fish.cover.with(house), ..fish },
                    loose - scene.cells(house),
                    targets,
                );
            }
        }
        self.cover(fish, loose.without(cell), targets & scene.peers(cell));
    }

    fn offer(&mut self, fish: Fish) {
        let scene = self.scene;
        if !(fish.base | fish.cover).is_within(HouseSet::LINES) && !fish.targets(scene).is_empty() {
            let fins = fish.fins(scene);
            let variant = Variant::Franken { houses: fish.base.len(), has_fins: !fins.is_empty() };
            let size = fish.base.len() * SIZE_OF_A_HOUSE + fish.body(scene).len() + 2 * fins.len();
            self.sink.offer(size, || fish.finding(scene).variant(variant));
        }
    }
}
