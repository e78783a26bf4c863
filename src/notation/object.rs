//! A JSON object as a record: anyone's, our own reports, and ipuz.

use std::fmt;
use std::sync::Arc;

use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::damage::{Damage, ONLY_CLASSIC};
use super::field::{self, ANSWER_NAMES, PUZZLE_NAMES};
use super::{Entry, ReadError, brackets, cells, limits, literal, pencil, table, variant};
use crate::board::{Candidate, Cell, DigitSet, Game, Marks, Puzzle};

/// An object's members in order, with their values unparsed, since a report's steps can be huge.
pub(super) struct Object<'t> {
    names: Vec<String>,
    values: Vec<&'t str>,
}

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Object { names: Vec::new(), values: Vec::new() })
    }
}

impl<'de> Visitor<'de> for Object<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = map.next_entry::<String, &RawValue>()? {
            if self.names.len() == limits::COLUMNS {
                return Err(de::Error::custom(limits::too_many("names", limits::COLUMNS)));
            }
            self.names.push(name);
            self.values.push(value.get());
        }
        Ok(self)
    }
}

/// The value of one member, if the text is an object that has it.
pub(super) fn member<'t>(text: &'t str, name: &str) -> Option<&'t str> {
    brackets::is_object(text).then(|| Object::parse(text)?.get(name))?
}

/// Reads an object whose opening brace is at this line, after this many bytes.
pub(super) fn entry(text: &str, line: usize, indent: usize) -> Entry {
    match serde_json::from_str::<Object>(text) {
        Ok(object) => object.entry(line),
        Err(error) => {
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            let lines_down = error.line().saturating_sub(1);
            let column = error.column().max(1) + if lines_down == 0 { indent } else { 0 };
            let damage = Damage::new(format!("is not valid JSON: {cause}")).in_column(column);
            Entry::new(line, Err(damage.at(line + lines_down)))
        }
    }
}

fn holds_grid(value: &str) -> bool {
    match brackets::is_group(value) {
        true => !brackets::is_object(value) && brackets::is_record_sized(value),
        false => value.len() < limits::LINE && field::is_grid_like(&literal::unquoted(value)),
    }
}

impl<'t> Object<'t> {
    pub fn parse(text: &'t str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn values(&self) -> impl Iterator<Item = &'t str> {
        self.values.iter().copied()
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|own| own.trim().eq_ignore_ascii_case(name))
    }

    fn get(&self, name: &str) -> Option<&'t str> {
        self.position(name)
            .map(|at| self.values[at])
            .filter(|&value| value != "null" && value != "\"\"")
    }

    fn is_ipuz(&self) -> bool {
        self.get("kind").is_some_and(|kind| kind.contains("ipuz.org") || kind.starts_with('['))
    }

    fn is_ours(&self) -> bool {
        self.position("status").is_some() && self.position("puzzle").is_some()
    }

    /// Whether it is a record for certain, and not a wrapper around a list of them.
    pub fn is_record(&self) -> bool {
        self.is_ipuz()
            || self.get("puzzle").map_or(self.is_ours(), |value| !brackets::is_object(value))
    }

    /// Which member is the puzzle.
    pub fn puzzle(&self) -> Option<usize> {
        if self.is_ipuz()
            || self.position("format_version").is_some()
            || self.position("candidates").is_some()
        {
            return self.position("puzzle");
        }
        let named = || PUZZLE_NAMES.iter().filter_map(|name| self.position(name));
        let is_unnamed_puzzle = |&at: &usize| {
            !field::is_among(&ANSWER_NAMES, &self.names[at])
                && holds_grid(self.values[at])
                && literal::grid(self.values[at]).is_ok_and(|grid| !cells::is_full(&grid))
        };
        let by_name = named().find(|&at| holds_grid(self.values[at]));
        by_name.or_else(|| (0..self.names.len()).find(is_unnamed_puzzle)).or_else(|| named().next())
    }

    /// The members that are carried through, with their names.
    pub fn carried(&self) -> impl Iterator<Item = (Arc<str>, &'t str)> {
        let own = [
            self.puzzle(),
            self.position("candidates")
                .filter(|&at| self.values[at] == "null" || self.marks().is_some()),
        ];
        let is_whole_document = self.is_ipuz() || self.position("format_version").is_some();
        let names = table::unique_names(&self.names, self.names.len());
        names.into_iter().zip(self.values()).enumerate().filter_map(move |(at, (name, value))| {
            let is_structure = is_whole_document && brackets::is_group(value);
            (!own.contains(&Some(at)) && !is_structure && value.len() <= limits::LINE)
                .then_some((name, value))
        })
    }

    fn entry(&self, line: usize) -> Entry {
        let at_line = |damage: Damage| -> ReadError { damage.at(line) };
        let text = |value| if value == "null" { String::new() } else { literal::unquoted(value) };
        let is_key = |value: &&str| holds_grid(value);
        let answer = ANSWER_NAMES.iter().filter_map(|name| self.get(name)).find(is_key);
        Entry {
            answer: answer.map(|key| literal::grid(key).and_then(field::solution).map_err(at_line)),
            fields: self.carried().map(|(name, value)| (name, text(value))).collect(),
            ..Entry::new(line, self.game().map_err(at_line))
        }
    }

    fn marks(&self) -> Option<Result<Marks, Damage>> {
        let is_sukaku = |value: &&str| {
            value.starts_with('"') && (Candidate::COUNT / 2..limits::LINE).contains(&value.len())
        };
        let text = literal::unquoted(self.get("candidates").filter(is_sukaku)?);
        Some(pencil::sukaku(&cells::plain(&text)).map_err(Damage::within_value))
    }

    fn game(&self) -> Result<Game, Damage> {
        self.check_rules()?;
        let missing = || Damage::new("has an object with no puzzle; a record has a \"puzzle\"");
        let mut game = literal::game(self.values[self.puzzle().ok_or_else(missing)?])?;
        if let Some(marks) = self.marks().transpose()? {
            game.puzzle = Puzzle::with_candidates(*game.puzzle.givens(), Some(marks));
        }
        if let Some(start) = self.get("start").and_then(Object::parse)
            && let Some(position) = start.get("position")
        {
            game.enter_all(&literal::grid(position)?)?;
            game.marks = start.marks().transpose()?;
        }
        if let Some(saved) =
            self.get("saved").filter(|saved| self.is_ipuz() && saved.starts_with('['))
        {
            resume(&mut game, saved)?;
        }
        Ok(game)
    }

    fn check_rules(&self) -> Result<(), Damage> {
        let mut members = self.names.iter().zip(self.values());
        if let Some(name) = members.find_map(|(name, value)| variant::in_field(name, value)) {
            return Err(Damage::variant(name));
        }
        match self.get("kind").filter(|_| self.is_ipuz()) {
            Some(kind) if !kind.to_ascii_lowercase().contains("sudoku") => {
                let name = kind.rsplit('/').next().unwrap_or(kind);
                let name = name.split(['#', '"']).next().unwrap_or(name);
                Err(Damage::found(name, ONLY_CLASSIC))
            }
            _ => Ok(()),
        }
    }
}

/// Applies ipuz's `saved`, in which a list or a string of several digits is pencil marks.
fn resume(game: &mut Game, saved: &str) -> Result<(), Damage> {
    if saved.len() > limits::LINE {
        return Err(Damage::found(saved, "saved progress has 81 cells"));
    }
    for (cell, item) in Cell::all().zip(literal::cell_items(saved)?) {
        if item.starts_with('[') {
            let digits = brackets::inside(&item).map(literal::digit).filter_map(Result::transpose);
            game.note(cell, digits.collect::<Result<DigitSet, _>>()?);
        } else if let Some(digits) =
            pencil::group(&literal::unquoted(&item)).filter(|d| d.len() > 1)
        {
            game.note(cell, digits);
        } else if let Some(digit) = literal::digit(&item)? {
            game.enter(Candidate::new(cell, digit))?;
        }
    }
    Ok(())
}
