//! Choosing puzzles by level, tier and minutes.

use std::fmt;

use super::Span;
use super::minutes::has_minutes;
use crate::trace::{Estimate, Grade, Level, Minutes, Tier};

/// Which puzzles are wanted. A puzzle must meet each part that is not empty.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Criteria {
    /// Any of these levels.
    pub levels: Vec<Level>,
    /// Any of these tiers.
    pub tiers: Vec<Tier>,
    /// A time within this. The tiers `forcing` and `guessing` have none.
    pub minutes: Option<Span<Minutes>>,
}

/// Why by the definitions no puzzle meets some [`Criteria`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Conflict {
    /// Singles solve the one, and do not solve the other.
    #[error(
        "no {0} puzzle has the tier {1}: the levels beginner, easy and medium go with the tiers \
         scanning and singles, and hard and above with the rest"
    )]
    LevelAndTier(Level, Tier),
    /// Minutes were asked of a tier that has none.
    #[error("the tier {0} has no minutes: they are estimated only up to the tier chains")]
    NoMinutes(Tier),
}

fn allows<T: PartialEq>(list: &[T], item: T) -> bool {
    list.is_empty() || list.contains(&item)
}

impl Criteria {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn needs_estimate(&self) -> bool {
        !self.tiers.is_empty() || self.minutes.is_some()
    }

    pub(crate) fn admits(&self, grade: &Grade, estimate: Option<Estimate>) -> bool {
        let fits = |Estimate { tier, minutes }| {
            allows(&self.tiers, tier)
                && self.minutes.is_none_or(|span| minutes.is_some_and(|time| span.contains(time)))
        };
        allows(&self.levels, grade.level) && (!self.needs_estimate() || estimate.is_some_and(fits))
    }

    /// Each level and tier that one puzzle could have and meet them, from the easiest.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (Level, Tier)> + '_ {
        let every = Tier::ALL.into_iter().flat_map(|tier| Level::ALL.map(|level| (level, tier)));
        every.filter(|&(level, tier)| {
            level.needs_guess() == tier.is_past_singles()
                && allows(&self.levels, level)
                && allows(&self.tiers, tier)
                && (self.minutes.is_none() || has_minutes(tier))
        })
    }

    pub(crate) fn check(&self) -> Result<(), Conflict> {
        let is_timed = |tier: &&Tier| self.minutes.is_none() || has_minutes(**tier);
        match (self.pairs().next(), self.levels.first(), self.tiers.iter().find(is_timed)) {
            (Some(_), ..) => Ok(()),
            (None, Some(&level), Some(&tier)) => Err(Conflict::LevelAndTier(level, tier)),
            _ => Err(Conflict::NoMinutes(self.tiers[0])),
        }
    }
}

/// As a list: "level easy or hard, tier singles, 8 to 12 minutes".
impl fmt::Display for Criteria {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let either = |kind, names: Vec<&str>| {
            (!names.is_empty()).then(|| format!("{kind} {}", names.join(" or ")))
        };
        let parts = [
            either("level", self.levels.iter().map(|level| level.name()).collect()),
            either("tier", self.tiers.iter().map(|tier| tier.name()).collect()),
            self.minutes.map(|span| format!("{span} minutes")),
        ];
        f.write_str(&parts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
}
