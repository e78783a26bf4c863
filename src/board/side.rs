use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, DigitSet, RulesError, SIDE};

/// The cells along one side of a grid, from 4 to 9, which is also the number of its digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct Side(u8);

/// The rows and the columns of a box.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct BoxShape {
    pub tall: usize,
    pub wide: usize,
}

impl Side {
    /// That of the classic grid.
    pub const NINE: Self = Self(SIDE as u8);
    const LEAST: usize = 4;

    /// The side of so many cells, if it is from 4 to 9.
    pub fn new(cells: usize) -> Option<Self> {
        (Self::LEAST..=SIDE).contains(&cells).then_some(Self(cells as u8))
    }

    /// The number of cells.
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::LEAST as u8..=SIDE as u8).map(Self)
    }

    /// The side of the grid that has so many cells in all.
    pub(crate) fn of_cell_count(count: usize) -> Option<Self> {
        Self::all().find(|side| side.cell_count() == count)
    }

    pub(crate) const fn cell_count(self) -> usize {
        self.get() * self.get()
    }

    /// The grid's cells. A small grid is the top left corner of the classic one.
    pub(crate) const fn area(self) -> CellSet {
        let (mut bits, mut row) = (0, 0);
        while row < self.get() {
            bits |= (self.digits().bits() as u128) << (row * SIDE);
            row += 1;
        }
        CellSet::from_bits(bits)
    }

    /// The same in reading order, as text lists them.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.area().iter()
    }

    pub(crate) fn has(self, cell: Cell) -> bool {
        cell.row_index() < self.get() && cell.column_index() < self.get()
    }

    pub(crate) const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.0) - 1)
    }

    /// None for 5 and 7, which can only be jigsaws.
    pub(crate) const fn box_shape(self) -> Option<BoxShape> {
        match self.0 {
            4 | 6 | 8 => Some(BoxShape { tall: 2, wide: self.get() / 2 }),
            9 => Some(BoxShape { tall: 3, wide: 3 }),
            _ => None,
        }
    }
}

impl Default for Side {
    fn default() -> Self {
        Self::NINE
    }
}

impl TryFrom<u64> for Side {
    type Error = RulesError;

    fn try_from(cells: u64) -> Result<Self, RulesError> {
        usize::try_from(cells).ok().and_then(Self::new).ok_or_else(|| {
            RulesError::new(format!("{cells}x{cells} grids are not supported, only 4x4 to 9x9"))
        })
    }
}

/// Reads `6` or `6x6`.
impl FromStr for Side {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let cells = rows.trim().parse::<u64>().ok().filter(|_| rows.trim() == columns.trim());
        cells.ok_or_else(|| RulesError::new("a size is a number from 4 to 9"))?.try_into()
    }
}

/// As `6x6`.
impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.0)
    }
}

impl schemars::JsonSchema for Side {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Side".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"type": "integer", "minimum": Self::LEAST, "maximum": SIDE})
    }
}
