//! What to mark on the board for a step, by the shape of its proof.

use std::collections::BTreeMap;

use super::chain::{draw_chain, draw_nested};
use super::highlight::Highlights;
use super::{Highlight, Ink, Shape};
use crate::board::{Candidate, CellSet, Constraint, House, HouseSet, Position};
use crate::trace::{Cover, Proof, Report, Step};

/// What to mark on the board for one step.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figure {
    /// The marks.
    pub highlights: Vec<Highlight>,
    /// For each claim of a chain, by its number: what to pick out while its sentence is read.
    pub claims: BTreeMap<usize, Vec<Shape>>,
    /// For each claim that has a proof of its own: the marks of that proof.
    pub nested: BTreeMap<usize, Vec<Highlight>>,
    /// Whether it points at pencil marks, which must then be shown as the step finds them.
    pub needs_marks: bool,
}

/// The marks for a step, in the position before it.
pub(crate) fn figure(step: &Step, position: &Position) -> Figure {
    let needs_marks = step.proof.subject().is_none() || !step.eliminate.is_empty();
    let mut figure = Figure { needs_marks, ..Figure::default() };
    let (mut highlights, sets) = (subject_highlights(step, position), &step.pattern.sets);
    match &step.proof {
        Proof::Cover(cover) if needs_marks => {
            let in_sets: CellSet = sets.iter().copied().collect();
            highlights.cells(Ink::Set, cells_of(&cover.truths) - in_sets);
            draw_cover(&mut highlights, cover, &[], position);
        }
        Proof::Deadly(deadly) => {
            let members = deadly.pattern.iter().copied();
            highlights.cells(Ink::SecondSet, members.clone().map(|member| member.cell).collect());
            highlights.candidates(Ink::Key, members.filter(|&member| position.has(member)));
            highlights.cells(Ink::Set, cells_of(&deadly.cover.truths));
            draw_cover(&mut highlights, &deadly.cover, &deadly.guards, position);
        }
        Proof::Chain(chain) => {
            draw_chain(&mut highlights, &mut figure.claims, (chain, 0), !sets.is_empty());
            draw_nested(&mut figure, (chain, 0), position);
        }
        _ => {}
    }
    draw_sets(&mut highlights, sets);
    for &placed in &step.place {
        match needs_marks {
            true => highlights.add(Ink::Won, Shape::Candidate(placed)),
            false => highlights.add(Ink::Focus, Shape::Cell(placed.cell)),
        }
    }
    highlights.candidates(Ink::Gone, step.eliminate.iter().copied());
    Figure { highlights: highlights.0, ..figure }
}

/// The cells that are at fault, or else the houses that a hint points to.
pub(crate) fn trouble(report: &Report) -> Vec<Highlight> {
    let mut highlights = Highlights::default();
    if let Some(hint) = report.hint().filter(|_| report.mistakes.is_empty()) {
        highlights.houses(Ink::House, hint.focus.iter().copied());
    }
    highlights.cells(Ink::Broken, report.mistakes.iter().map(|mistake| mistake.cell).collect());
    report.evidence.iter().for_each(|evidence| highlights.cells(Ink::Broken, evidence.cells));
    highlights.0
}

pub(super) fn houses_of<'a>(constraints: impl IntoIterator<Item = &'a Constraint>) -> HouseSet {
    let house = |constraint: &Constraint| match *constraint {
        Constraint::House { house, .. } => Some(house),
        Constraint::Cell { .. } => None,
    };
    constraints.into_iter().filter_map(house).collect()
}

pub(super) fn cells_of(constraints: &[Constraint]) -> CellSet {
    let cell = |constraint: &Constraint| match *constraint {
        Constraint::Cell { cell } => Some(cell),
        Constraint::House { .. } => None,
    };
    constraints.iter().filter_map(cell).collect()
}

pub(super) fn draw_sets(highlights: &mut Highlights, sets: &[CellSet]) {
    for (&cells, ink) in
        sets.iter().zip([Ink::SecondSet, Ink::ThirdSet, Ink::Set].into_iter().cycle())
    {
        highlights.cells(ink, cells);
    }
}

pub(super) fn draw_cover(
    highlights: &mut Highlights,
    cover: &Cover,
    guards: &[Candidate],
    position: &Position,
) {
    let (searched, reached) = (houses_of(&cover.truths), houses_of(&cover.links));
    // The houses of a pattern of cells are plain from the cells, unless there are just one or two.
    let shows_reach = !searched.is_empty() || reached.len() <= 2;
    if cover.truths.len() > 1 || !guards.is_empty() {
        highlights.houses(Ink::House, searched);
    }
    if shows_reach {
        highlights.houses(Ink::Reach, reached);
    }

    let count = |constraints: &[Constraint], member: Candidate| {
        constraints.iter().filter(|constraint| member.constraints().contains(constraint)).count()
    };
    let mut members: Vec<_> =
        cover.truths.iter().flat_map(|&truth| position.options(truth)).collect();
    members.sort_unstable();
    members.dedup();
    for member in members {
        let is_fin =
            guards.is_empty() && count(&cover.truths, member) > count(&cover.links, member);
        highlights.add(if is_fin { Ink::Fin } else { Ink::Key }, Shape::Candidate(member));
    }
    highlights.candidates(Ink::Fin, guards.iter().copied());
}

/// The marks for a step about one cell or house, which the digits on the board bear out.
fn subject_highlights(step: &Step, position: &Position) -> Highlights {
    let mut highlights = Highlights::default();
    let is_dead_end = matches!(step.proof, Proof::Contradiction { .. });
    match step.proof.subject() {
        Some(_) if step.is_guess() => return highlights,
        Some(Constraint::Cell { cell }) => {
            let houses = step.blockers.iter().filter_map(|blocker| cell.house_with(blocker.cell));
            highlights.houses(Ink::House, houses.collect::<HouseSet>());
            if is_dead_end {
                highlights.add(Ink::Broken, Shape::Cell(cell));
                highlights.add(Ink::Broken, Shape::Cross(cell));
            }
        }
        Some(Constraint::House { house, digit }) => {
            highlights.add(if is_dead_end { Ink::Broken } else { Ink::House }, Shape::House(house));
            let closed = (house.cells() & position.empty()) - position.places(digit);
            // Crosses would be lost among pencil marks.
            if step.eliminate.is_empty() {
                draw_rays(&mut highlights, house, closed, &step.blockers);
            }
        }
        None => {}
    }
    for blocker in &step.blockers {
        highlights.add(Ink::Blocker, Shape::Digit(blocker.cell));
    }
    if matches!(step.proof, Proof::Backtrack { .. }) {
        highlights.cells(Ink::Focus, step.eliminate.iter().map(|gone| gone.cell).collect());
    }
    highlights
}

/// Crosses out the closed cells of a house, each at the end of a line from its blocker.
fn draw_rays(highlights: &mut Highlights, house: House, closed: CellSet, blockers: &[Candidate]) {
    let mut unmarked = closed & house.cells();
    for blocker in blockers {
        for cell in unmarked & blocker.cell.peers() {
            highlights.add(Ink::Ray, Shape::Line(blocker.cell, cell));
        }
        unmarked -= blocker.cell.peers();
    }
    closed.iter().for_each(|cell| highlights.add(Ink::Closed, Shape::Cross(cell)));
}
