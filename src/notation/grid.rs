//! The rows of one grid to a game.

use super::damage::{Damage, OTHER_SIDES};
use super::row::{Row, Spot};
use super::{Game, ReadError, cells, pencil};
use crate::board::{Cell, DigitSet, Marks, SIDE};

/// The side of the grid that these rows begin, if it is a known size other than nine.
pub(super) fn other_side<'r>(mut rows: impl Iterator<Item = &'r Row> + Clone) -> Option<usize> {
    let width = |row: &Row| row.fields.unwrap_or(row.spots.len());
    let side = width(rows.clone().next()?);
    let is_square = rows.by_ref().take(side).filter(|row| width(row) == side).count() == side;
    // Nine rows make a classic grid that is too narrow, or has empty columns beside it.
    let is_classic = side < SIDE && rows.take(SIDE - side).count() == SIDE - side && side == 8;
    (OTHER_SIDES.contains(&side) && is_square && !is_classic).then_some(side)
}

/// Reads rows, of which there is at least one, as one grid.
pub(super) fn game(rows: &[Row]) -> Result<Game, ReadError> {
    let line = rows[0].line;
    if let [row] = rows {
        return whole_line(row);
    } else if rows.len() != SIDE {
        let count = rows.len();
        return Err(Damage::new(format!("starts a grid of {count} rows; a puzzle has 9")).at(line));
    }
    let margin = margin(rows);
    let mut spots = Vec::with_capacity(Cell::COUNT);
    for row in rows {
        let own = row.spots.get(margin..).unwrap_or_default();
        first_damage(own).map_err(|damage| damage.at(row.line))?;
        // Where blanks are written out, a short row has lost a cell, and no one can say which.
        let may_be_short = row.is_sparse() || row.fields.is_some_and(|n| n >= margin + SIDE);
        if own.len() > SIDE || own.len() < SIDE && !may_be_short {
            return Err(Damage::new(format!("has {} cells; a row has 9", own.len())).at(row.line));
        }
        spots.extend(own.iter().chain(std::iter::repeat(&Spot::Unwritten)).take(SIDE));
    }
    of_spots(&spots).map_err(|(cell, damage)| damage.at(rows[cell.row_index()].line))
}

fn whole_line(row: &Row) -> Result<Game, ReadError> {
    let count = row.spots.len().max(row.fields.unwrap_or(0).min(Cell::COUNT));
    if count < Cell::COUNT * 2 {
        first_damage(&row.spots).map_err(|damage| damage.at(row.line))?;
    }
    if count != Cell::COUNT {
        return Err(Damage::cell_count(count).at(row.line));
    }
    let is_pencilled = row.spots.iter().any(is_marks);
    if row.fields.is_none() && !is_pencilled {
        let damage = Damage::new("has 81 cells in uneven groups; a puzzle's groups are all alike");
        return Err(damage.at(row.line));
    }
    let spots: Vec<_> =
        row.spots.iter().chain(std::iter::repeat(&Spot::Unwritten)).take(count).collect();
    of_spots(&spots).map_err(|(_, damage)| damage.at(row.line))
}

/// The empty columns to the left of a grid that does not fit in the first nine.
fn margin(rows: &[Row]) -> usize {
    let first = |row: &Row| row.spots.iter().position(|spot| *spot != Spot::Unwritten);
    let left = rows.iter().filter_map(first).min().unwrap_or(0);
    let right = rows.iter().map(|row| row.spots.len()).max().unwrap_or(0);
    if right >= left + SIDE { left } else { 0 }
}

fn first_damage(spots: &[Spot]) -> Result<(), Damage> {
    spots.iter().try_for_each(|spot| match spot {
        Spot::Damaged(damage) => Err(damage.clone()),
        _ => Ok(()),
    })
}

fn digits(spot: &Spot) -> DigitSet {
    match spot {
        Spot::Digits(digits) => *digits,
        Spot::Entry(digit) => DigitSet::of(*digit),
        _ => DigitSet::EMPTY,
    }
}

fn is_marks(spot: &Spot) -> bool {
    digits(spot).len() > 1
}

/// Reads 81 sound spots.
fn of_spots(spots: &[&Spot]) -> Result<Game, (Cell, Damage)> {
    let spot = |cell: Cell| spots[cell.index()];
    let is_entry = |cell: &Cell| matches!(spot(*cell), Spot::Entry(_));
    let Some(marked) = Cell::all().find(|&cell| is_marks(spot(cell))) else {
        let part = |entered| {
            let digit = |cell| digits(spot(cell)).only().filter(|_| is_entry(&cell) == entered);
            cells::grid_of(Cell::all().map(digit))
        };
        return Ok(Game { entries: part(true), ..part(false).into() });
    };
    // Among blanks, two digits in a cell are a slip and not pencil marks.
    if Cell::all().any(|cell| digits(spot(cell)).is_empty()) {
        let group: String = digits(spot(marked)).iter().map(|digit| digit.to_char()).collect();
        let expected = format!("{marked} takes one digit in a grid with blanks");
        return Err((marked, Damage::found(&group, &expected)));
    }
    let marks = Marks::from_fn(|cell| digits(spot(cell)));
    Ok(pencil::game(marks, Cell::all().filter(is_entry).collect()))
}
