//! Chains with branches: cases that agree, and assumptions that end in a contradiction.

use super::leads::{Effect, Kind, Lead, Leads, Rank};
use super::options::{LinkSeats, Literal, Slot, Tables};
use super::reach::Reach;
use super::trail::{Cause, NodeId, Rules, Trail, Trails};
use crate::sorting::SharedSort;
use crate::trace::Rating;

pub(super) struct Cases<'s, 'a> {
    trails: &'s mut Trails<'a>,
    leads: &'s mut Leads,
    rules: Rules,
    base: Rating,
    /// The trail of each literal, once it has been followed.
    followed: Vec<Option<Trail>>,
    /// Counts the chains in the order that the search meets them.
    met: u32,
    /// For each literal: the last round in which a branch reached it, and its depths summed.
    tally: Vec<(u32, u32)>,
    round: u32,
    ancestors: Vec<NodeId>,
}

impl<'s, 'a> Cases<'s, 'a> {
    pub fn new(
        trails: &'s mut Trails<'a>,
        leads: &'s mut Leads,
        rules: Rules,
        base: Rating,
    ) -> Self {
        let (followed, tally) = (vec![None; Literal::COUNT], vec![(0, 0); Literal::COUNT]);
        Self {
            trails,
            leads,
            rules,
            base,
            followed,
            met: 0,
            tally,
            round: 0,
            ancestors: Vec::new(),
        }
    }

    fn trail(&mut self, start: Literal) -> Trail {
        let followed = &mut self.followed[start.index()];
        followed.get_or_insert_with(|| self.trails.follow(start, &self.rules)).clone()
    }

    /// Each candidate that cannot be true, or cannot be false.
    pub fn contradictions(&mut self) {
        for start in
            self.trails.starts(&self.rules.links).flat_map(|holding| [holding, holding.opposite()])
        {
            if self.trails.work.is_spent() {
                return;
            }
            if let Some(ends) = self.trail(start).clash {
                self.offer(start.opposite(), Kind::Contradiction, ends.to_vec(), None);
            }
        }
    }

    /// What follows whether a candidate is true or false, and from each case of a constraint.
    pub fn agreements(&mut self) {
        let (options, tables) = (self.trails.start, Tables::get());
        // With fixed links, two cases make a simple chain, and the lengths are known beforehand.
        let reach = (!self.rules.is_dynamic).then(|| {
            let mut reach = Reach::new(options, &LinkSeats::ANY, options.candidates().collect());
            while reach.grow() {}
            self.trails.work.follow_nodes(reach.work());
            reach
        });
        for cell in options.open_cells() {
            let has_many = options.count(cell) > 2;
            if !has_many && reach.is_some() || self.trails.work.is_spent() {
                continue;
            }
            for holding in options.left(cell) {
                if has_many && reach.is_none() {
                    self.agree([holding, holding.opposite()].into_iter(), Kind::EitherWay, None);
                }
                // A house is taken up at its first place for the digit.
                for seat in &tables.seats(holding)[1..] {
                    if options.count(seat.slot) > 1
                        && options.left(seat.slot).next() == Some(holding)
                    {
                        self.split(seat.slot, Kind::House, reach.as_ref());
                    }
                }
            }
            self.split(cell, Kind::Cell, reach.as_ref());
        }
    }

    fn split(&mut self, slot: Slot, kind: Kind, reach: Option<&Reach>) {
        let cases = self.trails.start.left(slot);
        let is_promising = reach.is_none_or(|reach| {
            reach.any_common(cases.clone(), |shown| {
                let nodes = cases.clone().filter_map(|case| reach.nodes(case, shown)).sum();
                self.leads.wants(shown, Rank::new(self.base, nodes, kind, self.met))
            })
        });
        if is_promising {
            self.agree(cases, kind, Some(slot));
        }
    }

    fn agree(&mut self, starts: impl Iterator<Item = Literal>, kind: Kind, cases: Option<Slot>) {
        let branches: Vec<Trail> = starts.map(|start| self.trail(start)).collect();
        for (index, branch) in branches.iter().enumerate() {
            self.round += 1;
            let mut is_shared = false;
            for node in self.trails.nodes(branch) {
                let (round, depths) = &mut self.tally[node.literal.index()];
                if index == 0 || *round + 1 == self.round {
                    *depths = u32::from(node.depth) + if index == 0 { 0 } else { *depths };
                    (*round, is_shared) = (self.round, true);
                }
            }
            if !is_shared {
                return;
            }
        }
        for holds in [true, false] {
            for id in branches[0].nodes.clone() {
                let shown = self.trails.node(id).literal;
                let (round, floor) = self.tally[shown.index()];
                if round == self.round
                    && shown.holds() == holds
                    && self.leads.wants(shown, Rank::new(self.base, floor, kind, self.met))
                {
                    let ends = branches.iter().filter_map(|branch| self.trails.find(branch, shown));
                    self.offer(shown, kind, ends.collect(), cases);
                }
            }
        }
    }

    fn offer(&mut self, shown: Literal, kind: Kind, ends: Vec<NodeId>, cases: Option<Slot>) {
        let cell = Tables::get().seats(shown)[0].slot;
        if shown.holds() && self.trails.start.count(cell) < 2 {
            return;
        }
        let (mut nodes, mut nested) = (0, Vec::new());
        for &end in &ends {
            self.trails.gather(end, &mut self.ancestors);
            nodes += self.ancestors.len() as u32;
            for &id in self.ancestors.iter().filter(|_| self.rules.inner.is_some()) {
                if let Cause::Inner(inner) = self.trails.node(id).cause {
                    let inner = &self.trails.inner[inner as usize];
                    nested.push((inner.identity, inner.nodes));
                }
            }
        }
        nested.order_by_key(|&(identity, _)| identity);
        nested.dedup_by_key(|&mut (identity, _)| identity);
        nodes += nested.iter().map(|&(_, nodes)| nodes).sum::<u32>();
        let rank = Rank::new(self.base, nodes, kind, self.met);
        self.met += 1;
        self.leads.offer(Lead { rank, effect: Effect::Shows(shown), ends, cases });
    }
}
