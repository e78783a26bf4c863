//! One cell as it is written, in a line, a field, a tag or an array.

use super::damage::Damage;
use super::{cells, field, pencil};
use crate::board::{Digit, DigitSet};

/// What programs print for a missing number.
const NO_NUMBER: [&str; 7] = ["null", "none", "nil", "nan", "na", "<na>", "-1"];

#[derive(Debug, Clone, PartialEq)]
pub(super) enum RawCell {
    /// An empty field, which may lie outside the grid.
    Unwritten,
    Blank,
    Digits(DigitSet),
    Entry(Digit),
    Damaged(Damage),
}

impl RawCell {
    pub fn of_digit(digit: Option<Digit>) -> Self {
        digit.map_or(Self::Blank, |digit| Self::Digits(DigitSet::of(digit)))
    }

    pub fn is_damaged(&self) -> bool {
        matches!(self, Self::Damaged(_))
    }

    pub fn is_marks(&self) -> bool {
        self.digits().len() > 1
    }

    pub fn digits(&self) -> DigitSet {
        match self {
            Self::Digits(digits) => *digits,
            Self::Entry(digit) => DigitSet::of(*digit),
            _ => DigitSet::EMPTY,
        }
    }
}

/// The digit or the blank that a token stands for: `8`, `8.`, `8.000e+00`, `.`, `-1` or `NaN`.
pub(super) fn digit(token: &str) -> Option<Option<Digit>> {
    let mut characters = token.chars();
    let first = characters.next()?;
    if characters.next().is_none() {
        return cells::cell(first);
    } else if field::is_among(&NO_NUMBER, token) {
        return Some(None);
    }
    let is_decimal = matches!(token.as_bytes(), [b'0'..=b'9', b'.', ..] | [b'-', b'1', b'.', ..]);
    let number: f64 = is_decimal.then(|| token.parse().ok())??;
    (-1..=9_i8)
        .find(|&whole| f64::from(whole) == number)
        .map(|n| n.try_into().ok().and_then(Digit::new))
}

/// A group of pencil marks, less the signs that show a step in it, as in `*5-679`; or `u5`, an entry.
pub(super) fn marks(token: &str) -> Option<RawCell> {
    const MOST_LETTERS: usize = 2;
    let bare = token.trim_matches(['*', '#']);
    if let Some(entry) = bare.strip_prefix(['u', 'U']).and_then(pencil::group) {
        return entry.only().map(RawCell::Entry);
    }
    let signed = bare.trim_matches(|c: char| c.is_ascii_alphabetic() || "*#@^".contains(c));
    let letters = bare.bytes().filter(u8::is_ascii_alphabetic).count();
    let digits = pencil::group(&signed.replace(['-', '+'], ""))?;
    (!digits.is_empty() && letters <= MOST_LETTERS).then_some(RawCell::Digits(digits))
}

/// A cell that has a place to itself, between bars or in a tag.
pub(super) fn enclosed(text: &str) -> RawCell {
    match text.trim() {
        "" => RawCell::Blank,
        token => (digit(token).map(RawCell::of_digit).or_else(|| marks(token)))
            .unwrap_or_else(|| RawCell::Damaged(Damage::not_a_cell(token))),
    }
}
