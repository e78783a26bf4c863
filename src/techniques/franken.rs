//! Franken fish: boxes, and any other houses, may stand among the base and the cover.

use super::fish::{Fish, ORIENTATIONS};
use super::{Scene, Sink, Variant};
use crate::board::{Cell, CellSet, HouseKind, HouseSet};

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
                let mut search = Search { scene, sink, along, size };
                let fish = Fish { digit, base: HouseSet::EMPTY, cover: HouseSet::EMPTY };
                search.add_to_base(fish, open, doomed);
            }
        }
    }
}

struct Search<'a> {
    scene: &'a Scene<'a>,
    sink: &'a mut Sink,
    along: HouseKind,
    /// The houses of a whole base, and of its cover.
    size: usize,
}

impl Search<'_> {
    /// Tries each way to fill the base from the `open` houses, while some of `targets` may be lost.
    fn add_to_base(&mut self, fish: Fish, mut open: HouseSet, targets: CellSet) {
        let (scene, body) = (self.scene, fish.body(self.scene));
        let twice = body & scene.overlap(fish.base);
        let seeing = scene.doomed(fish.digit) & scene.common_peers(twice);
        let targets = (targets & seeing).retained(|target| self.may_cover(body, target));
        if targets.is_empty() || !self.sink.wants(self.size * SIZE_OF_A_HOUSE) {
            return;
        }
        if fish.base.len() == self.size {
            return self.cover(fish, body - twice, seeing);
        }
        for house in open {
            open.remove(house);
            self.add_to_base(Fish { base: fish.base.with(house), ..fish }, open, targets);
        }
    }

    /// One cover house holds the target, so the rest must hold all that it does not see.
    fn may_cover(&self, body: CellSet, target: Cell) -> bool {
        let scene = self.scene;
        let mut unseen = body.without(target) - scene.peers(target);
        for _ in 1..self.size {
            let Some(cell) = unseen.first() else { return true };
            unseen -= scene.cells_in(scene.houses_of(cell) - self.along.houses());
        }
        unseen.is_empty()
    }

    /// Covers each loose place or makes it a fin, while some of `targets` see all the fins.
    fn cover(&mut self, fish: Fish, loose: CellSet, targets: CellSet) {
        let scene = self.scene;
        if fish.cover.len() == self.size {
            if targets.meets(scene.common_peers(loose)) {
                self.offer(fish);
            }
            return;
        }
        let Some(cell) = loose.first().filter(|_| !targets.is_empty()) else { return };
        for house in scene.houses_of(cell) - self.along.houses() - fish.base {
            let wider = Fish { cover: fish.cover.with(house), ..fish };
            self.cover(wider, loose - scene.cells(house), targets);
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
