//! Climbs the `se` ladder with no log, for its ratings alone.

use super::dry_run::place_singles;
use crate::board::Puzzle;
use crate::techniques::{Rung, Scene, Sink};
use crate::trace::{Rater, Rating, Ratings};
use crate::work::WorkCounter;

const NAKED_SINGLE: Rating = Rating::tenths(23);
const POINTING: Rating = Rating::tenths(26);
const HIDDEN_TRIPLE: Rating = Rating::tenths(40);

/// Rates a puzzle that has one solution. It follows at most `se_limit` million nodes of chains.
pub(crate) fn rate(puzzle: &Puzzle, se_limit: u64, work: &WorkCounter) -> Ratings {
    work.allow_nodes(se_limit);
    let ladder = Rung::se_ladder();
    let (mut position, mut rater) = (puzzle.start(), Rater::default());
    loop {
        // Once singles can change no rating, the kernel places them all at once.
        let skips_singles = rater.has_placed && rater.ratings.se >= NAKED_SINGLE;
        if skips_singles {
            place_singles(&mut position);
        }
        if position.empty().is_empty() {
            return rater.ratings;
        }
        let scene = Scene::new(&position, Some(puzzle), work);
        let mut least = Rating::default();
        // Direct patterns change no rating either, once their plain forms have been needed.
        let skips_direct = skips_singles && rater.ratings.se >= HIDDEN_TRIPLE;
        let is_skipped = |rung: &Rung| {
            skips_singles && rung.technique.is_single()
                || skips_direct && rung.rating < Some(POINTING)
        };
        let mut rungs = ladder.iter().filter(|rung| !is_skipped(rung));
        let finding = rungs.find_map(|rung| {
            if work.is_spent() {
                return None;
            }
            least = rung.rating?;
            work.note_rating(least.max(rater.ratings.se));
            rung.find(&scene, Sink::smallest()).next()
        });
        let Some(finding) = finding else {
            // All below the rung that was cut short had failed, so the next step rates no lower.
            rater.add(least, false);
            return Ratings { se_lower_bound: true, ..rater.ratings };
        };
        rater.add(finding.rating.unwrap_or(least), !finding.place.is_empty());
        finding.apply(&mut position);
    }
}
