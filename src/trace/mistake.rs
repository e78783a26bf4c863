use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Step;
use crate::board::{Candidate, Cell, Digit, Geometry};

/// Where a player has gone wrong. A listing gives no reason for it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Mistake {
    /// Where.
    #[schemars(description = "")]
    pub cell: Cell,
    /// The digit that was entered, or struck out.
    pub digit: Digit,
    /// Which of the two.
    #[schemars(description = "")]
    pub kind: MistakeKind,
    /// The givens and right entries that hold the same digit in one of its houses.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clashes: Vec<Cell>,
    /// The wrong entry that it follows from, by singles. That one has the reason.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub follows_from: Option<Cell>,
    /// A proof from the givens and the right entries, where it has no plainer reason.
    #[serde(default)]
    pub why: Vec<Step>,
    /// What is wrong and why, for a person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

impl Mistake {
    pub(crate) fn new(Candidate { cell, digit }: Candidate, kind: MistakeKind) -> Self {
        Self {
            cell,
            digit,
            kind,
            clashes: Vec::new(),
            follows_from: None,
            why: Vec::new(),
            text: None,
        }
    }

    pub(crate) fn candidate(&self) -> Candidate {
        Candidate::new(self.cell, self.digit)
    }

    /// Whether this step's effects show it to be a mistake.
    pub(crate) fn is_shown_by(&self, step: &Step, geometry: &Geometry) -> bool {
        let named = self.candidate();
        match self.kind {
            MistakeKind::WrongEntry => step.rules_out(named, geometry),
            MistakeKind::StruckOut => step.place.contains(&named),
        }
    }
}

/// How a player has gone wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(description = "")]
#[non_exhaustive]
pub enum MistakeKind {
    #[expect(missing_docs, reason = "a comment would change the shape of the schema")]
    WrongEntry,
    /// The cell's true digit is missing from its pencil marks.
    StruckOut,
}
