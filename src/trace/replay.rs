//! Follows a trace: the position after each step, and which step did what.

use super::{Proof, Step, StepId};
use crate::board::{Candidate, Cell, Position};

#[derive(Clone)]
struct State {
    position: Position,
    placed_by: [Option<StepId>; Cell::COUNT],
    /// Few candidates are removed by name, so a list is smaller to copy than a table.
    struck_by: Vec<(Candidate, StepId)>,
}

pub(crate) struct Replay {
    now: State,
    /// The state before each open guess.
    suspended: Vec<State>,
}

impl Replay {
    pub fn new(position: Position) -> Self {
        let now = State { position, placed_by: [None; Cell::COUNT], struck_by: Vec::new() };
        Self { now, suspended: Vec::new() }
    }

    pub fn position(&self) -> &Position {
        &self.now.position
    }

    /// The step that filled a cell; none if it is empty or was filled from the start.
    pub fn placed_by(&self, cell: Cell) -> Option<StepId> {
        self.now.placed_by[cell.index()]
    }

    /// The step that removed a candidate by name.
    pub fn struck_by(&self, candidate: Candidate) -> Option<StepId> {
        self.now.struck_by.iter().find(|(struck, _)| *struck == candidate).map(|&(_, step)| step)
    }

    pub fn apply(&mut self, step: &Step) {
        match step.proof {
            Proof::Guess { .. } => self.suspended.push(self.now.clone()),
            Proof::Backtrack { .. } => {
                if let Some(before) = self.suspended.pop() {
                    self.now = before;
                }
            }
            _ => {}
        }
        for &candidate in &step.eliminate {
            self.now.position.eliminate(candidate);
            self.now.struck_by.push((candidate, step.id));
        }
        for &candidate in &step.place {
            self.now.position.place(candidate);
            self.now.placed_by[candidate.cell.index()] = Some(step.id);
        }
    }
}
