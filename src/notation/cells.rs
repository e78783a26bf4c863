//! The cells on one line of text.

use crate::board::{Cell, Digit};

fn cell(character: char) -> Option<Option<Digit>> {
    let is_blank = ".0_xX*-?".contains(character);
    Digit::from_char(character).map(Some).or(is_blank.then_some(None))
}

/// The cells of a one-line puzzle or of a row; none for a comment, a heading or a border.
pub(super) fn of_line(line: &str) -> Vec<Option<Digit>> {
    let line = line.split('#').next().unwrap_or_default();
    let whole = |word: &str| word.chars().map(cell).collect::<Option<Vec<_>>>();
    let mut words = line.split([' ', '\t', ':', ',']).filter_map(whole);
    if let Some(puzzle) = words.find(|cells| cells.len() == Cell::COUNT) {
        return puzzle;
    }
    // An array literal may follow a declaration, whose digits are not cells.
    let line = line.rsplit('=').next().unwrap_or_default();
    let is_heading = line.chars().any(|c| c.is_alphabetic() && cell(c).is_none());
    let is_border =
        line.contains("--") && line.trim().len() > 9 && !line.contains(char::is_numeric);
    if is_heading || is_border { Vec::new() } else { line.chars().filter_map(cell).collect() }
}
