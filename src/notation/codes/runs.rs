//! Codes in which a letter is a run of blanks: those of Simon Tatham's Solo and of puzz.link.

use std::ops::RangeInclusive;

use crate::board::{Digit, Game};
use crate::notation::cells;
use crate::notation::damage::{Damage, SIZES_READ};

const PUZZ_LINK: &str = "sudoku/";
/// Those of Solo's rules that need no cages, each with its flag.
const RULES: [(&str, char); 2] = [("jigsaw", 'j'), ("diagonal", 'x')];

/// Solo's size and rules, which end at a colon or, before a seed, at a `#`.
fn parameters(code: &str) -> Option<(&str, &str, &str)> {
    const LONGEST: usize = 16;
    let end = code.bytes().take(LONGEST).position(|byte| b":#".contains(&byte))?;
    let (all, rest) = code.split_at(end);
    let is_digit = |c: char| c.is_ascii_digit();
    let after = all.strip_prefix(is_digit)?.trim_start_matches(is_digit);
    let flags = match after.strip_prefix('x').filter(|width| width.starts_with(is_digit)) {
        Some(width) => width.trim_start_matches(is_digit),
        None => after.starts_with('j').then_some(after)?,
    };
    let is_flags = flags.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_flags.then(|| (&all[..all.len() - flags.len()], flags, rest))
}

pub(super) fn is_solo(code: &str) -> bool {
    // `9x9:` before a line of cells is a label.
    parameters(code)
        .is_some_and(|(_, _, rest)| rest.len() > 1 && cells::exact_grid(&rest[1..]).is_none())
}

pub(super) fn solo(code: &str) -> Result<Game, Damage> {
    let (size, flags, rest) = parameters(code).ok_or_else(|| super::cut_short("Solo"))?;
    // The symmetry and the difficulty come last, and may hold the same letters.
    let rules = flags.split(['r', 'm', 'a', 'd']).next().unwrap_or_default();
    let is_forum_killer = rest.starts_with("::k:") || rest.starts_with(":d:k:");
    if rules.contains('k') || is_forum_killer {
        Err(Damage::variant("killer"))
    } else if !rules.is_empty() {
        let known = RULES.iter().find(|(_, flag)| rules.contains(*flag));
        Err(Damage::variant(known.map_or(rules, |(name, _)| name)))
    } else if size != "3x3" {
        Err(Damage::new(format!("has a Solo puzzle with {size} boxes; {SIZES_READ}")))
    } else if let Some(givens) = rest.strip_prefix(':') {
        expanded(&givens.replace('_', ""), 'a'..='z')
    } else {
        Err(Damage::unread_form(
            "a seed of Solo, which does not hold the puzzle as its game ID does",
        ))
    }
}

pub(super) fn is_puzz_link(code: &str) -> bool {
    let Some(rest) = code.strip_prefix(PUZZ_LINK) else { return false };
    let is_side = |side: &str| (1..=2).contains(&side.len()) && side.parse::<u8>().is_ok();
    let [width, height, code] = rest.splitn(3, '/').collect::<Vec<_>>()[..] else { return false };
    let is_runs = code.len() > 3 && !code.contains(['/', '.']) && cells::exact_grid(code).is_none();
    is_side(width) && width == height && is_runs
}

pub(super) fn puzz_link(code: &str) -> Result<Game, Damage> {
    match code[PUZZ_LINK.len()..].splitn(3, '/').collect::<Vec<_>>()[..] {
        ["9", "9", givens] => expanded(givens, 'g'..='z'),
        [side, ..] => Err(Damage::new(format!("has a {side}x{side} grid; {SIZES_READ}"))),
        [] => Err(super::cut_short("puzz.link")),
    }
}

/// Digits, and letters that stand for one blank, two blanks and so on.
fn expanded(code: &str, runs: RangeInclusive<char>) -> Result<Game, Damage> {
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
    cells::grid_of_all(digits).map(Game::from)
}
