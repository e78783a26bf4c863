//! A grid as an array or a string, in JSON or in source code.

use super::cell_object::{Symbols, Written};
use super::damage::{Damage, OTHER_SIDES};
use super::{brackets, cells, field, limits};
use crate::board::{Cell, CellSet, Game, Grid, Puzzle, SIDE};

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

pub(super) fn game(value: &str) -> Result<Game, Damage> {
    game_in(value, &Symbols::default(), Unflagged::Given)
}

pub(super) fn game_in(
    value: &str,
    symbols: &Symbols,
    unflagged: Unflagged,
) -> Result<Game, Damage> {
    if value.len() > limits::LINE {
        Err(Damage::found(value, "a puzzle has 81 cells"))
    } else if brackets::is_group(value) {
        array(&cells::plain(value), symbols, unflagged)
    } else if value == "null" {
        field::game("")
    } else {
        field::game(&unquoted(value)).map_err(Damage::within_value)
    }
}

pub(super) fn grid(value: &str) -> Result<Grid, Damage> {
    game(value).map(|game| *game.puzzle.givens())
}

fn array(text: &str, symbols: &Symbols, unflagged: Unflagged) -> Result<Game, Damage> {
    // Cells that say where they are need not all be there.
    let is_placed = |item: &str| brackets::is_object(item) && item.contains("\"position\"");
    let items = match brackets::inside(text).next().is_some_and(is_placed) {
        true => brackets::inside(text).map(str::to_owned).collect(),
        false => cell_items(text)?,
    };
    let written = items.iter().map(|item| symbols.cell(item)).collect::<Result<Vec<_>, _>>()?;
    // Where only the givens are flagged, the other digits are the player's, and the other way round.
    let flags_givens = written.iter().any(|cell| cell.is_given == Some(true));
    let is_given = unflagged == Unflagged::Given && !flags_givens;
    let first_number = written.first().and_then(|cell| cell.coordinates[0]).unwrap_or(0).min(1);
    let (mut givens, mut progress, mut seen) =
        (Grid::EMPTY, Game::from(Grid::EMPTY), CellSet::EMPTY);
    for (index, cell) in written.iter().enumerate() {
        let in_order = Cell::all().nth(index).filter(|_| written.len() == Cell::COUNT);
        let at = cell.place.or(in_order).filter(|&at| !seen.contains(at));
        let at =
            at.ok_or_else(|| Damage::found(&items[index], "each cell has a place of its own"))?;
        seen.insert(at);
        check_place(cell, at, first_number)?;
        match cell.digit {
            Some(_) if cell.is_given.unwrap_or(is_given) => givens.set(at, cell.digit),
            Some(_) => progress.entries.set(at, cell.digit),
            None => progress.note(at, cell.marks),
        }
    }
    Ok(Game { puzzle: Puzzle::new(givens), ..progress })
}

/// What a cell says of its row, column and box must be what its place in the array says.
fn check_place(cell: &Written, at: Cell, first_number: usize) -> Result<(), Damage> {
    let actual = [at.row_index(), at.column_index()].map(|index| index + first_number);
    if cell
        .coordinates
        .iter()
        .zip(actual)
        .any(|(said, actual)| said.is_some_and(|said| said != actual))
    {
        Err(Damage::new(format!("has another cell's row and column at {at}; cells go row by row")))
    } else if cell
        .region
        .is_some_and(|region| region != at.row_index() / 3 * 3 + at.column_index() / 3)
    {
        Err(Damage::variant("jigsaw regions"))
    } else {
        Ok(())
    }
}

/// The 81 cells of an array that is flat or has a group or a string for each row.
pub(super) fn cell_items(array: &str) -> Result<Vec<String>, Damage> {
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
    } else if items.len() == Cell::COUNT {
        return Ok(items.into_iter().map(str::to_owned).collect());
    } else {
        return Err(Damage::cell_count(items.len()));
    };
    let side = rows.len();
    if OTHER_SIDES.contains(&side) && rows.iter().all(|row| row.len() == side) {
        Err(Damage::other_size(side))
    } else if side != SIDE {
        Err(Damage::new(format!("starts a grid of {side} rows; a puzzle has 9")))
    } else if let Some((number, row)) = (1..).zip(&rows).find(|(_, row)| row.len() != SIDE) {
        let count = row.len();
        Err(Damage::new(format!("starts a grid whose row {number} has {count} cells; a row has 9")))
    } else {
        Ok(rows.concat())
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
