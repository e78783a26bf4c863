//! The inputs' own columns, as a page shows them.

use std::collections::HashMap;
use std::sync::Arc;

use super::table::is_our_column;
use crate::collection::{INPUT_PREFIX, OwnLevel, Record};

/// A file with all of these was written by `grade`.
const MARKS_OF_GRADING: [&str; 4] = ["score", "guesses", "wasted", "scan"];
/// An input may have one of these of its own, but `grade` writes both or neither.
const ESTIMATE: [&str; 2] = ["tier", "minutes"];

/// How many gradings have pushed a column aside, and the name that it had before.
fn unprefixed(column: &str) -> (usize, &str) {
    let bare = column.trim_start_matches(INPUT_PREFIX);
    ((column.len() - bare.len()) / INPUT_PREFIX.len(), bare)
}

/// Drops the fields that earlier gradings wrote, and gives the rest their first names back.
fn strip_gradings(fields: &mut Vec<(Arc<str>, String)>) {
    if !fields.iter().any(|(column, _)| column.ends_with(MARKS_OF_GRADING[2])) {
        return;
    }
    let columns: Vec<_> = fields.iter().map(|(column, _)| column.clone()).collect();
    let has_all = |depth, names: &[&str]| {
        names.iter().all(|&name| columns.iter().any(|column| unprefixed(column) == (depth, name)))
    };
    fields.retain_mut(|(column, _)| {
        let (depth, name) = unprefixed(column);
        if !is_our_column(name) {
            return true;
        }
        let is_ours = has_all(depth, &MARKS_OF_GRADING)
            && (!ESTIMATE.contains(&name) || has_all(depth, &ESTIMATE));
        if !is_ours && depth > 0 && has_all(depth - 1, &MARKS_OF_GRADING) {
            *column = name.into();
        }
        !is_ours
    });
}

/// The columns in the order that they turned up.
#[derive(Default)]
pub(super) struct OwnColumns {
    names: Vec<Arc<str>>,
    places: HashMap<Arc<str>, usize>,
}

impl OwnColumns {
    pub fn take_from(&mut self, record: &mut Record) {
        strip_gradings(&mut record.fields);
        for (column, _) in &record.fields {
            if !self.places.contains_key(column) {
                self.places.insert(column.clone(), self.names.len());
                self.names.push(column.clone());
            }
        }
    }

    pub fn len(&self) -> usize {
        self.names.len()
    }

    pub fn headings(&self) -> impl Iterator<Item = String> {
        let heading = |name: &Arc<str>| match is_our_column(name) {
            true => format!("{name} (yours)"),
            false => name.to_string(),
        };
        self.names.iter().map(heading)
    }

    /// The record's fields, each under its column.
    pub fn fields<'a>(&self, record: &'a Record) -> Vec<&'a str> {
        let mut fields = vec![""; self.names.len()];
        record.fields.iter().for_each(|(column, text)| fields[self.places[column]] = text);
        fields
    }

    /// The first column of levels that can be compared with ours, or else the first that cannot.
    pub fn level_column(&self, records: &[Record]) -> Option<LevelColumn> {
        let judge = |(place, name): (usize, &Arc<str>)| {
            let fields = records.iter().flat_map(|record| &record.fields);
            let mut texts = fields.filter(|(column, _)| column == name).map(|(_, text)| &**text);
            let is_compared = !texts.clone().any(OwnLevel::is_off_the_scale)
                && texts.any(|text| OwnLevel::of(text).is_some());
            LevelColumn { place, name: name.to_string(), is_compared }
        };
        let named = self.names.iter().enumerate().filter(|(_, name)| OwnLevel::is_column(name));
        named.map(judge).min_by_key(|column| !column.is_compared)
    }
}

#[derive(serde::Serialize)]
pub(super) struct LevelColumn {
    pub place: usize,
    name: String,
    pub is_compared: bool,
}
