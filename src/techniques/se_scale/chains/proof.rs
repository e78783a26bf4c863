//! Turns a lead into a proof, and into a finding.

use std::collections::BTreeMap;

use super::family::Family;
use super::leads::{Effect, Kind, Lead};
use super::options::Slot;
use super::trail::{Cause, NodeId, Trails};
use crate::board::Position;
use crate::sorting::SharedSort;
use crate::techniques::argument::{Alternation, Link, Strong};
use crate::techniques::{Finding, Technique, Variant};
use crate::trace::{Chain, Claim, ClaimId, Proof, Reason};

/// Adds a claim for each node that these follow from, and gives the claims of the ends.
fn add_case(chain: &mut Chain, trails: &mut Trails, ends: &[NodeId]) -> Vec<ClaimId> {
    // A node's parents always come before it, so it is enough to go down the ids once.
    let mut needed: BTreeMap<NodeId, ClaimId> = BTreeMap::new();
    needed.extend(ends.iter().map(|&end| (end, 0)));
    let mut below = NodeId::MAX;
    while let Some((&id, _)) = needed.range(..below).next_back() {
        needed.extend(trails.parents(id).iter().map(|&parent| (parent, 0)));
        below = id;
    }
    let mut last_cause = None;
    for id in needed.keys().copied().collect::<Vec<_>>() {
        let node = *trails.node(id);
        let (candidate, holds) = (node.literal.candidate(), node.literal.holds());
        let is_sibling = last_cause.replace(node.cause) == Some(node.cause);
        match (node.cause, chain.claims.last_mut()) {
            // One inner proof serves all that it removes.
            (Cause::Inner(_), Some(last)) if is_sibling => last.candidates.push(candidate),
            (cause, _) => {
                let reason = match cause {
                    Cause::Assumed => Reason::Assumed,
                    Cause::Link(slot) if holds => Reason::Remaining { of: slot.constraint() },
                    Cause::Link(_) => Reason::Conflict,
                    Cause::Inner(inner) => {
                        Reason::Nested { proof: trails.inner[inner as usize].proof().into() }
                    }
                };
                let mut parents: Vec<_> =
                    trails.parents(id).iter().map(|parent| needed[parent]).collect();
                parents.order_by(Ord::cmp);
                parents.dedup();
                chain.claims.push(Claim { candidates: vec![candidate], holds, reason, parents });
            }
        }
        needed.insert(id, chain.claims.len() - 1);
    }
    ends.iter().map(|end| needed[end]).collect()
}

/// The strong links of a chain with no branch.
fn strong_links(trails: &Trails, end: NodeId) -> Vec<Link> {
    let path = trails.path(end);
    let link = |pair: &[NodeId]| {
        let [from, to] = [pair[0], pair[1]].map(|id| trails.node(id));
        let Cause::Link(slot) = to.cause else { return None };
        let why = Strong::Last(slot.constraint());
        to.literal.holds().then(|| Link::new(from.literal.candidate(), to.literal.candidate(), why))
    };
    path.windows(2).filter_map(link).collect()
}

pub(super) fn prove(trails: &mut Trails, lead: &Lead) -> Proof {
    if let Effect::Removes(_) = lead.effect {
        return Alternation(&strong_links(trails, lead.ends[0])).argue_both_ways().into_proof();
    }
    let mut chain = Chain { cases: lead.cases.map(Slot::constraint), claims: Vec::new() };
    if lead.rank.kind == Kind::Contradiction {
        let parents = add_case(&mut chain, trails, &lead.ends);
        chain.claims.push(Claim {
            candidates: Vec::new(),
            holds: true,
            reason: Reason::Clash,
            parents,
        });
    } else {
        lead.ends.chunks(1).for_each(|end| drop(add_case(&mut chain, trails, end)));
    }
    Proof::Chain(chain)
}

pub(super) fn finding(
    family: Family,
    trails: &mut Trails,
    lead: &Lead,
    position: &Position,
) -> Finding {
    let (place, mut eliminate) = match lead.effect {
        Effect::Removes(ref removals) => (Vec::new(), removals.clone()),
        Effect::Shows(shown) if shown.holds() => (vec![shown.candidate()], Vec::new()),
        Effect::Shows(shown) => (Vec::new(), vec![shown.candidate()]),
    };
    eliminate.sort_unstable();
    let mut finding = if family == Family::Simple {
        let links = strong_links(trails, lead.ends[0]);
        match lead.effect {
            Effect::Shows(shown) if !shown.holds() => Alternation(&links).finding(position),
            _ => Alternation(&links).finding_or_loop(position),
        }
    } else {
        Finding::eliminating(Vec::new(), prove(trails, lead))
    };
    let (technique, variant) = match (family, lead.rank.kind) {
        (_, Kind::OneDigit) => (Some(Technique::X_CHAIN), None),
        (_, Kind::TwoValuedCells) => (Some(Technique::XY_CHAIN), None),
        (Family::Multiple, Kind::House) => (Some(Technique::HOUSE_FORCING_CHAIN), None),
        (Family::Simple | Family::Multiple | Family::Nishio, _) => (None, None),
        (_, Kind::Contradiction) => (None, Some(Variant::Contradiction)),
        (_, Kind::EitherWay) => (None, Some(Variant::EitherWay)),
        (_, Kind::Cell) => (None, Some(Variant::Cell)),
        _ => (None, Some(Variant::House)),
    };
    finding.technique = technique;
    finding.variant = finding.variant.or(variant);
    Finding { place, eliminate, rating: Some(lead.rank.rating), ..finding }
}
