//! Grids below 9x9 that are written on one line, and the size that an input as a whole agrees on.

use super::damage::Damage;
use super::lines::Line;
use super::one_line::OneLine;
use super::{cells, limits, litter, one_line, pencil, square, tagged, text};
use crate::board::{CellSet, Digit, Game, Side};

/// Reads a word that should be the cells of a grid of this side, or its pencil marks.
pub(super) fn game(word: &str, side: Side) -> Result<Game, Damage> {
    if word.chars().count().abs_diff(side.get().pow(3)) < side.get() {
        return Ok(pencil::game(pencil::sukaku(word, side)?, CellSet::EMPTY));
    }
    cells::grid_in(word, side).map(Game::from)
}

/// The side of the small grid that a word spells, unless it is likelier an id or a longer puzzle
/// that was cut short.
pub(super) fn side_of(word: &str) -> Option<Side> {
    let mut sides = Side::all().filter(|side| {
        *side != Side::NINE && [side.cell_count(), side.get().pow(3)].contains(&word.len())
    });
    sides.find(|&side| {
        game(word, side).is_ok_and(|Game { puzzle, .. }| {
            let has_clash = || puzzle.givens().has_clash(puzzle.rules());
            let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
            let kinds = Digit::all().filter(|digit| word.contains(digit.to_char())).count();
            match is_number {
                true => kinds + 1 >= side.get() && !has_clash(),
                false => kinds > 0 && (side.get() < 8 || !has_clash()),
            }
        })
    })
}

/// The same for a grid in rows, as in `12.. 34.. .... ....`.
fn side_in_groups(text: &str) -> Option<Side> {
    let side = Side::all().find(|&side| side != Side::NINE && is_in_rows(text, side))?;
    side_of(&String::from_iter(cells::words(text).map(|(_, word)| word))).filter(|&it| it == side)
}

fn is_in_rows(text: &str, side: Side) -> bool {
    let is_even = |length: usize| {
        cells::words(text).all(|(_, word)| word.len() == length)
            && cells::words(text).count() * length == side.cell_count()
    };
    is_even(side.get()) || is_even(1)
}

/// The size of the bare grids in an input that starts with these lines. It is small only if most
/// of the lines with cells agree, and none holds a 9x9 grid.
pub(super) fn side_of_input(lines: &[Line]) -> Option<Side> {
    const LONGEST_ROW: usize = 2000;
    let is_classic =
        |found: OneLine| found.game.is_ok_and(|game| game.entries.side() == Side::NINE);
    let mut sides = Vec::new();
    for line in lines.iter().filter(|line| line.text.len() < limits::LINE) {
        let text = litter::cleared(&line.text);
        let words = || cells::words(&text).map(|(_, word)| word);
        if text::is_comment(&text) || words().any(tagged::is_tagged) {
            continue;
        } else if words().any(|word| cells::exact_grid(word).is_some()) {
            return None;
        }
        match words().find_map(side_of).or_else(|| side_in_groups(&text)) {
            Some(side) => sides.push(Some(side)),
            None if one_line::read(&text).is_some_and(is_classic) => {
                return None;
            }
            None if text::holds_cells(&text) => sides.push(None),
            None => {}
        }
    }
    let is_most =
        |&side: &Side| 2 * sides.iter().filter(|&&it| it == Some(side)).count() >= sides.len();
    let agreed = Side::all().filter(|&side| sides.contains(&Some(side))).filter(is_most);
    match Vec::from_iter(agreed)[..] {
        [side] if side.box_shape().is_some() => Some(side),
        _ if lines.iter().any(|line| line.text.len() > LONGEST_ROW) => None,
        _ => square::side_of_input(lines),
    }
}
