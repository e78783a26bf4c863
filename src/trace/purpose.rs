//! What a report was made for, and the fields that only one kind of report has.

use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::TechniqueId;
use crate::board::{House, ParseError};

/// What a report holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReportKind {
    /// A grade and the steps to the solution or to one cell; or else the player's mistakes.
    Walkthrough,
    /// Steps that all start from one position, whether or not its puzzle is sound.
    Listing,
    /// The steps to one more digit; or else the player's mistakes.
    Hint,
    /// Why the puzzle has no walkthrough or hint.
    Fault,
}

/// What a hint says beside its steps.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The hint in words.
    pub text: String,
    /// The technique to look for, if it reveals that much.
    pub technique: Option<TechniqueId>,
    /// The houses to look at.
    pub focus: Vec<House>,
    /// Whether the player has gone wrong, even if it does not say where.
    pub is_mistaken: bool,
    pub(crate) has_sound_puzzle: bool,
}

/// How much a hint gives away.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reveal {
    /// Where to look.
    Where = 1,
    /// Also for what.
    What,
    /// The steps themselves.
    #[default]
    All,
}

/// Reads 1, 2 or 3.
impl FromStr for Reveal {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_meant = |degree: &Self| text.parse() == Ok(*degree as u8);
        let degree = [Self::Where, Self::What, Self::All].into_iter().find(is_meant);
        degree.ok_or(ParseError::rule("reveal is 1 (where to look), 2 (and for what) or 3 (all)"))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(from = "PurposeFields", into = "PurposeFields")]
pub(crate) enum Purpose {
    Walkthrough,
    Listing { is_cut_short: bool },
    Hint(Hint),
}

// A purpose as JSON has it.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
pub(super) struct PurposeFields {
    /// The steps are not a walkthrough, but all that could be done next.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    listing: bool,
    /// In a listing: the search passed its limit, so more steps may be open.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    cut_short: bool,
    /// The steps are just a stretch of a solve, as in a hint, so there is no grade or solution.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    excerpt: bool,
    /// A hint in words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    /// The technique that a hint starts with, if it reveals that much.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    technique: Option<TechniqueId>,
    /// The houses that a hint says to look at.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    focus: Vec<House>,
    /// In a hint: whether the player has gone wrong, even if it does not say where.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mistaken: Option<bool>,
}

impl From<PurposeFields> for Purpose {
    fn from(fields: PurposeFields) -> Self {
        match fields {
            PurposeFields { listing: true, cut_short, .. } => {
                Self::Listing { is_cut_short: cut_short }
            }
            PurposeFields { excerpt: false, text: None, .. } => Self::Walkthrough,
            PurposeFields { excerpt, text, technique, focus, mistaken, .. } => Self::Hint(Hint {
                text: text.unwrap_or_default(),
                technique,
                focus,
                is_mistaken: mistaken == Some(true),
                has_sound_puzzle: excerpt,
            }),
        }
    }
}

impl From<Purpose> for PurposeFields {
    fn from(purpose: Purpose) -> Self {
        match purpose {
            Purpose::Walkthrough => Self::default(),
            Purpose::Listing { is_cut_short } => {
                Self { listing: true, cut_short: is_cut_short, ..Self::default() }
            }
            Purpose::Hint(Hint { text, technique, focus, is_mistaken, has_sound_puzzle }) => Self {
                excerpt: has_sound_puzzle,
                text: Some(text),
                technique,
                focus,
                mistaken: Some(is_mistaken),
                ..Self::default()
            },
        }
    }
}
