//! Lines that follow one another as the rows of a small grid do, or those of a grid of letters.

use super::damage::Damage;
use super::lines::{Line, Lines};
use super::{Entry, ReadError, cells, litter};
use crate::board::{Game, SIDE};
use crate::sorting::SharedSort;

/// A line, split into the text of each place.
pub(super) struct Strip {
    pub line: Line,
    pub places: Vec<String>,
    /// Whether the places are a spreadsheet's fields, some of which may lie outside the grid.
    pub is_fields: bool,
    /// Whether a border or a blank line lies above it.
    pub is_parted: bool,
}

impl Strip {
    pub fn of(line: &Line) -> Self {
        let text = litter::cleared(&line.text);
        let (places, is_fields) = places(without_label(without_comment(&text)));
        Self { line: line.clone(), places, is_fields, is_parted: false }
    }

    pub fn written(&self) -> impl Iterator<Item = &str> + Clone {
        self.places.iter().map(String::as_str).filter(|place| !place.is_empty())
    }

    /// The places from its first that is written to its last.
    pub fn span(&self) -> Option<std::ops::Range<usize>> {
        let is_written = |place: &String| !place.is_empty();
        Some(
            self.places.iter().position(is_written)?..self.places.iter().rposition(is_written)? + 1,
        )
    }

    /// Whether it leaves some fields empty.
    pub fn is_sparse(&self) -> bool {
        self.is_fields && self.written().count() < self.places.len()
    }

    pub fn is_empty_row(&self) -> bool {
        self.places.len() > 1 && self.span().is_none()
    }
}

pub(super) fn without_comment(text: &str) -> &str {
    let start = text.find(" #").or_else(|| text.find(" //"));
    &text[..start.unwrap_or(text.len())]
}

/// Takes off `r1` or `Row 1:`, or a letter before a row of cells.
fn without_label(text: &str) -> &str {
    let start = text.trim_start_matches(' ');
    let word = ["Row ", "row ", "r", "R"].into_iter().find_map(|word| start.strip_prefix(word));
    let numbered = word.and_then(|rest| rest.strip_prefix(|c: char| c.is_ascii_digit()));
    let lettered = || {
        let rest = start.strip_prefix(|c: char| ('a'..='i').contains(&c.to_ascii_lowercase()))?;
        (!rest.contains(char::is_alphabetic)).then_some(rest)
    };
    let rest = numbered.or_else(lettered).filter(|rest| rest.starts_with(cells::is_separator));
    rest.map_or(text, |rest| rest.strip_prefix([':', ',', ';', '\t']).unwrap_or(rest))
}

fn places(text: &str) -> (Vec<String>, bool) {
    let split = |text: &str, is_delimiter: &dyn Fn(char) -> bool| {
        let bare = |field: &str| field.trim_matches(cells::is_separator).to_owned();
        Vec::from_iter(text.split(is_delimiter).map(bare))
    };
    let is_one_each = |places: &Vec<String>| {
        let is_several = |place: &String| place.contains(cells::is_separator);
        places.len() >= 4 && !places.iter().any(is_several)
    };
    let fields = split(text, &|c| ",;\t".contains(c));
    // A row that stops short has few fields, but an indented one is not split by its tabs.
    let is_short = fields.len() > 1 && fields.iter().all(|field| field.len() <= 1);
    if is_one_each(&fields) || is_short {
        return (fields, true);
    }
    let inside =
        text.trim().strip_prefix(cells::is_bar).and_then(|it| it.strip_suffix(cells::is_bar));
    let ruled = inside.map(|inside| split(inside, &cells::is_bar)).filter(is_one_each);
    // Bars around boxes have several cells between each two.
    if let Some(places) = ruled.filter(|places| places.iter().any(|place| place.len() <= 1)) {
        return (places, false);
    }
    let words = Vec::from_iter(cells::words(text).map(|(_, word)| word));
    let is_spaced = words.len() > 4 || words.len() == 4 && !is_in_pairs(&words);
    match is_spaced {
        true => (words.into_iter().map(String::from).collect(), false),
        false => (words.concat().chars().map(String::from).collect(), false),
    }
}

/// Whether four words are the boxes of a row of eight, and not four cells of pencil marks.
fn is_in_pairs(words: &[&str]) -> bool {
    words.iter().all(|word| word.len() == 2) && words.iter().any(|word| word.contains(['.', '0']))
}

/// Whether a line only draws, or else is a row whose blanks are dashes.
pub(super) fn is_border(text: &str) -> bool {
    let is_stroke = |c: char| "-=+~".contains(c) || cells::is_box_drawing(c) && !cells::is_bar(c);
    text.contains(is_stroke)
        && text.chars().all(|c| is_stroke(c) || cells::is_separator(c) || "*.".contains(c))
        && !text.contains(". ")
}

pub(super) struct Run {
    pub rows: Vec<Strip>,
    /// The lines after the first that it takes up.
    length: usize,
}

impl Run {
    /// At most so many rows from `first` on. A blank line ends them, unless it lies inside a square.
    pub fn gather(
        first: Strip,
        lines: &mut Lines,
        most: usize,
        is_row: impl Fn(&Strip) -> bool,
    ) -> Result<Self, ReadError> {
        let width = first.places.len().min(SIDE);
        let mut run = Self { rows: vec![first], length: 0 };
        let (mut is_after_blank, mut is_parted, mut before_blank) = (false, false, None);
        for skipped in 0..4 * most {
            let Some(line) = lines.peek(skipped)?.filter(|_| run.rows.len() < most) else {
                break;
            };
            let (strip, is_drawn) = (Strip::of(line), is_border(&litter::cleared(&line.text)));
            // Dashes are blanks only in a grid that writes its blanks so.
            let has_dashes = || run.rows.iter().any(|row| row.written().any(|place| place == "-"));
            if is_row(&strip) && (!is_drawn || strip.places.len() == width && has_dashes()) {
                run.rows.push(Strip { is_parted, ..strip });
                (run.length, is_after_blank, is_parted) = (skipped + 1, false, false);
            } else if is_drawn {
                is_parted = true;
            } else if line.is_blank() && !is_after_blank && run.rows.len() < width {
                before_blank.get_or_insert((run.rows.len(), run.length));
                (is_after_blank, is_parted) = (true, true);
            } else {
                break;
            }
        }
        let is_square = run.rows.len() == width && run.rows[width - 1].places.len() == width;
        if let Some((count, length)) = before_blank.filter(|_| !is_square) {
            run.rows.truncate(count);
            run.length = length;
        }
        Ok(run)
    }

    /// Takes its lines out of the input.
    pub fn take_from(&self, lines: &mut Lines) -> Result<(), ReadError> {
        (0..self.length).try_for_each(|_| lines.take().map(drop))
    }
}

/// The middle one of some widths, of which there is at least one.
pub(super) fn usual(widths: impl Iterator<Item = usize>) -> usize {
    let mut widths = Vec::from_iter(widths);
    widths.order_by_key(|&width| width);
    widths[widths.len() / 2]
}

/// The record that these rows make, with the line of any damage.
pub(super) fn entry(rows: &[Strip], game: Result<Game, (usize, Damage)>) -> Entry {
    let game = game.map_err(|(line, damage)| damage.at(line));
    Entry::new(rows[0].line.number, game).quoting(rows.iter().map(|row| &*row.line.text))
}
