//! Jigsaw regions that look well: each in one piece and compact, and all the same after a half turn.

use chacha20::ChaCha8Rng;
use rand::seq::IteratorRandom;

use crate::board::{Cell, CellSet, Rules, SIDE, Side};

/// Trades to try for each cell of the grid. That many leave no trace of the boxes.
const TRADES_A_CELL: usize = 4;

/// Past this many, the trades have led to a shape that none can mend.
const TRIES_FROM_ONE_START: usize = 2000;

/// A label for each cell. Each of the earlier `failures` to fill such regions keeps these a little
/// nearer to the boxes, which can always be filled.
pub(super) fn random(side: Side, failures: usize, rng: &mut ChaCha8Rng) -> String {
    let plain = Rules::plain(side);
    let start = Vec::from_iter(plain.blocks().iter().map(|block| plain.cells(block)));
    let trades = TRADES_A_CELL * side.cell_count() * 8 / (8 + failures);
    let most_untouched = (1 + failures / 16).min(side.get() - 1);
    let mut jigsaw = Jigsaw { side, regions: start.clone() };
    for tried in (0..TRIES_FROM_ONE_START).cycle() {
        if tried == 0 {
            jigsaw.regions.clone_from(&start);
        }
        let untouched = jigsaw.regions.iter().filter(|region| start.contains(region)).count();
        if tried >= trades && jigsaw.flaws() == 0 && untouched <= most_untouched {
            break;
        }
        // Now and then a worse shape is the only way on to a better one.
        let most_flaws = jigsaw.flaws().max(if tried % 16 == 0 { 2 } else { 0 });
        jigsaw = jigsaw.traded(rng).filter(|next| next.flaws() <= most_flaws).unwrap_or(jigsaw);
    }
    side.cells().map(|cell| jigsaw.region_of(cell).to_string()).collect()
}

#[derive(Clone)]
struct Jigsaw {
    side: Side,
    regions: Vec<CellSet>,
}

impl Jigsaw {
    fn region_of(&self, cell: Cell) -> usize {
        self.regions.iter().position(|region| region.contains(cell)).unwrap_or_default()
    }

    /// Two neighbours trade a cell, as do the two opposite; none if that breaks a region.
    fn traded(&self, rng: &mut ChaCha8Rng) -> Option<Self> {
        let one = self.side.cells().choose(rng)?;
        let own = self.regions[self.region_of(one)];
        let beside = (self.around(CellSet::of(one)) - own).iter().choose(rng)?;
        let other = (self.regions[self.region_of(beside)] & self.around(own)).iter().choose(rng)?;
        let (mut next, images) = (self.clone(), [one, other].map(|cell| self.opposite(cell)));
        next.swap([one, other]);
        if images != [other, one] {
            next.swap(images);
        }
        let has_twin = |region: CellSet| {
            next.regions.contains(&region.iter().map(|cell| self.opposite(cell)).collect())
        };
        next.regions.iter().all(|&it| self.is_connected(it) && has_twin(it)).then(|| next.clone())
    }

    fn swap(&mut self, cells: [Cell; 2]) {
        let [from, to] = cells.map(|cell| self.region_of(cell));
        for (cell, from, to) in [(cells[0], from, to), (cells[1], to, from)] {
            self.regions[from].remove(cell);
            self.regions[to].insert(cell);
        }
    }

    fn opposite(&self, cell: Cell) -> Cell {
        let last = self.side.get() - 1;
        Cell::at(last - cell.row_index(), last - cell.column_index())
    }

    /// These cells and all that touch them.
    fn around(&self, cells: CellSet) -> CellSet {
        let bits = cells.bits();
        let sideways = (bits & !FIRST_COLUMN) >> 1 | bits << 1 & !FIRST_COLUMN;
        CellSet::from_bits(bits | sideways | bits >> SIDE | bits << SIDE) & self.side.area()
    }

    fn is_connected(&self, region: CellSet) -> bool {
        let first = region.first().into_iter().collect();
        (1..region.len()).fold(first, |reached, _| self.around(reached) & region) == region
    }

    /// How far the regions sprawl, or are mere strings of cells.
    fn flaws(&self) -> usize {
        let side = self.side.get();
        let of_region = |region: &CellSet| {
            let extent = |line: fn(Cell) -> usize| {
                region.iter().fold(0_u16, |lines, cell| lines | 1 << line(cell)).count_ones()
                    as usize
            };
            let (tall, wide, bits) =
                (extent(Cell::row_index), extent(Cell::column_index), region.bits());
            let pairs = bits & (bits & !FIRST_COLUMN) >> 1;
            let is_thin = side >= 8 && pairs & pairs >> SIDE == 0;
            tall.max(wide).saturating_sub(side / 2 + 1) + usize::from(is_thin)
        };
        self.regions.iter().map(of_region).sum()
    }
}

const FIRST_COLUMN: u128 = CellSet::ALL.bits() / ((1 << SIDE) - 1);
