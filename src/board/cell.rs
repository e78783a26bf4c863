use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::{
    BOX_SIDE, CellSet, Digit, House, HouseKind, HouseSet, ParseError, SIDE, serde_as_text,
};

/// A cell of the grid, written `r3c2` for row 3, column 2.
///
/// ```
/// let cell: whydoku::Cell = "r3c2".parse()?;
/// assert_eq!((cell.row(), cell.column()), (3, 2));
/// # Ok::<(), whydoku::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static HOUSES: [[House; 3]; Cell::COUNT] = {
    let mut table = [[House::from_index(0); 3]; Cell::COUNT];
    let mut index = 0;
    while index < Cell::COUNT {
        let cell = Cell::from_index(index);
        table[index] = [
            cell.find_house(HouseKind::Row),
            cell.find_house(HouseKind::Column),
            cell.find_house(HouseKind::Box),
        ];
        index += 1;
    }
    table
};

static PEERS: [CellSet; Cell::COUNT] = {
    let mut table = [CellSet::EMPTY; Cell::COUNT];
    let mut index = 0;
    while index < Cell::COUNT {
        let [row, column, square] = Cell::from_index(index).houses();
        let seen = row.cells().bits() | column.cells().bits() | square.cells().bits();
        table[index] = CellSet::from_bits(seen & !(1 << index));
        index += 1;
    }
    table
};

impl Cell {
    pub(crate) const COUNT: usize = SIDE * SIDE;

    /// The cell in this row and column, each counted from 1.
    pub fn new(row: u8, column: u8) -> Option<Self> {
        Some(Self::at(Digit::new(row)?.index(), Digit::new(column)?.index()))
    }

    /// The row, counted from 1 at the top.
    pub fn row(self) -> u8 {
        self.row_index() as u8 + 1
    }

    /// The column, counted from 1 at the left.
    pub fn column(self) -> u8 {
        self.column_index() as u8 + 1
    }

    pub(crate) fn name(self) -> &'static str {
        static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
            Cell::all().map(|cell| format!("r{}c{}", cell.row(), cell.column())).collect()
        });
        &NAMES[self.index()]
    }

    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    pub(crate) const fn at(row_index: usize, column_index: usize) -> Self {
        Self::from_index(row_index * SIDE + column_index)
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn row_index(self) -> usize {
        self.index() / SIDE
    }

    pub(crate) const fn column_index(self) -> usize {
        self.index() % SIDE
    }

    pub(crate) const fn house(self, kind: HouseKind) -> House {
        HOUSES[self.index()][kind as usize]
    }

    const fn find_house(self, kind: HouseKind) -> House {
        let (row, column) = (self.row_index(), self.column_index());
        let number = match kind {
            HouseKind::Row => row,
            HouseKind::Column => column,
            HouseKind::Box => row / BOX_SIDE * BOX_SIDE + column / BOX_SIDE,
        };
        House::new(kind, number)
    }

    /// Its row, column and box.
    pub(crate) const fn houses(self) -> [House; 3] {
        HOUSES[self.index()]
    }

    /// Its place among the cells of its row, of its column and of its box, counted from 0.
    pub(crate) fn slots(self) -> [usize; 3] {
        let (row, column) = (self.row_index(), self.column_index());
        [column, row, row % BOX_SIDE * BOX_SIDE + column % BOX_SIDE]
    }

    pub(crate) fn house_set(self) -> HouseSet {
        let [row, column, block] = self.houses();
        HouseSet::of(row).with(column).with(block)
    }

    /// The other cells that share a house with this one.
    pub(crate) fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    pub(crate) fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }

    /// The first house, in the order row, column, box, that holds both cells.
    pub(crate) fn house_with(self, other: Self) -> Option<House> {
        (self.house_set() & other.house_set()).first()
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let cell = match *text.trim().as_bytes() {
            [b'r' | b'R', row, b'c' | b'C', column] => {
                Self::new(row.wrapping_sub(b'0'), column.wrapping_sub(b'0'))
            }
            _ => None,
        };
        cell.ok_or_else(|| ParseError::new(text, "a cell from r1c1 to r9c9"))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

serde_as_text!(Cell by name, "^r[1-9]c[1-9]$", "A cell: its row and column, counted from 1.");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_has_twenty_peers_that_see_it_back() {
        for cell in Cell::all() {
            assert_eq!(cell.peers().len(), 20);
            assert!(cell.peers().iter().all(|peer| peer.sees(cell)));
        }
    }

    #[test]
    fn names_round_trip_and_others_are_refused() {
        for cell in Cell::all() {
            assert_eq!(cell.to_string().to_uppercase().parse(), Ok(cell));
        }
        for name in ["", "r0c1", "r1c10", "c1r1", "r1c", "rxcy", "r١c١"] {
            assert!(name.parse::<Cell>().is_err(), "{name}");
        }
    }
}
