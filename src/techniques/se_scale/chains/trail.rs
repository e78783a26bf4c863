//! What follows from one assumption, breadth first.
//!
//! The scale counts the nodes of whichever chain its search meets first, so the order here is part
//! of the definition: a candidate that turns true strikes its rivals at once, cell first and then
//! box, row and column, and struck candidates then wait their turn.

use std::ops::Range;
use std::rc::Rc;

use super::inner::{Inner, InnerSearch};
use super::options::{LinkSeats, Literal, Options, Slot, Tables};
use crate::board::DigitSet;
use crate::work::WorkCounter;

pub(super) type NodeId = u32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Assumed,
    /// For a true node, the constraint that has nothing else left; for a false one, the constraint
    /// that it shares with its parent.
    Link(Slot),
    /// This one of `Trails::inner`.
    Inner(u32),
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub literal: Literal,
    /// The nodes on the longest way back to the assumption, which is a floor for its ancestors.
    pub depth: u16,
    pub cause: Cause,
    first_parent: u32,
    parent_count: u16,
}

#[derive(Clone)]
pub(super) struct Trail {
    pub nodes: Range<NodeId>,
    /// A candidate found both true and false, at which the trail stopped.
    pub clash: Option<[NodeId; 2]>,
}

/// How a trail goes on.
#[derive(Clone)]
pub(super) struct Rules {
    pub links: LinkSeats,
    /// Whether struck candidates stay struck, so that they can make new strong links.
    pub is_dynamic: bool,
    /// What to try when links run out.
    pub inner: Option<InnerSearch>,
    pub most_depth: u16,
}

impl Rules {
    pub const fn fixed(links: LinkSeats) -> Self {
        Self { links, is_dynamic: false, inner: None, most_depth: u16::MAX }
    }
}

/// The trails of one position, in one store.
pub(super) struct Trails<'a> {
    pub start: &'a Options,
    pub work: &'a WorkCounter<'a>,
    /// The digits that a chain on one digit could remove.
    pub doomed: DigitSet,
    tables: &'static Tables,
    nodes: Vec<Node>,
    parents: Vec<NodeId>,
    pub inner: Vec<Rc<Inner>>,
    /// Each literal's newest node. Ids only rise, so an old one needs no clearing.
    newest: Box<[NodeId; Literal::COUNT]>,
    /// The first node of the trail being followed.
    root: NodeId,
    /// For each literal, the last walk through ancestors that met it.
    walked: Vec<u32>,
    walks: u32,
}

impl<'a> Trails<'a> {
    pub fn new(start: &'a Options, work: &'a WorkCounter) -> Self {
        let mut trails = Self {
            start,
            work,
            doomed: DigitSet::ALL,
            tables: Tables::get(),
            nodes: Vec::with_capacity(1024),
            parents: Vec::with_capacity(1024),
            inner: Vec::new(),
            newest: Box::new([0; Literal::COUNT]),
            root: 0,
            walked: Vec::new(),
            walks: 0,
        };
        // Node 0 belongs to no trail, so that 0 can mean none.
        trails.push(Literal::default(), Cause::Assumed, None);
        trails
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }

    /// The candidates, each as true, from which a chain with these links could lead anywhere.
    pub fn starts(&self, links: &LinkSeats) -> impl Iterator<Item = Literal> + use<'a> {
        let digits = if *links == LinkSeats::ONE_DIGIT { self.doomed } else { DigitSet::ALL };
        let (start, needs_pair) = (self.start, *links == LinkSeats::TWO_VALUED_CELLS);
        let cells = start.open_cells().filter(move |&cell| !needs_pair || start.count(cell) == 2);
        cells.flat_map(move |cell| Tables::get().members(cell, start.bits(cell) & digits.bits()))
    }

    pub fn nodes(&self, trail: &Trail) -> &[Node] {
        &self.nodes[trail.nodes.start as usize..trail.nodes.end as usize]
    }

    pub fn parents(&self, id: NodeId) -> &[NodeId] {
        let node = self.node(id);
        &self.parents[node.first_parent as usize..][..node.parent_count.into()]
    }

    pub fn find(&self, trail: &Trail, literal: Literal) -> Option<NodeId> {
        trail.nodes.clone().find(|&id| self.node(id).literal == literal)
    }

    fn next_id(&self) -> NodeId {
        self.nodes.len() as NodeId
    }

    /// A literal's node in the trail being followed.
    fn known(&self, literal: Literal) -> Option<NodeId> {
        Some(self.newest[literal.index()]).filter(|&id| id >= self.root)
    }

    /// Adds a node that no trail lists.
    pub fn push(&mut self, literal: Literal, cause: Cause, parent: Option<NodeId>) -> NodeId {
        let depth = parent.map_or(1, |parent| self.node(parent).depth + 1);
        let (first_parent, parent_count) = (self.parents.len() as u32, parent.is_some().into());
        self.parents.extend(parent);
        self.nodes.push(Node { literal, depth, cause, first_parent, parent_count });
        self.next_id() - 1
    }

    /// Gives the last node one more parent: the node that struck this candidate.
    fn add_parent(&mut self, struck: Literal) {
        let parent = self.newest[struck.index()];
        let depth = self.node(parent).depth + 1;
        self.parents.push(parent);
        if let Some(node) = self.nodes.last_mut() {
            (node.depth, node.parent_count) = (node.depth.max(depth), node.parent_count + 1);
        }
    }

    pub fn follow(&mut self, assumed: Literal, rules: &Rules) -> Trail {
        self.root = self.push(assumed, Cause::Assumed, None);
        self.newest[assumed.index()] = self.root;
        let clash = self.spread(rules).err();
        self.work.follow_nodes((self.next_id() - self.root).into());
        // The node that clashes is no consequence to build on.
        Trail { nodes: self.root..self.next_id() - NodeId::from(clash.is_some()), clash }
    }

    fn spread(&mut self, rules: &Rules) -> Result<(), [NodeId; 2]> {
        let mut left = self.start.clone();
        if self.node(self.root).literal.holds() {
            self.strike_rivals(self.root, &left, rules)?;
        }
        let mut waiting = self.root;
        while waiting < self.next_id() || self.ask_inner(&left, rules) {
            let Node { literal, depth, .. } = *self.node(waiting);
            if !literal.holds() {
                if depth >= rules.most_depth {
                    break;
                }
                let first_new = self.next_id();
                self.force_partners(waiting, &left, rules)?;
                if rules.is_dynamic {
                    left.remove(self.tables.seats(literal));
                }
                (first_new..self.next_id())
                    .try_for_each(|id| self.strike_rivals(id, &left, rules))?;
            }
            waiting += 1;
        }
        Ok(())
    }

    fn strike_rivals(
        &mut self,
        id: NodeId,
        left: &Options,
        rules: &Rules,
    ) -> Result<(), [NodeId; 2]> {
        let tables = self.tables;
        if self.node(id).depth >= rules.most_depth {
            return Ok(());
        }
        for &seat in &tables.seats(self.node(id).literal)[rules.links.weak.clone()] {
            for rival in tables.members(seat.slot, left.rivals(seat)) {
                let holding = self.known(rival).filter(|_| rules.is_dynamic);
                if holding.is_some() || self.known(rival.opposite()).is_none() {
                    let struck = self.push(rival.opposite(), Cause::Link(seat.slot), Some(id));
                    if let Some(holding) = holding {
                        return Err([holding, struck]);
                    }
                    self.newest[rival.opposite().index()] = struck;
                }
            }
        }
        Ok(())
    }

    fn force_partners(
        &mut self,
        id: NodeId,
        left: &Options,
        rules: &Rules,
    ) -> Result<(), [NodeId; 2]> {
        let tables = self.tables;
        for &seat in &tables.seats(self.node(id).literal)[rules.links.strong.clone()] {
            let rivals = left.rivals(seat);
            if rivals & rivals.wrapping_sub(1) != 0 {
                continue;
            }
            let Some(partner) = tables.members(seat.slot, rivals).next() else { continue };
            let struck = self.known(partner.opposite()).filter(|_| rules.is_dynamic);
            if struck.is_some() || self.known(partner).is_none() {
                let forced = self.push(partner, Cause::Link(seat.slot), Some(id));
                let gone = self.start.bits(seat.slot) & !left.bits(seat.slot);
                tables.members(seat.slot, gone).for_each(|gone| self.add_parent(gone.opposite()));
                if let Some(struck) = struck {
                    return Err([forced, struck]);
                }
                self.newest[partner.index()] = forced;
            }
        }
        Ok(())
    }

    /// Strikes what patterns and chains remove once the trail's candidates are gone, if anything.
    fn ask_inner(&mut self, left: &Options, rules: &Rules) -> bool {
        let Some(search) = rules.inner.as_ref().filter(|_| !self.work.is_spent()) else {
            return false;
        };
        let first_new = self.next_id();
        for inner in search.run(self.start, left, self.work).iter() {
            let cause = Cause::Inner(self.inner.len() as u32);
            self.inner.push(inner.clone());
            for removed in inner.removals.iter().map(|&candidate| Literal::off(candidate)) {
                if self.known(removed).is_none() {
                    self.newest[removed.index()] = self.push(removed, cause, None);
                    inner.needs.iter().for_each(|&need| self.add_parent(need));
                }
            }
        }
        self.next_id() > first_new
    }

    /// Fills `ancestors` with a node and all that it follows from, each literal once.
    pub fn gather(&mut self, end: NodeId, ancestors: &mut Vec<NodeId>) {
        self.walked.resize(Literal::COUNT, 0);
        self.walks += 1;
        ancestors.clear();
        ancestors.push(end);
        self.walked[self.nodes[end as usize].literal.index()] = self.walks;
        let mut next = 0;
        while let Some(&id) = ancestors.get(next) {
            let Node { first_parent, parent_count, .. } = self.nodes[id as usize];
            for &parent in &self.parents[first_parent as usize..][..parent_count.into()] {
                let walk = &mut self.walked[self.nodes[parent as usize].literal.index()];
                if std::mem::replace(walk, self.walks) != self.walks {
                    ancestors.push(parent);
                }
            }
            next += 1;
        }
    }

    /// The nodes from the assumption to `end`, by first parents.
    pub fn path(&self, end: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> =
            std::iter::successors(Some(end), |&id| self.parents(id).first().copied()).collect();
        path.reverse();
        path
    }
}
