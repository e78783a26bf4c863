use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::board::ParseError;

/// How much guessing a puzzle needs from someone who knows only naked and hidden singles.
///
/// It is the same however the puzzle is turned, shuffled or relabelled.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Grade {
    /// The band that the score falls in.
    pub level: Level,
    /// From 0 up, to two decimals: below 4 with no guess, and at least 4 with one.
    pub score: f64,
    /// The wrong digits that must be supposed and refuted.
    pub guesses: u64,
    /// The cells that are filled in vain on the way.
    pub wasted: u64,
    /// The empty cells that are looked through between finds.
    pub scan: u64,
}

/// A band of scores, from easiest to hardest.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Below 1.5: no guess, and singles are everywhere.
    Beginner,
    /// From 1.5: no guess, but singles take some looking for.
    Easy,
    /// From 2.5: no guess, but singles are scarce.
    Medium,
    /// From 4: guessing, with little effort in all.
    Hard,
    /// From 6: guessing, with long wrong turns or long searches between finds.
    Expert,
    /// From 8: much guessing, often one guess inside another.
    Extreme,
}

impl Level {
    pub(crate) const ALL: [Self; 6] =
        [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    pub(crate) fn lowest_score(self) -> f64 {
        [0.0, 1.5, 2.5, 4.0, 6.0, 8.0][self as usize]
    }

    /// The lowest score of the next level.
    pub(crate) fn end_of_scores(self) -> f64 {
        Self::ALL.get(self as usize + 1).map_or(f64::INFINITY, |next| next.lowest_score())
    }

    /// Whether singles alone fail to solve a puzzle of this level.
    pub(crate) fn needs_guess(self) -> bool {
        self >= Self::Hard
    }

    pub(crate) fn of_score(score: f64) -> Self {
        Self::ALL.into_iter().rfind(|level| score >= level.lowest_score()).unwrap_or(Self::Beginner)
    }

    pub(crate) fn name(self) -> &'static str {
        ["beginner", "easy", "medium", "hard", "expert", "extreme"][self as usize]
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        const EXPECTED: &str = "one of beginner, easy, medium, hard, expert, extreme";
        let is_meant = |level: &Self| level.name().eq_ignore_ascii_case(name.trim());
        Self::ALL.into_iter().find(is_meant).ok_or_else(|| ParseError::new(name, EXPECTED))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
