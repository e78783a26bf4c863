//! The ways of putting one digit in every house.

use crate::board::{CellSet, HouseKind, HouseSet};

/// The `places` that belong to some such way, given the cells that hold the digit already.
pub(super) fn placeable(places: CellSet, holders: CellSet) -> CellSet {
    let rows = HouseKind::Row.houses().iter().filter(|row| !row.cells().meets(holders));
    let mut found = CellSet::EMPTY;
    extend(rows.collect(), places, CellSet::EMPTY, &mut found);
    found
}

fn extend(rows: HouseSet, free: CellSet, chosen: CellSet, found: &mut CellSet) {
    let Some(row) = rows.first() else { return *found |= chosen };
    for cell in row.cells() & free {
        let (free, chosen) = (free.without(cell) - cell.peers(), chosen.with(cell));
        if !(chosen | free).is_within(*found) {
            extend(rows.without(row), free, chosen, found);
        }
    }
}
