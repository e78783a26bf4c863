//! Chains with no branch: those that contradict their own start, and loops.

use arrayvec::ArrayVec;

use super::leads::{Effect, Kind, Lead, Leads, Rank};
use super::options::{LinkSeats, Literal, Tables};
use super::reach::{Reach, strong_partners};
use super::trail::{Cause, NodeId, Rules, Trails};
use crate::board::{Candidate, CellSet, Digit, DigitSet, Geometry};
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
    let options = trails.start;
    let reach = |links: LinkSeats, trails: &Trails| {
        Reach::new(options, &links, trails.starts(&links).collect())
    };
    let mut mixed = reach(LinkSeats::ANY, trails);
    chains(trails, leads, &mut mixed, Kind::Mixed, MIXED);
    // Whatever the other kinds remove, a mixed chain does too.
    if leads.worst().is_some() {
        let mut one_digit = reach(LinkSeats::ONE_DIGIT, trails);
        chains(trails, leads, &mut one_digit, Kind::OneDigit, ONE_DIGIT_CHAIN);
        loops(trails, leads, &one_digit, Kind::OneDigit, PLAIN_LOOP);
        loops(
            trails,
            leads,
            &reach(LinkSeats::TWO_VALUED_CELLS, trails),
            Kind::TwoValuedCells,
            PLAIN_LOOP,
        );
        loops(trails, leads, &mixed, Kind::Mixed, MIXED);
    }
}

fn chains(trails: &mut Trails, leads: &mut Leads, reach: &mut Reach, kind: Kind, base: Rating) {
    let (options, rules) = (trails.start, Rules::fixed(kind.links()));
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
                    let Some(end) = trails.find(&trail, start.opposite()) else { continue };
                    // The trail may cut through an open single, which the reach leaves out.
                    let rank =
                        Rank::new(base, trails.path(end).len() as u32, kind, order(start, false));
                    let effect = Effect::Shows(start.opposite());
                    leads.offer(Lead { rank, effect, ends: vec![end], cases: None });
                }
            }
        }
    }
    trails.work.follow_nodes(reach.work());
}

fn loops(trails: &mut Trails, leads: &mut Leads, reach: &Reach, kind: Kind, base: Rating) {
    let (options, links) = (trails.start, kind.links());
    let places = options.places();
    // Where each effect is kept, a loop is of use only if it beats some chain.
    let worst_chain = leads.worst();
    for &start in reach.candidates() {
        let closers: ArrayVec<_, 4> = strong_partners(options, &links, start).collect();
        if closers.is_empty() {
            continue;
        }
        let (kept, order) =
            (if leads.keeps_each() { worst_chain } else { leads.worst() }, order(start, true));
        let may_win =
            |&nodes: &u32| kept.is_some_and(|kept| Rank::new(base, nodes, kind, order) < kept);
        let Some(most) = (SHORTEST_LOOP..).step_by(2).take_while(may_win).last() else { return };
        reach.each_loop(start, &closers, most, |path| {
            let removals = removed_by_loop(path, &places);
            if !removals.is_empty() {
                let (rank, ends) = (
                    Rank::new(base, path.len() as u32, kind, order),
                    vec![lay(trails, &links, path)],
                );
                leads.offer(Lead { rank, effect: Effect::Removes(removals), ends, cases: None });
            }
        });
    }
}

/// Either all its true nodes are true or all its false ones are, so what sees both kinds goes.
fn removed_by_loop(path: &[Literal], places: &[CellSet; Digit::COUNT]) -> Vec<Candidate> {
    let (mut seen, mut cells) = ([[CellSet::EMPTY; Digit::COUNT]; 2], CellSet::EMPTY);
    let mut digits = DigitSet::EMPTY;
    for literal in path {
        let Candidate { cell, digit } = literal.candidate();
        seen[usize::from(literal.holds())][digit.index()] |= Geometry::classic().peers(cell);
        cells.insert(cell);
        digits.insert(digit);
    }
    let mut removals = Vec::new();
    for digit in digits {
        let exposed =
            (seen[0][digit.index()] & seen[1][digit.index()] & places[digit.index()]) - cells;
        removals.extend(exposed.iter().map(|cell| Candidate::new(cell, digit)));
    }
    removals
}

/// Lays a loop out as nodes, and gives the last, which is its start again.
fn lay(trails: &mut Trails, links: &LinkSeats, path: &[Literal]) -> NodeId {
    let (tables, options) = (Tables::get(), trails.start);
    let root = trails.push(path[0], Cause::Assumed, None);
    path[1..].iter().chain(&path[..1]).fold(root, |parent, &literal| {
        let (from, to) = (tables.seats(trails.node(parent).literal), tables.seats(literal));
        let seats = if literal.holds() { &links.strong } else { &links.weak };
        let is_link = |&seat: &usize| {
            from[seat].slot == to[seat].slot
                && (!literal.holds() || options.count(to[seat].slot) == 2)
        };
        let seat = seats.clone().find(is_link).expect("the loop was found along such links");
        trails.push(literal, Cause::Link(to[seat].slot), Some(parent))
    })
}
