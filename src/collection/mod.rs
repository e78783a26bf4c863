//! The records of a graded collection.

mod order;
mod own_level;
mod record;
mod repeats;
mod tally;

pub use order::SortKey;
pub(crate) use own_level::OwnLevel;
pub(crate) use record::{Extras, Origin};
pub use record::{Record, Usage};
pub(crate) use repeats::Repeats;
pub(crate) use tally::Tally;

/// Goes before the name of an input's column that is also one of ours.
pub(crate) const INPUT_PREFIX: &str = "input_";
