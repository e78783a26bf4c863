//! A puzzle or a solution that fills one field of a table, or one string of a document.

use std::borrow::Cow;

use super::damage::Damage;
use super::{cells, codes, one_line, text};
use crate::board::{Cell, Game, Grid};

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
    if one_line::is_scientific(&field) {
        return true;
    } else if codes::is_code(&field) {
        return !field.contains([' ', ',', ';', '\t']) && codes::holds_puzzle(&field);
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
        true => text::only_game(&field).is_some(),
        false => one_line::read(&field).is_some_and(is_alone),
    }
}

pub(super) fn game(field: &str) -> Result<Game, Damage> {
    let field = cleaned(field);
    if is_rounded(&field) || one_line::is_scientific(&field) {
        return Err(one_line::taken_for_number(&field));
    } else if let Some(grid) = cells::exact_grid(&field) {
        return Ok(grid.into());
    } else if field.is_empty() {
        return Err(Damage::new("has no puzzle; a puzzle has 81 cells"));
    } else if field.contains('\n') {
        let damage = || Damage::new("has a field of several lines that is not nine rows of nine");
        return text::only_game(&field).ok_or_else(damage);
    } else if has_lost_zeros(&field) {
        return Err(Damage::cell_count(field.len())
            .and(" (a spreadsheet that takes a puzzle for a number destroys its leading zeros)"));
    }
    match one_line::read(&field) {
        Some(found) => found.game,
        None if field.chars().all(|c| cells::is_cell(c) || cells::is_separator(c)) => {
            Err(match cells::count(&field) {
                Cell::COUNT => Damage::found(&field, "a puzzle's groups are all of one length"),
                count => Damage::cell_count(count),
            })
        }
        None => Err(Damage::found(&field, "a puzzle has 81 cells")),
    }
}

pub(super) fn grid(field: &str) -> Result<Grid, Damage> {
    game(field).map(|game| *game.puzzle.givens())
}

/// A solution fills every cell.
pub(super) fn solution(grid: Grid) -> Result<Grid, Damage> {
    match Cell::all().find(|&cell| grid.get(cell).is_none()) {
        Some(cell) => {
            Err(Damage::new(format!("has a solution with {cell} blank; it needs 81 digits")))
        }
        None => Ok(grid),
    }
}

fn is_long_number(field: &str) -> bool {
    (Cell::COUNT * 3 / 4..=Cell::COUNT).contains(&field.len())
        && !field.starts_with('0')
        && field.bytes().all(|byte| byte.is_ascii_digit())
}

fn has_lost_zeros(field: &str) -> bool {
    is_long_number(field) && field.len() < Cell::COUNT && field.contains('0')
}

/// A spreadsheet keeps at most 17 digits of a number, and writes zeros for the rest.
fn is_rounded(field: &str) -> bool {
    is_long_number(field) && (6..=17).contains(&field.trim_end_matches('0').len())
}
