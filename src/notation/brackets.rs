//! The bracket structure that JSON and source code share. It is found without parsing what the
//! brackets hold, so that a syntax error spoils one record only.

use super::{ReadError, cells, limits};

/// More cells or commas than a row of any grid has, and fewer than a puzzle.
pub(super) const RECORD_WEIGHT: usize = 40;

pub(super) fn is_record_sized(text: &str) -> bool {
    text.chars().filter(|&c| cells::is_cell(c)).nth(RECORD_WEIGHT).is_some()
        || text.matches(',').nth(RECORD_WEIGHT).is_some()
}

pub(super) fn is_group(item: &str) -> bool {
    item.starts_with(['[', '{', '('])
}

pub(super) fn is_closed(group: &str) -> bool {
    group.ends_with([']', '}', ')'])
}

/// Whether a group is a JSON object, and not an array in braces.
pub(super) fn is_object(group: &str) -> bool {
    let Some(inside) = group.strip_prefix('{').map(str::trim_start) else { return false };
    let key = match inside.as_bytes().first() {
        Some(b'"' | b'\'') => string_end(inside.as_bytes(), 0),
        _ => inside.bytes().take_while(u8::is_ascii_alphabetic).count(),
    };
    inside.starts_with('}') || inside[key..].trim_start().starts_with(':')
}

/// The groups, strings and words directly inside a group.
pub(super) fn inside(group: &str) -> Items<'_> {
    items(&group[1..])
}

pub(super) fn items(text: &str) -> Items<'_> {
    Items { text, at: 0 }
}

/// Checks the nesting, and blanks the trailing commas and non-breaking spaces that JSON forbids.
pub(super) fn prepared(text: String) -> Result<String, ReadError> {
    const NON_BREAKING_SPACE: &[u8] = "\u{a0}".as_bytes();
    let mut bytes = text.into_bytes();
    let (mut from, mut depth, mut comma) = (0, 0_usize, None);
    loop {
        let Some((at, byte)) = marks(&bytes, from).next() else { break };
        from = if matches!(byte, b'"' | b'\'') { string_end(&bytes, at) } else { at + 1 };
        match byte {
            b'[' | b'{' | b'(' if depth == limits::NESTING => {
                return Err(limits::too_deep("brackets"));
            }
            b'[' | b'{' | b'(' => depth += 1,
            b']' | b'}' | b')' => {
                depth = depth.saturating_sub(1);
                if let Some(comma) = comma {
                    bytes[comma] = b' ';
                }
            }
            _ if bytes[at..].starts_with(NON_BREAKING_SPACE) => {
                bytes[at..][..NON_BREAKING_SPACE.len()].fill(b' ');
                continue;
            }
            _ => {}
        }
        comma = (byte == b',').then_some(at);
    }
    Ok(String::from_utf8(bytes).expect("only whole characters are replaced"))
}

/// Where the string that opens at `start` ends. One that is left open ends with its line.
fn string_end(bytes: &[u8], start: usize) -> usize {
    let mut at = start + 1;
    while let Some(found) =
        bytes.get(at..).and_then(|rest| memchr::memchr3(bytes[start], b'\\', b'\n', rest))
    {
        at += found;
        match bytes[at] {
            b'\\' => at += 2,
            b'\n' => return at,
            _ => return at + 1,
        }
    }
    bytes.len()
}

/// Where the comment that opens at `start` ends, if one does.
fn comment_end(bytes: &[u8], start: usize) -> Option<usize> {
    let rest = &bytes[start..];
    let length = match rest {
        [b'#', ..] | [b'/', b'/', ..] => memchr::memchr(b'\n', rest),
        [b'/', b'*', ..] => memchr::memmem::find(rest, b"*/").map(|at| at + 2),
        _ => return None,
    };
    Some(start + length.unwrap_or(rest.len()))
}

/// The bytes outside strings, comments and white space. A string shows as its opening quote.
fn marks(bytes: &[u8], mut at: usize) -> impl Iterator<Item = (usize, u8)> {
    std::iter::from_fn(move || {
        loop {
            let (start, byte) = (at, *bytes.get(at)?);
            if let Some(end) = comment_end(bytes, at) {
                at = end;
                continue;
            }
            at = if matches!(byte, b'"' | b'\'') { string_end(bytes, at) } else { at + 1 };
            if !byte.is_ascii_whitespace() {
                return Some((start, byte));
            }
        }
    })
}

#[derive(Clone)]
pub(super) struct Items<'t> {
    text: &'t str,
    at: usize,
}

impl Items<'_> {
    fn group_end(&self, start: usize) -> usize {
        let is_object = is_object(&self.text[start..]);
        let (mut depth, mut previous) = (0_usize, b':');
        for (at, byte) in marks(self.text.as_bytes(), start) {
            match byte {
                // The next record has begun, so this one has lost its closing brace.
                b'{' if is_object && depth == 1 && previous != b':' => return at,
                b'[' | b'{' | b'(' => depth += 1,
                b']' | b'}' | b')' if depth == 1 => return at + 1,
                b']' | b'}' | b')' => depth -= 1,
                _ => {}
            }
            previous = byte;
        }
        self.text.len()
    }
}

impl<'t> Iterator for Items<'t> {
    type Item = &'t str;

    fn next(&mut self) -> Option<&'t str> {
        let bytes = self.text.as_bytes();
        let (start, byte) = marks(bytes, self.at).find(|(_, byte)| !b",]})".contains(byte))?;
        let is_in_word =
            |byte: &&u8| !byte.is_ascii_whitespace() && !b",[]{}()\"';=".contains(byte);
        self.at = match byte {
            b'[' | b'{' | b'(' => self.group_end(start),
            b'"' | b'\'' => string_end(bytes, start),
            _ => start + bytes[start..].iter().take_while(is_in_word).count().max(1),
        };
        Some(&self.text[start..self.at])
    }
}
