//! One line of a grid: plain cells, a spreadsheet's fields, or groups of pencil marks.

use super::damage::Damage;
use super::{cells, pencil};
use crate::board::{Cell, Digit, DigitSet, SIDE};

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
    fn of_char(character: char) -> Option<Self> {
        Some(cells::cell(character)?.map_or(Self::Blank, |digit| Self::Digits(DigitSet::of(digit))))
    }

    fn is_damaged(&self) -> bool {
        matches!(self, Self::Damaged(_))
    }
}

#[derive(Debug, Clone)]
pub(super) struct Row {
    pub line: usize,
    /// The line as it is written.
    pub text: String,
    /// Up to the last that is written.
    pub raw_cells: Vec<RawCell>,
    /// How many fields it has, if it is a spreadsheet's row.
    pub fields: Option<usize>,
}

impl Row {
    pub fn empty(line: usize) -> Self {
        Self { line, text: String::new(), raw_cells: Vec::new(), fields: Some(SIDE) }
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
    /// Nine of a character that draws borders and also stands for a blank.
    RuleOrRow(char),
    Row(Row),
    Text,
}

pub(super) fn shape(line: usize, text: &str) -> Shape {
    let text = without_comment(text);
    let trimmed = text.trim();
    if trimmed.chars().all(|c| ",;\"' \t".contains(c)) {
        let has_delimiter = text.contains([',', ';', '\t']);
        return if has_delimiter { Shape::EmptyFields } else { Shape::Blank };
    } else if let Some(border) = border(trimmed) {
        return border;
    } else if is_date(trimmed.trim_matches(cells::is_separator)) {
        return Shape::Text;
    }
    let delimited = fields(text);
    let is_sound =
        |(raw_cells, _): &(Vec<RawCell>, usize)| !raw_cells.iter().any(RawCell::is_damaged);
    let has_gaps = |(raw_cells, _): &(Vec<RawCell>, usize)| raw_cells.contains(&RawCell::Unwritten);
    let row = |raw_cells| Row { line, text: String::new(), raw_cells, fields: None };
    let of_fields =
        |(raw_cells, count)| Row { line, text: String::new(), raw_cells, fields: Some(count) };
    match delimited {
        Some(found) if is_sound(&found) || has_gaps(&found) => Some(of_fields(found)),
        _ => {
            groups(text).map(row).or(delimited.map(of_fields)).or_else(|| characters(text).map(row))
        }
    }
    .map_or(Shape::Text, Shape::Row)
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

/// A spreadsheet's row, and the number of its fields.
fn fields(text: &str) -> Option<(Vec<RawCell>, usize)> {
    let delimiter = [';', ',', '\t'].into_iter().find(|&delimiter| text.contains(delimiter))?;
    let raw = |(column, field): (usize, &str)| {
        let field = field.trim_matches([' ', '\t', '"', '\'', '[', ']', '{', '}', '(', ')']);
        // A column with gaps is often saved as decimals.
        let whole = field.strip_suffix(".0").filter(|whole| whole.len() == 1).unwrap_or(field);
        let mut characters = whole.chars();
        match (characters.next().map(RawCell::of_char), characters.next()) {
            (None, _) => RawCell::Unwritten,
            (Some(Some(raw)), None) => raw,
            _ if ["null", "None"].contains(&field) => RawCell::Blank,
            _ => RawCell::Damaged(Damage::not_a_cell(field).in_column(column)),
        }
    };
    let mut raw_cells: Vec<_> = (1..).zip(text.split(delimiter)).map(raw).collect();
    let count = raw_cells.len();
    while raw_cells.pop_if(|last| *last == RawCell::Unwritten).is_some() {}
    let damaged = raw_cells.iter().filter(|raw| raw.is_damaged()).count();
    let sound = raw_cells.iter().filter(|&raw| *raw != RawCell::Unwritten).count() - damaged;
    // "Puzzle,1,,,,,,," is a heading.
    let has_word = text.split(delimiter).any(|field| {
        field.len() > 2 && field.trim_start_matches('"').starts_with(char::is_alphabetic)
    });
    let is_slip = damaged <= 2 && count >= SIDE && (sound > damaged || sound > 0 && !has_word);
    (sound > 0 && damaged == 0 || is_slip).then_some((raw_cells, count))
}

/// Groups of digits, of which at least one is more than a plain cell.
fn groups(text: &str) -> Option<Vec<RawCell>> {
    const FEWEST_GROUPS: usize = 6;
    let words: Vec<_> = cells::words(text).filter(|(_, word)| *word != "+").collect();
    let raw = |&(start, word): &(usize, &str)| {
        let bare = word.trim_matches(['*', '#']);
        let entry = bare.strip_prefix(['u', 'U']).and_then(pencil::group).and_then(DigitSet::only);
        match (entry, pencil::group(bare).filter(|digits| !digits.is_empty())) {
            (Some(digit), _) => RawCell::Entry(digit),
            (_, Some(digits)) => RawCell::Digits(digits),
            _ if word.len() == 1 && word.chars().all(cells::is_cell) => RawCell::Blank,
            _ => {
                let damage =
                    Damage::found(word, "a cell is a blank or distinct digits from 1 to 9");
                // Only a row's worth of groups is ever reported by its column.
                let before = if words.len() <= Cell::COUNT { &text[..start] } else { "" };
                RawCell::Damaged(damage.in_column(1).after(before))
            }
        }
    };
    let numbers = words.iter().filter(|(_, word)| word.chars().any(cells::is_cell)).count();
    let letters = text.chars().filter(|&c| c.is_alphabetic() && !"uUxX".contains(c)).count();
    let has_group = words.iter().any(|(_, word)| word.len() > 1 && cells::has_digit(word));
    // Nine cells in all are a plain row, however they are spaced.
    let is_plain = words.len() < SIDE && cells::count(text) == SIDE;
    (numbers >= FEWEST_GROUPS && letters <= 2 && has_group && !is_plain)
        .then(|| words.iter().map(raw).collect())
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
        RawCell::of_char(character).unwrap_or_else(|| {
            RawCell::Damaged(Damage::not_a_cell(&character.to_string()).in_column(column))
        })
    };
    (sound == length && length > 0 || is_slip || is_lettered_grid)
        .then(|| symbols().map(raw).collect())
}
