//! The level that an input gives its own puzzle, and whether that is far from ours.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::Record;
use crate::trace::Level::{self, *};
use crate::trace::Tier::{self, *};

/// Levels that differ by this many are far apart.
const FAR: u8 = 2;

/// For each level: what publishers call it, and the tiers that they usually mean by that. The
/// numbers are those of a scale from 1 to 5.
const MEANINGS: [(Level, &[&str], RangeInclusive<Tier>); 6] = [
    (Beginner, &["beginner", "veryeasy", "novice", "trivial", "kids", "1"], Scanning..=Scanning),
    (Easy, &["easy", "simple", "gentle", "mild", "light", "2"], Scanning..=Singles),
    (
        Medium,
        &["medium", "moderate", "intermediate", "normal", "average", "3"],
        Singles..=Intersections,
    ),
    (
        Hard,
        &["hard", "difficult", "tough", "tricky", "challenging", "advanced", "4"],
        Intersections..=Patterns,
    ),
    (
        Expert,
        &["expert", "veryhard", "fiendish", "evil", "master", "diabolical", "5"],
        Patterns..=Guessing,
    ),
    (Extreme, &["extreme", "superfiendish", "insane", "nightmare"], Chains..=Guessing),
];

/// An input's own level.
#[derive(Clone, Copy)]
pub(crate) struct OwnLevel(&'static (Level, &'static [&'static str], RangeInclusive<Tier>));

impl OwnLevel {
    pub fn is_column(name: &str) -> bool {
        let name = name.to_lowercase();
        let names = ["level", "difficulty", "grade", "rating", "stars"];
        name.split(|c: char| !c.is_alphabetic()).any(|word| names.contains(&word))
    }

    /// Reads a word, a number from 1 to 5, or as many stars.
    pub fn of(text: &str) -> Option<Self> {
        let word = match text.matches(['*', '★', '⭐']).count() {
            0 => text.to_lowercase().replace([' ', '-', '_'], ""),
            stars => stars.to_string(),
        };
        MEANINGS.iter().find(|meaning| meaning.1.contains(&&*word)).map(Self)
    }

    /// Whether a text shows that its column counts on some other scale than from 1 to 5.
    pub fn is_off_the_scale(text: &str) -> bool {
        text.trim().parse::<f64>().is_ok() && Self::of(text).is_none()
    }

    pub fn level(self) -> Level {
        self.0.0
    }

    /// Whether ours is far harder or far easier; none if it is near. A level counts guessing, so
    /// one that is far off is excused by a tier that suits the name.
    pub fn compare(self, record: &Record) -> Option<Ordering> {
        let ((level, _, tiers), ours) = (self.0, record.grade().ok()?.level);
        let is_excused = record.estimate.is_some_and(|ours| tiers.contains(&ours.tier));
        ((ours as u8).abs_diff(*level as u8) >= FAR && !is_excused).then(|| ours.cmp(level))
    }
}
