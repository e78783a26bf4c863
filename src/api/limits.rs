//! What one request may ask for. The commands allow more.

use super::{Admit, Denial};
use crate::board::Puzzle;
use crate::techniques::Techniques;
use crate::trace::Status;

pub(crate) const LARGEST_BODY: usize = 2 << 20;
pub(super) const MOST_PUZZLES: usize = 20_000;
pub(super) const MOST_SHEETS: usize = 120;
pub(super) const MOST_GENERATED: usize = 12;
pub(super) const MOST_STEPS: usize = 30_000;
pub(super) const MOST_SE_WORK: u64 = 500;

/// The value that was asked for, or else the most that is allowed.
pub(super) fn capped<T: Ord + Copy + std::fmt::Display>(
    name: &str,
    asked: Option<T>,
    most: T,
) -> Result<T, Denial> {
    match asked {
        Some(asked) if asked > most => Err(Denial::unusable(format!(
            "{name} may be at most {most} here; the command allows more"
        ))),
        _ => Ok(asked.unwrap_or(most)),
    }
}

/// Forecasts a request's work from its puzzles' grades, in units of about one easy grade.
pub(super) struct Budget<'a> {
    admit: Admit<'a>,
    spent: u64,
}

impl<'a> Budget<'a> {
    /// From here on a request counts as long.
    const QUICK: u64 = 5_000;
    const MOST: u64 = 3_000_000;

    pub fn new(admit: Admit<'a>) -> Self {
        Self { admit, spent: 0 }
    }

    /// Charges for grading a puzzle, and for going through it with each of these ladders.
    pub fn charge<'t>(
        &mut self,
        puzzle: &Puzzle,
        ladders: impl IntoIterator<Item = &'t Techniques>,
    ) -> Result<(), Denial> {
        let guesses = match crate::grade(puzzle) {
            Ok(grade) => grade.guesses,
            Err(fault) if fault.status == Status::TooCostly => Self::MOST / 4,
            Err(_) => 0,
        };
        // Patterns are sought at every guess, and take longer to find the more guesses there are.
        let walking = |ladder: &Techniques| match ladder.is_backtracking() {
            true => 10 * Self::QUICK,
            false => (50 + 40 * guesses.saturating_pow(2)).min(Self::MOST / 4),
        };
        self.spend(1 + guesses + ladders.into_iter().map(walking).sum::<u64>())
    }

    /// For work that no grade foretells.
    pub fn charge_as_long(&mut self) -> Result<(), Denial> {
        self.spend(Self::QUICK)
    }

    fn spend(&mut self, work: u64) -> Result<(), Denial> {
        let was_quick = self.spent < Self::QUICK;
        self.spent += work;
        match self.spent {
            Self::MOST.. => {
                Err(Denial::unusable("that is too much work for one request; use the command"))
            }
            Self::QUICK.. if was_quick => (self.admit)(),
            _ => Ok(()),
        }
    }
}
