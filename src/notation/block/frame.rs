//! The rows around a grid that look like its own: a header of numbers, and bars that only space it.

use super::{Block, Gap};
use crate::board::SIDE;
use crate::notation::labels;
use crate::notation::row::Row;
use crate::notation::token::RawCell;

impl Block {
    /// Drops the first row if it numbers the columns, and the last if it does so again.
    pub(super) fn drop_header(&mut self) {
        if !self.numbers_columns(0) || self.rows.len() == 1 {
            return;
        }
        let length = self.drawing_length();
        let has_footer = self.numbers_columns(SIDE + 1);
        let is_framed = has_footer && !self.numbers_columns(SIDE);
        if !(length == SIDE + 1 || is_framed || self.heads_a_sparse_grid()) {
            return;
        }
        let corner = self.rows[0].1.indent().and_then(|indent| indent.checked_sub(1));
        let counts_rows = |at| labels::count_rows(self.below().map(|row| row.raw_cells.get(at)));
        let has_labels = corner.is_some_and(counts_rows);
        if length == SIDE + 2 && has_footer {
            self.rows.remove(SIDE + 1);
        }
        self.rows.pop_front();
        self.rows[0].1.has_label |= has_labels;
    }

    /// Drops the bars with nothing between them that only space a drawing out or head a table.
    /// Where that leaves no grid, the error is the number of the drawing's rows.
    pub(super) fn drop_spacing(&mut self) -> Result<(), usize> {
        let length = self.drawing_length();
        let bare = self.rows.iter().take(length).filter(|(_, row)| row.is_bare).count();
        if length == SIDE + 1 && self.rows[0].1.is_bare {
            self.rows.pop_front();
        } else if length - bare == SIDE && bare > 0 {
            for row in self.take(length).into_iter().filter(|row| !row.is_bare).rev() {
                self.rows.push_front((Gap::default(), row));
            }
        } else if length > SIDE && bare * 2 > length {
            return Err(length);
        }
        Ok(())
    }

    /// The rows up to the first gap, from the ninth on, that is firmer than all before it.
    fn drawing_length(&self) -> usize {
        let most = self.rows.len().min(4 * SIDE);
        let mut inner = 0;
        let is_last = |&count: &usize| {
            let firmest = inner;
            inner = inner.max(self.parting(count));
            count >= SIDE && inner > firmest
        };
        (1..most).find(is_last).unwrap_or(most)
    }

    fn numbers_columns(&self, index: usize) -> bool {
        self.rows.get(index).is_some_and(|(_, row)| row.may_be_header)
    }

    /// The nine rows after the first.
    fn below(&self) -> impl Iterator<Item = &Row> + Clone {
        self.rows.iter().skip(1).take(SIDE).map(|(_, row)| row)
    }

    /// With empty rows inside a spreadsheet's grid, fewer than nine are written below its header.
    fn heads_a_sparse_grid(&self) -> bool {
        if self.below().filter(|row| row.is_sparse()).count() <= SIDE / 2 {
            return false;
        }
        let starts_at_zero = self.rows[0].1.raw_cells.contains(&RawCell::Blank);
        let written = (1..=self.rows.len().min(SIDE)).find(|&n| self.height(n, false) > SIDE);
        starts_at_zero
            || written.is_some_and(|n| self.is_end(n) && self.height(n, false) == SIDE + 1)
    }
}
