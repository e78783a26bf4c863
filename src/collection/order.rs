//! The orders that records can be put in.

use std::str::FromStr;

use super::Record;
use crate::board::ParseError;
use crate::sorting::SharedSort;
use crate::trace::{Estimate, Minutes};

/// What to sort records by. The easiest come first and the faulty last; ties go by the score, and
/// then keep their order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum SortKey {
    /// The guessing grade.
    Score,
    /// The minutes; then, by tier, the puzzles that have none.
    Minutes,
    /// The tier, and within it the minutes.
    Tier,
    /// The rating on the Sudoku Explainer scale; then the puzzles that have none.
    Se,
}

impl SortKey {
    pub(crate) const ALL: [Self; 4] = [Self::Score, Self::Minutes, Self::Tier, Self::Se];

    pub(crate) fn name(self) -> &'static str {
        ["score", "minutes", "tier", "se"][self as usize]
    }

    pub(crate) fn sort(self, records: &mut [Record]) {
        let score = |record: &Record| record.grade().map_or(f64::INFINITY, |grade| grade.score);
        let rank = |record: &Record| (record.grade().is_err(), self.rank(record));
        records.order_by(|a, b| rank(a).cmp(&rank(b)).then(score(a).total_cmp(&score(b))));
    }

    fn rank(self, record: &Record) -> Option<(u32, u32)> {
        let tenths = |minutes: Option<Minutes>| minutes.map_or(u32::MAX, Minutes::in_tenths);
        match (self, record.estimate) {
            (Self::Minutes, Some(Estimate { minutes: None, tier })) => {
                Some((u32::MAX, tier as u32))
            }
            (Self::Minutes, Some(Estimate { minutes, .. })) => Some((tenths(minutes), 0)),
            (Self::Tier, Some(Estimate { tier, minutes })) => Some((tier as u32, tenths(minutes))),
            (Self::Se, _) => {
                Some((record.ratings.map_or(u32::MAX, |it| it.se.in_tenths().into()), 0))
            }
            _ => None,
        }
    }
}

impl FromStr for SortKey {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        let key = Self::ALL.into_iter().find(|key| key.name().eq_ignore_ascii_case(name.trim()));
        key.ok_or_else(|| ParseError::new(name, "one of score, minutes, tier, se"))
    }
}
