//! The chains that a search has found so far, and whether another is worth working out.

use super::options::{LinkSeats, Literal, Slot};
use super::trail::NodeId;
use crate::board::Candidate;
use crate::sorting::SharedSort;
use crate::trace::Rating;

/// Among chains of one rating and size, the order of preference.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    EitherWay,
    OneDigit,
    TwoValuedCells,
    Mixed,
    Cell,
    House,
    Contradiction,
}

impl Kind {
    pub fn links(self) -> LinkSeats {
        match self {
            Self::OneDigit => LinkSeats::ONE_DIGIT,
            Self::TwoValuedCells => LinkSeats::TWO_VALUED_CELLS,
            _ => LinkSeats::ANY,
        }
    }
}

/// The least is the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub rating: Rating,
    /// Summed over all branches and each distinct chain nested in them.
    pub nodes: u32,
    pub kind: Kind,
    /// When the search meets it, among those of its kind.
    pub order: u32,
}

impl Rank {
    pub fn new(base: Rating, nodes: u32, kind: Kind, order: u32) -> Self {
        // A tenth for each of 4, 6, 8, 12, 16, 24 and so on that the nodes, less 2, exceed.
        let beyond = nodes.saturating_sub(3).max(3);
        let tenths = 2 * beyond.ilog2() + (beyond >> (beyond.ilog2() - 1) & 1) - 3;
        Self { rating: base.plus(tenths as u8), nodes, kind, order }
    }
}

#[derive(Clone)]
pub(super) enum Effect {
    Shows(Literal),
    /// What a loop removes.
    Removes(Vec<Candidate>),
}

#[derive(Clone)]
pub(super) struct Lead {
    pub rank: Rank,
    pub effect: Effect,
    /// The last node of each branch.
    pub ends: Vec<NodeId>,
    /// The constraint whose candidates open the branches, if that is how they arise.
    pub cases: Option<Slot>,
}

/// Keeps the best lead, or else the best for each effect.
pub(super) struct Leads {
    kept: Vec<Lead>,
    /// Where `kept` has the lead that shows each literal; empty if only one lead is kept.
    by_literal: Vec<Option<u16>>,
}

impl Leads {
    pub fn new(keeps_each: bool) -> Self {
        Self {
            kept: Vec::new(),
            by_literal: vec![None; if keeps_each { Literal::COUNT } else { 0 }],
        }
    }

    pub fn keeps_each(&self) -> bool {
        !self.by_literal.is_empty()
    }

    /// The lead that one with this effect would have to beat.
    fn rival(&self, effect: Option<Literal>) -> Option<usize> {
        match self.keeps_each() {
            true => self.by_literal[effect?.index()].map(usize::from),
            false => (!self.kept.is_empty()).then_some(0),
        }
    }

    pub fn wants(&self, shown: Literal, rank: Rank) -> bool {
        self.rival(Some(shown)).is_none_or(|rival| rank < self.kept[rival].rank)
    }

    pub fn worst(&self) -> Option<Rank> {
        self.kept.iter().map(|lead| lead.rank).max()
    }

    pub fn offer(&mut self, lead: Lead) {
        let shown = if let Effect::Shows(literal) = lead.effect { Some(literal) } else { None };
        match self.rival(shown) {
            Some(rival) if lead.rank < self.kept[rival].rank => self.kept[rival] = lead,
            Some(_) => {}
            None => {
                if let Some(place) = shown.and_then(|shown| self.by_literal.get_mut(shown.index()))
                {
                    *place = Some(self.kept.len() as u16);
                }
                self.kept.push(lead);
            }
        }
    }

    /// The best first.
    pub fn into_sorted(mut self) -> Vec<Lead> {
        self.kept.order_by_key(|lead| lead.rank);
        self.kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_gains_a_tenth_for_each_length_that_it_exceeds() {
        let lengths = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512];
        for nodes in 1..700 {
            let exceeded = lengths.iter().filter(|&&length| nodes > length + 2).count();
            let rank = Rank::new(Rating::tenths(70), nodes, Kind::Mixed, 0);
            assert_eq!(rank.rating, Rating::tenths(70 + exceeded as u8), "{nodes}");
        }
    }
}
