//! Which of a jigsaw's lines and regions nearly match.

use super::{CellSet, Geometry, HouseKind, HouseSet, SIDE};

/// Nobody keeps more cells than this in mind on each side.
const MOST_LEFT_OVER: usize = 6;

/// Some lines, or as many regions.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Half {
    pub houses: HouseSet,
    /// Its cells that the other half lacks.
    pub over: CellSet,
}

/// Each run of lines that has few cells over, and then its regions.
pub(super) fn near_matches(geometry: &Geometry) -> Vec<[Half; 2]> {
    let halves = |lines: HouseSet| {
        let band = geometry.cells_in(lines);
        let regions = nearest_regions(geometry, band, lines.len())?;
        let covered = geometry.cells_in(regions);
        let lines = Half { houses: lines, over: band - covered };
        let regions = Half { houses: regions, over: covered - band };
        (lines.over.len() <= MOST_LEFT_OVER).then_some([lines, regions])
    };
    bands(geometry.side().get()).filter_map(halves).collect()
}

/// Each run of two or more lines. One along an edge has the same leftovers as the rest of the
/// grid, so only the smaller of the two is taken.
fn bands(side: usize) -> impl Iterator<Item = HouseSet> {
    let runs = (2..side - 1).flat_map(move |count| (0..=side - count).map(move |at| (at, count)));
    let runs = runs.filter(move |&(at, count)| 2 * count <= side || at > 0 && at + count < side);
    runs.flat_map(|(at, count)| {
        let kinds = [HouseKind::Row, HouseKind::Column];
        kinds.map(|kind| kind.houses().iter().skip(at).take(count).collect())
    })
}

/// So many regions, each with more cells in the band than any other has.
fn nearest_regions(geometry: &Geometry, band: CellSet, count: usize) -> Option<HouseSet> {
    let mut by_overlap = [HouseSet::EMPTY; SIDE + 1];
    for region in geometry.blocks() {
        by_overlap[(geometry.cells(region) & band).len()].insert(region);
    }
    let mut nearest = HouseSet::EMPTY;
    by_overlap.into_iter().rev().find_map(|regions| {
        nearest |= regions;
        (nearest.len() == count).then_some(nearest)
    })
}
