//! OpenSudoku's XML: `<game data="81 digits"/>`.

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::damage::Damage;
use super::lines::{Line, Lines};
use super::{Entry, ReadError, Reader, cells, limits, signature};
use crate::board::Game;

pub(super) fn open(lines: Lines<'_>) -> Result<Reader<'static>, ReadError> {
    let Line { number, text } = lines.rest(limits::XML_OR_WORKBOOK)?;
    let games = Games { text: text.into_bytes(), at: 0, line: number, depth: 0 };
    Ok(Reader::new(Some(Vec::new()), games))
}

struct Games {
    text: Vec<u8>,
    at: usize,
    line: usize,
    depth: usize,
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
            let event = quick_xml::Reader::from_str(&markup).read_event();
            if matches!(event, Ok(Event::Start(_))) {
                self.depth += 1;
            } else if markup.starts_with("</") {
                self.depth = self.depth.saturating_sub(1);
            }
            let game = match event {
                _ if self.depth > limits::NESTING => return Err(limits::too_deep("tags")),
                Ok(Event::Start(tag) | Event::Empty(tag)) if is_named(&tag, "game") => game(&tag),
                Ok(Event::Start(tag)) if is_named(&tag, "svg") => {
                    return Err(signature::refusal("a picture (SVG)"));
                }
                Ok(Event::Start(tag)) if is_named(&tag, "html") => {
                    return Err(signature::refusal("a web page"));
                }
                Err(_)
                    if markup.get(..5).is_some_and(|name| name.eq_ignore_ascii_case("<game")) =>
                {
                    Err(Damage::new("has a game whose tag is not closed; it ends with \"/>"))
                }
                _ => continue,
            };
            let entry = Entry::new(line, game.map_err(|damage| damage.at(line)));
            return Ok(Some(entry.quoting([&*markup])));
        }
        Ok(None)
    }
}

impl Iterator for Games {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

fn is_named(tag: &BytesStart, name: &str) -> bool {
    tag.local_name().as_ref().eq_ignore_ascii_case(name)
}

fn game(tag: &BytesStart) -> Result<Game, Damage> {
    let mut attributes = tag.attributes();
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    let data = attributes.find(|attribute| attribute.key.as_ref().eq_ignore_ascii_case("data"));
    let data = data.and_then(|data| data.normalized_value(XmlVersion::Implicit1_0).ok());
    let data = data.ok_or_else(|| Damage::new("has a game with no data; it needs 81 digits"))?;
    cells::grid(data.trim()).map(Game::from).map_err(Damage::within_value)
}
