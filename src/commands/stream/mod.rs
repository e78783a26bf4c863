//! What the jobs on many puzzles share: reading, working and writing a batch at a time.

mod batch;
mod closing;
mod documents;
mod listed;
mod records;
mod source;

pub(super) use batch::{Batch, in_batches};
pub(super) use closing::Closing;
pub(super) use documents::{Document, DocumentError, Documents};
pub(super) use listed::Listed;
pub(super) use records::RecordWriter;
pub(super) use source::{Picked, Source, game_of};
