//! Fish: some houses whose places for a digit lie in as many other houses, but for any fins.

use super::choose::{Chosen, List, combinations, narrow_unions, picked};
use super::{Finding, Scene, Sink, Variant};
use crate::board::{Cell, CellSet, Constraint, Digit, House, HouseKind, HouseSet, SIDE, width};
use crate::sorting::SharedSort;

/// The kind of the base lines and of the cover lines, both ways round.
pub(super) const ORIENTATIONS: [(HouseKind, HouseKind); 2] =
    [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)];

#[derive(Clone, Copy)]
pub(super) struct Fish {
    pub digit: Digit,
    pub base: HouseSet,
    pub cover: HouseSet,
}

impl Fish {
    pub fn body(&self, scene: &Scene) -> CellSet {
        scene.cells_in(self.base) & scene.places(self.digit)
    }

    /// The places that no cover house holds, or that would serve two base houses at once.
    pub fn fins(&self, scene: &Scene) -> CellSet {
        let body = self.body(scene);
        (body - scene.cells_in(self.cover)) | (body & scene.overlap(self.base))
    }

    pub fn targets(&self, scene: &Scene) -> CellSet {
        let surplus = (scene.cells_in(self.cover) - scene.cells_in(self.base))
            | (scene.overlap(self.cover) - scene.overlap(self.base));
        surplus & scene.places(self.digit) & scene.common_peers(self.fins(scene))
    }

    pub fn finding(&self, scene: &Scene) -> Finding {
        let with_digit =
            |houses: HouseSet| houses.iter().map(|house| Constraint::house(house, self.digit));
        let targets = scene.present_digit(self.targets(scene), self.digit);
        Finding::covering(targets, with_digit(self.base), with_digit(self.cover))
            .part("base", self.base)
            .part("cover", self.cover)
            .part("cells", self.body(scene) - self.fins(scene))
            .part("fins", self.fins(scene))
    }
}

/// Visits each fish of lines whose base reaches into at most `spill` lines beyond its cover. With
/// more houses than boxes, any spill but 0 sets no bound.
fn fish_of_lines(scene: &Scene, size: usize, spill: usize, visit: &mut impl FnMut(Fish)) {
    for digit in scene.doomed_digits().iter().filter(|&digit| scene.places(digit).len() > 2 * size)
    {
        let slots = |line| scene.slots(line)[digit.index()];
        for (along, across) in ORIENTATIONS {
            let lines: List<House> =
                along.houses().iter().filter(|&line| width(slots(line)) >= 2).collect();
            let masks: List<_> = lines.iter().map(|&line| slots(line)).collect();
            let mut try_base = |chosen: Chosen, reached: u16| {
                let base: HouseSet = picked(&lines, chosen);
                let is_reached = |line: &House| reached >> (line.number() - 1) & 1 == 1;
                let reached: List<House> = across.houses().iter().filter(is_reached).collect();
                let (body, targets) = (
                    scene.cells_in(base) & scene.places(digit),
                    scene.doomed(digit) - scene.cells_in(base),
                );
                // A line can be left out of the cover only if some target sees all its places.
                let needed = reached
                    .iter()
                    .filter(|&&line| !scene.common_peers(scene.cells(line) & body).meets(targets));
                if targets.is_empty() || needed.count() > size {
                    return;
                }
                combinations(reached.len(), size, &mut |covering| {
                    visit(Fish { digit, base, cover: picked(&reached, covering) });
                });
            };
            if spill == 0 || scene.is_plain() {
                narrow_unions(&masks, size, size + spill, &mut try_base);
                continue;
            }
            // Other houses let fins lie so far off that nearly any lines would pass for a base.
            for chosen in aimed_bases(scene, digit, &lines, across, size) {
                try_base(&chosen, chosen.iter().fold(0, |reached, &line| reached | masks[line]));
            }
        }
    }
}

/// The choices of `size` lines that could be the base of a fish on some doomed place: the places
/// that it does not see lie in so many lines `across`, its own among them.
fn aimed_bases(
    scene: &Scene,
    digit: Digit,
    lines: &[House],
    across: HouseKind,
    size: usize,
) -> Vec<List<usize>> {
    let bit = |cell: Cell| 1 << (cell.line(across).number() - 1);
    let mut bases = Vec::new();
    for target in scene.doomed(digit) {
        let unseen = scene.places(digit) - scene.peers(target);
        let mask = |&line: &House| match scene.cells(line) {
            cells if cells.contains(target) => (1 << SIDE) - 1,
            cells => (cells & unseen).iter().fold(bit(target), |mask, cell| mask | bit(cell)),
        };
        let masks: List<u16> = lines.iter().map(mask).collect();
        narrow_unions(&masks, size, size, &mut |chosen, _| {
            bases.push(chosen.iter().copied().collect::<List<_>>());
        });
    }
    bases.order_by(Ord::cmp);
    bases.dedup();
    bases
}

pub(super) fn plain<const SIZE: usize>(scene: &Scene, sink: &mut Sink) {
    fish_of_lines(scene, SIZE, 0, &mut |fish| {
        if !fish.targets(scene).is_empty() {
            sink.offer(fish.body(scene).len(), || fish.finding(scene));
        }
    });
}

pub(super) fn finned<const SIZE: usize>(scene: &Scene, sink: &mut Sink) {
    // The fins share a house with a target, and so with one of the cover lines.
    fish_of_lines(scene, SIZE, scene.widest_crossing() - 1, &mut |fish| {
        let body = fish.body(scene);
        let fins = body - scene.cells_in(fish.cover);
        let is_hopeless =
            fins.is_empty() || !scene.common_peers(fins).meets(scene.doomed(fish.digit));
        if is_hopeless || fish.targets(scene).is_empty() {
            return;
        }
        match fish.base.iter().map(|line| (scene.cells(line) & (body - fins)).len()).min() {
            Some(0) | None => {}
            Some(fewest) => {
                let variant = if fewest == 1 { Variant::Sashimi } else { Variant::Finned };
                sink.offer(body.len(), || fish.finding(scene).variant(variant));
            }
        }
    });
}
