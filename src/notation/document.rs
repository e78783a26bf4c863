//! Finds the records in JSON, JSON Lines and source code.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use serde::de::IgnoredAny;

use super::damage::Damage;
use super::lines::{Line, Lines};
use super::members::Object;
use super::{
    Entry, ReadError, Reader, Setting, brackets, cell_object, cells, limits, literal, object,
    one_line, small, tagged,
};
use crate::board::SIDE;

/// How many lists and objects may be wrapped around a record. Each costs a pass over the text.
const MOST_WRAPPERS: usize = 6;

pub(super) fn open(mut lines: Lines<'_>, setting: Setting) -> Result<Reader<'_>, ReadError> {
    if is_json_lines(&mut lines)? {
        let read_line = move || lines.take().transpose();
        let entries = std::iter::from_fn(read_line).flat_map(move |line| {
            let (records, refusal) = match line.and_then(|line| Records::of_line(line, &setting)) {
                Ok(records) => (Some(records), None),
                Err(error) => (None, Some(Err(error))),
            };
            records.into_iter().flatten().map(Ok).chain(refusal)
        });
        return Ok(Reader::new(None, entries));
    }
    let records = Records::of_document(lines.rest(limits::DOCUMENT)?, &setting)?;
    Ok(Reader::new(Some(records.columns()?), records.map(Ok)))
}

fn is_json_lines(lines: &mut Lines) -> Result<bool, ReadError> {
    let has_more = lines.has_unseen_lines();
    let mut written = lines.look_ahead()?.iter().filter(|line| !line.is_blank());
    let is_value = |line: &Line| serde_json::from_str::<IgnoredAny>(&line.text).is_ok();
    Ok(match (written.next(), written.next()) {
        (Some(first), None) => has_more && is_value(first),
        (Some(first), Some(second)) => {
            let is_next_record = brackets::is_object(&first.text) && second.text.starts_with('{');
            is_value(first)
                || is_next_record
                    && is_value(second)
                    && !first.text.trim_end().ends_with(['[', ','])
        }
        _ => false,
    })
}

/// The positions that players have reached, by the `uid` of their records.
type Positions = HashMap<String, String>;

/// A text and the places of its records, which are read as they are asked for.
struct Records {
    text: String,
    /// An empty span stands where a list should have been closed.
    spans: std::vec::IntoIter<Range<usize>>,
    positions: Positions,
    setting: Setting,
    line: usize,
    /// The offset up to which `line` is counted, and that of the start of that line.
    counted: usize,
    line_start: usize,
}

impl Records {
    fn of_document(Line { number, text }: Line, setting: &Setting) -> Result<Self, ReadError> {
        let text = brackets::prepared(text)?;
        let mut search = Search { text: &text, spans: Vec::new(), positions: Positions::new() };
        search.code(brackets::items(&text), 0)?;
        let (spans, positions) = (search.spans.into_iter(), search.positions);
        Ok(Self {
            text,
            spans,
            positions,
            setting: setting.clone(),
            line: number,
            counted: 0,
            line_start: 0,
        })
    }

    /// A line of JSON Lines that is more than a remark is a record, even one that is not JSON.
    fn of_line(line: Line, setting: &Setting) -> Result<Self, ReadError> {
        let mut records = Self::of_document(line, setting)?;
        let text = records.text.trim();
        let is_remark = text.starts_with('#') || text.starts_with("//") || text.is_empty();
        if !is_remark && records.spans.len() == 0 {
            let start = cells::offset(&records.text, text);
            let whole = start..start + text.len();
            records.spans = vec![whole].into_iter();
        }
        Ok(records)
    }

    fn columns(&self) -> Result<Vec<Arc<str>>, ReadError> {
        let (mut columns, mut seen) = (Vec::new(), HashSet::new());
        let texts = self.spans.as_slice().iter().map(|span| &self.text[span.clone()]);
        for object in texts.filter_map(Object::parse) {
            columns
                .extend(object.carried().map(|(name, _)| name).filter(|n| seen.insert(n.clone())));
            if columns.len() > limits::COLUMNS {
                return Err(limits::too_many("names", limits::COLUMNS));
            }
        }
        Ok(columns)
    }
}

impl Iterator for Records {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let span = self.spans.next()?;
        for at in memchr::memchr_iter(b'\n', &self.text.as_bytes()[self.counted..span.start]) {
            self.line += 1;
            self.line_start = self.counted + at + 1;
        }
        self.counted = span.start;
        let (line, indent, text) = (self.line, span.start - self.line_start, &self.text[span]);
        if brackets::is_object(text) {
            let mut entry = object::entry(text, line, indent, &self.setting);
            let uid = entry.fields.iter().find(|(name, _)| &**name == "uid");
            if let Some(position) = uid.and_then(|(_, uid)| self.positions.get(uid)) {
                entry.amend(line, |game| {
                    game.enter_all(&literal::grid(position, game.entries.side())?)
                });
            }
            return Some(entry.quoting([text]));
        }
        let game = match text {
            "" => Err(Damage::new("ends inside a list; a closing bracket is missing")),
            _ => literal::game(text, self.setting.side).and_then(|it| self.setting.told.apply(it)),
        };
        Some(Entry::new(line, game.map_err(|damage| damage.at(line))).quoting([text]))
    }
}

struct Search<'t> {
    text: &'t str,
    spans: Vec<Range<usize>>,
    positions: Positions,
}

/// Whether a group's items are records, and not the rows or cells of one.
pub(super) fn is_list(group: &str) -> bool {
    let items = || brackets::inside(group).take(limits::LOOK_AHEAD);
    let is_cell = |item: &str| item == "{}" || cell_object::is_cell(item);
    let is_row = |item: &str| {
        let cells = || brackets::inside(item).take(SIDE + 1);
        item.starts_with('[') && cells().count() <= SIDE && cells().any(is_cell)
    };
    brackets::is_group(group)
        && !brackets::is_object(group)
        && items().any(|item| match brackets::is_object(item) {
            true => !is_cell(item),
            false => brackets::is_record_sized(item) && !is_row(item) || is_small_grid(item),
        })
}

/// Whether an item is a puzzle with too few cells to be taken for one by its size.
fn is_small_grid(item: &str) -> bool {
    if item.starts_with('[') {
        let is_row = |row: &str| row.starts_with('[') && brackets::inside(row).count() >= 4;
        return brackets::inside(item).take(4).filter(|row| is_row(row)).count() == 4;
    }
    let word = item.trim_matches(['"', '\'']);
    tagged::is_tagged(word) || small::side_of(word).is_some()
}

impl<'t> Search<'t> {
    fn add(&mut self, record: &str) -> Result<(), ReadError> {
        if self.spans.len() == limits::RECORDS {
            return Err(limits::too_many("records in one document", limits::RECORDS));
        }
        let start = cells::offset(self.text, record);
        self.spans.push(start..start + record.len());
        Ok(())
    }

    /// Searches items of which most are a program's own.
    fn code(&mut self, items: brackets::Items<'t>, depth: usize) -> Result<(), ReadError> {
        const FEWEST_CELLS: usize = 16;
        for item in items {
            let is_data = match brackets::is_group(item) {
                true => {
                    let cells = item.chars().filter(|&c| c.is_ascii_digit() || ".,".contains(c));
                    brackets::is_object(item) && item != "{}"
                        || cells.take(FEWEST_CELLS).count() == FEWEST_CELLS
                }
                false => one_line::is_puzzle_like(item.trim_matches(['"', '\''])),
            };
            if is_data {
                self.value(item, depth)?;
            }
        }
        Ok(())
    }

    fn value(&mut self, item: &'t str, depth: usize) -> Result<(), ReadError> {
        if depth == MOST_WRAPPERS || !brackets::is_group(item) {
            self.add(item)
        } else if brackets::is_object(item) {
            self.object(item, depth)
        } else if item.starts_with('(') && is_list(item)
            || brackets::inside(item).take(limits::LOOK_AHEAD).any(|word| word == ";")
        {
            self.code(brackets::inside(item), depth + 1)
        } else if is_list(item) {
            let is_language = |word: &str| {
                word.starts_with(char::is_alphabetic)
                    && word != "null"
                    && !brackets::is_record_sized(word)
            };
            for record in brackets::inside(item).filter(|word| !is_language(word)) {
                self.value(record, depth + 1)?;
            }
            if brackets::is_closed(item) && !(item.starts_with('[') && item.ends_with('}')) {
                return Ok(());
            }
            self.add(&item[item.len()..])
        } else {
            self.add(item)
        }
    }

    /// LibreSudoku keeps each board's progress apart from it, under the same `uid`.
    fn note_games(&mut self, games: &str) {
        let games = games.starts_with('[').then(|| brackets::inside(games)).into_iter().flatten();
        for game in games.take(limits::RECORDS).filter_map(Object::parse) {
            if let (Some(uid), Some(position)) = (game.get("uid"), game.get("currentBoard")) {
                self.positions.insert(uid.to_owned(), position.to_owned());
            }
        }
    }

    /// An object is a record, unless it only wraps records.
    fn object(&mut self, item: &'t str, depth: usize) -> Result<(), ReadError> {
        let Some(object) = Object::parse(item).filter(|object| !object.is_record()) else {
            return self.add(item);
        };
        let has_own = object.puzzle().is_some_and(|at| {
            object
                .values()
                .nth(at)
                .is_some_and(|value| literal::game(value, object::likely_side(value)).is_ok())
        });
        let wraps = |value: &&str| {
            is_list(value) || brackets::is_object(value) && brackets::is_record_sized(value)
        };
        let wrapped: Vec<_> = object.values().filter(wraps).collect();
        if has_own || wrapped.is_empty() || object.wraps_variant() {
            return self.add(item);
        } else if let (Some(boards), Some(games)) = (object.get("boards"), object.get("savedGames"))
        {
            self.note_games(games);
            return self.value(boards, depth + 1);
        }
        wrapped.into_iter().try_for_each(|value| self.value(value, depth + 1))
    }
}
