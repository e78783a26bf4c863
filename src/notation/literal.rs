//! A grid as an array or a string, in JSON or in source code.

use super::cell_object::{Symbols, Written};
use super::damage::{Damage, OTHER_SIDES};
use super::{StatedRules, brackets, cells, field, limits};
use crate::board::{BoxShape, Cell, CellSet, Game, Grid, Puzzle, SIDE, Side};

/// Whose a digit is, if no cell of its array says.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unflagged {
    Given,
    Entry,
}

/// The text of a string in either kind of quotes. Other items are their own text.
pub(super) fn unquoted(item: &str) -> String {
    serde_json::from_str(item).unwrap_or_else(|_| item.trim_matches(['"', '\'']).to_owned())
}

/// `side` is that of a grid that does not show its own.
pub(super) fn game(value: &str, side: Side) -> Result<Game, Damage> {
    game_in(value, side, &Symbols::default(), Unflagged::Given)
}

pub(super) fn game_in(
    value: &str,
    side: Side,
    symbols: &Symbols,
    unflagged: Unflagged,
) -> Result<Game, Damage> {
    if value.len() > limits::LINE {
        Err(Damage::found(value, "a puzzle has 81 cells"))
    } else if brackets::is_group(value) {
        array(&cells::plain(value), side, symbols, unflagged)
    } else if value == "null" {
        field::game("", side)
    } else {
        field::game(&unquoted(value), side).map_err(Damage::within_value)
    }
}

pub(super) fn grid(value: &str, side: Side) -> Result<Grid, Damage> {
    game(value, side).map(|game| *game.puzzle.givens())
}

fn array(text: &str, side: Side, symbols: &Symbols, unflagged: Unflagged) -> Result<Game, Damage> {
    // Cells that say where they are need not all be there.
    let is_placed = |item: &str| brackets::is_object(item) && item.contains("\"position\"");
    let (side, items) = match brackets::inside(text).next().is_some_and(is_placed) {
        true => (side, brackets::inside(text).map(str::to_owned).collect()),
        false => {
            let items = cell_items(text, side)?;
            (Side::of_cell_count(items.len()).unwrap_or(side), items)
        }
    };
    let written = items.iter().map(|item| symbols.cell(item)).collect::<Result<Vec<_>, _>>()?;
    // Where only the givens are flagged, the other digits are the player's, and the other way round.
    let flags_givens = written.iter().any(|cell| cell.is_given == Some(true));
    let is_given = unflagged == Unflagged::Given && !flags_givens;
    let first_number = written.first().and_then(|cell| cell.coordinates[0]).unwrap_or(0).min(1);
    let (mut givens, mut progress, mut seen) =
        (Grid::empty(side), Game::from(Grid::empty(side)), CellSet::EMPTY);
    let mut regions = String::new();
    for (index, cell) in written.iter().enumerate() {
        let in_order = side.cells().nth(index).filter(|_| written.len() == side.cell_count());
        let at = cell.place.or(in_order).filter(|&at| side.has(at) && !seen.contains(at));
        let at =
            at.ok_or_else(|| Damage::found(&items[index], "each cell has a place of its own"))?;
        seen.insert(at);
        check_place(cell, at, first_number)?;
        cell.digit.into_iter().chain(cell.marks).try_for_each(|it| cells::check_digit(it, side))?;
        regions.push(region_label(cell.region, at, side)?);
        match cell.digit {
            Some(_) if cell.is_given.unwrap_or(is_given) => givens.set(at, cell.digit),
            Some(_) => progress.entries.set(at, cell.digit),
            None => progress.note(at, cell.marks),
        }
    }
    let game = Game { puzzle: Puzzle::new(givens), ..progress };
    match written.iter().any(|cell| cell.region.is_some()) {
        true if written.iter().any(|cell| cell.place.is_some()) => Err(Damage::variant("regions")),
        true => StatedRules::of_regions(regions).apply(game),
        false => Ok(game),
    }
}

/// A cell that names no region is in that of its box, counted from 0.
fn region_label(region: Option<usize>, at: Cell, side: Side) -> Result<char, Damage> {
    // Where no boxes fit, f-puzzles starts from the rows.
    let BoxShape { tall, wide } =
        side.box_shape().unwrap_or(BoxShape { tall: 1, wide: side.get() });
    let number = region.unwrap_or(at.row_index() / tall * tall + at.column_index() / wide);
    let label = u32::try_from(number).ok().and_then(|number| char::from_digit(number, 36));
    label.ok_or_else(|| Damage::new(format!("has {at} in region {number}; a grid has at most 9")))
}

/// What a cell says of its row and column must be what its place in the array says.
fn check_place(cell: &Written, at: Cell, first_number: usize) -> Result<(), Damage> {
    let actual = [at.row_index(), at.column_index()].map(|index| index + first_number);
    if cell
        .coordinates
        .iter()
        .zip(actual)
        .any(|(said, actual)| said.is_some_and(|said| said != actual))
    {
        Err(Damage::new(format!("has another cell's row and column at {at}; cells go row by row")))
    } else {
        Ok(())
    }
}

/// The cells of an array that is flat, and then of this side, or has a group or a string for each row.
pub(super) fn cell_items(array: &str, side: Side) -> Result<Vec<String>, Damage> {
    let items: Vec<_> = brackets::inside(array).collect();
    let is_row = |item: &&str| {
        brackets::is_group(item)
            && !brackets::is_object(item)
            && brackets::inside(item).next().is_some()
    };
    let rows: Vec<Vec<String>> = if items.len() != Cell::COUNT && items.iter().any(is_row) {
        // What stands between the rows is the language's: `vec!`, `new int[]`.
        items
            .into_iter()
            .filter(is_row)
            .map(|row| row_items(brackets::inside(row).collect()))
            .collect()
    } else if items.len() < Cell::COUNT / 2
        && items.iter().all(|item| unquoted(item).len() > 3 && *item != "null")
    {
        items.into_iter().map(|row| row_items(vec![row])).collect()
    } else if items.len() == Cell::COUNT || items.len() == side.cell_count() {
        return Ok(items.into_iter().map(str::to_owned).collect());
    } else {
        return Err(Damage::cell_count_in(items.len(), side));
    };
    let (height, side) = (rows.len(), side.get());
    let is_square = rows.iter().all(|row| row.len() == height);
    if is_square && Side::new(height).is_some() {
        Ok(rows.concat())
    } else if is_square && OTHER_SIDES.contains(&height) {
        Err(Damage::other_size(height))
    } else if let Some((number, row)) =
        (1..).zip(&rows).find(|(_, row)| height == side && row.len() != side)
    {
        let count = row.len();
        Err(Damage::new(format!(
            "starts a grid whose row {number} has {count} cells; a row has {side}"
        )))
    } else {
        Err(Damage::new(format!("starts a grid of {height} rows; a puzzle has {side}")))
    }
}

fn row_items(items: Vec<&str>) -> Vec<String> {
    match items[..] {
        [row] => {
            let row = unquoted(row);
            // In nine characters with no other blank, a space is one.
            let is_spaced =
                row.len() == SIDE && row.bytes().all(|b| matches!(b, b' ' | b'1'..=b'9'));
            row.chars()
                .filter(|&c| is_spaced || !cells::is_separator(c))
                .map(String::from)
                .collect()
        }
        _ => items.into_iter().map(str::to_owned).collect(),
    }
}
