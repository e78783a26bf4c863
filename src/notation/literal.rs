//! A grid as an array or a string, in JSON or in source code.

use super::damage::{Damage, OTHER_SIDES};
use super::{brackets, cells, field, limits, object};
use crate::board::{Cell, Digit, Game, Grid, SIDE};

/// The text of a string in either kind of quotes. Other items are their own text.
pub(super) fn unquoted(item: &str) -> String {
    serde_json::from_str(item).unwrap_or_else(|_| item.trim_matches(['"', '\'']).to_owned())
}

pub(super) fn game(value: &str) -> Result<Game, Damage> {
    if value.len() > limits::LINE {
        Err(Damage::found(value, "a puzzle has 81 cells"))
    } else if brackets::is_group(value) {
        let value = cells::plain(value);
        let digits = cell_items(&value)?.into_iter().map(|item| digit(&item));
        Ok(cells::grid_of(digits.collect::<Result<Vec<_>, _>>()?).into())
    } else if value == "null" {
        field::game("")
    } else {
        field::game(&unquoted(value)).map_err(Damage::within_value)
    }
}

pub(super) fn grid(value: &str) -> Result<Grid, Damage> {
    game(value).map(|game| *game.puzzle.givens())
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
            unquoted(row).chars().filter(|&c| !cells::is_separator(c)).map(String::from).collect()
        }
        _ => items.into_iter().map(str::to_owned).collect(),
    }
}

/// Reads one cell, which in ipuz may be an object with a `value`.
pub(super) fn digit(item: &str) -> Result<Option<Digit>, Damage> {
    let text = unquoted(object::member(item, "value").unwrap_or(item));
    let text = text.trim();
    let mut characters = text.strip_suffix(".0").unwrap_or(text).chars();
    match (characters.next().map(cells::cell), characters.next()) {
        (None, _) => Ok(None),
        (Some(Some(digit)), None) => Ok(digit),
        _ if field::is_among(&["null", "none", "nil"], text) => Ok(None),
        _ if brackets::is_object(text) && !text.contains("\"value\"") => Ok(None),
        _ => Err(Damage::not_a_cell(text)),
    }
}
