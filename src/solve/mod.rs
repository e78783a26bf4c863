//! Walkthroughs, listings, hints, mistakes and repairs, all without words.

mod consequences;
mod diagnosis;
mod hint;
mod key_steps;
mod length;
mod listing;
mod options;
mod progress;
mod reasons;
mod repairs;
mod walkthrough;
mod way;

pub(crate) use diagnosis::diagnose;
pub(crate) use hint::{conceal, focus, hint, without_marks};
pub(crate) use key_steps::hardest;
pub(crate) use length::statements;
pub(crate) use listing::listing;
pub(crate) use options::{DEFAULT_MAX_STEPS, DEFAULT_SE_LIMIT, MOST_STEPS};
pub use options::{ExplainError, ExplainOptions};
pub(crate) use progress::start;
pub(crate) use walkthrough::{narrow, walkthrough};
pub(crate) use way::way;
