//! A question for a child. It says where to look, and has one answer.

use crate::board::{Candidate, CellSet, DigitSet, House, HouseKind, Position};

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ask {
    /// What does this house lack?
    Last,
    /// Where can this digit go in this house?
    Where,
    /// What can go in this cell?
    What,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Question {
    pub ask: Ask,
    /// None if it is about a cell.
    pub house: Option<House>,
    pub answer: Candidate,
}

/// One thing to notice on the way to an answer: some filled cells of a house.
pub(crate) struct Clue {
    pub house: House,
    pub holders: CellSet,
    /// The places that they rule out, if a place is sought.
    pub closed: CellSet,
}

impl Question {
    /// One that a simpler way of asking would not answer. If it is about a house, that is of this kind.
    pub(super) fn find(ask: Ask, kind: HouseKind, start: &Position) -> Option<Self> {
        let gaps = |house| (start.cells(house) & start.empty()).len();
        let about = |answer: Candidate| {
            let houses = start.houses_of(answer.cell);
            let house = (houses & kind.houses()).first()?;
            let is_last = houses.iter().any(|house| gaps(house) == 1);
            let question = Self { ask, house: (ask != Ask::What).then_some(house), answer };
            let holds = match ask {
                Ask::Last => gaps(house) == 1,
                Ask::Where => !is_last && start.places_in(house, answer.digit).len() == 1,
                Ask::What => !is_last && start.candidates(answer.cell).len() == 1,
            };
            holds.then_some(question)
        };
        // The one with most to notice shows the way best.
        start.all_candidates().filter_map(about).max_by_key(|it| it.clues(start).len())
    }

    pub fn clues(&self, start: &Position) -> Vec<Clue> {
        match (self.ask, self.house) {
            (Ask::Where, Some(house)) => self.blockers(house, start),
            (_, Some(house)) => self.digits_seen(&mut [house].into_iter(), start),
            (_, None) => self.digits_seen(&mut start.houses_of(self.answer.cell).iter(), start),
        }
    }

    /// The houses that each add a digit to those before them.
    fn digits_seen(&self, houses: &mut dyn Iterator<Item = House>, start: &Position) -> Vec<Clue> {
        let mut seen = DigitSet::EMPTY;
        let clue = |house| {
            let is_new = |cell| start.grid().get(cell).is_some_and(|digit| !seen.contains(digit));
            let holders = start.cells(house).retained(is_new);
            seen |= holders.iter().filter_map(|cell| start.grid().get(cell)).collect();
            (!holders.is_empty()).then_some(Clue { house, holders, closed: CellSet::EMPTY })
        };
        houses.filter_map(clue).collect()
    }

    /// The houses that have the digit already and cross this one, with the most telling first.
    fn blockers(&self, asked: House, start: &Position) -> Vec<Clue> {
        let mut open = (start.cells(asked) & start.empty()).without(self.answer.cell);
        let next = || {
            let clue = |house| {
                let holders = start.cells(house) & start.holders(self.answer.digit);
                let closed = start.cells(house) & open;
                (!holders.is_empty() && !closed.is_empty()).then_some(Clue {
                    house,
                    holders,
                    closed,
                })
            };
            let clues = start.houses().iter().filter_map(clue);
            let best = clues.min_by_key(|it| std::cmp::Reverse(it.closed.len()))?;
            open -= best.closed;
            Some(best)
        };
        std::iter::from_fn(next).collect()
    }
}
