//! Forcing chains: every candidate of a cell, or every place for a digit, rules out one candidate.

use super::graph::{Graph, LinkKinds, Node};
use super::search::{Consequences, Search};
use crate::board::{Candidate, Constraint};
use crate::sorting::SharedSort;
use crate::techniques::argument::{Argument, Link};
use crate::techniques::digit_group::DigitGroup;
use crate::techniques::{Finding, Scene, Sink};

/// With two cases a forcing chain is an alternating chain told from its middle.
pub(super) const FEWEST_CASES: usize = 3;
/// Each case asks this much of a reader, beside its links.
pub(super) const COST_OF_A_CASE: usize = 2;

pub(crate) fn cell_forcing_chain(scene: &Scene, sink: &mut Sink) {
    forcing(scene, sink, |cases| matches!(cases, Constraint::Cell { .. }));
}

pub(crate) fn house_forcing_chain(scene: &Scene, sink: &mut Sink) {
    forcing(scene, sink, |cases| matches!(cases, Constraint::House { .. }));
}

fn forcing(scene: &Scene, sink: &mut Sink, is_of_kind: fn(&Constraint) -> bool) {
    let graph = Graph::of(scene, LinkKinds::ANY);
    let mut search = Search::new(&graph, LinkKinds::ANY.must_use);
    let mut forced: Vec<Option<Consequences>> = graph.singles().map(|_| None).collect();
    // For each target, its cheapest cases.
    let mut best: Vec<Option<(usize, Constraint)>> = vec![None; forced.len()];
    // Where only the cheapest is wanted, no case need be followed past the cheapest so far.
    let mut dearest = usize::MAX;
    for cases in scene.constraints().filter(is_of_kind) {
        let starts: Vec<Node> = scene.options(cases).map(|option| graph.node_of(option)).collect();
        if starts.len() < FEWEST_CASES {
            continue;
        }
        for &start in &starts {
            let most = dearest - COST_OF_A_CASE * FEWEST_CASES;
            forced[start].get_or_insert_with(|| search.consequences(start, most));
        }
        for target in graph.singles().filter(|target| !starts.contains(target)) {
            let costs = starts.iter().map(|&start| {
                Some(COST_OF_A_CASE + forced[start].as_ref()?.cost_of_denying(target)?)
            });
            if let Some(cost) =
                costs.sum::<Option<usize>>().filter(|&cost| cost > COST_OF_A_CASE * starts.len())
            {
                best[target] =
                    Some(best[target].map_or((cost, cases), |known| known.min((cost, cases))));
                if !sink.keeps_all() {
                    dearest = dearest.min(cost);
                }
            }
        }
    }
    let mut found: Vec<_> = best
        .into_iter()
        .zip(graph.singles())
        .filter_map(|(best, target)| Some((best?, target)))
        .collect();
    found.order_by(Ord::cmp);
    for ((cost, cases), target) in found {
        sink.offer(cost, || {
            argue(scene, cases, |option| search.chain_to(graph.node_of(option), target))
        });
    }
}

/// Follows each case along its chain, to an end of which one is then true.
pub(super) fn argue(
    scene: &Scene,
    cases: Constraint,
    mut chain_from: impl FnMut(Candidate) -> Vec<Link>,
) -> Finding {
    let (mut argument, mut ends) = (Argument::over(cases), Vec::<DigitGroup>::new());
    for option in scene.options(cases) {
        let chain = chain_from(option);
        ends.push(chain.last().map_or(option.into(), |link| link.to));
        let holding = argument.assume(option, true);
        argument.follow(holding, chain);
    }
    let finding = match ends[0].single().filter(|_| ends.iter().all(|&end| end == ends[0])) {
        Some(forced) => Finding::placing(forced, argument.into_proof()),
        None => {
            let is_refuted = |&target: &Candidate| {
                ends.iter().all(|end| end.conflicts_with(target.into(), scene))
            };
            let targets = ends[0].common_rivals(ends[0], scene).into_iter().filter(is_refuted);
            Finding::eliminating(targets.collect(), argument.into_proof())
        }
    };
    finding.part("ends", ends.iter().map(|end| end.candidates()).collect::<Vec<_>>())
}
