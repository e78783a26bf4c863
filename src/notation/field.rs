//! A puzzle or a solution that fills one field of a table, or one string of a document.

use std::borrow::Cow;

use super::damage::Damage;
use super::{cells, codes, one_line, small, tagged, text};
use crate::board::{Cell, Game, Grid, Side};

/// The names of a field that holds the puzzle, the surest first.
pub(super) const PUZZLE_NAMES: [&str; 14] = [
    "puzzle", "puzzles", "quiz", "quizzes", "question", "problem", "sudoku", "givens", "grid",
    "board", "mission", "clues", "cells", "data",
];
pub(super) const ANSWER_NAMES: [&str; 6] =
    ["solution", "solutions", "answer", "answers", "key", "solved"];

pub(super) fn is_among(names: &[&str], name: &str) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name.trim()))
}

/// Takes off what keeps a spreadsheet from reading a field as a number or a formula.
pub(super) fn unguarded(field: &str) -> &str {
    let needs_guard = |rest: &&str| {
        let rest = rest.trim_start_matches('\'');
        rest.starts_with(|first: char| first.is_ascii_digit() || ".=+-@\t\r\n ".contains(first))
    };
    let formula = || field.strip_prefix("=\"")?.strip_suffix('"').filter(|s| !s.contains('"'));
    field.strip_prefix('\'').filter(needs_guard).or_else(formula).unwrap_or(field)
}

fn cleaned(field: &str) -> Cow<'_, str> {
    cells::plain(unguarded(field.trim()))
}

/// Whether the whole field is a grid, or the remains of one.
pub(super) fn is_grid_like(field: &str) -> bool {
    let field = cleaned(field);
    if one_line::is_scientific(&field) || small::side_of(&field).is_some() {
        return true;
    } else if tagged::is_tagged(&field) {
        return cells::words(&field).nth(1).is_none();
    } else if codes::is_code(&field) {
        let is_alone = codes::between_commas(&field).next() == Some(&field);
        return is_alone && !field.contains([' ', ';', '\t']) && codes::holds_puzzle(&field);
    } else if codes::read_alone(&field).is_some() {
        return true;
    } else if cells::count(&field) < Cell::COUNT / 2 {
        return false;
    }
    if cells::words(&field).nth(1).is_none() {
        return one_line::is_puzzle_like(field.trim_matches(cells::is_separator));
    }
    let is_alone = |found: one_line::OneLine| {
        found.game.is_ok() && found.answer.is_none() && found.label.len() + found.comment.len() == 0
    };
    match field.contains('\n') {
        true => text::only_game(&field, Side::NINE).is_some(),
        false => one_line::read(&field).is_some_and(is_alone),
    }
}

/// `side` is that of a grid that does not state its own.
pub(super) fn game(field: &str, side: Side) -> Result<Game, Damage> {
    let (field, count) = (cleaned(field), side.cell_count());
    if side == Side::NINE && is_rounded(&field) || one_line::is_scientific(&field) {
        return Err(one_line::taken_for_number(&field));
    } else if let Some(grid) = cells::exact_grid(&field) {
        return Ok(grid.into());
    } else if field.is_empty() {
        return Err(Damage::new(format!("has no puzzle; a puzzle has {count} cells")));
    } else if field.contains('\n') {
        let damage = || Damage::new("has a field of several lines that is not nine rows of nine");
        return text::only_game(&field, side).ok_or_else(damage);
    } else if has_lost_zeros(&field, side) {
        return Err(Damage::cell_count_in(field.len(), side)
            .and(" (a spreadsheet that takes a puzzle for a number destroys its leading zeros)"));
    }
    match one_line::read_in(&field, side) {
        Some(found) => found.game,
        None if field.chars().all(|c| cells::is_cell(c) || cells::is_separator(c)) => {
            Err(match cells::count(&field) {
                found if found == count => {
                    Damage::found(&field, "a puzzle's groups are all of one length")
                }
                found => Damage::cell_count_in(found, side),
            })
        }
        None => Err(Damage::found(&field, &format!("a puzzle has {count} cells"))),
    }
}

pub(super) fn grid(field: &str, side: Side) -> Result<Grid, Damage> {
    game(field, side).map(|game| *game.puzzle.givens())
}

/// The side of the grid that a field holds, as far as the field alone shows it.
pub(super) fn likely_side(field: &str) -> Side {
    small::side_of(&cleaned(field)).unwrap_or(Side::NINE)
}

/// The side of a field that is known to hold a whole grid, since rules stand beside it.
pub(super) fn exact_side(field: &str) -> Option<Side> {
    Side::of_cell_count(cells::count(&cleaned(field)))
}

/// A solution fills every cell.
pub(super) fn solution(grid: Grid) -> Result<Grid, Damage> {
    let count = grid.side().cell_count();
    match grid.side().cells().find(|&cell| grid.get(cell).is_none()) {
        Some(cell) => {
            Err(Damage::new(format!("has a solution with {cell} blank; it needs {count} digits")))
        }
        None => Ok(grid),
    }
}

fn is_long_number(field: &str, side: Side) -> bool {
    (side.cell_count() * 3 / 4..=side.cell_count()).contains(&field.len())
        && !field.starts_with('0')
        && field.bytes().all(|byte| byte.is_ascii_digit())
}

fn has_lost_zeros(field: &str, side: Side) -> bool {
    is_long_number(field, side) && field.len() < side.cell_count() && field.contains('0')
}

/// A spreadsheet keeps at most 17 digits of a number, and writes zeros for the rest.
fn is_rounded(field: &str) -> bool {
    is_long_number(field, Side::NINE) && (6..=17).contains(&field.trim_end_matches('0').len())
}
