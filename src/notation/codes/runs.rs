//! Codes in which a letter is a run of blanks: puzz.link's, and the givens in Solo's.

use std::ops::RangeInclusive;

use crate::board::{Digit, Game, Side};
use crate::notation::damage::{Damage, SIZES_READ};
use crate::notation::{StatedRules, cells};

const PUZZ_LINK: &str = "sudoku/";

pub(super) fn is_puzz_link(code: &str) -> bool {
    let Some(rest) = code.strip_prefix(PUZZ_LINK) else { return false };
    let is_side = |side: &str| (1..=2).contains(&side.len()) && side.parse::<u8>().is_ok();
    let [width, height, code] = rest.splitn(3, '/').collect::<Vec<_>>()[..] else { return false };
    let is_runs = code.len() > 3 && !code.contains(['/', '.']) && cells::exact_grid(code).is_none();
    is_side(width) && width == height && is_runs
}

pub(super) fn puzz_link(code: &str) -> Result<Game, Damage> {
    match code[PUZZ_LINK.len()..].splitn(3, '/').collect::<Vec<_>>()[..] {
        [side, _, givens] => match side.parse() {
            Ok(side) => StatedRules::default().apply(expanded(givens, 'g'..='z', side)?),
            Err(_) => Err(Damage::new(format!("has a {side}x{side} grid; {SIZES_READ}"))),
        },
        _ => Err(super::cut_short("puzz.link")),
    }
}

/// Digits, and letters that stand for one blank, two blanks and so on.
pub(super) fn expanded(code: &str, runs: RangeInclusive<char>, side: Side) -> Result<Game, Damage> {
    let mut digits = Vec::new();
    for character in code.chars() {
        match (Digit::from_char(character), runs.clone().position(|run| run == character)) {
            (Some(digit), _) => digits.push(Some(digit)),
            (_, Some(more)) => digits.resize(digits.len() + more + 1, None),
            _ => {
                let expected = format!("this code has 1-9 and {}-{}", runs.start(), runs.end());
                return Err(Damage::found(&character.to_string(), &expected));
            }
        }
    }
    cells::grid_of_side(side, digits).map(Game::from)
}
