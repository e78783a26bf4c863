use std::fmt;
use std::str::FromStr;

use super::{Cell, CellSet, Digit, HouseSet, ParseError, SIDE, serde_as_text};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum HouseKind {
    Row,
    Column,
    Box,
}

impl HouseKind {
    pub const ALL: [Self; 3] = [Self::Row, Self::Column, Self::Box];

    pub fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        }
    }

    pub fn houses(self) -> HouseSet {
        HouseSet::from_bits(((1 << SIDE) - 1) << (self as usize * SIDE))
    }
}

/// A row, column or box: cells that hold each digit once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct House(u8);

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
    pub const COUNT: usize = HouseKind::ALL.len() * SIDE;

    /// The house of this kind that comes `number`th, counted from 0.
    pub const fn new(kind: HouseKind, number: usize) -> Self {
        Self::from_index(kind as usize * SIDE + number)
    }

    /// The rows, then the columns, then the boxes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        HouseSet::ALL.iter()
    }

    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn kind(self) -> HouseKind {
        HouseKind::ALL[self.index() / SIDE]
    }

    /// Its place among the houses of its kind, counted from 1.
    pub fn number(self) -> usize {
        self.index() % SIDE + 1
    }

    /// Each row or column with each box that it runs through.
    pub fn crossings() -> impl Iterator<Item = (Self, Self)> {
        let boxes = HouseKind::Box.houses();
        let pairs = (HouseSet::ALL - boxes)
            .iter()
            .flat_map(move |line| boxes.iter().map(move |square| (line, square)));
        pairs.filter(|(line, square)| line.cells().meets(square.cells()))
    }

    /// One bit for each of its cells, set for those that are among `cells`.
    pub fn mask_of(self, cells: CellSet) -> u32 {
        self.cells()
            .iter()
            .enumerate()
            .map(|(place, cell)| u32::from(cells.contains(cell)) << place)
            .sum()
    }

    pub const fn cells(self) -> CellSet {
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
        write!(f, "{} {}", self.kind().name(), self.number())
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

serde_as_text!(House, "^(row|column|box) [1-9]$", "A house. Boxes are counted in reading order.");
