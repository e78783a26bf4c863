//! What to mark for a chain: its candidates, its links, and the proofs nested in it.

use std::collections::BTreeMap;

use super::figure::{cells_of, draw_cover, draw_sets, houses_of};
use super::highlight::Highlights;
use super::paths::Point;
use super::{Figure, Ink, Shape};
use crate::board::{Candidate, Constraint, Position};
use crate::trace::{Chain, ClaimId, Proof, Reason};

/// More framed houses than this would hide a chain instead of showing it.
const MOST_CHAIN_HOUSES: usize = 2;

/// A chain, and the number of its first claim among all those of its step.
type Numbered<'a> = (&'a Chain, ClaimId);

/// Draws each nested proof apart, with what it takes from the chain around it and what it removes.
pub(super) fn draw_nested(figure: &mut Figure, (chain, first): Numbered, position: &Position) {
    for ((id, claim), number) in (first..).zip(&chain.claims).zip(chain.nested_numbers(first)) {
        let Some(proof) = claim.nested() else { continue };
        let (mut highlights, mut inside) = (Highlights::default(), position.clone());
        let parents = claim.parents.iter().filter_map(|&parent| chain.claims.get(parent));
        for &struck in parents.filter(|parent| !parent.holds).flat_map(|parent| &parent.candidates)
        {
            highlights.add(Ink::Struck, Shape::Candidate(struck));
            inside.eliminate(struck);
        }
        match proof {
            Proof::Cover(cover) => draw_cover(&mut highlights, cover, &[], &inside),
            Proof::Chain(inner) => {
                draw_chain(&mut highlights, &mut figure.claims, (inner, number), false);
                draw_nested(figure, (inner, number), &inside);
            }
            _ => {}
        }
        highlights.candidates(Ink::Gone, claim.candidates.iter().copied());
        figure.nested.insert(id, highlights.0);
    }
}

pub(super) fn draw_chain(
    highlights: &mut Highlights,
    claims: &mut BTreeMap<ClaimId, Vec<Shape>>,
    (chain, first): Numbered,
    has_named_sets: bool,
) {
    let cases: Vec<_> = chain.by_case().collect();
    let mut inks = BTreeMap::new();
    let mut joined = BTreeMap::new();
    let (mut sets, mut strong_in) = (Vec::new(), Vec::new());
    for (case, id) in
        cases.iter().enumerate().flat_map(|(case, ids)| ids.clone().map(move |id| (case, id)))
    {
        let claim = &chain.claims[id];
        let ink = match claim.holds {
            true if cases.len() == 2 && case == 1 => Ink::Other,
            true => Ink::Key,
            false => Ink::Denied,
        };
        for &candidate in &claim.candidates {
            inks.entry(candidate)
                .and_modify(|known: &mut Ink| *known = ink.min(*known))
                .or_insert(ink);
        }
        match &claim.reason {
            Reason::Remaining { of: Constraint::Cell { cell } } if claim.candidates.is_empty() => {
                highlights.add(Ink::Broken, Shape::Cell(*cell));
            }
            Reason::Remaining { of } => strong_in.push(*of),
            Reason::Set { cells } if !sets.contains(cells) => sets.push(*cells),
            _ => {}
        }
        // Arrows from all that a nested proof needs would hide the chain.
        let parents = claim.parents.iter().filter(|_| claim.nested().is_none());
        let parents = parents.filter_map(|&parent| chain.claims.get(parent));
        for (from, to) in
            parents.filter_map(|parent| nearest(&parent.candidates, &claim.candidates))
        {
            let link = Shape::Link(from, to);
            claims.entry(first + id).or_default().push(link);
            // Two cases often run along one link, which is strong if either uses it so.
            let (is_strong, _) =
                joined.entry((from.min(to), from.max(to))).or_insert((false, link));
            *is_strong |= claim.holds;
        }
        for &candidate in &claim.candidates {
            claims.entry(first + id).or_default().push(Shape::Candidate(candidate));
        }
    }
    for (candidate, ink) in inks {
        highlights.add(ink, Shape::Candidate(candidate));
    }
    for (is_strong, link) in joined.into_values() {
        highlights.add(if is_strong { Ink::Strong } else { Ink::Weak }, link);
    }
    if !has_named_sets {
        draw_sets(highlights, &sets);
        if sets.is_empty() && houses_of(&strong_in).is_empty() {
            highlights.cells(Ink::Set, cells_of(&strong_in));
        }
    }
    let houses = match chain.cases {
        Some(Constraint::Cell { cell }) => return highlights.add(Ink::Focus, Shape::Cell(cell)),
        Some(cases) => houses_of([&cases]),
        None => houses_of(&strong_in),
    };
    if houses.len() <= MOST_CHAIN_HOUSES {
        highlights.houses(Ink::House, houses);
    }
}

/// The closest two of these groups, between which their link is drawn.
fn nearest(from: &[Candidate], to: &[Candidate]) -> Option<(Candidate, Candidate)> {
    let pairs = from.iter().flat_map(|&a| to.iter().map(move |&b| (a, b)));
    pairs.filter(|(a, b)| a != b).min_by_key(|&(a, b)| {
        let (a, b) = (Point::from(a), Point::from(b));
        (a.x - b.x).pow(2) + (a.y - b.y).pow(2)
    })
}
