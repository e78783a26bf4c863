//! XML and HTML: OpenSudoku's `<game data="…"/>` and its kin, tables, and our own pages.

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::codes::opensudoku;
use super::damage::Damage;
use super::html::Table;
use super::lines::{Line, Lines};
use super::{
    Entry, ReadError, Reader, StatedRules, cells, field, limits, one_line, signature, variant,
};
use crate::board::Game;

/// The tags that HTML need not close, and that so are no sign of depth.
const LEFT_OPEN: [&str; 14] = [
    "td", "th", "tr", "p", "li", "br", "hr", "img", "input", "meta", "link", "col", "option", "wbr",
];
/// What a cell may show in place of text.
const PICTURES: [&str; 4] = ["img", "svg", "canvas", "select"];

pub(super) fn open(lines: Lines<'_>, told: StatedRules) -> Result<Reader<'static>, ReadError> {
    let Line { number, text } = lines.rest(limits::XML_OR_WORKBOOK)?;
    let games = Games { text: text.into_bytes(), line: number, ..Games::default() };
    Ok(Reader::new(Some(Vec::new()), games.map(move |entry| Ok(entry?.under(&told)))))
}

#[derive(Default)]
struct Games {
    text: Vec<u8>,
    at: usize,
    line: usize,
    depth: usize,
    table: Table,
    is_page: bool,
    has_entries: bool,
}

impl Games {
    /// The next piece of markup. It stops at the next `<`, so that a lost quote spoils one game.
    fn markup(&mut self) -> Option<(usize, String)> {
        let start = self.at + memchr::memchr(b'<', &self.text[self.at..])?;
        let rest = &self.text[start..];
        let end = match rest {
            [_, b'!', b'-', b'-', ..] => memchr::memmem::find(rest, b"-->"),
            [_, b'!', b'[', ..] => memchr::memmem::find(rest, b"]]>"),
            _ => memchr::memchr(b'<', &rest[1..]).map(|at| at + 1),
        };
        let markup = &rest[..end.unwrap_or(rest.len())];
        let lines = |text| memchr::memchr_iter(b'\n', text).count();
        let line = self.line + lines(&self.text[self.at..start]);
        (self.at, self.line) = (start + markup.len(), line + lines(markup));
        Some((line, String::from_utf8_lossy(markup).into_owned()))
    }

    fn read(&mut self) -> Result<Option<Entry>, ReadError> {
        while let Some((line, markup)) = self.markup() {
            let markup = cells::plain(&markup);
            let mut reader = quick_xml::Reader::from_str(&markup);
            reader.config_mut().allow_unmatched_ends = true;
            let event = reader.read_event();
            let text = markup.get(reader.buffer_position() as usize..).unwrap_or_default();
            let is_nested = |name: &str| !field::is_among(&LEFT_OPEN, name);
            let entry = match &event {
                Ok(Event::Start(tag) | Event::Empty(tag)) => {
                    let is_open = matches!(event, Ok(Event::Start(_)));
                    self.depth += usize::from(is_open && is_nested(tag.local_name().as_ref()));
                    self.start(tag, line)?
                }
                Ok(Event::End(tag)) => {
                    let name = tag.local_name();
                    self.depth = self.depth.saturating_sub(is_nested(name.as_ref()).into());
                    self.end(name.as_ref())
                }
                Err(_)
                    if markup.get(..5).is_some_and(|name| name.eq_ignore_ascii_case("<game")) =>
                {
                    let damage =
                        Damage::new("has a game whose tag is not closed; it ends with \"/>");
                    Some(Entry::new(line, Err(damage.at(line))))
                }
                _ => None,
            };
            self.table.add_text(if event.is_ok() { text } else { "" });
            if let Some(entry) = entry {
                self.has_entries = true;
                let is_quoted = entry.unread.is_some();
                return Ok(Some(if is_quoted { entry } else { entry.quoting([&*markup]) }));
            }
        }
        match self.end("table") {
            None if self.is_page && !self.has_entries => Err(ReadError(
                "it is a web page with no table of nine rows of nine cells; copy the grid from it"
                    .into(),
            )),
            last => {
                self.has_entries = true;
                Ok(last)
            }
        }
    }

    fn start(&mut self, tag: &BytesStart, line: usize) -> Result<Option<Entry>, ReadError> {
        let entry = |game: Result<Game, Damage>| Entry::new(line, game.map_err(|it| it.at(line)));
        let name = tag.local_name().as_ref().to_ascii_lowercase();
        self.is_page |= ["html", "table"].contains(&&*name);
        match &*name {
            _ if self.depth > limits::NESTING => return Err(limits::too_deep("tags")),
            "game" => return Ok(Some(entry(game(tag)))),
            "sudoku" if attribute(tag, "data").is_some() => return Ok(Some(entry(game(tag)))),
            "meta" if attribute(tag, "name").as_deref() == Some("whydoku-puzzle") => {
                let line = attribute(tag, "content").unwrap_or_default();
                return Ok(one_line::read(&line).map(|found| entry(found.game)));
            }
            "ksudoku" => return Err(signature::refusal("a game saved by KSudoku")),
            "svg" if !self.is_page => return Err(signature::refusal("a picture (SVG)")),
            "table" => return Ok(self.end("table")),
            "tr" => self.table.open_row(line),
            "td" | "th" => self.table.open_cell(),
            "input" => self.table.add_text(&attribute(tag, "value").unwrap_or_default()),
            _ if PICTURES.contains(&&*name) => self.table.add_text(&format!("<{name}>")),
            _ => {}
        }
        Ok(None)
    }

    fn end(&mut self, name: &str) -> Option<Entry> {
        if field::is_among(&["td", "th", "tr"], name) {
            self.table.close_cell();
        }
        name.eq_ignore_ascii_case("table").then(|| std::mem::take(&mut self.table).into_entry())?
    }
}

impl Iterator for Games {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

fn attributes<'t>(tag: &'t BytesStart) -> impl Iterator<Item = (&'t str, String)> {
    let mut all = tag.html_attributes();
    all.with_checks(false);
    all.map_while(Result::ok).filter_map(|attribute| {
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned();
        Some((attribute.key.0, value))
    })
}

fn attribute(tag: &BytesStart, wanted: &str) -> Option<String> {
    attributes(tag).find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| value)
}

fn game(tag: &BytesStart) -> Result<Game, Damage> {
    if let Some(name) = attributes(tag).find_map(|(name, value)| variant::in_field(name, &value)) {
        return Err(Damage::variant(&name));
    }
    let missing = || Damage::new("has a game with no data; it needs 81 digits");
    opensudoku::read(&attribute(tag, "data").ok_or_else(missing)?)
}
