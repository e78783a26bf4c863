//! Tells a proper puzzle from a faulty one, with the evidence.

use super::{Bitboard, Outcome, Settled, Solutions, solutions};
use crate::board::{CellSet, Grid, Puzzle};
use crate::trace::Fault;

/// The positions that the search may visit for one puzzle.
const SEARCH_LIMIT: u64 = 1_000_000;
/// The positions that it may visit for each given that might be the typo.
const REPAIR_LIMIT: u64 = 10_000;

/// The puzzle's one solution. `settled` is where singles lead from its start.
pub(crate) fn classify(puzzle: &Puzzle, settled: &Settled) -> Result<Grid, Fault> {
    if settled.outcome == Outcome::Full {
        return Ok(settled.board.grid());
    }
    let Solutions { found, gave_up } = solutions(settled, 2, &mut { SEARCH_LIMIT });
    match found[..] {
        [first, second] => Err(Fault::multiple_solutions([first, second])),
        _ if gave_up => Err(Fault::too_costly("counting its solutions", SEARCH_LIMIT)),
        [solution] => Ok(solution),
        _ if puzzle.givens().has_clash() => Err(Fault::clash(puzzle.givens())),
        _ => Err(Fault::no_solution(CellSet::EMPTY)),
    }
}

/// The givens whose removal alone is found to allow a solution.
pub(crate) fn removable_givens(puzzle: &Puzzle) -> CellSet {
    let solvable_without = |&cell: &_| {
        let mut givens = *puzzle.givens();
        givens.set(cell, None);
        let rest = Puzzle::with_candidates(givens, puzzle.candidates().copied());
        !solutions(&Bitboard::of_puzzle(&rest).settle(), 1, &mut { REPAIR_LIMIT }).found.is_empty()
    };
    puzzle.givens().filled().iter().filter(solvable_without).collect()
}
