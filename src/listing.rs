//! Everything that is open in a position.

use crate::board::Puzzle;
use crate::explain::DEFAULT_SE_LIMIT;
use crate::notation::Game;
use crate::techniques::{Meter, Techniques};
use crate::trace::{Replay, Report, Status};
use crate::{engine, report};

/// Lists every step that the techniques could take first, as a report with no grade or solution.
///
/// A puzzle with several solutions still has steps, but none that leans on uniqueness.
///
/// ```
/// let puzzle = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// let listing = whydoku::steps(&puzzle.parse()?, &"naked single".parse()?);
/// assert_eq!(listing.steps.len(), 3);
/// whydoku::verify(&listing)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn steps(puzzle: &Puzzle, techniques: &Techniques) -> Report {
    list(&puzzle.clone().into(), techniques, DEFAULT_SE_LIMIT)
}

/// The same from where a player has got to.
pub(crate) fn list(game: &Game, techniques: &Techniques, se_limit: u64) -> Report {
    let puzzle = &game.puzzle;
    let mut listing = match crate::solve(puzzle) {
        Ok(solution) => {
            let mistakes = game.mistakes(&solution);
            let message = (!mistakes.is_empty()).then(|| report::word_mistakes(&mistakes));
            Report { mistakes, message, ..Report::new(Some(puzzle)) }
        }
        Err(fault) => Report::of_fault(Some(puzzle), fault),
    };
    listing.listing = true;
    listing.start = game.start();
    listing.ladder = Some(techniques.to_string());

    let replay = Replay::new(listing.first_position());
    let position = replay.position();
    // Anything follows from a position that is already wrong.
    let is_broken = game.grid().has_clash() || position.dead_ends().next().is_some();
    if listing.mistakes.is_empty() && !is_broken {
        let meter = Meter::new(se_limit, None);
        let unique = Some(puzzle).filter(|_| listing.status == Status::Ok);
        listing.steps = engine::open_steps(position, unique, &techniques.named_rungs(), &meter);
        listing.steps.iter_mut().for_each(|step| report::word_step(step, &replay, false));
    }
    listing
}
