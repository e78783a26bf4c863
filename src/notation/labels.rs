//! The names of a grid's rows and columns, which are no cells.

use super::cells;
use super::token::RawCell;
use crate::board::SIDE;

/// A line that names the nine columns.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Header {
    /// `A` to `I`, or `c1` to `c9`.
    Lettered,
    /// `1` to `9` or `0` to `8`, which could as well be a row.
    Numbered,
}

pub(super) fn header(line: &str) -> Option<Header> {
    const LONGEST_CORNER: usize = 8;
    let last = line.trim_end_matches(cells::is_separator).bytes().last()?;
    if !b"89iIjJ".contains(&last) {
        return None;
    }
    let mut names: String = line.chars().filter(|&c| !cells::is_separator(c)).collect();
    names.make_ascii_lowercase();
    let ends_with = |run: &str| {
        let corner = names.strip_suffix(run);
        corner
            .is_some_and(|c| c.len() <= LONGEST_CORNER && !cells::has_digit(c) && !c.contains('.'))
    };
    let counts = |prefix: &str| {
        let run =
            |from: usize| (from..from + SIDE).map(|n| format!("{prefix}{n}")).collect::<String>();
        ends_with(&run(0)) || ends_with(&run(1))
    };
    if ["abcdefghi", "abcdefghj"].into_iter().any(ends_with)
        || names.contains(['c', 'v']) && ["c", "col", "column", "v"].into_iter().any(counts)
    {
        Some(Header::Lettered)
    } else {
        ["123456789", "012345678"].into_iter().any(ends_with).then_some(Header::Numbered)
    }
}

/// The line with a label such as `r1`, `Row 1:`, `A` or `1.` written as its bare number, at its
/// start and at its end. From there on, every label is a column that counts.
pub(super) fn as_numbers(line: &str) -> Option<String> {
    let start = line.len() - line.trim_start_matches(cells::is_separator).len();
    let (length, number) = label(&line[start..])?;
    let (name, rest) = line[start..].split_at(length);
    let bare = format!("{number:>length$}");
    let kept = rest.trim_end_matches(cells::is_separator);
    let name = name.trim_end_matches(':');
    let repeated = kept.strip_suffix(name).filter(|cells| cells.ends_with(cells::is_separator));
    let rest = match repeated {
        Some(cells) => format!("{cells}{number}{}", rest[kept.len()..].trim_start_matches(':')),
        None => rest.to_owned(),
    };
    // A lone letter or `1.` could be a slip in the first cell, unless a whole row follows.
    let places = rest.matches(|c| cells::is_bar(c) || ",;\t".contains(c)).count();
    let is_sure = match name.as_bytes() {
        [_] => cells::count(&rest) >= SIDE || places >= 3,
        [_, b'.'] => cells::count(&rest) == SIDE,
        _ => true,
    };
    is_sure.then(|| format!("{}{bare}{rest}", &line[..start]))
}

/// The length and the number of the label that starts this text.
fn label(text: &str) -> Option<(usize, u8)> {
    let word = ["row ", "row", "r"]
        .into_iter()
        .find(|word| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)));
    let from = word.map_or(0, str::len);
    let (length, number) = match text.as_bytes()[from..] {
        [digit @ b'0'..=b'9', ..] if word.is_some() => (from + 1, digit - b'0'),
        [digit @ b'0'..=b'9', b'.', ..] => (2, digit - b'0'),
        [letter, ..] => match letter.to_ascii_lowercase() {
            letter @ b'a'..=b'j' => (from + 1, (letter.min(b'i') - b'a') + 1),
            _ => return None,
        },
        [] => return None,
    };
    let rest = &text[length..];
    let colon = rest.strip_prefix(':').filter(|rest| rest.starts_with(cells::is_separator));
    rest.starts_with(cells::is_separator).then_some((length + usize::from(colon.is_some()), number))
}

/// Whether these cells, one from each row, run from 0 or 1 in order.
pub(super) fn count_rows<'r>(column: impl Iterator<Item = Option<&'r RawCell>> + Clone) -> bool {
    let number = |raw: Option<&RawCell>| match raw? {
        RawCell::Blank => Some(0),
        raw => raw.digits().only().map(|digit| usize::from(digit.get())),
    };
    [0, 1].into_iter().any(|first| column.clone().map(number).eq((first..first + SIDE).map(Some)))
}
