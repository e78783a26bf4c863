//! The ways of putting one digit in every house.

use crate::board::{CellSet, Digit, Geometry, HouseKind, HouseSet, Position};

/// The digit's places that belong to some such way.
pub(super) fn placeable(position: &Position, digit: Digit) -> CellSet {
    let filled = position.holders(digit).iter().map(|cell| position.houses_of(cell)).collect();
    let lacking = position.houses() - filled;
    let added = lacking - HouseSet::LINES - HouseSet::BLOCKS;
    let mut search = Search { geometry: position, added, found: CellSet::EMPTY };
    search.extend(lacking & HouseKind::Row.houses(), position.places(digit), CellSet::EMPTY);
    search.found
}

struct Search<'a> {
    geometry: &'a Geometry,
    /// A digit in each row fills each column and block too, but may miss one of these.
    added: HouseSet,
    found: CellSet,
}

impl Search<'_> {
    fn extend(&mut self, rows: HouseSet, free: CellSet, chosen: CellSet) {
        let geometry = self.geometry;
        if self.added.iter().any(|house| !geometry.cells(house).meets(chosen | free)) {
            return;
        }
        let Some(row) = rows.first() else { return self.found |= chosen };
        for cell in geometry.cells(row) & free {
            let (free, chosen) = (free.without(cell) - geometry.peers(cell), chosen.with(cell));
            if !(chosen | free).is_within(self.found) {
                self.extend(rows.without(row), free, chosen);
            }
        }
    }
}
