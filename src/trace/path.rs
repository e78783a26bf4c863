//! Which of the many ways through a puzzle a walkthrough takes.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::board::ParseError;

/// How the steps of a walkthrough are chosen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum SolvePath {
    /// Looks ahead for the steps that leave least to read, within the puzzle's tier.
    #[default]
    Planned,
    /// Takes the first technique that applies, each time.
    Easiest,
    /// Looks ahead for as few steps as it can find, with any technique and short trials.
    Shortest,
}

impl SolvePath {
    pub(crate) const ALL: [Self; 3] = [Self::Planned, Self::Easiest, Self::Shortest];

    /// What reports and options call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Planned => "planned",
            Self::Easiest => "easiest",
            Self::Shortest => "shortest",
        }
    }
}

impl fmt::Display for SolvePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for SolvePath {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let path = Self::ALL.into_iter().find(|path| path.name().eq_ignore_ascii_case(text.trim()));
        path.ok_or(ParseError::rule("a path is planned, easiest or shortest"))
    }
}
