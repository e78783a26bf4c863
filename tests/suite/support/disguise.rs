//! The symmetries of Sudoku: relabelling, transposing, and swaps of bands, stacks, rows, columns.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Rng;

pub struct Disguise {
    rows: Vec<usize>,
    columns: Vec<usize>,
    digits: Vec<char>,
    is_transposed: bool,
}

fn shuffled_lines(rng: &mut Rng) -> Vec<usize> {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    bands.shuffle(rng);
    bands.iter_mut().for_each(|band| band.shuffle(rng));
    bands.concat()
}

impl Disguise {
    #[cfg(feature = "cli")]
    pub fn none() -> Self {
        Self {
            rows: (0..9).collect(),
            columns: (0..9).collect(),
            digits: ('1'..='9').collect(),
            is_transposed: false,
        }
    }

    pub fn random(rng: &mut Rng) -> Self {
        let mut digits: Vec<char> = ('1'..='9').collect();
        digits.shuffle(rng);
        let (rows, columns) = (shuffled_lines(rng), shuffled_lines(rng));
        Self { rows, columns, digits, is_transposed: rng.random() }
    }

    pub fn cell(&self, cell: usize) -> usize {
        let (row, column) = (self.rows[cell / 9], self.columns[cell % 9]);
        if self.is_transposed { column * 9 + row } else { row * 9 + column }
    }

    /// A blank stays as it is.
    pub fn digit(&self, digit: char) -> char {
        ('1'..='9').position(|known| known == digit).map_or(digit, |index| self.digits[index])
    }

    pub fn grid(&self, grid: &str) -> String {
        let mut cells = ['.'; 81];
        grid.chars()
            .enumerate()
            .for_each(|(cell, digit)| cells[self.cell(cell)] = self.digit(digit));
        cells.iter().collect()
    }
}

pub fn disguised(grid: &str, rng: &mut Rng) -> String {
    Disguise::random(rng).grid(grid)
}
