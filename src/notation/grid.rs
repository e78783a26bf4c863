//! The rows of one grid to a game.

use super::damage::{Damage, OTHER_SIDES};
use super::row::{RawCell, Row};
use super::{Entry, ReadError, cells, pencil};
use crate::board::{Cell, DigitSet, Game, Marks, SIDE};

/// The side of the grid that these rows begin, if it is a known size other than nine.
pub(super) fn other_side<'r>(mut rows: impl Iterator<Item = &'r Row> + Clone) -> Option<usize> {
    let width = |row: &Row| row.fields.unwrap_or(row.raw_cells.len());
    let side = width(rows.clone().next()?);
    let is_square = rows.by_ref().take(side).filter(|row| width(row) == side).count() == side;
    // Nine rows make a classic grid that is too narrow, or has empty columns beside it.
    let is_classic = side < SIDE && rows.take(SIDE - side).count() == SIDE - side && side == 8;
    (OTHER_SIDES.contains(&side) && is_square && !is_classic).then_some(side)
}

/// Reads rows, of which there is at least one, as one grid.
/// The record of a grid that starts on this line.
pub(super) fn entry(line: usize, rows: &[Row]) -> Entry {
    Entry::new(line, game(rows)).quoting(rows.iter().map(|row| &*row.text))
}

pub(super) fn game(rows: &[Row]) -> Result<Game, ReadError> {
    let line = rows[0].line;
    if let [row] = rows {
        return whole_line(row);
    } else if rows.len() != SIDE {
        let count = rows.len();
        return Err(Damage::new(format!("starts a grid of {count} rows; a puzzle has 9")).at(line));
    }
    let margin = margin(rows);
    let mut raw_cells = Vec::with_capacity(Cell::COUNT);
    for row in rows {
        let own = row.raw_cells.get(margin..).unwrap_or_default();
        first_damage(own).map_err(|damage| damage.at(row.line))?;
        // Where blanks are written out, a short row has lost a cell, and no one can say which.
        let may_be_short = row.is_sparse() || row.fields.is_some_and(|n| n >= margin + SIDE);
        if own.len() > SIDE || own.len() < SIDE && !may_be_short {
            return Err(Damage::new(format!("has {} cells; a row has 9", own.len())).at(row.line));
        }
        raw_cells.extend(own.iter().chain(std::iter::repeat(&RawCell::Unwritten)).take(SIDE));
    }
    of_raw_cells(&raw_cells).map_err(|(cell, damage)| damage.at(rows[cell.row_index()].line))
}

fn whole_line(row: &Row) -> Result<Game, ReadError> {
    let count = row.raw_cells.len().max(row.fields.unwrap_or(0).min(Cell::COUNT));
    if count < Cell::COUNT * 2 {
        first_damage(&row.raw_cells).map_err(|damage| damage.at(row.line))?;
    }
    if count != Cell::COUNT {
        return Err(Damage::cell_count(count).at(row.line));
    }
    let is_pencilled = row.raw_cells.iter().any(is_marks);
    if row.fields.is_none() && !is_pencilled {
        let damage = Damage::new("has 81 cells in uneven groups; a puzzle's groups are all alike");
        return Err(damage.at(row.line));
    }
    let raw_cells: Vec<_> =
        row.raw_cells.iter().chain(std::iter::repeat(&RawCell::Unwritten)).take(count).collect();
    of_raw_cells(&raw_cells).map_err(|(_, damage)| damage.at(row.line))
}

/// The empty columns to the left of a grid that does not fit in the first nine.
fn margin(rows: &[Row]) -> usize {
    let first = |row: &Row| row.raw_cells.iter().position(|raw| *raw != RawCell::Unwritten);
    let left = rows.iter().filter_map(first).min().unwrap_or(0);
    let right = rows.iter().map(|row| row.raw_cells.len()).max().unwrap_or(0);
    if right >= left + SIDE { left } else { 0 }
}

fn first_damage(raw_cells: &[RawCell]) -> Result<(), Damage> {
    raw_cells.iter().try_for_each(|raw| match raw {
        RawCell::Damaged(damage) => Err(damage.clone()),
        _ => Ok(()),
    })
}

fn digits(raw: &RawCell) -> DigitSet {
    match raw {
        RawCell::Digits(digits) => *digits,
        RawCell::Entry(digit) => DigitSet::of(*digit),
        _ => DigitSet::EMPTY,
    }
}

fn is_marks(raw: &RawCell) -> bool {
    digits(raw).len() > 1
}

/// Reads 81 sound cells.
fn of_raw_cells(raw_cells: &[&RawCell]) -> Result<Game, (Cell, Damage)> {
    let raw = |cell: Cell| raw_cells[cell.index()];
    let is_entry = |cell: &Cell| matches!(raw(*cell), RawCell::Entry(_));
    let Some(marked) = Cell::all().find(|&cell| is_marks(raw(cell))) else {
        let part = |entered| {
            let digit = |cell| digits(raw(cell)).only().filter(|_| is_entry(&cell) == entered);
            cells::grid_of(Cell::all().map(digit))
        };
        return Ok(Game { entries: part(true), ..part(false).into() });
    };
    // Among blanks, two digits in a cell are a slip and not pencil marks.
    if Cell::all().any(|cell| digits(raw(cell)).is_empty()) {
        let group: String = digits(raw(marked)).iter().map(|digit| digit.to_char()).collect();
        let expected = format!("{marked} takes one digit in a grid with blanks");
        return Err((marked, Damage::found(&group, &expected)));
    }
    let marks = Marks::from_fn(|cell| digits(raw(cell)));
    Ok(pencil::game(marks, Cell::all().filter(is_entry).collect()))
}
