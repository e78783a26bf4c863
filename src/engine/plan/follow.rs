//! Logs the steps of a plan.

use super::ground::{Ground, Move};
use crate::board::{Candidate, Position};
use crate::engine::{Halt, Log, prune};
use crate::techniques::{Finding, Scene, Sink};
use crate::trace::Step;

impl Ground<'_> {
    /// The basics and these moves from the start to the goal, less what nothing rests on.
    pub fn follow(&self, moves: &[Move], max_steps: usize) -> Result<Vec<Step>, Halt> {
        let mut log = Log::new(self.start.clone(), max_steps, self.work);
        self.log_moves(&mut log, moves)?;
        Ok(prune::prune(log.take_steps()))
    }

    /// The steps by which singles refute a candidate.
    pub fn refutation(&self, position: &Position, wrong: Candidate) -> Option<Vec<Step>> {
        let mut log = Log::new(position.clone(), usize::MAX, self.work);
        self.log_trial(&mut log, wrong, &[]).ok()?;
        let steps = log.take_steps();
        Some(prune::leading_to(&steps, steps.len() - 1))
    }

    /// Goes on to the goal or, inside a guess, to a contradiction.
    fn log_moves(&self, log: &mut Log, moves: &[Move]) -> Result<(), Halt> {
        let mut moves = moves.iter();
        loop {
            if let Some(dead_end) = log.nearest_dead_end() {
                return log.contradiction(dead_end);
            }
            if !log.is_supposing() && self.is_reached(log.position().empty()) {
                return Ok(());
            }
            match self.next_basic(log) {
                Some(finding) => log.deduce(finding)?,
                None => match moves.next().ok_or(Halt::Stuck)? {
                    Move::Deduce(finding) => log.deduce(finding.clone())?,
                    Move::Refute(wrong, inside) => self.log_trial(log, *wrong, inside)?,
                },
            }
        }
    }

    fn log_trial(&self, log: &mut Log, wrong: Candidate, inside: &[Move]) -> Result<(), Halt> {
        log.guess(wrong)?;
        self.log_moves(log, inside)?;
        log.backtrack()
    }

    fn next_basic(&self, log: &Log) -> Option<Finding> {
        let scene = Scene::new(log.position(), None, self.work);
        let mut rungs = self.basics;
        if log.is_supposing() {
            let (singles, patterns) = self
                .basics_of_trials
                .split_at(rungs.partition_point(|rung| rung.technique.is_single()));
            // Working outwards from the guess meets the contradiction by a short road.
            let open = singles.iter().flat_map(|rung| rung.find(&scene, Sink::all()));
            let nearest = open.min_by_key(|single| log.distance_to(&single.proof.premises()));
            if nearest.is_some() {
                return nearest;
            }
            rungs = patterns;
        }
        rungs.iter().find_map(|rung| rung.find(&scene, Sink::smallest()).next())
    }
}
