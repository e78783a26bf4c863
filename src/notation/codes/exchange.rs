//! Sudoku Exchange's short form: each character is a digit and the blanks that follow it.

use crate::board::{Cell, Digit, Game, Rules};
use crate::notation::cells;
use crate::notation::damage::Damage;

const ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
/// From here on a character has as many blanks as one can.
const FULLEST: usize = 50;

/// The code in a link, which is plain cells unless it is short and has a letter.
pub(super) fn read(code: &str) -> Result<Game, Damage> {
    let has_letter = code.contains(|c: char| c.is_ascii_alphabetic());
    let is_short = code.len() < Cell::COUNT && has_letter && !code.contains('.');
    if is_short { short(code) } else { cells::grid(code).map(Game::from) }
}

/// With no link around it, it must be as the site writes it, and not an id or a line with a slip.
pub(super) fn read_bare(code: &str) -> Option<Game> {
    if !(Rules::FEWEST_CLASSIC_GIVENS..Cell::COUNT).contains(&code.len())
        || code.chars().all(cells::is_cell)
    {
        return None;
    }
    let is_needless_zero =
        |pair: &[u8]| pair[1] == b'0' && ALPHABET.find(char::from(pair[0])) < Some(FULLEST);
    let game = short(code).ok().filter(|_| !code.as_bytes().windows(2).any(is_needless_zero))?;
    (game.puzzle.clues() >= Rules::FEWEST_CLASSIC_GIVENS
        && !game.grid().has_clash(game.puzzle.rules()))
    .then_some(game)
}

fn short(code: &str) -> Result<Game, Damage> {
    let mut digits = Vec::new();
    for (column, character) in (1..).zip(code.chars()) {
        let index = ALPHABET.find(character).ok_or_else(|| {
            Damage::found(&character.to_string(), "a short link has 0-9, A-Z and a-x")
                .in_column(column)
        })?;
        digits.push(Digit::new((index % 10) as u8));
        digits.resize(digits.len() + index / 10, None);
    }
    cells::grid_of_all(digits).map(Game::from)
}
