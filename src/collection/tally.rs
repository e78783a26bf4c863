//! Counts a collection's records by level, tier and status.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Record;
use crate::trace::{Level, Status, Tier};

/// How many records there are of each kind.
#[derive(Default, Serialize)]
pub(crate) struct Tally {
    pub total: usize,
    pub levels: [usize; Level::ALL.len()],
    pub tiers: [usize; Tier::ALL.len()],
    pub faults: BTreeMap<Status, usize>,
    repeats: usize,
    pub shared_solutions: usize,
    pub wrong_keys: usize,
}

impl Tally {
    pub fn add(&mut self, record: &Record) {
        self.total += 1;
        match &record.grade {
            Ok(grade) => self.levels[grade.level as usize] += 1,
            Err(fault) => *self.faults.entry(fault.status).or_default() += 1,
        }
        if let Some(estimate) = record.estimate {
            self.tiers[estimate.tier as usize] += 1;
        }
        self.shared_solutions += usize::from(record.same_solution_as.is_some());
        self.repeats += usize::from(record.duplicate_of.is_some());
        self.wrong_keys += usize::from(record.solution_matches == Some(false));
    }

    pub fn faulty(&self) -> usize {
        self.faults.values().sum()
    }
}
