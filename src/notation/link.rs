//! Links that carry a puzzle. They are decoded, never opened.

use percent_encoding::percent_decode_str;

use super::damage::Damage;
use super::{cells, saved_game, variant};
use crate::board::{Candidate, Cell, Digit, DigitSet, Game, Grid, Puzzle, SIDE};

/// Fewer characters than this are a page's name or a search, and no puzzle.
const SHORTEST_CODE: usize = 17;
const SHORT_ALPHABET: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub(super) fn is_link(word: &str) -> bool {
    word.contains("://") || word.contains("?bd=") || word.contains("?s=") || is_packed(word)
}

fn is_packed(code: &str) -> bool {
    code.len() > Cell::COUNT && code.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("S9B"))
}

/// The link's game; none if it leads to an ordinary page.
pub(super) fn read(link: &str) -> Option<Result<Game, Damage>> {
    if is_packed(link) {
        return Some(packed(&link[3..]));
    }
    if let Some(game) = link.split_once('#').and_then(|(_, fragment)| saved_game::read(fragment)) {
        return Some(game);
    }
    let (address, query) = link.split_once(['?', '#']).unwrap_or((link, ""));
    if ["f-puzzles.com", "sudokupad.app"].iter().any(|site| address.contains(site)) {
        return Some(Err(Damage::variant("a link to f-puzzles or SudokuPad")));
    }
    let parameters =
        || query.split(['#', '?']).flat_map(|part| form_urlencoded::parse(part.as_bytes()));
    let named = |wanted: &str| {
        let (_, code) = parameters().find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
        (code.len() >= SHORTEST_CODE).then_some(code)
    };
    let game = if let Some(code) = named("bd") {
        if is_packed(&code) { packed(&code[3..]) } else { cells::grid(&code).map(Game::from) }
    } else if let Some(code) = named("s") {
        let is_short = code.len() <= Cell::COUNT
            && code.chars().filter(|&c| c.is_ascii_alphabetic() && !cells::is_cell(c)).count() > 2;
        if is_short { short(&code) } else { cells::grid(&code) }.map(Game::from)
    } else {
        let segment = address.trim_end_matches('/').rsplit('/').next();
        let unescaped = |code| percent_decode_str(code).decode_utf8_lossy();
        let values = parameters().map(|(_, code)| code);
        let mut codes = segment.map(unescaped).into_iter().chain(values).chain([unescaped(query)]);
        let code = codes.find(|code| cells::count(code) > Cell::COUNT * 3 / 4)?;
        cells::grid(&code).map(Game::from)
    };
    Some(match variant::in_address(address) {
        Some(name) => Err(Damage::variant(name)),
        None => game.map_err(Damage::within_value),
    })
}

/// SudokuWiki's 81 pairs in base 36.
fn packed(code: &str) -> Result<Game, Damage> {
    if code.len() != 2 * Cell::COUNT || !code.is_ascii() {
        let length = code.chars().count();
        return Err(Damage::new(format!("has {length} characters after S9B; a puzzle has 162")));
    }
    let mut givens = Grid::EMPTY;
    let mut progress = Game::from(Grid::EMPTY);
    for cell in Cell::all() {
        let pair = &code[2 * cell.index()..][..2];
        let digit = |value: u16| Digit::from_index(usize::from(value - 1) % SIDE);
        match u16::from_str_radix(pair, 36) {
            Ok(0) => {}
            Ok(value @ 1..=9) => givens.set(cell, Some(digit(value))),
            Ok(value @ 10..=18) => progress.enter(Candidate::new(cell, digit(value)))?,
            Ok(value) if value - 18 <= DigitSet::ALL.bits() => {
                progress.note(cell, DigitSet::from_bits(value - 18));
            }
            _ => return Err(Damage::found(pair, &format!("{cell} needs a pair from 00 to ep"))),
        }
    }
    Ok(Game { puzzle: Puzzle::new(givens), ..progress })
}

/// Sudoku Exchange's digits, each with the blanks that follow it.
fn short(code: &str) -> Result<Grid, Damage> {
    let mut digits = Vec::new();
    for (column, character) in (1..).zip(code.chars()) {
        let index = SHORT_ALPHABET.find(character).ok_or_else(|| {
            Damage::found(&character.to_string(), "a short link has 0-9, A-Z and a-x")
                .in_column(column)
        })?;
        digits.push(Digit::new((index % 10) as u8));
        digits.resize(digits.len() + index / 10, None);
    }
    match digits.len() {
        Cell::COUNT => Ok(cells::grid_of(digits)),
        count => Err(Damage::cell_count(count)),
    }
}
