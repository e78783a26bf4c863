//! Tells the form of an input from its first lines, and starts its reader.

use std::io::{Cursor, Read};

use super::encoding::transcoded;
use super::lines::{Line, Lines};
use super::signature::{self, Signature};
use super::{
    ReadError, Reader, Setting, StatedRules, brackets, cells, delimited, document, limits, litter,
    markup, text, workbook,
};

enum Structure {
    /// XML or HTML.
    Markup,
    /// JSON or source code.
    Brackets,
}

pub(super) fn open<'a>(
    mut input: impl Read + Send + 'a,
    told: StatedRules,
) -> Result<Reader<'a>, ReadError> {
    let mut head = Vec::new();
    input.by_ref().take(signature::LENGTH).read_to_end(&mut head).map_err(ReadError::of_io)?;
    let signature = signature::of(&head)?;
    // A terminal that has reported its end would wait for more if it were asked again.
    let rest = if (head.len() as u64) < signature::LENGTH { 0 } else { u64::MAX };
    let input = Cursor::new(head).chain(input.take(rest));
    match signature {
        Signature::Zip if signature::READS_WORKBOOKS => workbook::open(input, &told),
        Signature::Zip => Err(signature::refusal("a workbook or a zip archive")),
        Signature::Bytes => open_text(Lines::new(input), told),
        Signature::Utf16(encoding) => {
            let text = transcoded(Some(encoding), input).map_err(ReadError::of_io)?;
            open_text(Lines::new(text), told)
        }
    }
}

fn open_text(mut lines: Lines<'_>, told: StatedRules) -> Result<Reader<'_>, ReadError> {
    if lines.look_ahead()?.iter().all(Line::is_blank) && !lines.has_unseen_lines() {
        return Err(ReadError("it is empty, and holds no puzzle".into()));
    }
    let setting = Setting::new(told, lines.look_ahead()?);
    if let Some((titles, structure)) = structure(lines.look_ahead()?) {
        for _ in 0..titles {
            lines.take()?;
        }
        return match structure {
            Structure::Markup => markup::open(lines, setting.told),
            Structure::Brackets => document::open(lines, setting),
        };
    }
    lines.expect_short()?;
    match delimited::recognise(lines.look_ahead()?)? {
        Some((delimiter, table)) => Ok(delimited::open(lines, delimiter, table, setting)),
        None => text::open(lines, setting),
    }
}

/// The structure that starts before any puzzle does, and the number of lines above it.
fn structure(lines: &[Line]) -> Option<(usize, Structure)> {
    for (index, line) in lines.iter().enumerate() {
        let start = line.text.trim();
        if start.starts_with('#')
            || start.starts_with("<!--") && start.find("-->") == Some(start.len() - 3)
        {
            continue;
        } else if opens_tag(start) {
            return Some((index, Structure::Markup));
        } else if opens_brackets(start) {
            return Some((index, Structure::Brackets));
        } else if start.len() > limits::LINE || text::holds_cells(&litter::cleared(start)) {
            break;
        }
    }
    None
}

fn opens_tag(line: &str) -> bool {
    let Some(tag) = line.strip_prefix('<') else { return false };
    tag.starts_with(['?', '!'])
        || tag.starts_with(|first: char| first.is_ascii_alphabetic())
            && (line.ends_with('>') || !line.contains('>') || line.contains("data="))
}

fn opens_brackets(line: &str) -> bool {
    // A call such as `array(` may be wrapped around it.
    let is_name = |name: &str| name.chars().all(|c| c.is_ascii_alphabetic() || "._".contains(c));
    let called = line.split_once('(').filter(|(name, _)| is_name(name));
    if line.starts_with("ipuz(")
        || opens_literal(line)
        || called.is_some_and(|(_, value)| opens_literal(value))
    {
        return true;
    }
    let Some((name, value)) = line.split_once('=') else { return false };
    // A declaration such as `new int[9][9]` has a few brackets before the literal's own.
    let mut openings = value.match_indices(['[', '{']).take(4);
    cells::count(name) < brackets::RECORD_WEIGHT
        && openings.any(|(at, _)| opens_literal(&value[at..]))
}

/// Whether a bracket opens data, and not a section, a label or one row of a grid.
fn opens_literal(text: &str) -> bool {
    let Some(inside) = text.strip_prefix(['[', '{']).map(str::trim_start) else { return false };
    if inside.is_empty() || inside.starts_with(['[', '{', '(', '/']) || brackets::is_object(text) {
        return true;
    }
    let starts_with_cell = inside.starts_with(|c: char| c.is_ascii_digit() || "\"'".contains(c))
        || ["null", "None", "nan", "-1", "vec!"].iter().any(|word| inside.starts_with(word));
    let group = inside.split_once([']', '}']);
    starts_with_cell && group.is_none_or(|(group, _)| brackets::is_record_sized(group))
}
