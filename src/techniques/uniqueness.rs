//! Deadly patterns larger than a rectangle: loops of two digits, and the whole grid.

use super::deadly::Threat;
use super::{Scene, Sink};
use crate::board::{Cell, CellSet, Digit, DigitSet, House, HouseSet};

const SHORTEST_LOOP: usize = 6;

pub(super) fn unique_loop(scene: &Scene, sink: &mut Sink) {
    each_loop(scene, SHORTEST_LOOP, &mut |threat| threat.offer_common_types(sink));
}

/// Visits each loop of at least `shortest` cells that all have both of its digits.
pub(super) fn each_loop(scene: &Scene, shortest: usize, visit: &mut dyn FnMut(&Threat)) {
    let two_valued = scene.two_valued();
    for start in two_valued {
        let pair = scene.candidates(start);
        let Some([a, b]) = pair.pair().filter(|_| pair.is_within(scene.swappable(start))) else {
            continue;
        };
        let both = scene.places(a) & scene.places(b);
        // A loop is found from the first of its cells that has just the pair.
        let open = both.iter().filter(|&cell| cell > start || !two_valued.contains(cell)).collect();
        let houses = [scene.houses_of(start), HouseSet::EMPTY];
        Loop { scene, pair, cells: CellSet::of(start), houses }.grow(open, &mut |threat| {
            if threat.cells.len() >= shortest {
                visit(threat);
            }
        });
    }
}

#[derive(Clone, Copy)]
struct Loop<'a> {
    scene: &'a Scene<'a>,
    pair: DigitSet,
    cells: CellSet,
    /// The houses of the cells that would take the one digit, and of those that take the other.
    houses: [HouseSet; 2],
}

impl Loop<'_> {
    /// Gives a partner to a cell that is alone in one of its houses, until none is.
    fn grow(self, open: CellSet, visit: &mut dyn FnMut(&Threat)) {
        let [even, odd] = self.houses;
        let Some(house) = ((even - odd) | (odd - even)).first() else {
            if let Some(threat) = Threat::new(self.scene, self.cells, &|_| self.pair) {
                visit(&threat);
            }
            return;
        };
        let side = usize::from(even.contains(house));
        let scene = self.scene;
        for cell in (scene.cells(house) & open)
            .iter()
            .filter(|&cell| !scene.houses_of(cell).meets(self.houses[side]))
        {
            let mut longer = Self { cells: self.cells.with(cell), ..self };
            longer.houses[side] |= scene.houses_of(cell);
            let guarded: CellSet = longer
                .cells
                .iter()
                .filter(|&cell| self.scene.candidates(cell) != self.pair)
                .collect();
            if guarded.len() <= 2 || (self.scene.digits_in(guarded) - self.pair).len() == 1 {
                longer.grow(open.without(cell), visit);
            }
        }
    }
}

pub(super) fn bug(scene: &Scene, sink: &mut Sink) {
    with_bug(scene, |threat| threat.offer_common_types(sink));
}

/// Every empty cell with two candidates and every digit twice in its houses, but for a few extras.
pub(super) fn with_bug(scene: &Scene, visit: impl FnOnce(&Threat)) {
    const MOST_GUARDED: usize = 6;
    let guarded = scene.empty() - scene.two_valued();
    if guarded.len() > MOST_GUARDED {
        return;
    }
    let is_extra = |cell: Cell, digit| {
        scene.houses_of(cell).iter().all(|house| scene.places_in(house, digit).len() > 2)
    };
    // In a house where a cell is the only guarded one, its extras are the digits that occur thrice.
    let pair_of = |cell: Cell| match guarded.contains(cell) {
        true => scene.candidates(cell).iter().filter(|&digit| !is_extra(cell, digit)).collect(),
        false => scene.candidates(cell),
    };
    let occurs_twice_or_never = |house: House, digit: Digit| {
        let count = scene
            .places_in(house, digit)
            .iter()
            .filter(|&cell| pair_of(cell).contains(digit))
            .count();
        count == 0 || count == 2
    };
    let is_deadly = guarded.iter().all(|cell| pair_of(cell).len() == 2)
        && scene
            .houses()
            .iter()
            .all(|house| Digit::all().all(|digit| occurs_twice_or_never(house, digit)));
    if let Some(threat) = Threat::new(scene, scene.empty(), &pair_of).filter(|_| is_deadly) {
        visit(&threat);
    }
}
