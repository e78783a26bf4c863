//! What forums, mail, Markdown and terminals leave on a pasted line.

use std::borrow::Cow;

use super::{cells, field};
use crate::board::SIDE;

const FORUM_TAGS: [&str; 10] =
    ["code", "pre", "quote", "color", "size", "font", "tt", "b", "i", "u"];

/// The line as it was meant, in plain characters.
pub(super) fn cleared(line: &str) -> Cow<'_, str> {
    // Most lines of a large file are bare digits, and a fold with no early exit is vectorised.
    if line.bytes().fold(true, |is_bare, byte| is_bare & matches!(byte, b'.'..=b'9')) {
        return line.into();
    }
    let line = cells::plain(line);
    let line = without_bold(&line).map_or(line, Cow::Owned);
    let is_quoted = line.trim_start().starts_with('>');
    if !is_quoted && memchr::memchr3(b'[', b'\\', ESCAPE as u8, line.as_bytes()).is_none() {
        return line;
    }
    let mut rest = if is_quoted { unquoted(&line) } else { &line };
    let mut clear = String::with_capacity(rest.len());
    while let Some(next) = rest.chars().next() {
        let skipped = litter_length(rest).unwrap_or_else(|| {
            clear.push(next);
            next.len_utf8()
        });
        rest = &rest[skipped..];
    }
    clear.into()
}

const ESCAPE: char = '\u{1b}';

/// A row of a Markdown table, less its `**`. Anywhere else those may be two blanks.
fn without_bold(line: &str) -> Option<String> {
    (line.contains("**") && line.matches('|').count() >= SIDE - 1).then(|| {
        let plain = line.split('|').map(|field| {
            let inside = field.trim().strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
            let bold = inside.filter(|word| !word.is_empty() && !word.contains('*'));
            bold.map_or_else(|| field.to_owned(), |word| format!(" {word} "))
        });
        Vec::from_iter(plain).join("|")
    })
}

/// Takes off a reply's `> `, and no more, since a space may be a blank.
fn unquoted(mut line: &str) -> &str {
    while let Some(rest) = line.trim_start().strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

/// The bytes in the tag, colour or escaping backslash that starts this text.
fn litter_length(text: &str) -> Option<usize> {
    const LONGEST_TAG: usize = 40;
    let through = |end: u8| text.bytes().take(LONGEST_TAG).position(|b| b == end).map(|at| at + 1);
    match text.as_bytes() {
        [b'\\', b'_' | b'*' | b'.' | b'-' | b'|', ..] => Some(1),
        [first, b'[', ..] if char::from(*first) == ESCAPE => through(b'm'),
        [b'[', ..] => through(b']').filter(|&length| {
            let name = text[1..length - 1].trim_start_matches('/').split('=').next();
            name.is_some_and(|name| field::is_among(&FORUM_TAGS, name))
        }),
        _ => None,
    }
}
