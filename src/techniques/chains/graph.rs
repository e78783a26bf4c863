//! The links of a position, as a graph of spots.

use std::collections::HashMap;

use crate::board::{Candidate, CellSet, Digit, DigitSet, House};
use crate::techniques::Scene;
use crate::techniques::argument::{Link, Strong};
use crate::techniques::spot::Spot;

/// The kinds of link that a chain may use. Weak links between cells of a house are always there.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Links {
    strong_in_cells: bool,
    strong_in_houses: bool,
    weak_in_cells: bool,
    /// A digit's places where a line and a box meet may act as one.
    groups: bool,
    sets: bool,
    /// The least complex link of which a chain must have one, to be more than a simpler kind.
    pub(super) must_use: Complexity,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Complexity {
    Plain,
    Group,
    Set,
}

impl Links {
    const NONE: Self = Self {
        strong_in_cells: false,
        strong_in_houses: false,
        weak_in_cells: false,
        groups: false,
        sets: false,
        must_use: Complexity::Plain,
    };
    pub const ONE_DIGIT: Self = Self { strong_in_houses: true, ..Self::NONE };
    pub const TWO_VALUED_CELLS: Self = Self { strong_in_cells: true, ..Self::NONE };
    pub const SETS_ALONE: Self = Self { sets: true, ..Self::TWO_VALUED_CELLS };
    pub const PLAIN: Self = Self { strong_in_cells: true, weak_in_cells: true, ..Self::ONE_DIGIT };
    pub const GROUPED: Self = Self { groups: true, must_use: Complexity::Group, ..Self::PLAIN };
    pub const WITH_SETS: Self = Self { sets: true, must_use: Complexity::Set, ..Self::GROUPED };
    pub const ANY: Self = Self { sets: true, must_use: Complexity::Plain, ..Self::GROUPED };
}

/// A spot's index in the graph. The single candidates come first.
pub(super) type Node = usize;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub to: Node,
    pub why: Strong,
    /// How much the link asks of a reader.
    pub cost: usize,
    pub complexity: Complexity,
}

const COST_OF_A_LINK: usize = 4;

pub(super) fn cost_of_set(cells: CellSet) -> usize {
    COST_OF_A_LINK + 2 * (cells.len() - 1)
}

pub(super) struct Graph {
    pub links: Links,
    pub spots: Vec<Spot>,
    nodes: HashMap<Spot, Node>,
    single_count: usize,
    /// For each node, those that are true if it is false.
    pub strong: Vec<Vec<Edge>>,
    /// For each node, those that are false if it is true.
    pub weak: Vec<Vec<Node>>,
}

impl Graph {
    pub fn new(scene: &Scene, links: Links) -> Self {
        let mut graph = Self {
            links,
            spots: Vec::new(),
            nodes: HashMap::new(),
            single_count: 0,
            strong: Vec::new(),
            weak: Vec::new(),
        };
        for candidate in scene.present(CellSet::ALL, DigitSet::ALL) {
            graph.node(candidate.into());
        }
        graph.single_count = graph.spots.len();
        for cell in scene.two_valued().iter().filter(|_| links.strong_in_cells) {
            if let Some([a, b]) = scene.candidates(cell).pair() {
                graph.join(Link::across(cell, a, b));
            }
        }
        for house in House::all().filter(|_| links.strong_in_houses) {
            Digit::all().for_each(|digit| graph.join_in_house(scene, house, digit));
        }
        for set in if links.sets { scene.almost_locked_sets() } else { &[] }
            .iter()
            .filter(|set| set.cells.len() > 1)
        {
            // A digit that no cell outside could see in full can be no part of a chain.
            let is_seen = |spot: &Spot| spot.blocked(spot.digit).meets(scene.places(spot.digit));
            let spots: Vec<Spot> =
                set.digits.iter().map(|digit| set.spot(digit, scene)).filter(is_seen).collect();
            for (index, &one) in spots.iter().enumerate() {
                spots[..index]
                    .iter()
                    .for_each(|&other| graph.join(Link::new(one, other, Strong::Set(set.cells))));
            }
        }
        graph.find_conflicts();
        graph
    }

    fn node(&mut self, spot: Spot) -> Node {
        *self.nodes.entry(spot).or_insert_with(|| {
            self.spots.push(spot);
            self.strong.push(Vec::new());
            self.spots.len() - 1
        })
    }

    fn join(&mut self, link: Link) {
        let extra_cells = link.from.cells.len() + link.to.cells.len() - 2;
        let (cost, complexity) = match link.why {
            Strong::Set(cells) => (cost_of_set(cells), Complexity::Set),
            Strong::Last(_) if extra_cells > 0 => (COST_OF_A_LINK + 1, Complexity::Group),
            Strong::Last(_) => (COST_OF_A_LINK, Complexity::Plain),
        };
        let (a, b) = (self.node(link.from), self.node(link.to));
        for (from, to) in [(a, b), (b, a)] {
            // The simplest links are joined first, so a later one between the same spots adds nothing.
            if self.strong[from].iter().all(|edge| edge.to != to) {
                self.strong[from].push(Edge { to, why: link.why, cost, complexity });
            }
        }
    }

    fn join_in_house(&mut self, scene: &Scene, house: House, digit: Digit) {
        let places = scene.places_in(house, digit);
        let mut join = |one, other| {
            self.join(Link::new(
                Spot::new(one, digit),
                Spot::new(other, digit),
                Strong::in_house(house, digit),
            ))
        };
        if let Some([a, b]) = places.pair() {
            return join(CellSet::of(a), CellSet::of(b));
        }
        if !self.links.groups {
            return;
        }
        let is_group = |cells: CellSet| !cells.is_empty() && cells.common_houses().len() >= 2;
        let mut splits = Vec::new();
        for other in House::all().filter(|&other| other != house && other.cells().meets(places)) {
            let (inside, outside) = (places & other.cells(), places - other.cells());
            if is_group(inside) && is_group(outside) {
                splits.push((inside, outside));
            }
        }
        for (inside, outside) in splits {
            self.join(Link::new(
                Spot::new(inside, digit),
                Spot::new(outside, digit),
                Strong::in_house(house, digit),
            ));
        }
    }

    fn find_conflicts(&mut self) {
        let mut by_digit: [Vec<Node>; Digit::COUNT] = Default::default();
        self.spots
            .iter()
            .enumerate()
            .for_each(|(node, spot)| by_digit[spot.digit.index()].push(node));
        let rivals = |(node, spot): (Node, &Spot)| {
            let blocked = spot.blocked(spot.digit);
            let same_digit = by_digit[spot.digit.index()].iter().copied();
            let mut rivals: Vec<Node> =
                same_digit.filter(|&other| self.spots[other].cells.is_within(blocked)).collect();
            if self.links.weak_in_cells && node < self.single_count {
                // A cell's candidates are next to one another.
                let nearby =
                    node.saturating_sub(Digit::COUNT)..self.single_count.min(node + Digit::COUNT);
                rivals.extend(
                    nearby.filter(|&other| other != node && self.spots[other].cells == spot.cells),
                );
            }
            rivals
        };
        self.weak = self.spots.iter().enumerate().map(rivals).collect();
    }

    pub fn singles(&self) -> std::ops::Range<Node> {
        0..self.single_count
    }

    pub fn node_of(&self, candidate: Candidate) -> Node {
        self.nodes[&candidate.into()]
    }

    /// Whether supposing a node leads, by any links, to its being false. This is far quicker than
    /// finding the shortest way.
    pub fn can_refute(&self, start: Node) -> bool {
        let (mut is_on, mut is_off) =
            (vec![false; self.spots.len()], vec![false; self.spots.len()]);
        let mut waiting = vec![start];
        while let Some(on) = waiting.pop() {
            for &off in &self.weak[on] {
                if !std::mem::replace(&mut is_off[off], true) {
                    let fresh = self.strong[off]
                        .iter()
                        .filter(|edge| !std::mem::replace(&mut is_on[edge.to], true));
                    waiting.extend(fresh.map(|edge| edge.to));
                }
            }
            if is_off[start] {
                return true;
            }
        }
        false
    }
}
