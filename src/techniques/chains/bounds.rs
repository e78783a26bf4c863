//! What supposing each candidate rules out, found for all of them at once. That is far quicker than
//! finding each chain, and spares most of the searches.

use std::ops::Range;

use super::graph::{Graph, Node};

const BLOCK: usize = 256;

/// A bit for each of a block of supposed candidates.
#[derive(Clone, Copy, Default)]
pub(super) struct Starts([u64; BLOCK / 64]);

impl Starts {
    fn of(start: Node) -> Self {
        let bit = |word| u64::from(word == start % BLOCK / 64) << (start % 64);
        Self(std::array::from_fn(bit))
    }

    pub fn contains(&self, start: Node) -> bool {
        self.0[start % BLOCK / 64] >> (start % 64) & 1 == 1
    }

    pub fn add(&mut self, other: Self) {
        self.0 = std::array::from_fn(|word| self.0[word] | other.0[word]);
    }

    pub fn common(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    fn exceeds(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |new, (own, other)| new | own & !other) != 0
    }
}

/// The single candidates, as many at a time as `Starts` holds.
pub(super) fn blocks(graph: &Graph) -> impl Iterator<Item = Range<Node>> {
    let singles = graph.singles();
    singles.clone().step_by(BLOCK).map(move |first| first..singles.end.min(first + BLOCK))
}

/// For each node, the starts that make it false within `most` strong links. `watch` is shown the
/// same after each number of links that adds something.
pub(super) fn denials(
    graph: &Graph,
    starts: Range<Node>,
    most: usize,
    mut watch: impl FnMut(usize, &[Starts]),
) -> Vec<Starts> {
    let nodes = graph.groups.len();
    let linked: Vec<Node> = (0..nodes).filter(|&node| !graph.strong[node].is_empty()).collect();
    // For each node, the starts that make it false, and those known to make it true.
    let [mut off, mut on] = [(); 2].map(|()| vec![Starts::default(); nodes]);
    for start in starts {
        let supposed = Starts::of(start);
        graph.weak(start).for_each(|rival| off[rival].add(supposed));
    }
    let mut grown = Vec::with_capacity(linked.len());
    for links in 1..=most {
        for &node in &linked {
            let mut forcing = Starts::default();
            graph.strong[node].iter().for_each(|edge| forcing.add(off[edge.to]));
            if forcing.exceeds(&on[node]) {
                on[node] = forcing;
                grown.push(node);
            }
        }
        if grown.is_empty() {
            break;
        }
        for node in grown.drain(..) {
            let forcing = on[node];
            graph.weak(node).for_each(|rival| off[rival].add(forcing));
        }
        watch(links, &off);
    }
    off
}

/// For each single candidate, the fewest strong links by which supposing it leads to its being
/// false, if that is at most `most`.
pub(super) fn fewest_to_refute(graph: &Graph, most: usize) -> Vec<Option<usize>> {
    let mut fewest = vec![None; graph.singles().len()];
    for starts in blocks(graph) {
        denials(graph, starts.clone(), most, |links, off| {
            for start in starts.clone().filter(|&start| off[start].contains(start)) {
                fewest[start].get_or_insert(links);
            }
        });
    }
    fewest
}
