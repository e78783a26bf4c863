use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::{Digit, House, HouseKind, ParseError, SIDE, serde_as_text};

/// A cell of the grid, written `r3c2` for row 3, column 2.
///
/// ```
/// let cell: whydoku::Cell = "r3c2".parse()?;
/// assert_eq!((cell.row(), cell.column()), (3, 2));
/// # Ok::<(), whydoku::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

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

    /// Every cell of the classic grid, in reading order.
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

    /// Its row or its column.
    pub(crate) const fn line(self, kind: HouseKind) -> House {
        match kind {
            HouseKind::Column => House::new(kind, self.column_index()),
            _ => House::new(HouseKind::Row, self.row_index()),
        }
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
    fn names_round_trip_and_others_are_refused() {
        for cell in Cell::all() {
            assert_eq!(cell.to_string().to_uppercase().parse(), Ok(cell));
        }
        for name in ["", "r0c1", "r1c10", "c1r1", "r1c", "rxcy", "r١c١"] {
            assert!(name.parse::<Cell>().is_err(), "{name}");
        }
    }
}
