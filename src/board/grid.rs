use std::fmt;
use std::str::FromStr;

use super::{Candidate, Cell, CellSet, Digit, Geometry, ParseError, SIDE, Side, serde_as_text};

/// The digits on a board. It is written as a character for each cell in reading order, `.` for an
/// empty one: 81 for the classic grid, and 16 for a side of 4.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    cells: [Option<Digit>; Cell::COUNT],
    side: Side,
}

impl Grid {
    /// The classic grid with no digits.
    pub const EMPTY: Self = Self::empty(Side::NINE);

    /// The grid of this side with no digits.
    pub const fn empty(side: Side) -> Self {
        Self { cells: [None; Cell::COUNT], side }
    }

    /// The caller sees to it that a small grid has room for them.
    #[inline(always)]
    pub(crate) fn of_cells(side: Side, cells: [Option<Digit>; Cell::COUNT]) -> Self {
        Self { cells, side }
    }

    /// Of these digits, those that such a grid has room for.
    pub(crate) fn of(side: Side, digits: impl IntoIterator<Item = Candidate>) -> Self {
        let mut grid = Self::empty(side);
        digits.into_iter().for_each(|Candidate { cell, digit }| grid.set(cell, Some(digit)));
        grid
    }

    /// The cells along a side.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The digit in a cell.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        self.cells[cell.index()]
    }

    /// Fills or empties a cell. A small grid passes over a cell or a digit that it does not have.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let fits = || self.side.has(cell) && digit.is_none_or(|it| self.side.digits().contains(it));
        if self.side == Side::NINE || fits() {
            self.cells[cell.index()] = digit;
        }
    }

    /// The digits that it holds, in reading order.
    pub(crate) fn digits(&self) -> impl Iterator<Item = Candidate> + Clone + '_ {
        Cell::all().filter_map(|cell| Some(Candidate::new(cell, self.get(cell)?)))
    }

    pub(crate) fn holds(&self, candidate: Candidate) -> bool {
        self.get(candidate.cell) == Some(candidate.digit)
    }

    pub(crate) fn has_clash(&self, geometry: &Geometry) -> bool {
        self.digits().any(|one| self.digits().any(|other| geometry.conflict(one, other)))
    }

    pub(crate) fn blank_count(&self) -> usize {
        let filled: u8 = self.cells.iter().map(|cell| u8::from(cell.is_some())).sum();
        self.side.cell_count() - usize::from(filled)
    }

    pub(crate) fn filled(&self) -> CellSet {
        self.digits().map(|placed| placed.cell).collect()
    }

    pub(crate) fn differences(&self, other: &Self) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) != other.get(cell)).collect()
    }
}

/// Gives a classic grid.
impl FromIterator<Candidate> for Grid {
    fn from_iter<I: IntoIterator<Item = Candidate>>(digits: I) -> Self {
        Self::of(Side::NINE, digits)
    }
}

/// Reads exactly what `Display` writes. To read what people write, parse a [`Puzzle`](super::Puzzle).
impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let side = Side::of_cell_count(text.len()).unwrap_or(Side::NINE);
        let is_cell = |byte| byte == b'.' || (b'1'..=b'0' + side.get() as u8).contains(&byte);
        if text.len() != side.cell_count() || !text.bytes().all(is_cell) {
            let expected = match side {
                Side::NINE => "a grid: 81 characters, each a digit or a dot",
                _ => "a small grid: each character a dot, or a digit up to its side",
            };
            return Err(ParseError::new(text, expected));
        }
        let mut grid = Self::empty(side);
        for (row, bytes) in grid.cells.chunks_mut(SIDE).zip(text.as_bytes().chunks(side.get())) {
            row.iter_mut().zip(bytes).for_each(|(cell, &it)| *cell = Digit::from_char(it.into()));
        }
        Ok(grid)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = self.cells.map(|digit| digit.map_or(b'.', |digit| b'0' + digit.get()));
        let side = self.side.get();
        if side < SIDE {
            (1..side).for_each(|row| text.copy_within(row * SIDE..row * SIDE + side, row * side));
        }
        f.write_str(std::str::from_utf8(&text[..side * side]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

serde_as_text!(
    Grid,
    "^([1-4.]{16}|[1-5.]{25}|[1-6.]{36}|[1-7.]{49}|[1-8.]{64}|[1-9.]{81})$",
    "The cells in reading order, with a dot for an empty one."
);
