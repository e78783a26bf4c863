//! Counts a collection's records by level and status.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Record;
use crate::trace::{Level, Status};

/// How many records there are of each kind.
#[derive(Default, Serialize)]
pub(crate) struct Tally {
    pub total: usize,
    pub levels: [usize; Level::ALL.len()],
    pub faults: BTreeMap<Status, usize>,
    repeats: usize,
    pub wrong_keys: usize,
}

impl Tally {
    pub fn add(&mut self, record: &Record) {
        self.total += 1;
        match &record.grade {
            Ok(grade) => self.levels[grade.level as usize] += 1,
            Err(fault) => *self.faults.entry(fault.status).or_default() += 1,
        }
        self.repeats += usize::from(record.duplicate_of.is_some());
        self.wrong_keys += usize::from(record.solution_matches == Some(false));
    }

    pub fn faulty(&self) -> usize {
        self.faults.values().sum()
    }
}
