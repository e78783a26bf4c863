//! The options of a request in JSON, taken one by one by their names.

use std::fmt::Display;
use std::str::FromStr;

use data_encoding::BASE64;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{Error, Format, Input};
use crate::board::{Puzzle, Side};
use crate::notation::StatedRules;

pub(super) struct Options {
    left: Map<String, Value>,
    /// The names that were asked for, to tell whoever gives another.
    known: Vec<&'static str>,
    /// What `size` and `rules` say of the puzzles.
    told: StatedRules,
}

fn bad(name: &str, cause: impl Display) -> Error {
    Error::BadRequest(format!("{name}: {cause}"))
}

/// A value as the command line would have it.
fn spelling(value: Value) -> String {
    match value {
        Value::String(text) => text,
        Value::Array(items) => items.into_iter().map(spelling).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

impl Options {
    pub fn parse(json: &[u8]) -> Result<Self, Error> {
        if !json.trim_ascii_start().starts_with(b"{") {
            return Err(Error::BadRequest("the request must be a JSON object".into()));
        }
        let mut json = serde_json::Deserializer::from_slice(json);
        let damaged = |error: &dyn Display| {
            Error::BadRequest(format!("the request is not valid JSON: {error}"))
        };
        let left = serde_path_to_error::deserialize(&mut json).map_err(|error| damaged(&error))?;
        json.end().map_err(|error| damaged(&error))?;
        Ok(Self { left, known: Vec::new(), told: StatedRules::default() })
    }

    /// A name may be spelled with hyphens, and null stands for no value.
    fn take(&mut self, name: &'static str) -> Option<Value> {
        self.known.push(name);
        let value = self.left.remove(name).or_else(|| self.left.remove(&name.replace('_', "-")));
        value.filter(|value| !value.is_null())
    }

    /// `expected` says what it must be, in place of the name of a type.
    fn typed<T: DeserializeOwned>(
        &mut self,
        name: &'static str,
        expected: &str,
    ) -> Result<Option<T>, Error> {
        let refuse = |_| bad(name, format_args!("invalid type or value; it must be {expected}"));
        self.take(name).map(serde_json::from_value).transpose().map_err(refuse)
    }

    pub fn text(&mut self, name: &'static str) -> Result<Option<String>, Error> {
        self.typed(name, "a string")
    }

    pub fn number<T: DeserializeOwned>(&mut self, name: &'static str) -> Result<Option<T>, Error> {
        self.typed(name, "a whole number, 0 or more")
    }

    pub fn positive<T: DeserializeOwned>(
        &mut self,
        name: &'static str,
    ) -> Result<Option<T>, Error> {
        self.typed(name, "a whole number, 1 or more")
    }

    pub fn flag(&mut self, name: &'static str) -> Result<bool, Error> {
        Ok(self.typed(name, "true or false")? == Some(true))
    }

    /// An option that is spelled as on the command line.
    pub fn spelled<T: FromStr<Err: Display>>(
        &mut self,
        name: &'static str,
    ) -> Result<Option<T>, Error> {
        self.take(name)
            .map(|value| spelling(value).parse())
            .transpose()
            .map_err(|error| bad(name, error))
    }

    /// Several such, as an array or with commas between.
    pub fn list<T: FromStr<Err: Display>>(&mut self, name: &'static str) -> Result<Vec<T>, Error> {
        let text = self.take(name).map(spelling);
        let items = text.iter().flat_map(|text| text.split_terminator(','));
        items.map(|item| item.parse().map_err(|error| bad(name, error))).collect()
    }

    /// One of these, by default JSON if that is among them.
    pub fn format(&mut self, formats: &[Format]) -> Result<Option<Format>, Error> {
        let Some(name) = self.text("format")? else {
            return Ok(formats.contains(&Format::Json).then_some(Format::Json));
        };
        Format::among(formats, &name).map(Some).ok_or_else(|| {
            let names: Vec<_> = formats.iter().map(|format| format.name()).collect();
            bad("format", format_args!("{name:?} is not one of {}", names.join(", ")))
        })
    }

    /// The input, which is text in `puzzle`, under any `size` and `rules`.
    pub fn puzzles(&mut self) -> Result<Input, Error> {
        let text = self.typed("puzzle", "a string, with one puzzle a line if there are several")?;
        let size = self.spelled::<Side>("size")?.map(StatedRules::from).unwrap_or_default();
        let rules: StatedRules = self.spelled("rules")?.unwrap_or_default();
        self.told = size.and(&rules).map_err(|error| bad("rules", error))?;
        Ok(self.input("puzzle", text)?.with_rules(self.told.clone()))
    }

    /// The puzzle in `givens`, under the same rules as the [`puzzles`](Self::puzzles).
    pub fn givens(&mut self) -> Result<Option<Puzzle>, Error> {
        let text = self.take("givens").map(spelling);
        let game = text.map(|text| self.told.read(&text)).transpose();
        Ok(game.map_err(|error| bad("givens", error))?.map(|game| game.puzzle))
    }

    /// The input, which is text or an object in `report`.
    pub fn reports(&mut self) -> Result<Input, Error> {
        let text = self.take("report").map(spelling);
        self.input("report", text)
    }

    /// In place of the text, `file` may have a file's bytes in base 64.
    fn input(&mut self, name: &str, text: Option<String>) -> Result<Input, Error> {
        let input: Input = match (text, self.text("file")?) {
            (Some(text), None) => text.into(),
            (None, Some(file)) => {
                BASE64.decode(file.as_bytes()).map_err(|error| bad("file", error))?.into()
            }
            _ => {
                let others = self
                    .left
                    .keys()
                    .map(|other| format!("`{other}`"))
                    .collect::<Vec<_>>()
                    .join(", ");
                let others = if others.is_empty() { others } else { format!("; it has {others}") };
                return Err(Error::BadRequest(format!(
                    "the request needs either `{name}` or `file`{others}"
                )));
            }
        };
        // The name is repeated in every record and note.
        const LONGEST_SOURCE: usize = 4096;
        match self.text("source")? {
            Some(source) if source.len() > LONGEST_SOURCE => {
                Err(bad("source", format_args!("it may be at most {LONGEST_SOURCE} bytes")))
            }
            Some(source) => Ok(input.named(&source)),
            None => Ok(input),
        }
    }

    /// Fails if an option is left that no one has asked for.
    pub fn finish(mut self) -> Result<(), Error> {
        // The caller's context decides on threads, and the answer is the same for any number.
        self.left.remove("jobs");
        let Some(name) = self.left.keys().next() else { return Ok(()) };
        let known = self.known.join("`, `");
        Err(Error::BadRequest(format!("unknown field `{name}`, expected one of `{known}`")))
    }
}
