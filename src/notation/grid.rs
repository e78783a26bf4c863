//! The rows of one grid to a game.

use std::ops::RangeInclusive;

use super::damage::{Damage, OTHER_SIDES};
use super::row::Row;
use super::token::RawCell;
use super::{Entry, ReadError, cells, labels, pencil};
use crate::board::{Candidate, Cell, Game, Grid, Marks, SIDE, Side};

/// The side of the grid that these rows begin, if it is a known size other than nine.
pub(super) fn other_side<'r>(mut rows: impl Iterator<Item = &'r Row> + Clone) -> Option<usize> {
    let width = |row: &Row| row.fields.unwrap_or(row.raw_cells.len());
    let side = width(rows.clone().next()?);
    let is_square = rows.by_ref().take(side).filter(|row| width(row) == side).count() == side;
    // Nine rows make a classic grid that is too narrow, or has empty columns beside it.
    let is_classic = side < SIDE && rows.take(SIDE - side).count() == SIDE - side && side == 8;
    (OTHER_SIDES.contains(&side) && is_square && !is_classic).then_some(side)
}

/// The record of a grid that starts on this line.
pub(super) fn entry(line: usize, rows: &[Row]) -> Entry {
    Entry::new(line, game(rows)).quoting(rows.iter().map(|row| &*row.text))
}

/// Reads rows, of which there is at least one, as one grid.
fn game(rows: &[Row]) -> Result<Game, ReadError> {
    let line = rows[0].line;
    if let [row] = rows {
        return whole_line(row);
    } else if rows.len() != SIDE {
        let count = rows.len();
        return Err(Damage::new(format!("starts a grid of {count} rows; a puzzle has 9")).at(line));
    }
    let margins = margins(rows)?;
    let games = margins.clone().map(|margin| game_after(margin, rows));
    let mut games = games.collect::<Result<Vec<_>, _>>()?;
    if rows[0].may_be_header && games.iter().all(starts_with_header) {
        let damage = "numbers the columns of a grid of 8 rows; a puzzle has 9";
        return Err(Damage::new(damage).at(line));
    } else if games.len() == 1 {
        return Ok(games.remove(0));
    }
    // A grid that is set one column off nearly always has a digit twice in a box.
    let is_sound = |at: &usize| !games[*at].grid().has_clash(games[*at].puzzle.rules());
    let is_in_corner = line == 1 && margins.contains(&0);
    match (0..games.len()).filter(is_sound).collect::<Vec<_>>()[..] {
        [only] => Ok(games.swap_remove(only)),
        [] | [0, ..] if is_in_corner => Ok(games.swap_remove(0)),
        _ => Err(Damage::new("starts a grid whose empty outer column could be on either side")
            .and("; put a 0 in the one that is part of the grid")
            .at(line)),
    }
}

/// Whether a first row that counts up clashes with more digits below than one slip could explain.
fn starts_with_header(game: &Game) -> bool {
    let grid = game.grid();
    let is_on_top = |placed: &Candidate| placed.cell.row_index() == 0;
    let clashes =
        |top: &Candidate| grid.digits().any(|other| game.puzzle.rules().conflict(other, *top));
    grid.digits().filter(is_on_top).filter(clashes).count() > 1
}

/// How many columns may lie to the left of the grid: empty ones, and then its labels.
fn margins(rows: &[Row]) -> Result<RangeInclusive<usize>, ReadError> {
    let left = rows.iter().filter_map(Row::indent).min().unwrap_or(0);
    let right = rows.iter().map(|row| row.raw_cells.len()).max().unwrap_or(0);
    let labelled = rows.iter().find(|row| row.has_label);
    let counts = labels::count_rows(rows.iter().map(|row| row.raw_cells.get(left)));
    match labelled {
        _ if counts && (labelled.is_some() || right > left + SIDE) => Ok(left + 1..=left + 1),
        Some(first) => {
            // A lone letter is no sure label on a row that has lost a cell.
            let mut unsure = rows.iter().filter(|row| !row.has_label);
            let (row, damage) = match (unsure.next(), unsure.next()) {
                (Some(row), None) if row.raw_cells.len() <= left + SIDE => {
                    (row, "lacks a cell or its label; the other rows have a label and 9 cells")
                }
                _ => (first, "starts with a label, but the nine rows' labels are not in order"),
            };
            Err(Damage::new(damage).at(row.line))
        }
        None if right >= left + SIDE => Ok(left..=left),
        None if rows.iter().all(|row| row.fields <= Some(SIDE)) => Ok(0..=0),
        None => Ok(right.saturating_sub(SIDE)..=left),
    }
}

fn game_after(margin: usize, rows: &[Row]) -> Result<Game, ReadError> {
    let most = |test: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count() > SIDE / 2;
    let ends_with_label = most(&|row| row.raw_cells.len() > margin + SIDE)
        && labels::count_rows(rows.iter().map(|row| row.raw_cells.last()));
    // Where blanks are written out, a short row has lost a cell, and no one can say which.
    let writes_blanks =
        most(&|row| row.raw_cells.iter().skip(margin).any(|raw| *raw == RawCell::Blank));
    let mut raw_cells = Vec::with_capacity(Cell::COUNT);
    for row in rows {
        let end = row.raw_cells.len() - usize::from(ends_with_label);
        let own = row.raw_cells.get(margin..end).unwrap_or_default();
        first_damage(own).map_err(|damage| damage.at(row.line))?;
        let may_be_short =
            row.fields.is_some_and(|n| !writes_blanks || n >= margin + SIDE || own.is_empty());
        if own.len() > SIDE || own.len() < SIDE && !may_be_short {
            let damage = Damage::new(format!("has {} cells; a row has 9", own.len()));
            let is_spread = row.fields.is_some() && own.len() > SIDE * 3 / 2;
            let cure = ", so set grids one below another, and merge no cells";
            return Err(damage.and(if is_spread { cure } else { "" }).at(row.line));
        }
        raw_cells.extend(own.iter().chain(std::iter::repeat(&RawCell::Unwritten)).take(SIDE));
    }
    of_raw_cells(&raw_cells, Side::NINE)
        .map_err(|(cell, damage)| damage.at(rows[cell.row_index()].line))
}

fn whole_line(row: &Row) -> Result<Game, ReadError> {
    let count = row.raw_cells.len().max(row.fields.unwrap_or(0).min(Cell::COUNT));
    if count < Cell::COUNT * 2 {
        first_damage(&row.raw_cells).map_err(|damage| damage.at(row.line))?;
    }
    if count != Cell::COUNT {
        return Err(Damage::cell_count(count).at(row.line));
    }
    let is_pencilled = row.raw_cells.iter().any(RawCell::is_marks);
    let is_spaced = cells::words(&row.text).count() == Cell::COUNT;
    if row.fields.is_none() && !is_pencilled && !is_spaced {
        let damage = Damage::new("has 81 cells in uneven groups; a puzzle's groups are all alike");
        return Err(damage.at(row.line));
    }
    let raw_cells: Vec<_> =
        row.raw_cells.iter().chain(std::iter::repeat(&RawCell::Unwritten)).take(count).collect();
    of_raw_cells(&raw_cells, Side::NINE).map_err(|(_, damage)| damage.at(row.line))
}

fn first_damage(raw_cells: &[RawCell]) -> Result<(), Damage> {
    raw_cells.iter().try_for_each(|raw| match raw {
        RawCell::Damaged(damage) => Err(damage.clone()),
        _ => Ok(()),
    })
}

/// Reads all the cells of a grid of this side, which are sound.
pub(super) fn of_raw_cells(raw_cells: &[&RawCell], side: Side) -> Result<Game, (Cell, Damage)> {
    let raw = |cell: Cell| raw_cells[cell.row_index() * side.get() + cell.column_index()];
    let is_entry = |cell: &Cell| matches!(raw(*cell), RawCell::Entry(_));
    let Some(marked) = side.cells().find(|&cell| raw(cell).is_marks()) else {
        let part = |entered| {
            let digit = |cell| raw(cell).digits().only().filter(|_| is_entry(&cell) == entered);
            Grid::of(side, side.cells().filter_map(|cell| Some(Candidate::new(cell, digit(cell)?))))
        };
        return Ok(Game { entries: part(true), ..part(false).into() });
    };
    // Among blanks, two digits in a cell are a slip and not pencil marks.
    if side.cells().any(|cell| raw(cell).digits().is_empty()) {
        let group: String = raw(marked).digits().iter().map(|digit| digit.to_char()).collect();
        let expected = format!("{marked} takes one digit in a grid with blanks");
        return Err((marked, Damage::found(&group, &expected)));
    }
    let marks = Marks::from_fn(side, |cell| raw(cell).digits());
    Ok(pencil::game(marks, side.cells().filter(is_entry).collect()))
}
