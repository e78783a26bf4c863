//! Cuts a run of rows into grids, so that one with a row too few takes none from the next.

mod frame;

use std::collections::VecDeque;

use super::damage::Damage;
use super::row::Row;
use super::{Entry, grid};
use crate::board::SIDE;

/// The rows that are held back to see where the first grid ends.
const WINDOW: usize = 100 * SIDE;

/// What lies between two rows.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Gap {
    pub blank_lines: usize,
    /// Lines of empty fields.
    pub empty_rows: usize,
    pub borders: usize,
}

impl Gap {
    /// How firmly it parts its rows. A single border is the weakest, and zero is no gap.
    fn strength(self) -> usize {
        2 * (self.blank_lines + self.empty_rows) + self.borders
    }

    fn room(self, counts_blank_lines: bool) -> usize {
        self.empty_rows + if counts_blank_lines { self.blank_lines } else { 0 }
    }
}

#[derive(Default)]
pub(super) struct Block {
    /// Each with the gap above it.
    rows: VecDeque<(Gap, Row)>,
    /// The gap below the last row.
    pub gap: Gap,
    is_after_grid: bool,
}

/// Where a spreadsheet grid's wholly empty rows are.
struct Fit {
    written: usize,
    /// The empty rows above the first written one; none if that could be more than one number.
    above: Option<usize>,
    counts_blank_lines: bool,
}

impl Block {
    pub fn last(&self) -> Option<&Row> {
        self.rows.back().map(|(_, row)| row)
    }

    /// Adds a row, and gives the first grid once enough rows follow it.
    pub fn push(&mut self, row: Row) -> Option<Entry> {
        self.rows.push_back((std::mem::take(&mut self.gap), row));
        (self.rows.len() >= WINDOW).then(|| self.first_grid())
    }

    /// Gives the grids that are left, one for each call, and then starts afresh.
    pub fn drain(&mut self) -> Option<Entry> {
        if self.rows.is_empty() {
            (self.gap, self.is_after_grid) = (Gap::default(), false);
            return None;
        }
        Some(self.first_grid())
    }

    fn first_grid(&mut self) -> Entry {
        self.drop_header();
        if let Err(length) = self.drop_spacing() {
            let damage =
                format!("starts a grid of {length} rows, most of them empty; a puzzle has 9");
            return self.refuse(length, Damage::new(damage));
        }
        let line = self.rows[0].1.line;
        let is_sparse = self.rows.iter().take(SIDE).any(|(_, row)| row.is_sparse());
        let is_too_wide = self.rows.iter().take(SIDE).any(|(_, row)| row.raw_cells.len() > SIDE);
        let other_side = grid::other_side(self.rows.iter().map(|(_, row)| row))
            .filter(|&side| if side < SIDE { !is_sparse || self.is_end(side) } else { is_too_wide })
            .filter(|_| {
                !self.is_whole() || !is_sparse || self.rows.len() > SIDE && !self.is_end(SIDE)
            });
        let entry = if let Some(side) = other_side {
            self.refuse(side, Damage::other_size(side))
        } else if let Some(fit) = self.fit(is_sparse) {
            self.take_fitted(&fit)
        } else {
            let count = if self.is_whole() { SIDE } else { self.damaged_length() };
            grid::entry(line, &self.take(count))
        };
        self.is_after_grid = true;
        entry
    }

    /// Takes so many rows as one unreadable record.
    fn refuse(&mut self, count: usize, damage: Damage) -> Entry {
        let (line, rows) = (self.rows[0].1.line, self.take(count));
        Entry::new(line, Err(damage.at(line))).quoting(rows.iter().map(|row| &*row.text))
    }

    fn take(&mut self, count: usize) -> Vec<Row> {
        self.rows.drain(..count).map(|(_, row)| row).collect()
    }

    fn gap_above(&self, index: usize) -> Gap {
        self.rows.get(index).map_or(self.gap, |(gap, _)| *gap)
    }

    /// How firmly the first `count` rows are parted from the rest.
    fn parting(&self, count: usize) -> usize {
        self.rows.get(count).map_or(usize::MAX, |(gap, _)| gap.strength())
    }

    fn is_end(&self, count: usize) -> bool {
        self.parting(count) > 0
    }

    /// The rows before the first gap.
    fn first_run(&self) -> usize {
        (1..).find(|&count| self.is_end(count)).unwrap_or(1)
    }

    /// Whether the first nine rows are a grid.
    fn is_whole(&self) -> bool {
        if self.rows.len() < SIDE {
            return false;
        }
        let inner = (1..SIDE).map(|count| self.parting(count)).max().unwrap_or(0);
        // A whole band that is missing shows only by the wider gap that ends its grid.
        let is_banded = (1..SIDE).all(|count| self.is_end(count) == (count % 3 == 0));
        if inner == 0 {
            self.first_run().is_multiple_of(SIDE)
        } else if self.is_end(SIDE) {
            !is_banded || inner <= self.parting(SIDE)
        } else {
            is_banded && self.rows.len().is_multiple_of(SIDE)
        }
    }

    /// The rows of a grid that has too few or too many.
    fn damaged_length(&self) -> usize {
        let counts = 1..=self.rows.len().min(SIDE + 3);
        let ends = counts.filter(|&count| self.is_end(count));
        // Short of the end of the block, the firmest gap ends it.
        let best = ends.max_by_key(|&n| (self.parting(n), std::cmp::Reverse(n.abs_diff(SIDE))));
        match self.first_run() {
            run if self.rows.len() - run == SIDE => run,
            run => best.unwrap_or(run),
        }
    }

    /// Finds nine rows of a spreadsheet, of which some are wholly empty.
    fn fit(&self, is_sparse: bool) -> Option<Fit> {
        let has_no_gap = || self.first_run() >= SIDE;
        let is_banded = || (1..SIDE).all(|count| self.is_end(count) == (count % 3 == 0));
        let is_spaced = || (1..SIDE).all(|count| self.is_end(count));
        if self.rows[0].1.fields.is_none()
            || self.is_whole()
                && (self.rows.len() == SIDE || has_no_gap() || is_banded() || is_spaced())
        {
            return None;
        }
        let is_ragged = self.rows.iter().take(SIDE).any(|(_, row)| row.lacks_fields());
        let fits = |counts_blank_lines: bool| {
            let most = self.rows.len().min(SIDE - 1);
            (2..=most).rev().find_map(|written| self.fit_of(written, counts_blank_lines, is_ragged))
        };
        fits(false).or_else(|| fits(true).filter(|_| is_sparse)).or_else(|| self.back_to_back())
    }

    fn height(&self, written: usize, counts_blank_lines: bool) -> usize {
        written + (1..written).map(|at| self.gap_above(at).room(counts_blank_lines)).sum::<usize>()
    }

    fn fit_of(&self, written: usize, counts_blank_lines: bool, is_ragged: bool) -> Option<Fit> {
        let missing = SIDE.checked_sub(self.height(written, counts_blank_lines))?;
        if !self.is_end(written) {
            return None;
        }
        // Between two grids, one empty line parts them and belongs to neither.
        let spare = |gap: Gap, is_between: bool| {
            let all = gap.room(true).saturating_sub(usize::from(is_between));
            gap.room(counts_blank_lines && is_ragged).min(all)
        };
        let most_above = missing.min(spare(self.gap_above(0), self.is_after_grid));
        let below = spare(self.gap_above(written), written < self.rows.len());
        let fewest_above = missing.saturating_sub(below);
        let above = (fewest_above == most_above).then_some(most_above);
        (fewest_above <= most_above).then_some(Fit { written, above, counts_blank_lines })
    }

    /// Grids with nothing between them, whose every line is a row.
    fn back_to_back(&self) -> Option<Fit> {
        let above = self.gap_above(0).empty_rows;
        let lines = above + self.height(self.rows.len(), false) + self.gap.empty_rows;
        let counts = 1..=self.rows.len().min(SIDE);
        let written = counts.take_while(|&n| above + self.height(n, false) <= SIDE).last()?;
        let is_sparse = self.rows.iter().take(written).any(|(_, row)| row.is_sparse());
        let fit = Fit { written, above: Some(above), counts_blank_lines: false };
        (is_sparse && lines.is_multiple_of(SIDE)).then_some(fit)
    }

    fn take_fitted(&mut self, fit: &Fit) -> Entry {
        let first = self.rows[0].1.line;
        let Some(above) = fit.above else {
            let damage = Damage::new("starts a grid with empty rows both above and below it")
                .and("; put a 0 in the one that is part of the grid");
            return self.refuse(fit.written, damage);
        };
        let line = first.saturating_sub(above);
        let mut rows = vec![Row::empty(line); above];
        for (index, (gap, row)) in self.rows.drain(..fit.written).enumerate() {
            let empty = if index == 0 { 0 } else { gap.room(fit.counts_blank_lines) };
            rows.resize(rows.len() + empty, Row::empty(row.line));
            rows.push(row);
        }
        let below = SIDE - rows.len();
        let next = self.rows.front_mut().map_or(&mut self.gap, |(gap, _)| gap);
        next.blank_lines = next.blank_lines.saturating_sub(below.saturating_sub(next.empty_rows));
        next.empty_rows = next.empty_rows.saturating_sub(below);
        rows.resize(SIDE, Row::empty(line));
        grid::entry(line, &rows)
    }
}
