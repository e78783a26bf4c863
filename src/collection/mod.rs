//! The records of a graded collection.

mod record;
mod repeats;
mod tally;

pub(crate) use record::{Extras, Origin};
pub use record::{Record, Usage};
pub(crate) use repeats::Repeats;
pub(crate) use tally::Tally;
