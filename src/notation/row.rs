//! One line of a grid: plain cells, a spreadsheet's fields, or groups of pencil marks.

use super::damage::{Damage, UNCALCULATED};
use super::labels::{self, Header};
use super::token::{self, RawCell};
use super::{cells, drawn};
use crate::board::{Cell, SIDE};

#[derive(Debug, Clone, Default)]
pub(super) struct Row {
    pub line: usize,
    /// The line as it is written.
    pub text: String,
    /// Up to the last that is written.
    pub raw_cells: Vec<RawCell>,
    /// How many fields it has, if it is a spreadsheet's row.
    pub fields: Option<usize>,
    /// Whether its first cell is for certain the row's label.
    pub has_label: bool,
    /// Whether its cells count from 0 or 1, as a header's do.
    pub may_be_header: bool,
    /// Whether it is bars with nothing between them.
    pub is_bare: bool,
}

impl Row {
    pub fn empty(line: usize) -> Self {
        Self { line, fields: Some(SIDE), ..Self::default() }
    }

    fn of(raw_cells: Vec<RawCell>) -> Self {
        Self { raw_cells, ..Self::default() }
    }

    /// The column of its first cell that is written.
    pub fn indent(&self) -> Option<usize> {
        self.raw_cells.iter().position(|raw| *raw != RawCell::Unwritten)
    }

    /// Whether it leaves blanks unwritten, as a spreadsheet does.
    pub fn is_sparse(&self) -> bool {
        self.fields.is_some()
            && self.raw_cells.iter().filter(|&raw| *raw != RawCell::Unwritten).count() < SIDE
            && !self.raw_cells.contains(&RawCell::Blank)
    }

    pub fn lacks_fields(&self) -> bool {
        self.is_sparse() && self.fields.is_some_and(|count| count < SIDE)
    }
}

pub(super) enum Shape {
    Blank,
    /// Delimiters with nothing between them.
    EmptyFields,
    Border,
    /// Letters that name the columns.
    Header,
    /// Nine of a character that draws borders and also stands for a blank.
    RuleOrRow(char),
    Row(Row),
    Text,
}

pub(super) fn shape(line: usize, text: &str) -> Shape {
    let text = without_comment(text);
    let (trimmed, header) = (text.trim(), labels::header(text));
    if let Some(raw_cells) = drawn::is_bare(text).then(|| drawn::row(text)).flatten() {
        return Shape::Row(Row { line, is_bare: true, ..Row::of(raw_cells) });
    } else if trimmed.chars().all(|c| ",;\"' \t".contains(c)) {
        let has_delimiter = text.contains([',', ';', '\t']);
        return if has_delimiter { Shape::EmptyFields } else { Shape::Blank };
    } else if let Some(border) = border(trimmed) {
        return border;
    } else if header == Some(Header::Lettered) {
        return Shape::Header;
    } else if is_date(trimmed.trim_matches(cells::is_separator)) || names_a_cell(text) {
        return Shape::Text;
    }
    let is_wide = |row: &Row| row.fields.unwrap_or(row.raw_cells.len()) >= SIDE - 1;
    let labelled = labels::as_numbers(text).and_then(|numbered| split(&numbered)).filter(is_wide);
    let has_label = labelled.is_some();
    let row = labelled.or_else(|| split(text));
    row.map_or(Shape::Text, |row| {
        Shape::Row(Row { line, has_label, may_be_header: header.is_some(), ..row })
    })
}

/// The cells of a line, by the surest sign of where each one is.
fn split(text: &str) -> Option<Row> {
    if let Some(raw_cells) = drawn::row(text) {
        return Some(Row::of(raw_cells));
    }
    let delimited = fields(text);
    let is_sure = |row: &Row| {
        !row.raw_cells.iter().any(RawCell::is_damaged)
            || row.raw_cells.contains(&RawCell::Unwritten)
    };
    match delimited {
        Some(row) if is_sure(&row) => Some(row),
        _ => groups(text).map(Row::of).or(delimited).or_else(|| characters(text).map(Row::of)),
    }
}

/// Whether it has a name such as `r2c13`, and so tells of a step.
fn names_a_cell(text: &str) -> bool {
    text.split(['r', 'R']).skip(1).any(|rest| {
        let column = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        column.len() < rest.len() && matches!(column.as_bytes(), [b'c' | b'C', b'1'..=b'9', ..])
    })
}

/// A `#` against a digit marks a cell, and one within a row is a spreadsheet's `#REF!`.
fn without_comment(text: &str) -> &str {
    let starts_comment = |&at: &usize| {
        !text[..at].ends_with(|c: char| c.is_ascii_digit())
            && !text[at + 1..].starts_with(|c: char| c.is_ascii_digit())
    };
    let hash = text.match_indices('#').map(|(at, _)| at).find(starts_comment);
    let row = &text[..hash.or_else(|| text.find("//")).unwrap_or(text.len())];
    if cells::count(row) >= SIDE { row } else { text }
}

fn border(text: &str) -> Option<Shape> {
    let is_drawing = |c: char| cells::is_separator(c) || "-+*_~.#".contains(c);
    if !text.chars().all(is_drawing) {
        return None;
    }
    let mut strokes = text.chars().filter(|&c| !cells::is_separator(c));
    let first = strokes.next();
    let is_uniform = strokes.all(|stroke| Some(stroke) == first);
    match first {
        Some('.') if is_uniform && !text.contains(['=', '─']) => None,
        Some(stroke) if is_uniform && cells::count(text) == SIDE => Some(Shape::RuleOrRow(stroke)),
        _ => Some(Shape::Border),
    }
}

/// A date above a grid is made of cells too.
fn is_date(text: &str) -> bool {
    let is_year =
        |part: &str| part.len() == 4 && part.parse().is_ok_and(|y| (1900..2100).contains(&y));
    let is_day = |part: &str| part.len() <= 2 && part.parse().is_ok_and(|d| (1..=31).contains(&d));
    let date = text.split([' ', 'T']).next().unwrap_or_default();
    let parts: Vec<_> = date.splitn(4, ['-', '.', '/']).collect();
    let [first, middle, last] = parts[..] else { return false };
    is_day(middle)
        && (is_year(first) && is_day(last) || is_day(first) && is_year(last))
        && (cells::count(text) != SIDE || text.contains('0'))
}

/// A spreadsheet's row.
fn fields(text: &str) -> Option<Row> {
    let delimiter = [';', ',', '\t'].into_iter().find(|&delimiter| text.contains(delimiter))?;
    let raw = |(column, field): (usize, &str)| match field
        .trim_matches([' ', '\t', '"', '\'', '[', ']', '{', '}', '(', ')'])
    {
        "" => RawCell::Unwritten,
        field => token::digit(field).map_or_else(
            || RawCell::Damaged(Damage::not_a_cell(field).in_column(column)),
            RawCell::of_digit,
        ),
    };
    let mut raw_cells: Vec<_> = (1..).zip(text.split(delimiter)).map(raw).collect();
    let count = raw_cells.len();
    while raw_cells.pop_if(|last| *last == RawCell::Unwritten).is_some() {}
    // A formula that has no value stands where a cell should, however many do.
    let damaged = raw_cells.iter().filter(|raw| raw.is_damaged()).count()
        - text.split(delimiter).filter(|field| *field == UNCALCULATED).count();
    let sound = raw_cells.iter().filter(|&raw| *raw != RawCell::Unwritten).count() - damaged;
    // "Puzzle,1,,,,,,," is a heading.
    let has_word = text.split(delimiter).any(|field| {
        field.len() > 2 && field.trim_start_matches('"').starts_with(char::is_alphabetic)
    });
    let is_slip = damaged <= 2 && count >= SIDE && (sound > damaged || sound > 0 && !has_word);
    (sound > 0 && damaged == 0 || is_slip)
        .then(|| Row { fields: Some(count), ..Row::of(raw_cells) })
}

/// Groups of digits, of which at least one is more than a plain cell.
fn groups(text: &str) -> Option<Vec<RawCell>> {
    const FEWEST_GROUPS: usize = 6;
    let words: Vec<_> = cells::words(text).filter(|(_, word)| *word != "+").collect();
    // Where blanks are written as characters, `5.` and `5x` are two cells that have run together.
    let is_blank = |word: &str| word.len() == 1 && word != "0" && token::digit(word) == Some(None);
    let has_blank = words.iter().any(|(_, word)| is_blank(word));
    let has_run_together = |word: &str| {
        has_blank && word.len() > 1 && word.contains(|c| !"0123456789*#uU".contains(c))
    };
    let sound = |word: &str| {
        let read = || token::digit(word).map(RawCell::of_digit).or_else(|| token::marks(word));
        (!has_run_together(word)).then(read)?
    };
    let raw = |&(start, word): &(usize, &str)| {
        sound(word).unwrap_or_else(|| {
            let damage = Damage::found(word, "a cell is a blank or distinct digits from 1 to 9");
            // Only a row's worth of groups is ever reported by its column.
            let before = if words.len() <= Cell::COUNT { &text[..start] } else { "" };
            RawCell::Damaged(damage.in_column(1).after(before))
        })
    };
    // Nine cells in all are a plain row, however they are spaced.
    let is_plain = words.len() < SIDE && cells::count(text) == SIDE;
    if words.len() < FEWEST_GROUPS || is_plain || words.iter().all(|(_, word)| word.len() == 1) {
        return None;
    }
    let raw_cells: Vec<_> = words.iter().map(raw).collect();
    let numbers = words.iter().filter(|(_, word)| word.chars().any(cells::is_cell)).count();
    let letters = text.chars().filter(|&c| c.is_alphabetic() && !"uUxX".contains(c)).count();
    let has_group = words.iter().any(|(_, word)| word.len() > 1 && cells::has_digit(word));
    let damaged = raw_cells.iter().filter(|raw| raw.is_damaged()).count();
    // Letters mark cells only among pencil marks, and `d1 d2 d3` names columns.
    let is_no_header = raw_cells.iter().any(|raw| raw.is_marks() || *raw == RawCell::Blank)
        || words.iter().all(|(_, word)| token::digit(word).is_some());
    let is_row = raw_cells.len() >= SIDE && damaged <= 1 && is_no_header;
    (is_row || numbers >= FEWEST_GROUPS && letters <= 2 && has_group).then_some(raw_cells)
}

/// One character for each cell.
fn characters(text: &str) -> Option<Vec<RawCell>> {
    let symbols = || (1..).zip(text.chars()).filter(|&(_, c)| !cells::is_separator(c) && c != '+');
    let (length, sound) = (symbols().count(), cells::count(text));
    let is_lettered_grid = [12, 16, 25].contains(&length)
        && sound * 3 >= length
        && symbols().all(|(_, c)| cells::is_cell(c) || ('A'..='P').contains(&c));
    // "No. 1234567" is a heading, but one stray character is a slip, as is a row's label.
    let is_slip = length - sound == 1 && sound >= SIDE - 2
        || length - sound == 2 && length == SIDE && !text.trim().starts_with(char::is_alphabetic)
        || sound > Cell::COUNT / 2 && sound * 4 >= length * 3;
    let raw = |(column, character): (usize, char)| {
        cells::cell(character).map(RawCell::of_digit).unwrap_or_else(|| {
            RawCell::Damaged(Damage::not_a_cell(&character.to_string()).in_column(column))
        })
    };
    (sound == length && length > 0 || is_slip || is_lettered_grid)
        .then(|| symbols().map(raw).collect())
}
