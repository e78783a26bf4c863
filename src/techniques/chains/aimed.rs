//! Chains for a caller who first asks what they can remove, and then wants only a few written out.

use std::rc::Rc;

use super::bounds::{blocks, denials};
use super::forcing::{self, COST_OF_A_CASE, FEWEST_CASES};
use super::graph::{COST_OF_A_LINK, Complexity, Graph};
use super::search::Search;
use super::{AT_LEAST_TWO, Sweep, name_sets};
use crate::board::{Candidate, Constraint};
use crate::techniques::argument::{Alternation, Link, Strong};
use crate::techniques::{Finding, Scene, Technique};
use crate::work::Work;

pub(crate) struct AimedChains<'a> {
    scene: &'a Scene<'a>,
    sweep: Sweep,
    graph: Rc<Graph>,
}

/// A candidate that some chain removes.
#[derive(Clone, Copy)]
pub(crate) struct Removable {
    pub candidate: Candidate,
    /// The fewest strong links of an alternating chain that does; none if it takes cases.
    pub links: Option<usize>,
}

impl<'a> AimedChains<'a> {
    /// None once the work is stopped.
    pub fn new(scene: &'a Scene<'a>, sweep: Sweep) -> Option<Self> {
        Some(Self { scene, sweep, graph: sweep.graph(scene)? })
    }

    pub fn removable(&self) -> Vec<Removable> {
        let (graph, mut removable) = (&*self.graph, Vec::new());
        let mut fewest = vec![None; graph.singles().len()];
        for starts in blocks(graph) {
            let denied_by = denials(graph, starts.clone(), usize::MAX, |links, off| {
                for start in starts.clone().filter(|&start| off[start].contains(start)) {
                    fewest[start].get_or_insert(links);
                }
            });
            let caught = self.sweep.caught(self.scene, graph, &denied_by);
            for start in starts.filter(|&start| fewest[start].is_some() || caught.contains(start)) {
                let candidate = graph.groups[start].single();
                removable
                    .extend(candidate.map(|it| Removable { candidate: it, links: fewest[start] }));
            }
        }
        removable
    }

    /// The cheapest chain of at most so many plain links, or the like, that removes a candidate.
    pub fn removing(&self, target: Removable, most_links: usize) -> Option<Finding> {
        self.scene.work.charge(Work(5) * self.graph.groups.len());
        let (node, most) = (self.graph.node_of(target.candidate), most_links * COST_OF_A_LINK);
        let mut search = Search::new(&self.graph, Complexity::Plain);
        if target.links.is_some() {
            let (_, chain) = search.refutation(node, &AT_LEAST_TWO, |cost| cost <= most)?;
            return Some(self.named(&chain));
        }
        // What the target rules out rules the target out, by the same links backwards.
        let consequences = search.consequences(node, most);
        let cost = |cases: Constraint| {
            let options = self.scene.options(cases);
            let of_case = |option| consequences.cost_of_denying(self.graph.node_of(option));
            let cost: usize = options.clone().map(of_case).sum::<Option<_>>()?;
            let count = options.count();
            let is_forcing = count >= FEWEST_CASES
                && self.scene.constraints_of(target.candidate).all(|own| own != cases);
            (is_forcing && cost <= most).then_some((cost + COST_OF_A_CASE * count, cases))
        };
        let (_, cases) = self.scene.constraints().filter_map(cost).min()?;
        let finding = forcing::argue(self.scene, cases, |option| {
            let chain = search.chain_denying(&consequences, self.graph.node_of(option));
            chain.iter().rev().map(Link::reversed).collect()
        });
        let technique = match cases {
            Constraint::Cell { .. } => Technique::CELL_FORCING_CHAIN,
            Constraint::House { .. } => Technique::HOUSE_FORCING_CHAIN,
        };
        Some(Finding { technique: Some(technique), ..finding })
    }

    /// The finding, under the best-known name that its links allow.
    fn named(&self, chain: &[Link]) -> Finding {
        let alternation = Alternation(chain);
        let mut finding = alternation.finding_or_loop(self.scene);
        let is_set = |link: &Link| matches!(link.why, Strong::Set(_));
        let is_in_cells = |link: &Link| link.from.digit != link.to.digit;
        let is_plain = |link: &Link| {
            !is_set(link) && !link.from.cells.has_several() && !link.to.cells.has_several()
        };
        // No weak link lies within a cell, not even between the ends.
        let mut joints = chain.iter().zip(chain.iter().cycle().skip(1));
        let keeps_digits = joints.all(|(link, next)| link.to.digit == next.from.digit);
        let is_of_cells = keeps_digits && chain.iter().all(is_in_cells);
        let technique = match chain.iter().all(is_plain) {
            true if is_of_cells => Technique::XY_CHAIN,
            true if keeps_digits && !chain.iter().any(is_in_cells) => Technique::X_CHAIN,
            true => Technique::AIC,
            false if is_of_cells && finding.variant.is_none() => {
                finding = name_sets(finding, chain, self.scene);
                match chain.len() {
                    2 => Technique::ALS_XZ,
                    3 => Technique::ALS_XY_WING,
                    _ => Technique::ALS_CHAIN,
                }
            }
            false => Technique::GROUPED_AIC,
        };
        Finding { technique: Some(technique), ..finding }
    }
}
