//! What to mark on the board for a step, by the shape of its proof.

use std::collections::BTreeMap;

use super::svg::{Ink, Layers, Point, arrow};
use crate::board::{Candidate, CellSet, Constraint, House, HouseSet, Position};
use crate::trace::{Chain, ClaimId, Cover, Proof, Reason, Step};

const BLOCKER_RADIUS: i32 = 14;
const MARK_RADIUS: i32 = 5;
/// More framed houses than this would hide a chain instead of showing it.
const MOST_CHAIN_HOUSES: usize = 2;

#[derive(Default)]
pub(super) struct Figure {
    pub layers: Layers,
    /// The path of each claim of a chain, to pick out when its sentence is read.
    pub links: BTreeMap<ClaimId, String>,
    /// For each claim that has a proof of its own, the marks of that proof.
    pub nested: BTreeMap<ClaimId, Layers>,
    /// Whether it points at pencil marks, which must then be shown as the step finds them.
    pub needs_marks: bool,
}

/// The marks for a step, in the position before it.
pub(super) fn figure(step: &Step, position: &Position) -> Figure {
    let needs_marks = step.proof.subject().is_none() || !step.eliminate.is_empty();
    let mut figure =
        Figure { layers: subject_layers(step, position), needs_marks, ..Figure::default() };
    let (layers, sets) = (&mut figure.layers, step.pattern.sets());
    match &step.proof {
        Proof::Cover(cover) if needs_marks => {
            let in_sets: CellSet = sets.iter().copied().collect();
            layers.frame_each(Ink::Set, cells_of(&cover.truths) - in_sets);
            draw_cover(layers, cover, &[], position);
        }
        Proof::Deadly(deadly) => {
            layers.frame_each(
                Ink::SecondSet,
                deadly.pattern.iter().map(|member| member.cell).collect(),
            );
            let present = deadly.pattern.iter().filter(|&&member| position.has(member));
            present.for_each(|&member| layers.ring(Ink::Key, member, MARK_RADIUS));
            layers.frame_each(Ink::Set, cells_of(&deadly.cover.truths));
            draw_cover(layers, &deadly.cover, &deadly.guards, position);
        }
        Proof::Chain(chain) => {
            draw_chain(layers, &mut figure.links, (chain, 0), !sets.is_empty());
            draw_nested(&mut figure, (chain, 0), position);
        }
        _ => {}
    }
    draw_sets(&mut figure.layers, &sets);
    for &placed in &step.place {
        match needs_marks {
            true => figure.layers.ring(Ink::Won, placed, MARK_RADIUS + 2),
            false => figure.layers.frame_each(Ink::Focus, CellSet::of(placed.cell)),
        }
    }
    step.eliminate.iter().for_each(|&gone| figure.layers.strike(gone));
    figure
}

fn houses_of<'a>(constraints: impl IntoIterator<Item = &'a Constraint>) -> HouseSet {
    let house = |constraint: &Constraint| match *constraint {
        Constraint::House { house, .. } => Some(house),
        Constraint::Cell { .. } => None,
    };
    constraints.into_iter().filter_map(house).collect()
}

fn cells_of(constraints: &[Constraint]) -> CellSet {
    let cell = |constraint: &Constraint| match *constraint {
        Constraint::Cell { cell } => Some(cell),
        Constraint::House { .. } => None,
    };
    constraints.iter().filter_map(cell).collect()
}

fn draw_sets(layers: &mut Layers, sets: &[CellSet]) {
    for (&cells, ink) in
        sets.iter().zip([Ink::SecondSet, Ink::ThirdSet, Ink::Set].into_iter().cycle())
    {
        layers.frame_each(ink, cells);
    }
}

fn draw_cover(layers: &mut Layers, cover: &Cover, guards: &[Candidate], position: &Position) {
    let (searched, reached) = (houses_of(&cover.truths), houses_of(&cover.links));
    // The houses of a pattern of cells are plain from the cells, unless there are just one or two.
    let shows_reach = !searched.is_empty() || reached.len() <= 2;
    if cover.truths.len() > 1 || !guards.is_empty() {
        searched.iter().for_each(|house| layers.frame(Ink::House, house.cells(), 0));
    }
    reached
        .iter()
        .filter(|_| shows_reach)
        .for_each(|house| layers.frame(Ink::Reach, house.cells(), 2));

    let count = |constraints: &[Constraint], member: Candidate| {
        constraints.iter().filter(|constraint| member.constraints().contains(constraint)).count()
    };
    let mut members: Vec<_> =
        cover.truths.iter().flat_map(|&truth| position.options(truth)).collect();
    members.sort_unstable();
    members.dedup();
    for member in members {
        match guards.is_empty() && count(&cover.truths, member) > count(&cover.links, member) {
            true => layers.diamond(Ink::Fin, member),
            false => layers.ring(Ink::Key, member, MARK_RADIUS),
        }
    }
    guards.iter().for_each(|&guard| layers.diamond(Ink::Fin, guard));
}

/// A chain, and the number of its first claim among all those of its step.
type Numbered<'a> = (&'a Chain, ClaimId);

/// Draws each nested proof apart, with what it takes from the chain around it and what it removes.
fn draw_nested(figure: &mut Figure, (chain, first): Numbered, position: &Position) {
    for ((id, claim), number) in (first..).zip(&chain.claims).zip(chain.nested_numbers(first)) {
        let Some(proof) = claim.nested() else { continue };
        let (mut layers, mut inside) = (Layers::default(), position.clone());
        let parents = claim.parents.iter().filter_map(|&parent| chain.claims.get(parent));
        for &struck in parents.filter(|parent| !parent.holds).flat_map(|parent| &parent.candidates)
        {
            layers.cross(Ink::Struck, struck, 4);
            inside.eliminate(struck);
        }
        match proof {
            Proof::Cover(cover) => draw_cover(&mut layers, cover, &[], &inside),
            Proof::Chain(inner) => {
                draw_chain(&mut layers, &mut figure.links, (inner, number), false);
                draw_nested(figure, (inner, number), &inside);
            }
            _ => {}
        }
        claim.candidates.iter().for_each(|&gone| layers.strike(gone));
        figure.nested.insert(id, layers);
    }
}

fn draw_chain(
    layers: &mut Layers,
    links: &mut BTreeMap<ClaimId, String>,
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
                layers.frame_each(Ink::Broken, CellSet::of(*cell));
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
            let path = arrow(from.into(), to.into());
            links.entry(first + id).or_default().push_str(&path);
            // Two cases often run along one link, which is strong if either uses it so.
            let (is_strong, _) =
                joined.entry((from.min(to), from.max(to))).or_insert((false, path));
            *is_strong |= claim.holds;
        }
        for Point { x, y } in claim.candidates.iter().map(|&candidate| Point::from(candidate)) {
            links.entry(first + id).or_default().push_str(&format!("M{x} {y}h1"));
        }
    }
    for (candidate, ink) in inks {
        match ink {
            Ink::Other => layers.square(ink, candidate),
            _ => layers.ring(ink, candidate, MARK_RADIUS),
        }
    }
    for (is_strong, path) in joined.into_values() {
        layers.add(if is_strong { Ink::Strong } else { Ink::Weak }, &path);
    }
    if !has_named_sets {
        draw_sets(layers, &sets);
        if sets.is_empty() && houses_of(&strong_in).is_empty() {
            layers.frame_each(Ink::Set, cells_of(&strong_in));
        }
    }
    let houses = match chain.cases {
        Some(Constraint::Cell { cell }) => return layers.frame_each(Ink::Focus, CellSet::of(cell)),
        Some(cases) => houses_of([&cases]),
        None => houses_of(&strong_in),
    };
    if houses.len() <= MOST_CHAIN_HOUSES {
        houses.iter().for_each(|house| layers.frame(Ink::House, house.cells(), 0));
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

/// The marks for a step about one cell or house, which the digits on the board bear out.
fn subject_layers(step: &Step, position: &Position) -> Layers {
    let mut layers = Layers::default();
    let is_dead_end = matches!(step.proof, Proof::Contradiction { .. });
    match step.proof.subject() {
        Some(_) if step.is_guess() => return layers,
        Some(Constraint::Cell { cell }) => {
            let houses = step.blockers.iter().filter_map(|blocker| cell.house_with(blocker.cell));
            for house in houses.collect::<HouseSet>() {
                layers.frame(Ink::House, house.cells(), 0);
            }
            if is_dead_end {
                layers.frame_each(Ink::Broken, CellSet::of(cell));
                layers.cross(Ink::Broken, cell, 9);
            }
        }
        Some(Constraint::House { house, digit }) => {
            layers.frame(if is_dead_end { Ink::Broken } else { Ink::House }, house.cells(), 0);
            let closed = (house.cells() & position.empty()) - position.places(digit);
            // Crosses would be lost among pencil marks.
            if step.eliminate.is_empty() {
                draw_rays(&mut layers, house, closed, &step.blockers);
            }
        }
        None => {}
    }
    for blocker in &step.blockers {
        layers.ring(Ink::Blocker, blocker.cell, BLOCKER_RADIUS);
    }
    if matches!(step.proof, Proof::Backtrack { .. }) {
        layers.frame_each(Ink::Focus, step.eliminate.iter().map(|gone| gone.cell).collect());
    }
    layers
}

/// Crosses out the closed cells of a house, each at the end of a line from its blocker.
fn draw_rays(layers: &mut Layers, house: House, closed: CellSet, blockers: &[Candidate]) {
    let mut unmarked = closed & house.cells();
    for blocker in blockers {
        for cell in unmarked & blocker.cell.peers() {
            layers.line(Ink::Ray, Point::from(blocker.cell), Point::from(cell));
        }
        unmarked -= blocker.cell.peers();
    }
    closed.iter().for_each(|cell| layers.cross(Ink::Closed, cell, 4));
}
