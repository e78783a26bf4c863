//! Remembers the words of the plainest singles, which come up again and again in a collection.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::board::{Candidate, Cell, CellSet, Constraint, House, Position};
use crate::techniques::Technique;
use crate::trace::Step;

/// Bounds the memory of each thread to some ten megabytes.
const MOST_REMEMBERED: usize = 57_000;

/// All that the words of a single in a house depend on, where digits on the board explain it.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Likeness {
    is_hidden: bool,
    placed: Candidate,
    house: House,
    blockers: CellSet,
    /// The house's one other empty cell, which the words then name.
    only_blocked: Option<Cell>,
}

impl Likeness {
    pub fn of(step: &Step, position: &Position) -> Option<Self> {
        let (Constraint::House { house, .. }, &[placed]) = (step.proof.subject()?, &step.place[..])
        else {
            return None;
        };
        let blockers: CellSet = step.blockers.iter().map(|blocker| blocker.cell).collect();
        let others = (house.cells() & position.empty()).without(placed.cell);
        let is_plain = Technique::is_single_step(step)
            && others.is_within(blockers.iter().map(Cell::peers).collect());
        let is_hidden = step.technique.as_str() == Technique::hidden_single().id;
        is_plain.then(|| Self { is_hidden, placed, house, blockers, only_blocked: others.only() })
    }
}

#[derive(Default)]
pub(super) struct Worded(FxHashMap<Likeness, Box<str>>);

thread_local! {
    pub(super) static WORDED: RefCell<Worded> = RefCell::default();
}

impl Worded {
    pub fn get(&mut self, likeness: Likeness, word: impl FnOnce() -> String) -> String {
        if let Some(known) = self.0.get(&likeness) {
            return known.to_string();
        }
        let text = word();
        if self.0.len() < MOST_REMEMBERED {
            self.0.insert(likeness, text.as_str().into());
        }
        text
    }
}
