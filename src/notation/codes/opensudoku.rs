//! The `data` of a game in OpenSudoku's XML: 81 digits, or the cells of a game in play.

use crate::board::{Cell, DigitSet, Game, Grid, Puzzle};
use crate::notation::damage::Damage;
use crate::notation::{cells, pencil, token};

const FIELDS: usize = 3;

pub(in crate::notation) fn read(data: &str) -> Result<Game, Damage> {
    let Some(rest) = data.trim().strip_prefix("version:") else {
        return cells::grid(data.trim()).map(Game::from).map_err(Damage::within_value);
    };
    let (version, rest) = rest.trim_start().split_once(char::is_whitespace).unwrap_or_default();
    if !["1", "2", "3"].contains(&version) {
        return Err(Damage::found(version, "OpenSudoku's games are read in versions 1 to 3"));
    }
    // Version 2 may double a bar.
    let fields: Vec<_> = rest.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    if fields.len() != FIELDS * Cell::COUNT {
        return Err(Damage::new(format!(
            "has {} fields; a game has three for each of 81 cells",
            fields.len()
        )));
    }
    let (mut givens, mut progress) = (Grid::EMPTY, Game::from(Grid::EMPTY));
    for (cell, &[value, note, editable]) in Cell::all().zip(fields.as_chunks::<FIELDS>().0) {
        let digit = token::digit(value).ok_or_else(|| Damage::not_a_cell(value))?;
        let marks = match version {
            "1" => pencil::group(&note.replace([',', '-'], "")),
            _ => note
                .parse()
                .ok()
                .filter(|&bits| bits <= DigitSet::ALL.bits())
                .map(DigitSet::from_bits),
        };
        let marks = marks
            .ok_or_else(|| Damage::found(note, &format!("{cell} needs a set of pencil marks")))?;
        match editable {
            "0" => givens.set(cell, digit),
            "1" if digit.is_some() => progress.entries.set(cell, digit),
            "1" => progress.note(cell, marks),
            _ => return Err(Damage::found(editable, &format!("{cell} needs 0 for a given, or 1"))),
        }
    }
    Ok(Game { puzzle: Puzzle::new(givens), ..progress })
}
