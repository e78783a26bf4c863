//! The tables of a web page. One of nine rows of nine cells is a grid.

use super::block::Block;
use super::row::{self, Row, Shape};
use super::{Entry, cells, square, token};
use crate::board::SIDE;

/// A grid, with labels on every side.
const MOST_CELLS: usize = SIDE + 2;
/// More than a cell's marks take, and enough to quote.
const LONGEST_CELL: usize = 40;

#[derive(Default)]
pub(super) struct Table {
    /// Each row's line, and the text of its cells.
    rows: Vec<(usize, Vec<String>)>,
    is_in_cell: bool,
    is_too_large: bool,
}

impl Table {
    pub fn open_row(&mut self, line: usize) {
        self.is_too_large |= self.rows.len() == MOST_CELLS;
        self.rows.truncate(MOST_CELLS - 1);
        self.rows.push((line, Vec::new()));
        self.is_in_cell = false;
    }

    pub fn open_cell(&mut self) {
        let Some((_, cells)) = self.rows.last_mut() else { return };
        self.is_too_large |= cells.len() == MOST_CELLS;
        cells.truncate(MOST_CELLS - 1);
        cells.push(String::new());
        self.is_in_cell = true;
    }

    pub fn close_cell(&mut self) {
        self.is_in_cell = false;
    }

    /// Adds to the cell that is open, if one is.
    pub fn add_text(&mut self, text: &str) {
        let cell = self.rows.last_mut().and_then(|(_, cells)| cells.last_mut());
        if let Some(cell) = cell.filter(|cell| self.is_in_cell && cell.len() < LONGEST_CELL) {
            let text = text.replace("&nbsp;", " ");
            let text = quick_xml::escape::unescape(&text).unwrap_or((&text).into());
            cell.extend(cells::plain(&text).trim().chars().take(LONGEST_CELL));
        }
    }

    /// The grid that it holds, sound or damaged; none if it is some other table.
    pub fn into_entry(self) -> Option<Entry> {
        let wide = self.rows.iter().filter(|(_, cells)| cells.len() >= SIDE).count();
        if self.is_too_large {
            return None;
        } else if wide < SIDE - 2 {
            return square::of_table(&self.rows);
        }
        let mut block = Block::default();
        for (line, cells) in self.rows.into_iter().filter(|(_, cells)| cells.len() > 1) {
            // As bars around every cell it has labels and headers like any other drawn grid.
            let text = format!("| {} |", cells.join(" | "));
            let row = match row::shape(line, &text) {
                Shape::Header => continue,
                Shape::Row(row) if row.raw_cells.len() == cells.len() => row,
                _ => Row {
                    line,
                    raw_cells: cells.iter().map(|cell| token::enclosed(cell)).collect(),
                    ..Row::default()
                },
            };
            block.push(Row { text, ..row });
        }
        block.drain()
    }
}
