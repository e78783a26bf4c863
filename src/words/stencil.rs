//! Spares rendering a template for each of the plainest singles, which are nine steps in ten.
//!
//! Two such singles of one digit in one house read alike but for the cells that they name, so the
//! words of the first serve as a stencil for the rest.

use std::cell::RefCell;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::sight;
use crate::board::{Cell, Constraint, Digit, House, Position, SIDE, Side};
use crate::techniques::Technique;
use crate::trace::Step;

/// All that the words depend on, beside the names of the cells.
#[derive(PartialEq, Eq, Hash)]
struct Shape {
    is_hidden: bool,
    side: Side,
    house: House,
    digit: Digit,
    blockers: usize,
    has_one_other: bool,
}

struct Stencil {
    text: String,
    /// Where each name stands, and which of the single's cells it is.
    holes: Vec<(usize, usize)>,
}

thread_local! {
    static STENCILS: RefCell<FxHashMap<Shape, Stencil>> = RefCell::default();
}

/// A single in a house, which the digits on the board explain without any earlier removal.
pub(super) struct PlainSingle {
    shape: Shape,
    /// Its cell, its blockers, and the house's other empty cell if there is just one.
    cells: ArrayVec<Cell, { SIDE + 2 }>,
}

impl PlainSingle {
    pub fn of(step: &Step, position: &Position) -> Option<Self> {
        let (Constraint::House { house, digit }, &[placed]) =
            (step.proof.subject()?, &step.place[..])
        else {
            return None;
        };
        let blockers = step.needed_blockers(position);
        let others = (position.cells(house) & position.empty()).without(placed.cell);
        if !Technique::is_single_step(step)
            || !sight::easily_missed(step, position).is_empty()
            || !others.is_within(position.seen_by(blockers))
        {
            return None;
        }
        let shape = Shape {
            is_hidden: step.technique.as_str() == Technique::HIDDEN_SINGLE.id(),
            side: position.side(),
            house,
            digit,
            blockers: blockers.len(),
            has_one_other: others.only().is_some(),
        };
        Some(Self {
            shape,
            cells: [placed.cell].into_iter().chain(blockers).chain(others.only()).collect(),
        })
    }

    /// The words that `render` gives, which is called only for the first of each shape.
    pub fn text(self, render: impl FnOnce() -> String) -> String {
        let Self { shape, cells } = self;
        STENCILS.with_borrow_mut(|stencils| {
            let stencil = stencils.entry(shape).or_insert_with(|| {
                let (text, mut holes) = (render(), Vec::new());
                for (which, cell) in cells.iter().enumerate() {
                    holes.extend(text.match_indices(cell.name()).map(|(at, _)| (at, which)));
                }
                Stencil { text, holes }
            });
            let mut text = stencil.text.clone();
            for &(at, which) in &stencil.holes {
                let name = cells[which].name();
                text.replace_range(at..at + name.len(), name);
            }
            text
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::techniques::Technique;
    use crate::trace::Replay;
    use crate::words::step::prose;
    use crate::work::WorkCounter;

    #[test]
    fn a_stencil_gives_just_what_the_template_would() {
        for puzzle in Technique::all().take(12).flat_map(crate::generate::stock) {
            let mut replay = Replay::new(puzzle.start());
            let work = &WorkCounter::unsupervised();
            let mut report =
                crate::solve::walkthrough(&puzzle.into(), &Default::default(), work).unwrap();
            crate::words::word_report(&mut report, work);
            for step in report.steps {
                if super::PlainSingle::of(&step, replay.position()).is_some() {
                    assert_eq!(step.text, prose(&step, &replay, false));
                }
                replay.apply(&step);
            }
        }
    }
}
