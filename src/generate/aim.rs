//! Steers one attempt towards a level or a technique.

use rand::RngExt;
use rand::seq::IteratorRandom;

use super::Effort;
use super::digger::Digger;
use crate::board::{CellSet, House, Puzzle};
use crate::engine;
use crate::techniques::{Rung, Technique};
use crate::trace::{Level, TechniqueId};

/// Steps from puzzle to neighbour, on one solution, before another solution is tried.
const LONGEST_CLIMB: usize = 60;
/// Givens added, or tried, before another puzzle is dug.
const LONGEST_DESCENT: usize = 24;
/// The same once the technique has turned up, which may not happen again for a long time.
const LONGEST_PURSUIT: usize = 300;

/// Givens that are likely to make a puzzle of this level.
pub(super) fn at_level(digger: &mut Digger, level: Option<Level>) -> CellSet {
    match level {
        Some(level) if !level.needs_guess() => {
            // Each puzzle has a ceiling of its own, or all would score at the top of the band.
            let (bottom, top) =
                (level.lowest_score(), level.next().map_or(0.0, Level::lowest_score));
            let ceiling = top - (top - bottom) * digger.rng.random_range(0.0..0.4);
            digger
                .dig(CellSet::ALL, CellSet::EMPTY, |digger, givens| digger.score(givens) < ceiling)
        }
        Some(Level::Extreme) => climb(digger, Level::Extreme.lowest_score()),
        _ => {
            // Some patterns need a house with no digit in it, which chance alone seldom leaves.
            let house =
                House::all().choose(&mut digger.rng).filter(|_| digger.rng.random_ratio(1, 4));
            digger.dig(CellSet::ALL, house.map_or(CellSet::EMPTY, House::cells), |_, _| true)
        }
    }
}

/// Too few random puzzles reach a high score, so a promising one is improved by small changes.
fn climb(digger: &mut Digger, goal: f64) -> CellSet {
    const PROMISING: f64 = 6.0;
    let mut givens = digger.dig(CellSet::ALL, CellSet::EMPTY, |_, _| true);
    let mut score = digger.score(givens);
    for _ in 0..LONGEST_CLIMB {
        if !(PROMISING..goal).contains(&score) {
            break;
        }
        let next = digger.neighbour(givens);
        let next_score = digger.score(next);
        if next_score >= score {
            (givens, score) = (next, next_score);
        }
    }
    givens
}

/// Roughly what one position costs to search with every rung up to this technique.
fn cost_of_search(technique: Technique) -> Effort {
    1 << (technique.place() * 2 / 9)
}

/// Adds givens where the ladder gets stuck, until it solves the puzzle and still needs `wanted`.
/// Each new place where it sticks is one more chance for a rare pattern to turn up.
pub(super) fn with_technique(
    digger: &mut Digger,
    mut givens: CellSet,
    wanted: Technique,
    ladder: &[Rung],
) -> Option<Puzzle> {
    let (mut open, mut was_used) = (CellSet::EMPTY, false);
    let search = ladder.last().map_or(1, |rung| cost_of_search(rung.technique));
    for round in 0..LONGEST_PURSUIT {
        let added = digger.any_orbit(open);
        let tried = match open.is_empty() {
            _ if round == 0 => givens,
            _ if !was_used && round > LONGEST_DESCENT => break,
            false => givens | added,
            true if was_used => digger.neighbour(givens),
            true => break,
        };
        let puzzle = digger.puzzle(tried);
        // Singles go unseen on a longer ladder, and the walkthrough has the last word anyway.
        let mut is_used = wanted.is_single() && ladder.last()?.technique != wanted;
        let left = engine::dry_run(&puzzle, ladder, digger.work, |technique, _| {
            is_used |= technique == wanted;
            digger.effort += cost_of_search(technique);
        });
        digger.effort += search;
        match (left.empty().is_empty(), is_used) {
            (true, true) => return Some(puzzle),
            (false, _) if is_used || !was_used => {
                (givens, open, was_used) = (tried, left.empty(), is_used);
            }
            _ => open -= added,
        }
    }
    None
}

/// Whether these steps use the technique and no guess, and whether it is the hardest of them.
pub(super) fn role(wanted: Technique, used: &[TechniqueId]) -> Option<bool> {
    let id = wanted.to_id();
    let is_hardest = used.iter().max_by_key(|used| Technique::difficulty(used)) == Some(&id);
    (used.contains(&id) && !used.contains(&TechniqueId::GUESS)).then_some(is_hardest)
}
