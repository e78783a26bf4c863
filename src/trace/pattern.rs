//! The names that a technique gives to the parts of its pattern, for its wording to use.

use std::borrow::Cow;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseSet};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Pattern(BTreeMap<Cow<'static, str>, Part>);

impl Pattern {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn insert(&mut self, name: &'static str, part: impl Into<Part>) {
        self.0.insert(name.into(), part.into());
    }
}

/// A cell, digit, house or candidate, or a list of parts.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a part of a pattern is a cell, digit, house, candidate or list")]
pub(crate) enum Part {
    Cell(Cell),
    Digit(Digit),
    House(House),
    List(Vec<Part>),
    Candidate(Candidate),
}

macro_rules! parts_from {
    ($($single:ident),*; $($set:ty),*) => {
        $(impl From<$single> for Part {
            fn from(part: $single) -> Self {
                Self::$single(part)
            }
        })*
        $(impl From<$set> for Part {
            fn from(set: $set) -> Self {
                Self::List(set.iter().map(Self::from).collect())
            }
        })*
    };
}
parts_from!(Cell, Digit, House, Candidate; CellSet, DigitSet, HouseSet);

impl<T: Into<Part>> From<Vec<T>> for Part {
    fn from(parts: Vec<T>) -> Self {
        Self::List(parts.into_iter().map(T::into).collect())
    }
}
