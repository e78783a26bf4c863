//! The first technique that applies, again and again; where none does, trial and error.

use super::{Halt, Log};
use crate::board::Puzzle;
use crate::grade::Grader;
use crate::techniques::{Finding, Rung, Scene, Sink, naked_single_at};

pub(super) struct Climber<'a, 'work> {
    pub log: &'a mut Log<'work>,
    pub puzzle: &'a Puzzle,
    pub ladder: &'a [Rung],
    /// Without one there is no guessing.
    pub grader: Option<&'a mut Grader>,
}

impl Climber<'_, '_> {
    /// Goes on until the grid is full or, inside a guess, until a contradiction is logged.
    pub fn climb(&mut self) -> Result<(), Halt> {
        loop {
            if let Some(dead_end) = self.log.nearest_dead_end() {
                return self.log.contradiction(dead_end);
            }
            if self.log.position().empty().is_empty() {
                return Ok(());
            }
            self.advance()?;
        }
    }

    /// Makes one deduction, or settles one cell by trial and error.
    pub fn advance(&mut self) -> Result<(), Halt> {
        match self.next_finding() {
            _ if self.log.work.is_spent() => Err(Halt::WorkLimit),
            Some(finding) => self.log.deduce(finding),
            None => self.try_a_cell(),
        }
    }

    fn next_finding(&self) -> Option<Finding> {
        let scene = Scene::new(self.log.position(), Some(self.puzzle), self.log.work);
        self.ladder.iter().find_map(|rung| {
            if self.log.is_supposing() && rung.technique.is_single() {
                // Working outwards from the guess meets the contradiction by a short road.
                let singles = rung.find(&scene, Sink::all());
                singles.min_by_key(|single| self.log.distance_to(&single.proof.premises()))
            } else {
                rung.find(&scene, Sink::smallest()).next()
            }
        })
    }

    /// Refutes all but one digit of a cell, and places that one.
    fn try_a_cell(&mut self) -> Result<(), Halt> {
        let grader = self.grader.as_mut().ok_or(Halt::Stuck)?;
        let plan = grader.plan(self.log.position(), self.log.work).map_err(Halt::Fault)?;
        let (&last, wrong) = plan.split_last().expect("a stuck position has an open cell");
        for &candidate in wrong {
            self.log.guess(candidate)?;
            self.climb()?;
            self.log.backtrack()?;
        }
        self.log.deduce(naked_single_at(last))
    }
}
