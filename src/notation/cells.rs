//! Characters as cells.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::damage::Damage;
use crate::board::{Cell, Digit, Grid, Side};

/// The digit or the blank that a character stands for.
pub(super) fn cell(character: char) -> Option<Option<Digit>> {
    match character {
        '1'..='9' => Some(Digit::from_char(character)),
        '.' | '0' | '_' | 'x' | 'X' | '*' | '-' | '?' => Some(None),
        _ => None,
    }
}

pub(super) fn is_cell(character: char) -> bool {
    cell(character).is_some()
}

pub(super) fn count(text: &str) -> usize {
    text.chars().filter(|&character| is_cell(character)).count()
}

pub(super) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

pub(super) fn is_box_drawing(character: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&character)
}

/// Whether a character is an upright line of a drawn grid.
pub(super) fn is_bar(character: char) -> bool {
    matches!(character, '|' | '!' | '│' | '┃' | '║' | '┆' | '┊' | '╎')
}

/// Whether a character stands between cells or words and means nothing itself.
pub(super) fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\n' | '|' | '!' | ',' | ';' | ':' | '"' | '\'' | '`' | '=')
        || matches!(character, '(' | ')' | '[' | ']' | '{' | '}' | '/')
        || is_box_drawing(character)
}

/// The stretches of text between separators, each with its offset in bytes.
pub(super) fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    words.map(move |word| (offset(text, word), word))
}

/// Where a slice of `text` starts in it.
pub(super) fn offset(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}

/// Undoes what word processors and East Asian keyboards do to typed text.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    const FULL_WIDTH_SHIFT: u32 = '！' as u32 - '!' as u32;
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '…' => plain.push_str("..."),
            '·' | '•' | '・' | '。' | '□' | '▢' | '◻' | '☐' | '⬜' => plain.push('.'),
            '‐'..='—' | '−' => plain.push('-'),
            '‘' | '’' => plain.push('\''),
            '“' | '”' => plain.push('"'),
            '×' => plain.push('x'),
            '¦' => plain.push('|'),
            '！'..='～' => plain.extend(char::from_u32(character as u32 - FULL_WIDTH_SHIFT)),
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' | '\u{ad}' => {}
            _ if !character.is_ascii() && character.is_whitespace() => plain.push(' '),
            _ => plain.push(character),
        }
    }
    plain.into()
}

pub(super) fn grid_of(digits: impl IntoIterator<Item = Option<Digit>>) -> Grid {
    let mut cells = [None; Cell::COUNT];
    cells.iter_mut().zip(digits).for_each(|(cell, digit)| *cell = digit);
    Grid::of_cells(Side::NINE, cells)
}

/// The grid of this side, if these are just its cells.
pub(super) fn grid_of_side(side: Side, digits: Vec<Option<Digit>>) -> Result<Grid, Damage> {
    if digits.len() != side.cell_count() {
        return Err(Damage::cell_count_in(digits.len(), side));
    }
    let mut grid = Grid::empty(side);
    for (cell, digit) in side.cells().zip(digits) {
        digit.map_or(Ok(()), |digit| check_digit(digit, side))?;
        grid.set(cell, digit);
    }
    Ok(grid)
}

pub(super) fn check_digit(digit: Digit, side: Side) -> Result<(), Damage> {
    match side.digits().contains(digit) {
        true => Ok(()),
        false => Err(Damage::not_a_cell_in(&digit.to_string(), side)),
    }
}

/// The same, if there are 81.
pub(super) fn grid_of_all(digits: Vec<Option<Digit>>) -> Result<Grid, Damage> {
    grid_of_side(Side::NINE, digits)
}

/// The grid that is spelled by 81 cells and nothing else.
pub(super) fn exact_grid(word: &str) -> Option<Grid> {
    let bytes: &[u8; Cell::COUNT] = word.as_bytes().try_into().ok()?;
    // Givens fall at random, so a table is quicker than a branch for each cell.
    static CELLS: LazyLock<[Option<Option<Digit>>; 256]> =
        LazyLock::new(|| std::array::from_fn(|byte| cell(char::from(byte as u8))));
    let (table, mut cells) = (&*CELLS, [None; Cell::COUNT]);
    for (cell, &byte) in cells.iter_mut().zip(bytes) {
        *cell = table[usize::from(byte)]?;
    }
    Some(Grid::of_cells(Side::NINE, cells))
}

pub(super) fn is_full(grid: &Grid) -> bool {
    grid.blank_count() == 0
}

/// The first character that is no cell.
pub(super) fn stray(word: &str) -> Option<Damage> {
    let (column, character) = (1..).zip(word.chars()).find(|&(_, found)| !is_cell(found))?;
    Some(Damage::not_a_cell(&character.to_string()).in_column(column))
}

/// Reads a word that should be the cells of a grid of this side.
pub(super) fn grid_in(word: &str, side: Side) -> Result<Grid, Damage> {
    if side == Side::NINE {
        return grid(word);
    } else if word.chars().all(is_cell) && word.len() != side.cell_count() {
        return Err(Damage::cell_count_in(word.len(), side));
    }
    let read = |(column, found): (usize, char)| {
        let digit = cell(found).filter(|it| it.is_none_or(|it| side.digits().contains(it)));
        digit.ok_or_else(|| Damage::not_a_cell_in(&found.to_string(), side).in_column(column))
    };
    grid_of_side(side, (1..).zip(word.chars()).map(read).collect::<Result<_, _>>()?)
}

/// Reads a word that should be 81 cells.
pub(super) fn grid(word: &str) -> Result<Grid, Damage> {
    exact_grid(word).ok_or_else(|| match word.chars().count() {
        // Larger grids use letters for digits.
        length @ (144 | 256 | 625) => Damage::cell_count(length),
        length => stray(word).unwrap_or_else(|| Damage::cell_count(length)),
    })
}
