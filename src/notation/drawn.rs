//! Rows in which a blank may be a space, since bars or quotes show where each cell is.

use super::cells;
use super::token::{self, RawCell};
use crate::board::SIDE;

const BOX_WIDTH: usize = 3;
const MOST_STRETCHES: usize = 4 * SIDE;

pub(super) fn row(line: &str) -> Option<Vec<RawCell>> {
    // In LaTeX a row ends in a dot that is no cell.
    let closed = line.trim_end().strip_suffix("|.").map(|cells| &line[..=cells.len()]);
    let line = closed.filter(|row| row.matches('|').count() > SIDE).unwrap_or(line);
    let stretches: Vec<_> = line.split(cells::is_bar).take(MOST_STRETCHES).collect();
    match stretches[..] {
        _ if stretches.len() == MOST_STRETCHES => None,
        [_] => quoted(line),
        [first, middle, last] => {
            // With no outer bar, the outer padding is often left off.
            let width = middle.len();
            (width > BOX_WIDTH && first.len() + 1 >= width).then(|| {
                boxes([
                    &format!("{first:>width$}"),
                    middle,
                    &format!("{:<width$}", last.trim_end()),
                ])
            })?
        }
        [before, first, middle, last, after] => {
            let label =
                |text: &str| Some(token::enclosed(text)).filter(|_| !text.trim().is_empty());
            let cells = boxes([first, middle, last])?;
            Some(label(before).into_iter().chain(cells).chain(label(after)).collect())
        }
        _ => ruled(stretches, line),
    }
}

/// Whether a drawn row has nothing in it, so that it may be mere spacing.
pub(super) fn is_bare(line: &str) -> bool {
    line.trim_end().trim_end_matches('.').chars().all(cells::is_separator)
}

/// Nine characters in quotes, as source code has them.
fn quoted(line: &str) -> Option<Vec<RawCell>> {
    let line = line.trim_matches([' ', '\t', ',', ';', '+']);
    let inside = line.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
    (inside.len() == SIDE && inside.contains(' ')).then(|| inside.bytes().map(spaced).collect())?
}

/// A digit or a space. A row that writes its blanks out has lost a cell where it has a space.
fn spaced(byte: u8) -> Option<RawCell> {
    matches!(byte, b' ' | b'1'..=b'9')
        .then(|| RawCell::of_digit(cells::cell(byte.into()).flatten()))
}

/// A bar around every box: three stretches of one width, with the cells evenly spaced.
fn boxes(stretches: [&str; 3]) -> Option<Vec<RawCell>> {
    let width = stretches[1].len();
    let places = match width {
        3 => [0, 1, 2],
        5 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        _ => return None,
    };
    let fits = |stretch: &&str| {
        stretch.len() == width
            && stretch.bytes().enumerate().all(|(at, byte)| byte == b' ' || places.contains(&at))
    };
    let cells =
        stretches.iter().flat_map(|stretch| places.map(|at| spaced(stretch.as_bytes()[at])));
    stretches.iter().all(fits).then(|| cells.collect())?
}

/// A bar around every cell, perhaps doubled around the boxes.
fn ruled(mut stretches: Vec<&str>, line: &str) -> Option<Vec<RawCell>> {
    let is_empty = |stretch: &&str| stretch.trim().is_empty();
    let (count, is_open) = (stretches.len(), stretches.first().is_some_and(is_empty));
    // Nine cells that are all written need no places, and words after the last bar are prose.
    let is_written =
        count == SIDE + 1 && cells::count(line) == SIDE && !stretches[..SIDE].iter().any(is_empty);
    // A jigsaw's walls leave some cells with no bar between them.
    let is_walled = stretches.iter().any(|stretch| stretch.trim().contains(' '))
        && (SIDE..=SIDE + 1).contains(&cells::words(line).count());
    if count < SIDE || is_written || is_walled || token::enclosed(stretches[count - 1]).is_damaged()
    {
        return None;
    }
    if count > SIDE + 1 || count > SIDE && is_open {
        stretches.pop_if(|last| is_empty(&&**last));
        stretches.drain(..usize::from(is_open));
    }
    if stretches.iter().any(|stretch| stretch.contains(' ')) {
        let last = stretches.pop();
        stretches.retain(|stretch| !stretch.is_empty() || count == SIDE);
        stretches.extend(last);
    }
    let cells: Vec<_> = stretches.into_iter().map(token::enclosed).collect();
    (cells.iter().filter(|raw| raw.is_damaged()).count() <= 2).then_some(cells)
}
