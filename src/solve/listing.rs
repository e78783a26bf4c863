//! Everything that is open in a position.

use super::diagnosis::faulty;
use super::progress;
use crate::board::Game;
use crate::techniques::Techniques;
use crate::trace::{Purpose, Report, Status};
use crate::work::WorkCounter;
use crate::{engine, kernel};

/// Every step that the techniques could take next, within `se_limit` million nodes of chains.
pub(crate) fn listing(
    game: &Game,
    techniques: &Techniques,
    se_limit: u64,
    work: &WorkCounter,
) -> Report {
    let (puzzle, techniques) = (&game.puzzle, techniques.on(game.puzzle.rules()));
    let mut listing = match kernel::solve(puzzle, work) {
        Ok(solution) => {
            Report { mistakes: progress::mistakes(game, &solution), ..Report::new(Some(puzzle)) }
        }
        Err(fault) => faulty(game, fault, work),
    };
    listing.start = progress::start(game);
    listing.ladder = Some(techniques.to_string());

    let position = listing.first_position();
    // Anything follows from a position that is already wrong.
    let is_broken = game.grid().has_clash(&position) || position.dead_ends().next().is_some();
    work.allow_nodes(se_limit);
    if listing.mistakes.is_empty() && !is_broken {
        let unique = Some(puzzle).filter(|_| listing.status == Status::Ok);
        listing.steps = engine::open_steps(&position, unique, &techniques.named_rungs(), work);
    }
    Report { purpose: Purpose::Listing { is_cut_short: work.is_spent() }, ..listing }
}
