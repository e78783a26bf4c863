//! The ways of putting one digit in every house.

use crate::board::{CellSet, Digit, Geometry, HouseKind, HouseSet, Position};

/// The digit's places that belong to some such way.
pub(super) fn placeable(position: &Position, digit: Digit) -> CellSet {
    let filled = position.holders(digit).iter().map(|cell| position.houses_of(cell)).collect();
    let lacking = position.houses() - filled;
    // A digit in each row fills each column and block too.
    let open = lacking - HouseKind::Column.houses() - HouseSet::BLOCKS;
    let mut search = Search { geometry: position, found: CellSet::EMPTY };
    search.extend(open, position.places(digit), CellSet::EMPTY);
    search.found
}

struct Search<'a> {
    geometry: &'a Geometry,
    found: CellSet,
}

impl Search<'_> {
    fn extend(&mut self, open: HouseSet, free: CellSet, chosen: CellSet) {
        let geometry = self.geometry;
        // The rows come last, since they could be filled in many ways that miss some other house.
        let next = (open - HouseSet::LINES).first().or(open.first());
        let Some(house) = next else { return self.found |= chosen };
        for cell in geometry.cells(house) & free {
            let (free, chosen) = (free.without(cell) - geometry.peers(cell), chosen.with(cell));
            if !(chosen | free).is_within(self.found) {
                self.extend(open - geometry.houses_of(cell), free, chosen);
            }
        }
    }
}
