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

    /// The groups of cells in the part named `sets`, which the board tells apart.
    pub fn sets(&self) -> Vec<CellSet> {
        let cell = |part: &Part| if let Part::Cell(cell) = part { Some(*cell) } else { None };
        let sets = self.0.get("sets").map_or(&[][..], Part::items);
        sets.iter().map(|set| set.items().iter().filter_map(cell).collect()).collect()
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

impl Part {
    fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }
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
