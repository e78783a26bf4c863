//! The search with no deduction: the first empty cell, digits ascending, undoing at a dead end.

use super::{Halt, Log};
use crate::board::{Candidate, Constraint};

pub(super) fn search(log: &mut Log) -> Result<(), Halt> {
    while let Some(cell) = log.position().empty().first() {
        match log.position().candidates(cell).first() {
            Some(digit) => log.guess(Candidate::new(cell, digit))?,
            None => {
                log.contradiction(Constraint::cell(cell))?;
                log.backtrack()?;
            }
        }
    }
    Ok(())
}
