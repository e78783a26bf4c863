//! The digits on the board that a step about one cell or house cites.

use super::names::Exhibit;
use super::{CandidateSet, NaiveGrid, require};
use crate::board::Candidate;

/// Each must rule out an option, and together they must rule out all that any digit on the board
/// does. `granted` has just what the step rests on.
pub(super) fn check(Exhibit { step, grid }: Exhibit, granted: &NaiveGrid) -> Result<(), String> {
    let options =
        || step.proof.subject().into_iter().flat_map(|subject| grid.houses.members(subject));
    let mut blocked = CandidateSet::EMPTY;
    for &blocker in &step.blockers {
        require!(granted.holds(blocker), "it cites {blocker}, which nothing it rests on placed");
        let is_blocked = |option: Candidate| {
            option.cell != blocker.cell && grid.houses.are_rivals(option, blocker)
        };
        require!(options().any(is_blocked), "it cites {blocker}, which rules out nothing here");
        blocked.add(&grid.houses.rivals_of_all([blocker]));
    }
    for option in options().filter(|&it| !grid.is_filled(it.cell) && !blocked.contains(it)) {
        let mut rivals =
            grid.houses.peers(option.cell).iter().map(|peer| Candidate::new(peer, option.digit));
        if let Some(rival) = rivals.find(|&rival| grid.holds(rival)) {
            return Err(format!("its blockers leave {option}, which the {rival} rules out"));
        }
    }
    Ok(())
}
