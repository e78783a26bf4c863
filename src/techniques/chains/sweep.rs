//! All that chains remove from a position, with no chain written out.

use std::rc::Rc;

use super::bounds::{Starts, blocks, denials};
use super::graph::{Graph, LinkKinds, Node};
use crate::board::Candidate;
use crate::techniques::Scene;
use crate::work::Work;

/// The chains that one sweep follows.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sweep {
    /// Alternating chains, with groups but no sets.
    Alternation,
    /// Also such chains from every case of a cell, or of a digit in a house.
    Cases,
    /// The same, through almost locked sets too.
    CasesWithSets,
}

impl Sweep {
    /// None once the work is stopped.
    pub(super) fn graph(self, scene: &Scene) -> Option<Rc<Graph>> {
        let (links, cost) = match self {
            Self::CasesWithSets => (LinkKinds::ANY, Work(100)),
            _ => (LinkKinds::GROUPED, Work(15)),
        };
        scene.work.charge(cost * scene.empty_cells);
        (!scene.work.is_stopped()).then(|| Graph::of(scene, links))
    }

    /// The starts that deny every case of some constraint. Each case denies those in turn.
    pub(super) fn caught(self, scene: &Scene, graph: &Graph, denied_by: &[Starts]) -> Starts {
        let mut caught = Starts::default();
        for cases in scene.constraints().filter(|_| self != Self::Alternation) {
            let options = scene.options(cases).map(|option| denied_by[graph.node_of(option)]);
            caught.add(options.reduce(Starts::common).unwrap_or_default());
        }
        caught
    }

    /// The candidates that they remove; none once the work is stopped.
    pub fn refuted(self, scene: &Scene) -> Vec<Candidate> {
        let Some(graph) = self.graph(scene) else { return Vec::new() };
        let mut refuted = Vec::new();
        for starts in blocks(&graph) {
            let denied_by = denials(&graph, starts.clone(), usize::MAX, |_, _| {});
            let caught = self.caught(scene, &graph, &denied_by);
            let fails = |&start: &Node| denied_by[start].contains(start) || caught.contains(start);
            refuted.extend(starts.filter(fails).filter_map(|start| graph.groups[start].single()));
        }
        refuted
    }
}
