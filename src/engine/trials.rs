//! Settles one candidate by trial and error.

use super::{Climber, Log, prune};
use crate::board::{Candidate, Position, Puzzle};
use crate::grade::Grader;
use crate::techniques::{Rung, Scene, Sink, Technique};
use crate::trace::Step;
use crate::work::WorkCounter;

/// Where the trials are made, and with what.
pub(crate) struct Trials<'a> {
    pub puzzle: &'a Puzzle,
    pub start: &'a Position,
    /// The steps from the start that they may rest on.
    pub before: &'a [Step],
    pub ladder: &'a [Rung],
    /// With one, a trial may hold further guesses.
    pub grader: Option<&'a mut Grader>,
    pub work: &'a WorkCounter<'a>,
}

impl<'a> Trials<'a> {
    /// Supposes a wrong candidate, and follows it to a contradiction.
    pub fn refute(mut self, wrong: Candidate) -> Option<Vec<Step>> {
        let mut log = self.log()?;
        self.rule_out(&mut log, wrong)?;
        Some(needed(log))
    }

    /// Refutes the rivals of a true candidate where it has the fewest, and places it.
    pub fn prove(mut self, truth: Candidate) -> Option<Vec<Step>> {
        let mut log = self.log()?;
        let options =
            self.start.constraints_of(truth).map(|it| Vec::from_iter(log.position().options(it)));
        for rival in options.min_by_key(Vec::len)? {
            if rival != truth {
                self.rule_out(&mut log, rival)?;
            }
        }
        let scene = Scene::new(log.position(), None, self.work);
        let singles = Rung::up_to(Technique::NAKED_SINGLE);
        let mut open = singles.iter().flat_map(|rung| rung.find(&scene, Sink::all()));
        let single = open.find(|single| single.place.contains(&truth))?;
        log.deduce(single).ok()?;
        Some(needed(log))
    }

    fn log(&self) -> Option<Log<'a>> {
        let mut log = Log::new(self.start.clone(), usize::MAX, self.work);
        self.before.iter().try_for_each(|step| log.push(step.clone())).ok()?;
        Some(log)
    }

    fn rule_out(&mut self, log: &mut Log, wrong: Candidate) -> Option<()> {
        let (puzzle, ladder, grader) = (self.puzzle, self.ladder, self.grader.as_deref_mut());
        log.guess(wrong).ok()?;
        Climber { log, puzzle, ladder, grader }.climb().ok()?;
        log.backtrack().ok()
    }
}

/// The last step, and what it rests on.
fn needed(mut log: Log) -> Vec<Step> {
    let steps = log.take_steps();
    prune::leading_to(&steps, steps.len() - 1)
}
