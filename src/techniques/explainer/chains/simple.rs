//! Chains with no branch: those that contradict their own start, and loops.

use super::leads::{Effect, Kind, Lead, Leads, Rank};
use super::options::{Links, Literal, Tables};
use super::reach::{Reach, strong_partners};
use super::trail::{Cause, NodeId, Rules, Trails};
use crate::board::{Candidate, CellSet, Digit};
use crate::trace::Rating;

const PLAIN_LOOP: Rating = Rating::tenths(65);
const ONE_DIGIT_CHAIN: Rating = Rating::tenths(66);
const MIXED: Rating = Rating::tenths(70);
const SHORTEST_LOOP: u32 = 4;

/// For each candidate in turn the search meets its loops, then its being true, then false.
fn order(start: Literal, is_loop: bool) -> u32 {
    let within = if is_loop { 0 } else { 2 - usize::from(start.holds()) };
    (start.index() / 2 * 3 + within) as u32
}

pub(super) fn search(trails: &mut Trails, leads: &mut Leads) {
    chains(trails, leads, Kind::Mixed, MIXED);
    // Whatever the other kinds remove, a mixed chain does too.
    if leads.worst().is_some() {
        chains(trails, leads, Kind::OneDigit, ONE_DIGIT_CHAIN);
        loops(trails, leads, Kind::OneDigit, PLAIN_LOOP);
        loops(trails, leads, Kind::TwoValuedCells, PLAIN_LOOP);
        loops(trails, leads, Kind::Mixed, MIXED);
    }
}

fn chains(trails: &mut Trails, leads: &mut Leads, kind: Kind, base: Rating) {
    let (options, rules) = (trails.start, Rules::fixed(kind.links()));
    let mut reach = Reach::new(options, &rules.links);
    let may_win = |leads: &Leads, depth: usize| {
        let best_possible = Rank::new(base, 2 * depth as u32 + 2, kind, 0);
        leads.keeps_each() || leads.worst().is_none_or(|kept| best_possible < kept)
    };
    while may_win(leads, reach.depth() + 1) && reach.grow() {
        for &holding in reach.candidates() {
            let partners = strong_partners(options, &rules.links, holding);
            let from_true = reach.nodes(holding, holding.opposite());
            let from_false = partners.filter_map(|partner| reach.nodes(partner, holding)).min();
            for (start, nodes) in
                [(holding, from_true), (holding.opposite(), from_false.map(|n| n + 1))]
            {
                let Some(nodes) = nodes else { continue };
                let rank = Rank::new(base, nodes, kind, order(start, false));
                if leads.wants(start.opposite(), rank) {
                    let trail =
                        trails.follow(start, &Rules { most_depth: nodes as u16, ..rules.clone() });
                    let ends = Vec::from_iter(trails.find(&trail, start.opposite()));
                    leads.offer(Lead {
                        rank,
                        effect: Effect::Shows(start.opposite()),
                        ends,
                        cases: None,
                    });
                }
            }
        }
    }
    trails.meter.spend(reach.work());
}

fn loops(trails: &mut Trails, leads: &mut Leads, kind: Kind, base: Rating) {
    let (options, links) = (trails.start, kind.links());
    let longest = |leads: &Leads| {
        let kept = leads.worst();
        let may_win =
            |&nodes: &u32| kept.is_some_and(|kept| Rank::new(base, nodes, kind, 0) < kept);
        (SHORTEST_LOOP..).step_by(2).take_while(may_win).last()
    };
    let mut most_nodes = longest(leads);
    for start in options.candidates() {
        let Some(most) = most_nodes else { return };
        if strong_partners(options, &links, start).next().is_none() {
            continue;
        }
        let trail = trails
            .follow(start, &Rules { most_depth: most as u16 - 1, ..Rules::fixed(kind.links()) });
        for last in trail.nodes.skip(1) {
            let node = *trails.node(last);
            if !node.literal.holds() {
                continue;
            }
            for partner in strong_partners(options, &links, start) {
                if let Some((end, removals)) = close(trails, &links, last, partner) {
                    let rank = Rank::new(base, u32::from(node.depth) + 1, kind, order(start, true));
                    leads.offer(Lead {
                        rank,
                        effect: Effect::Removes(removals),
                        ends: vec![end],
                        cases: None,
                    });
                    most_nodes = if leads.keeps_each() { most_nodes } else { longest(leads) };
                }
            }
        }
    }
}

/// Closes a loop from a true node, through a strong partner of the start, if that removes anything.
fn close(
    trails: &mut Trails,
    links: &Links,
    last: NodeId,
    partner: Literal,
) -> Option<(NodeId, Vec<Candidate>)> {
    let tables = Tables::get();
    let shared = |seats: &std::ops::Range<usize>, a: Literal, b: Literal| {
        let slots =
            seats.clone().map(move |seat| (tables.seats(a)[seat].slot, tables.seats(b)[seat].slot));
        slots.filter(move |(one, other)| one == other && a != b).map(|(slot, _)| slot)
    };
    let weak = shared(&links.weak, trails.node(last).literal, partner).next()?;
    let back = std::iter::successors(Some(last), |&id| trails.parents(id).first().copied());
    let path = back.map(|id| trails.node(id).literal);
    if path.clone().any(|literal| literal == partner.opposite()) {
        return None;
    }

    // Either all its true nodes are true or all its false ones are, so what sees both kinds goes.
    let (mut seen, mut cells) = ([[CellSet::EMPTY; Digit::COUNT]; 2], CellSet::EMPTY);
    for literal in path.clone().chain([partner.opposite()]) {
        let Candidate { cell, digit } = literal.candidate();
        seen[usize::from(literal.holds())][digit.index()] |= cell.peers();
        cells.insert(cell);
    }
    let exposed = |digit: Digit| (seen[0][digit.index()] & seen[1][digit.index()]) - cells;
    let removals =
        Digit::all().flat_map(|digit| exposed(digit).iter().map(move |c| Candidate::new(c, digit)));
    let removals: Vec<_> = removals.filter(|&candidate| trails.start.has(candidate)).collect();
    if removals.is_empty() {
        return None;
    }
    let start = path.last()?;
    let strong =
        shared(&links.strong, start, partner).find(|&slot| trails.start.count(slot) == 2)?;
    let struck = trails.push(partner.opposite(), Cause::Link(weak), Some(last));
    Some((trails.push(start, Cause::Link(strong), Some(struck)), removals))
}
