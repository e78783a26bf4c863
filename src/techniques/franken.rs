//! Franken fish: boxes may stand among the base and the cover.

use super::choose::{combinations, picked};
use super::fish::{Fish, ORIENTATIONS};
use super::{Scene, Sink, Variant};
use crate::board::{CellSet, House, HouseKind, HouseSet};

const MOST_HOUSES: usize = 4;
/// One more house outweighs any number of places.
const SIZE_OF_A_HOUSE: usize = 100;

pub(super) fn franken_fish(scene: &Scene, sink: &mut Sink) {
    for digit in scene.doomed_digits() {
        let doomed = scene.doomed(digit);
        for (along, across) in ORIENTATIONS {
            let houses = (along.houses() | HouseKind::Box.houses()).iter();
            let open: Vec<House> =
                houses.filter(|&house| scene.places_in(house, digit).len() >= 2).collect();
            for size in 2..=MOST_HOUSES {
                combinations(open.len(), size, &mut |chosen| {
                    if sink.wants(size * SIZE_OF_A_HOUSE) {
                        let fish =
                            Fish { digit, base: picked(&open, chosen), cover: HouseSet::EMPTY };
                        let twice = fish.body(scene) & fish.base.overlap();
                        let mut search = Search { scene, sink, across };
                        search.cover(fish, fish.body(scene) - twice, doomed & twice.common_peers());
                    }
                });
            }
        }
    }
}

struct Search<'a> {
    scene: &'a Scene<'a>,
    sink: &'a mut Sink,
    across: HouseKind,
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
        for house in [cell.house(self.across), cell.house(HouseKind::Box)] {
            if !is_complete && !fish.base.contains(house) {
                self.cover(
                    Fish { cover: fish.cover.with(house), ..fish },
                    loose - house.cells(),
                    targets,
                );
            }
        }
        self.cover(fish, loose.without(cell), targets & cell.peers());
    }

    fn offer(&mut self, fish: Fish) {
        let scene = self.scene;
        if (fish.base | fish.cover).meets(HouseKind::Box.houses())
            && !fish.targets(scene).is_empty()
        {
            let fins = fish.fins(scene);
            let variant = Variant::Franken { houses: fish.base.len(), has_fins: !fins.is_empty() };
            let size = fish.base.len() * SIZE_OF_A_HOUSE + fish.body(scene).len() + 2 * fins.len();
            self.sink.offer(size, || fish.finding(scene).variant(variant));
        }
    }
}
