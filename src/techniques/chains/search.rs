//! The cheapest ways from one supposed candidate to all that it forces.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use super::graph::{Complexity, Edge, Graph, Node};
use crate::techniques::argument::Link;

/// The cheapest way to a state may use up a group that the rest of the chain needs. A search that
/// fails is therefore run again, keeping this many ways to each state.
const SPARE_WAYS: u8 = 12;

/// A node that is true, and how far the way to it has come in meeting the demands on a chain.
#[derive(Clone, Copy)]
struct State {
    node: Node,
    /// Strong links so far, counted only as far as the fewest that will do.
    length: usize,
    is_complex: bool,
}

/// An index in `Search::ways`.
type WayId = usize;

#[derive(Clone, Copy)]
struct Way<'a> {
    state: State,
    /// The way before its last strong link, the node that this starts from, and the link.
    last: Option<(WayId, Node, &'a Edge)>,
}

#[derive(Clone, Copy)]
struct Visits {
    as_true: u8,
    as_false: u8,
    least_cost: u16,
}

pub(super) struct Search<'a> {
    graph: &'a Graph,
    must_use: Complexity,
    ways: Vec<Way<'a>>,
    visits: Vec<Visits>,
    /// Each way's cost above its id, so that one comparison orders them.
    queue: BinaryHeap<Reverse<u64>>,
    /// For each node, the last expansion that may not make it false, and true.
    barred: Vec<[u32; 2]>,
    expansions: u32,
    fewest_links: usize,
    ways_a_state: u8,
}

impl<'a> Search<'a> {
    pub fn new(graph: &'a Graph, must_use: Complexity) -> Self {
        Self {
            graph,
            must_use,
            barred: vec![[0; 2]; graph.groups.len()],
            expansions: 0,
            ways: Vec::new(),
            visits: Vec::new(),
            queue: BinaryHeap::new(),
            fewest_links: 0,
            ways_a_state: 1,
        }
    }

    /// Where `visits` has the nodes that have come as far as this state.
    fn layer(&self, state: State) -> usize {
        (state.length * 2 + usize::from(state.is_complex)) * self.graph.groups.len()
    }

    #[inline(always)]
    fn visits(&mut self, state: State) -> &mut Visits {
        let layer = self.layer(state);
        &mut self.visits[layer + state.node]
    }

    fn begin(&mut self, node: Node, fewest_links: usize, ways_a_state: u8) {
        (self.fewest_links, self.ways_a_state) = (fewest_links, ways_a_state);
        let unvisited = Visits { as_true: 0, as_false: 0, least_cost: u16::MAX };
        self.visits.clear();
        self.visits.resize((fewest_links + 1) * 2 * self.graph.groups.len(), unvisited);
        self.ways.clear();
        self.ways.push(Way { state: State { node, length: 0, is_complex: false }, last: None });
        self.queue.clear();
        self.queue.push(Reverse(0));
    }

    /// The cheapest way that has not been taken yet, with its cost.
    fn next(&mut self) -> Option<(usize, WayId)> {
        let most = self.ways_a_state;
        while let Some(Reverse(entry)) = self.queue.pop() {
            let (cost, way) = ((entry >> 32) as usize, entry as u32 as WayId);
            let visits = self.visits(self.ways[way].state);
            if visits.as_true < most {
                visits.as_true += 1;
                return Some((cost, way));
            }
        }
        None
    }

    /// The strong links of a way, from last to first, each with the node that it starts from.
    fn links_back(&self, way: WayId) -> impl Iterator<Item = (Node, &'a Edge)> {
        let steps =
            std::iter::successors(self.ways[way].last, |&(before, _, _)| self.ways[before].last);
        steps.map(|(_, denied, edge)| (denied, edge))
    }

    /// Follows each weak link from a way's end and each strong link after it. No strong link comes
    /// twice, nor any group, except that a chain may end where it began. With spare ways a group may
    /// be met once as false and once as true, and a set may be entered again by another digit.
    fn expand(&mut self, cost: usize, way: WayId) {
        let (graph, state, most) = (self.graph, self.ways[way].state, self.ways_a_state);
        self.expansions += 1;
        let (now, mut last) = (self.expansions, self.ways[way].last);
        self.barred[self.ways[0].state.node] = [now; 2];
        while let Some((before, denied, edge)) = last {
            last = self.ways[before].last;
            if last.is_none() && denied == state.node {
                return;
            }
            (self.barred[denied][0], self.barred[edge.to][1]) = (now, now);
            if most == 1 {
                self.barred[edge.to][0] = now;
                self.barred[denied][usize::from(last.is_some())] = now;
            }
        }
        let remembered = if most == 1 { usize::MAX } else { 1 };
        let layer = self.layer(state);
        for denied in graph.weak(state.node) {
            let visits = &mut self.visits[layer + denied];
            if visits.as_false == most || self.barred[denied][0] == now {
                continue;
            }
            visits.as_false += 1;
            for edge in &graph.strong[denied] {
                let is_complex = state.is_complex || edge.complexity >= self.must_use;
                let next = State {
                    node: edge.to,
                    length: self.fewest_links.min(state.length + 1),
                    is_complex,
                };
                let (visits, cost) = (*self.visits(next), cost + edge.cost);
                let is_useful =
                    visits.as_true < most && (most > 1 || cost < visits.least_cost.into());
                if is_useful
                    && self.barred[edge.to][1] != now
                    && self
                        .links_back(way)
                        .take(remembered)
                        .all(|(_, earlier)| earlier.why != edge.why)
                {
                    self.visits(next).least_cost = cost as u16;
                    self.queue.push(Reverse((cost as u64) << 32 | self.ways.len() as u64));
                    self.ways.push(Way { state: next, last: Some((way, denied, edge)) });
                }
            }
        }
    }

    fn chain(&self, way: WayId) -> Vec<Link> {
        let groups = &self.graph.groups;
        let mut links: Vec<_> = self
            .links_back(way)
            .map(|(from, edge)| Link::new(groups[from], groups[edge.to], edge.why))
            .collect();
        links.reverse();
        links
    }

    /// The cheapest chain whose two ends both conflict with `target`, and its cost.
    pub fn refutation(
        &mut self,
        target: Node,
        lengths: &RangeInclusive<usize>,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Option<(usize, Vec<Link>)> {
        for ways_a_state in [1, SPARE_WAYS] {
            self.begin(target, *lengths.start(), ways_a_state);
            while let Some((cost, way)) = self.next() {
                let State { node, length, is_complex } = self.ways[way].state;
                if !is_wanted(cost) {
                    return None;
                } else if length == self.fewest_links
                    && is_complex
                    && self.graph.weak(target).any(|rival| rival == node)
                {
                    return Some((cost, self.chain(way)));
                } else if length < *lengths.end() {
                    self.expand(cost, way);
                }
            }
        }
        None
    }

    /// For each single candidate that `start` rules out, the cheapest chain to a rival of it, if
    /// that costs at most `most`.
    pub fn consequences(&mut self, start: Node, most: usize) -> Consequences {
        let singles = self.graph.singles();
        let mut ends = vec![None; singles.len()];
        self.begin(start, 0, 1);
        while let Some((cost, way)) = self.next().filter(|&(cost, _)| cost <= most) {
            for denied in
                self.graph.weak(self.ways[way].state.node).filter(|node| singles.contains(node))
            {
                ends[denied].get_or_insert((cost, way));
            }
            self.expand(cost, way);
        }
        Consequences(ends)
    }

    /// The chain by which `start` rules out `target`.
    pub fn chain_to(&mut self, start: Node, target: Node) -> Vec<Link> {
        let consequences = self.consequences(start, usize::MAX);
        self.chain_denying(&consequences, target)
    }

    /// The same from the consequences that were found last.
    pub fn chain_denying(&self, consequences: &Consequences, target: Node) -> Vec<Link> {
        consequences.0[target].map(|(_, way)| self.chain(way)).unwrap_or_default()
    }
}

pub(super) struct Consequences(Vec<Option<(usize, WayId)>>);

impl Consequences {
    pub fn cost_of_denying(&self, target: Node) -> Option<usize> {
        self.0[target].map(|(cost, _)| cost)
    }
}
