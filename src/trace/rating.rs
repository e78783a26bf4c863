//! Ratings on the Sudoku Explainer scale.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A rating on the Sudoku Explainer scale, in whole tenths. It displays as `7.2`.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[serde(into = "f64", try_from = "f64")]
pub struct Rating(u8);

impl Rating {
    pub(crate) const fn tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    pub(crate) const fn plus(self, tenths: u8) -> Self {
        Self(self.0 + tenths)
    }

    /// Ten times the rating: 72 for 7.2.
    pub const fn in_tenths(self) -> u8 {
        self.0
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> Self {
        Self::from(rating.0) / 10.0
    }
}

impl TryFrom<f64> for Rating {
    type Error = crate::board::ParseError;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        let rating = Some(Self((number * 10.0).round() as u8)).filter(|&r| f64::from(r) == number);
        rating.ok_or_else(|| Self::Error::new(&number.to_string(), "a rating in tenths"))
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// How a puzzle rates on the Sudoku Explainer scale. A full grid rates 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Ratings {
    /// The hardest step.
    pub se: Rating,
    /// The hardest step up to the first digit.
    pub se_pearl: Rating,
    /// The first step.
    pub se_diamond: Rating,
    /// The limit on work was reached, so the true ratings are these or higher.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub se_lower_bound: bool,
}

/// Works the ratings out from the steps, in turn.
#[derive(Default)]
pub(crate) struct Rater {
    pub ratings: Ratings,
    pub has_placed: bool,
}

impl Rater {
    pub fn add(&mut self, rating: Rating, places: bool) {
        let ratings = &mut self.ratings;
        if ratings.se == Rating::default() {
            ratings.se_diamond = rating;
        }
        ratings.se = ratings.se.max(rating);
        if !self.has_placed {
            (ratings.se_pearl, self.has_placed) = (ratings.se, places);
        }
    }
}

impl Ratings {
    /// None unless every step has a rating.
    pub(crate) fn of_steps(steps: &[super::Step]) -> Option<Self> {
        let mut rater = Rater::default();
        for step in steps {
            rater.add(step.rating?, !step.place.is_empty());
        }
        Some(rater.ratings)
    }
}
