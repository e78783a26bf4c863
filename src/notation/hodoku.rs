//! HoDoKu's library lines: `:code:digits:grid:deleted:eliminations:placements:extra`.

use super::cells;
use super::damage::Damage;
use crate::board::{Candidate, Cell, Digit, Game};

/// Reads a line that has this shape.
pub(super) fn read(line: &str) -> Option<Result<Game, Damage>> {
    let mut parts = line.trim_start().strip_prefix(':')?.split(':');
    let (code, grid) = (parts.next()?, parts.nth(1)?.trim());
    let deleted = parts.next().unwrap_or_default();
    if !code.starts_with(|first: char| first.is_ascii_digit()) || code.len() >= Cell::COUNT / 2 {
        return None;
    }
    let in_line = |part| move |damage: Damage| damage.after(&line[..cells::offset(line, part)]);
    Some(position(grid).map_err(in_line(grid)).and_then(|mut game| {
        for word in deleted.split_whitespace() {
            game.strike(candidate(word).map_err(in_line(word))?);
        }
        Ok(game)
    }))
}

/// Reads 81 cells, in which `+5` is an entry.
pub(super) fn position(word: &str) -> Result<Game, Damage> {
    let (mut givens, mut entries) = (Vec::new(), Vec::new());
    let mut is_entry = false;
    for (column, character) in (1..).zip(word.chars()) {
        match cells::cell(character) {
            None if character == '+' && !is_entry => is_entry = true,
            Some(digit) if digit.is_some() || !is_entry => {
                givens.push(digit.filter(|_| !is_entry));
                entries.push(digit.filter(|_| is_entry));
                is_entry = false;
            }
            _ => return Err(Damage::not_a_cell(&character.to_string()).in_column(column)),
        }
    }
    Ok(Game { entries: cells::grid_of(entries), ..cells::grid_of_all(givens)?.into() })
}

fn candidate(word: &str) -> Result<Candidate, Damage> {
    let digits: Option<Vec<_>> = word.chars().map(Digit::from_char).collect();
    match digits.as_deref() {
        Some(&[digit, row, column]) => {
            Ok(Candidate::new(Cell::at(row.index(), column.index()), digit))
        }
        _ => Err(Damage::found(word, "a candidate is a digit, a row and a column").in_column(1)),
    }
}
