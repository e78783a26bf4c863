use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::board::{Cell, Digit};

/// Where a player has gone wrong.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Mistake {
    pub cell: Cell,
    /// The digit that was entered, or struck out.
    pub digit: Digit,
    pub kind: MistakeKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum MistakeKind {
    WrongEntry,
    /// The cell's true digit is missing from its pencil marks.
    StruckOut,
}
