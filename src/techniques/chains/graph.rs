//! The links of a position, as a graph of groups.

use std::cell::OnceCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::board::{Candidate, CellSet, Digit, DigitSet, House, HouseSet, width};
use crate::techniques::Scene;
use crate::techniques::argument::{Link, Strong};
use crate::techniques::choose::List;
use crate::techniques::digit_group::DigitGroup;

/// The kinds of link that a chain may use. Weak links between cells of a house are always there.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct LinkKinds {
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

impl LinkKinds {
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

/// A group's index in the graph. The single candidates come first.
pub(super) type Node = usize;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub to: Node,
    pub why: Strong,
    /// How much the link asks of a reader.
    pub cost: usize,
    pub complexity: Complexity,
}

pub(super) const COST_OF_A_LINK: usize = 4;

pub(super) fn cost_of_set(cells: CellSet) -> usize {
    COST_OF_A_LINK + 2 * (cells.len() - 1)
}

pub(super) struct Graph {
    links: LinkKinds,
    pub groups: Vec<DigitGroup>,
    /// The nodes of the single candidates, and of the other groups.
    single_nodes: Box<[u16; Candidate::COUNT]>,
    group_nodes: FxHashMap<DigitGroup, Node>,
    single_count: usize,
    /// For each node, those that are true if it is false.
    pub strong: Vec<Vec<Edge>>,
    /// For each node in turn, those that are false if it is true.
    weak: Vec<u32>,
    weak_starts: Vec<usize>,
}

/// The graphs with sets, which are dear to build and serve several finders each.
#[derive(Default)]
pub(crate) struct Graphs([OnceCell<Rc<Graph>>; 2]);

impl Graph {
    pub fn of(scene: &Scene, links: LinkKinds) -> Rc<Self> {
        let build = || Rc::new(Self::new(scene, links));
        match links.sets {
            true => scene.graphs.0[usize::from(links.groups)].get_or_init(build).clone(),
            false => build(),
        }
    }

    fn new(scene: &Scene, links: LinkKinds) -> Self {
        let singles = scene.present(CellSet::ALL, DigitSet::ALL);
        let mut graph = Self {
            links,
            groups: singles.iter().map(|&single| single.into()).collect(),
            single_nodes: Box::new([0; Candidate::COUNT]),
            group_nodes: FxHashMap::default(),
            single_count: singles.len(),
            strong: vec![Vec::new(); singles.len()],
            weak: Vec::new(),
            weak_starts: Vec::new(),
        };
        for (node, single) in singles.iter().enumerate() {
            graph.single_nodes[single.index()] = node as u16;
        }
        for cell in scene.two_valued().iter().filter(|_| links.strong_in_cells) {
            if let Some([a, b]) = scene.candidates(cell).pair() {
                graph.join(Link::across(cell, a, b));
            }
        }
        for house in scene.houses().iter().filter(|_| links.strong_in_houses) {
            // Each of two groups lies where two houses cross.
            let widths = 2..=if links.groups { 2 * scene.widest_crossing() } else { 2 };
            let may_split =
                |digit: &Digit| widths.contains(&width(scene.slots(house)[digit.index()]));
            Digit::all()
                .filter(may_split)
                .for_each(|digit| graph.join_in_house(scene, house, digit));
        }
        for set in if links.sets { scene.almost_locked_sets() } else { &[] }
            .iter()
            .filter(|set| set.cells.len() > 1)
        {
            // A digit that no cell outside could see in full can be no part of a chain.
            let is_seen = |group: &DigitGroup| {
                group.blocked(group.digit, scene).meets(scene.places(group.digit))
            };
            let groups: List<DigitGroup> =
                set.digits.iter().map(|digit| set.group(digit, scene)).filter(is_seen).collect();
            for (index, &one) in groups.iter().enumerate() {
                groups[..index]
                    .iter()
                    .for_each(|&other| graph.join(Link::new(one, other, Strong::Set(set.cells))));
            }
        }
        graph.find_conflicts(scene);
        graph
    }

    fn node(&mut self, group: DigitGroup) -> Node {
        if let Some(single) = group.single() {
            return self.node_of(single);
        }
        *self.group_nodes.entry(group).or_insert_with(|| {
            self.groups.push(group);
            self.strong.push(Vec::new());
            self.groups.len() - 1
        })
    }

    fn join(&mut self, link: Link) {
        let has_group = link.from.cells.has_several() || link.to.cells.has_several();
        let (cost, complexity) = match link.why {
            Strong::Set(cells) => (cost_of_set(cells), Complexity::Set),
            Strong::Last(_) if has_group => (COST_OF_A_LINK + 1, Complexity::Group),
            Strong::Last(_) => (COST_OF_A_LINK, Complexity::Plain),
        };
        let (a, b) = (self.node(link.from), self.node(link.to));
        for (from, to) in [(a, b), (b, a)] {
            // The simplest links are joined first, so a later one between the same groups adds nothing.
            if self.strong[from].iter().all(|edge| edge.to != to) {
                self.strong[from].push(Edge { to, why: link.why, cost, complexity });
            }
        }
    }

    fn join_in_house(&mut self, scene: &Scene, house: House, digit: Digit) {
        let places = scene.places_in(house, digit);
        let mut join = |one, other| {
            self.join(Link::new(
                DigitGroup::new(one, digit),
                DigitGroup::new(other, digit),
                Strong::in_house(house, digit),
            ))
        };
        if let Some([a, b]) = places.pair() {
            return join(CellSet::of(a), CellSet::of(b));
        }
        if !self.links.groups || !places.has_several() {
            return;
        }
        let is_group =
            |cells: CellSet| !cells.is_empty() && scene.common_houses(cells).has_several();
        let mut splits = Vec::new();
        for other in
            places.iter().map(|cell| scene.houses_of(cell)).collect::<HouseSet>().without(house)
        {
            let (inside, outside) = (places & scene.cells(other), places - scene.cells(other));
            if is_group(inside) && is_group(outside) {
                splits.push((inside, outside));
            }
        }
        for (inside, outside) in splits {
            self.join(Link::new(
                DigitGroup::new(inside, digit),
                DigitGroup::new(outside, digit),
                Strong::in_house(house, digit),
            ));
        }
    }

    fn find_conflicts(&mut self, scene: &Scene) {
        let mut groups: [Vec<(u32, CellSet)>; Digit::COUNT] = Default::default();
        for (node, group) in self.groups.iter().enumerate().skip(self.single_count) {
            groups[group.digit.index()].push((node as u32, group.cells));
        }
        let (mut weak, mut starts) = (Vec::with_capacity(8 * self.groups.len()), vec![0]);
        let single = |cell, digit| self.node_of(Candidate::new(cell, digit)) as u32;
        for &DigitGroup { cells, digit } in &self.groups {
            let blocked = scene.common_peers(cells) & scene.places(digit);
            weak.extend(blocked.iter().map(|cell| single(cell, digit)));
            if blocked.has_several() {
                let within = groups[digit.index()].iter().filter(|(_, it)| it.is_within(blocked));
                weak.extend(within.map(|&(node, _)| node));
            }
            if let Some(cell) = cells.only().filter(|_| self.links.weak_in_cells) {
                weak.extend(
                    scene.candidates(cell).without(digit).iter().map(|other| single(cell, other)),
                );
            }
            starts.push(weak.len());
        }
        (self.weak, self.weak_starts) = (weak, starts);
    }

    /// The nodes that are false if this one is true.
    #[inline(always)]
    pub fn weak(&self, node: Node) -> impl Iterator<Item = Node> + '_ {
        self.weak[self.weak_starts[node]..self.weak_starts[node + 1]]
            .iter()
            .map(|&rival| rival as Node)
    }

    pub fn singles(&self) -> std::ops::Range<Node> {
        0..self.single_count
    }

    pub fn node_of(&self, candidate: Candidate) -> Node {
        self.single_nodes[candidate.index()].into()
    }
}
