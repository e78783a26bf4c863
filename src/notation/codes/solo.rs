//! The game IDs of Simon Tatham's Solo: `PARAMETERS:GIVENS`, and for a jigsaw `,WALLS`.

use super::runs::expanded;
use crate::board::{Game, Side, Variants};
use crate::notation::damage::Damage;
use crate::notation::{StatedRules, cells};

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

pub(super) fn is_code(code: &str) -> bool {
    // `9x9:` before a line of cells is a label.
    parameters(code)
        .is_some_and(|(_, _, rest)| rest.len() > 1 && cells::exact_grid(&rest[1..]).is_none())
}

/// Whether a code, or a link that ends in one, is a jigsaw's up to its first comma.
pub(super) fn awaits_walls(text: &str) -> bool {
    let code = text.rsplit('#').next().unwrap_or(text).replacen("%3A", ":", 1);
    parameters(&code).is_some_and(|(_, flags, rest)| flags.starts_with('j') && rest.len() > 1)
}

pub(super) fn read(code: &str) -> Result<Game, Damage> {
    let (size, flags, rest) = parameters(code).ok_or_else(|| super::cut_short("Solo"))?;
    // The symmetry and the difficulty come last, and may hold the same letters.
    let flags = flags.split(['r', 'm', 'a', 'd']).next().unwrap_or_default();
    if flags.contains('k') || rest.starts_with("::k:") || rest.starts_with(":d:k:") {
        return Err(Damage::variant("killer"));
    } else if flags.contains(|flag| !"jx".contains(flag)) {
        return Err(Damage::variant(flags));
    }
    let (tall, wide) = size.split_once('x').unwrap_or((size, "1"));
    let [tall, wide] = [tall, wide].map(|count| usize::from(count.parse::<u8>().unwrap_or(0)));
    let side = Side::new(tall * wide).ok_or_else(|| Damage::other_size(tall * wide))?;
    let seed = "a seed of Solo, which does not hold the puzzle as its game ID does";
    let rest = rest.strip_prefix(':').ok_or_else(|| Damage::unread_form(seed))?;
    let (givens, blocks) = match rest.split_once(',') {
        Some((givens, walls)) if flags.contains('j') => (givens, regions(walls, side)?),
        _ if flags.contains('j') => return Err(super::cut_short("Solo")),
        _ if tall.min(wide) == 1 => return Err(Damage::variant("no boxes, as in a Latin square")),
        _ => (rest, StatedRules::of_boxes(tall, wide)),
    };
    let variants = Variants { x: flags.contains('x'), ..Variants::default() };
    let game = expanded(&givens.replace('_', ""), 'a'..='z', side)?;
    blocks.and(&variants.into()).map_err(Damage::of_rules)?.apply(game)
}

/// The edges between left and right neighbours come row by row, then the others column by column,
/// and then one closing wall.
fn regions(walls: &str, side: Side) -> Result<StatedRules, Damage> {
    const LONGEST_RUN: usize = 25;
    let size = side.get();
    let mut is_open = Vec::new();
    for sign in walls.chars() {
        let run = "_abcdefghijklmnopqrstuvwxyz".find(sign);
        let run =
            run.ok_or_else(|| Damage::found(&sign.to_string(), "Solo's walls are _ and a-z"))?;
        is_open.extend(std::iter::repeat_n(true, run.min(LONGEST_RUN)));
        is_open.extend((run <= LONGEST_RUN).then_some(false));
    }
    if is_open.len() != 2 * size * (size - 1) + 1 {
        return Err(super::cut_short("Solo"));
    }
    let edges = |along: usize, across: usize| {
        let line = move |line| (1..size).map(move |at| line * across + at * along);
        (0..size).flat_map(line).map(move |cell| (cell - along, cell))
    };
    // Each cell has the number of the first cell of its region so far.
    let mut firsts = Vec::from_iter(0..side.cell_count());
    for ((one, other), _) in edges(1, size).chain(edges(size, 1)).zip(is_open).filter(|it| it.1) {
        let (kept, merged) = (firsts[one].min(firsts[other]), firsts[one].max(firsts[other]));
        firsts.iter_mut().filter(|first| **first == merged).for_each(|first| *first = kept);
    }
    let number = |first: usize| (0..first).filter(|&cell| firsts[cell] == cell).count() as u8;
    Ok(StatedRules::of_regions(
        firsts.iter().map(|&first| char::from(b'A' + number(first))).collect(),
    ))
}
