//! SudokuWiki's strings: 81 pairs in base 36 after `S9B`, or in base 32 on their own.

use super::pair;
use crate::board::{
    Candidate, Cell, Digit, DigitSet, Game, Grid, Marks, Position, Puzzle, SIDE, Side,
};
use crate::notation::damage::Damage;
use crate::notation::{cells, pencil};

const LENGTH: usize = 2 * Cell::COUNT;
/// The letter before `9B`, and the variant that it stands for.
const KINDS: [(u8, Option<&str>); 6] = [
    (b'S', None),
    (b'X', Some("diagonal")),
    (b'W', Some("windoku")),
    (b'J', Some("jigsaw")),
    (b'K', Some("killer")),
    (b'L', Some("killer")),
];

fn kind(code: &str) -> Option<Option<&'static str>> {
    let [letter, b'9', b'B' | b'b', ..] = code.as_bytes() else { return None };
    // In lower case, the others are also how a string in base 32 may start.
    let is_its =
        |known: u8| *letter == known || known == b'S' && *letter == b's' && code.len() != LENGTH;
    KINDS.iter().find(|(known, _)| is_its(*known)).map(|&(_, variant)| variant)
}

pub(super) fn is_packed(code: &str) -> bool {
    code.len() > Cell::COUNT && kind(code).is_some()
}

/// Whatever follows `bd=`.
pub(super) fn read(code: &str) -> Result<Game, Damage> {
    match code.len() {
        _ if is_packed(code) => packed(code),
        LENGTH if code.contains(char::is_alphabetic) => older(code),
        _ => cells::grid(code).map(Game::from),
    }
}

/// A string in base 32 with no link, which must have givens that do not clash.
pub(super) fn read_bare(code: &str) -> Option<Game> {
    let is_like = code.len() == LENGTH && !code.chars().all(cells::is_cell);
    let game = is_like.then(|| older(code).ok())??;
    (game.puzzle.clues() > 0 && !game.puzzle.givens().has_clash(game.puzzle.rules()))
        .then_some(game)
}

pub(super) fn packed(code: &str) -> Result<Game, Damage> {
    if let Some(name) = kind(code).flatten() {
        return Err(Damage::variant(name));
    }
    let code = code.get(3..).unwrap_or_default();
    if code.len() != LENGTH || !code.is_ascii() {
        let length = code.chars().count();
        return Err(Damage::new(format!("has {length} characters after S9B; a puzzle has 162")));
    }
    let (mut givens, mut progress) = (Grid::EMPTY, Game::from(Grid::EMPTY));
    for cell in Cell::all() {
        let digit = |value: u16| Digit::from_index(usize::from(value - 1) % SIDE);
        match pair(code, cell, 36) {
            (_, Some(0)) => {}
            (_, Some(value @ 1..=9)) => givens.set(cell, Some(digit(value))),
            (_, Some(value @ 10..=18)) => progress.enter(Candidate::new(cell, digit(value)))?,
            (_, Some(value)) if value - 18 <= DigitSet::ALL.bits() => {
                progress.note(cell, DigitSet::from_bits(value - 18));
            }
            (text, _) => {
                return Err(Damage::found(text, &format!("{cell} needs a pair from 00 to ep")));
            }
        }
    }
    Ok(Game { puzzle: Puzzle::new(givens), ..progress })
}

/// The lowest bit marks a given, and the others are digits: marks, or an entry.
fn older(code: &str) -> Result<Game, Damage> {
    let (mut givens, mut sets) = (Grid::EMPTY, Vec::new());
    for cell in Cell::all() {
        let (text, bits) = pair(code, cell, 32);
        let damage = || Damage::found(text, &format!("{cell} needs a given, or marks, in base 32"));
        let bits = bits.ok_or_else(damage)?;
        let digits = DigitSet::from_bits(bits >> 1);
        if bits & 1 == 1 {
            givens.set(cell, Some(digits.only().ok_or_else(damage)?));
        }
        sets.push(digits);
    }
    let (mut game, marks) =
        (Game::from(givens), Marks::from_fn(Side::NINE, |cell| sets[cell.index()]));
    let placed: Grid =
        Cell::all().filter_map(|cell| pencil::placed(&marks, game.puzzle.rules(), cell)).collect();
    let open =
        Position::new(game.puzzle.rules(), &givens.digits().chain(placed.digits()).collect(), None);
    for cell in Cell::all().filter(|&cell| givens.get(cell).is_none()) {
        // A lone digit is an entry, unless it is a single that is yet to be placed.
        match marks.get(cell).only().filter(|_| open.candidates(cell) != marks.get(cell)) {
            Some(digit) => game.enter(Candidate::new(cell, digit))?,
            None => game.note(cell, marks.get(cell)),
        }
    }
    Ok(game)
}
