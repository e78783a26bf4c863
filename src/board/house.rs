use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use super::{BOX_SIDE, Cell, CellSet, Digit, HouseSet, ParseError, SIDE, serde_as_text};

/// What a [`House`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// Counted from the top.
    Row,
    /// Counted from the left.
    Column,
    /// Counted in reading order.
    Box,
}

impl HouseKind {
    pub(crate) const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        }
    }

    pub(crate) fn houses(self) -> HouseSet {
        HouseSet::from_bits(((1 << SIDE) - 1) << (self as usize * SIDE))
    }
}

/// A row, column or box: cells that hold each digit once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

static CELLS: [CellSet; House::COUNT] = {
    let mut table = [CellSet::EMPTY; House::COUNT];
    let mut index = 0;
    while index < Cell::COUNT {
        let houses = Cell::from_index(index).houses();
        let mut which = 0;
        while which < houses.len() {
            let cells = &mut table[houses[which].index()];
            *cells = CellSet::from_bits(cells.bits() | 1 << index);
            which += 1;
        }
        index += 1;
    }
    table
};

impl House {
    pub(crate) const COUNT: usize = HouseKind::ALL.len() * SIDE;

    /// The house of this kind that comes `number`th, counted from 0.
    pub(crate) const fn new(kind: HouseKind, number: usize) -> Self {
        Self::from_index(kind as usize * SIDE + number)
    }

    /// The rows, then the columns, then the boxes.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        HouseSet::ALL.iter()
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Row, column or box.
    pub fn kind(self) -> HouseKind {
        HouseKind::ALL[self.index() / SIDE]
    }

    /// Its place among the houses of its kind, counted from 1.
    pub fn number(self) -> usize {
        self.index() % SIDE + 1
    }

    /// Whether the cell is one of its own.
    pub fn contains(self, cell: Cell) -> bool {
        self.cells().contains(cell)
    }

    /// Each row or column with each box that it runs through.
    pub(crate) fn crossings() -> impl Iterator<Item = (Self, Self)> {
        let boxes = |line: Self| {
            line.cells().iter().step_by(BOX_SIDE).map(|cell| cell.house(HouseKind::Box))
        };
        let lines = (HouseSet::ALL - HouseKind::Box.houses()).iter();
        lines.flat_map(move |line| boxes(line).map(move |square| (line, square)))
    }

    pub(crate) fn name(self) -> &'static str {
        let spell = |house: House| format!("{} {}", house.kind().name(), house.number());
        static NAMES: OnceLock<Vec<String>> = OnceLock::new();
        &NAMES.get_or_init(|| Self::all().map(spell).collect())[self.index()]
    }

    pub(crate) const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }
}

impl FromStr for House {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let house = text.split_once(' ').and_then(|(kind, number)| {
            let kind = HouseKind::ALL.into_iter().find(|known| known.name() == kind)?;
            Some(Self::new(kind, Digit::new(number.parse().ok()?)?.index()))
        });
        house.ok_or_else(|| ParseError::new(text, "a house such as \"row 3\" or \"box 9\""))
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

serde_as_text!(House by name, "^(row|column|box) [1-9]$", "A house. Boxes are counted in reading order.");
