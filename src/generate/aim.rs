//! Steers one attempt towards a level, a tier, a time and a number of givens.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::Wish;
use super::digger::{Digger, Measures};
use crate::board::{Cell, CellSet};
use crate::grade::Span;
use crate::trace::{Level, Minutes, Tier};

/// Steps from puzzle to neighbour, on one solution, before another solution is tried.
const LONGEST_CLIMB: usize = 60;
/// A climb seldom gains more score than this, so from further below a fresh start does better.
const REACH: f64 = 2.0;

/// What one attempt tries for.
pub(super) struct Aim {
    level: Option<Level>,
    tier: Option<Tier>,
    /// None if the tier does not matter.
    highest: Option<Tier>,
    minutes: Option<Span<Minutes>>,
    clues: Option<Span<usize>>,
}

impl Aim {
    /// Of the levels and tiers that the wish allows, it takes one of each at random.
    pub fn of(wish: &Wish, digger: &mut Digger) -> Option<Self> {
        let (level, tier) = wish.pairs().choose(&mut digger.rng)?;
        let level = Some(level).filter(|_| !wish.criteria.levels.is_empty());
        let tier = Some(tier).filter(|_| !wish.criteria.tiers.is_empty());
        let (minutes, clues) = (wish.criteria.minutes, wish.clues);
        let may_need_padding = level.is_some() || clues.is_some() || wish.technique.is_some();
        let highest = tier.or_else(|| {
            let most =
                minutes?.most.filter(|_| !may_need_padding).map_or(u32::MAX, Minutes::rounded);
            let is_usual = |tier: &Tier| tier.usual_minutes().is_some_and(|it| *it.start() <= most);
            Tier::ALL.into_iter().rfind(is_usual).max(Some(Tier::Singles))
        });
        Some(Self { level, tier, highest, minutes, clues })
    }

    /// Givens that meet the aim, but may be too few and take too long.
    pub fn approach(&self, digger: &mut Digger) -> Option<CellSet> {
        // Each puzzle has a ceiling of its own, or all would score at the top of the band.
        let ceiling = self.level.filter(|level| !level.needs_guess()).map(|level| {
            let (bottom, top) = (level.lowest_score(), level.end_of_scores());
            top - (top - bottom) * digger.rng.random_range(0.0..0.4)
        });
        let allows =
            |digger: &mut Digger, givens| ceiling.is_none_or(|top| digger.score(givens) < top);
        // Some patterns need a house with no digit in it, which chance alone seldom leaves.
        let house =
            digger.rules.houses().iter().choose(&mut digger.rng).map(|it| digger.rules.cells(it));
        let emptied = house.filter(|_| ceiling.is_none() && digger.rng.random_ratio(1, 4));
        let mut givens = digger.dig(digger.rules.area(), emptied.unwrap_or_default(), allows);

        if self.level.is_some_and(|level| digger.score(givens) < level.lowest_score() - REACH) {
            return None;
        }
        // Few random puzzles are very hard or very sparse, so one is improved by small changes.
        let mut miss = self.miss(digger, givens).0;
        for _ in 0..LONGEST_CLIMB {
            if miss == 0.0 {
                break;
            }
            let next = digger.neighbour(givens, allows);
            let next_miss = self.miss(digger, next).0;
            if next_miss <= miss {
                (givens, miss) = (next, next_miss);
            }
        }
        (miss == 0.0).then_some(givens)
    }

    /// Adds givens until they are enough and the puzzle is quick enough, but none that would spoil
    /// the rest of the aim, and only while `allows` agrees.
    pub fn ease(
        &self,
        digger: &mut Digger,
        mut givens: CellSet,
        mut allows: impl FnMut(&mut Digger, CellSet) -> bool,
    ) -> CellSet {
        // Each puzzle has goals of its own, or all would stop at the edge of the range.
        let enough = self.clues.and_then(|Span { least, most }| {
            Some(
                digger
                    .rng
                    .random_range(least?..=most.filter(|&most| most <= Cell::COUNT).or(least)?),
            )
        });
        let quick = self.minutes.and_then(|Span { least, most }| {
            let tenths = least.or(most)?.in_tenths()..=most?.in_tenths();
            Some(Minutes::tenths(digger.rng.random_range(tenths)))
        });
        let mut minutes = quick.and_then(|_| self.miss(digger, givens).1);
        for orbit in digger.orbits_within(CellSet::ALL - givens) {
            if enough <= Some(givens.len()) && minutes <= quick {
                break;
            }
            let (miss, fewer) = self.miss(digger, givens | orbit);
            if miss == 0.0 && allows(digger, givens | orbit) {
                (givens, minutes) = (givens | orbit, quick.and(fewer));
            }
        }
        givens
    }

    /// How far these givens are from the aim in all that `ease` cannot mend, and their minutes.
    fn miss(&self, digger: &mut Digger, givens: CellSet) -> (f64, Option<Minutes>) {
        let spare = self.clues.and_then(|span| givens.len().checked_sub(span.most?));
        let mut miss = spare.unwrap_or(0) as f64;
        if self.level.is_none() && self.highest.is_none() {
            return (miss, None);
        }
        let Some(Measures { grade, tier, minutes }) = digger.measure(givens, self.highest) else {
            return (f64::INFINITY, None);
        };
        if let Some(level) = self.level.filter(|&level| level != grade.level) {
            let (under, over) =
                (level.lowest_score() - grade.score, grade.score - level.end_of_scores());
            miss += 1.0 + under.max(over);
        }
        miss += match (tier, self.tier) {
            (None, _) if self.highest.is_some() => 1.0,
            // Within a tier, the higher score is the likelier to lead on to the next.
            (Some(tier), Some(wanted)) if tier < wanted => {
                f64::from(wanted as u8 - tier as u8) + 1.0 / (1.0 + grade.score)
            }
            _ => 0.0,
        };
        if let Some(least) = self.minutes.and_then(|span| span.least) {
            // A puzzle that is past the tier has no minutes, and must not look the nearer for that.
            let lacking = f64::from(least) - minutes.map_or(0.0, f64::from);
            miss += lacking.max(0.0) / 4.0;
        }
        (miss, minutes)
    }
}
