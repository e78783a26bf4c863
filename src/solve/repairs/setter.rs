//! How likely a setter is to make a puzzle.
//!
//! A setter picks a symmetry or none, then a number of givens, then any pattern of that many. Many
//! go on taking givens out until no more can go.

use super::first_two;
use crate::board::symmetry::Symmetry;
use crate::board::{CellSet, Puzzle};
use crate::work::WorkCounter;

/// Few patterns have nothing to spare by luck, so one that has not was this much likelier meant.
const NOTHING_TO_SPARE: f64 = 10.0;

/// The chance of a puzzle with one solution, up to a factor that all such puzzles share.
pub(super) fn chance(puzzle: &Puzzle, work: &WorkCounter) -> f64 {
    let givens = puzzle.givens().filled();
    let under = |symmetry: Symmetry| {
        let mut orbits = symmetry.orbits(puzzle.givens().side());
        let all = orbits.len();
        orbits.retain(|orbit| orbit.is_within(givens));
        let is_tight = orbits.iter().all(|&orbit| is_needed(puzzle, orbit, work));
        let tightness = if is_tight { NOTHING_TO_SPARE } else { 1.0 };
        tightness / ((all + 1) as f64 * ways_to_choose(all, orbits.len()))
    };
    symmetries(puzzle).map(under).sum()
}

pub(super) fn is_symmetric(puzzle: &Puzzle) -> bool {
    symmetries(puzzle).any(|symmetry| symmetry != Symmetry::None)
}

fn symmetries(puzzle: &Puzzle) -> impl Iterator<Item = Symmetry> {
    let (givens, side) = (puzzle.givens().filled(), puzzle.givens().side());
    Symmetry::ALL.into_iter().filter(move |symmetry| symmetry.holds_for(givens, side))
}

/// Whether the puzzle is found to have a second solution without these givens.
fn is_needed(puzzle: &Puzzle, givens: CellSet, work: &WorkCounter) -> bool {
    first_two(&puzzle.without(givens), work).is_some_and(|solutions| solutions.len() > 1)
}

fn ways_to_choose(all: usize, chosen: usize) -> f64 {
    (0..chosen).map(|taken| (all - taken) as f64 / (taken + 1) as f64).product()
}
