//! Puts a step into words, by its technique's template.

use minijinja::{Value, context};
use serde::Serialize;

use super::links;
use super::stencil::PlainSingle;
use super::templates::{candidates, render_prose, value};
use crate::board::{Candidate, Cell, CellSet, Constraint, DigitSet, House, Position};
use crate::techniques::Technique;
use crate::trace::{Mistake, Proof, Replay, Step, StepId, TechniqueId};

/// Fills in the `text` of each step of a trace.
pub(crate) fn word_steps(steps: &mut [Step], start: Position, is_backtracking: bool) {
    let mut replay = Replay::new(start);
    for step in steps {
        word_step(step, &replay, is_backtracking);
        replay.apply(step);
    }
}

pub(crate) fn word_mistakes(mistakes: &[Mistake]) -> String {
    render_prose("words/mistakes.txt", context! { mistakes => value(mistakes) })
}

/// What people call a technique or a move of trial and error.
pub(crate) fn name(id: &TechniqueId) -> String {
    let mut name = Technique::of(id).map_or(id.as_str(), |technique| technique.name).to_owned();
    if let Some(first) = name.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    name
}

/// Fills in the `text` of a step that starts where `replay` stands.
pub(crate) fn word_step(step: &mut Step, replay: &Replay, is_backtracking: bool) {
    let render = || prose(step, replay, is_backtracking);
    (step.text, step.text_claims) = match PlainSingle::of(step, replay.position()) {
        Some(single) => (single.text(render), Vec::new()),
        None => links::split_lines(render()),
    };
}

pub(super) fn prose(step: &Step, replay: &Replay, is_backtracking: bool) -> String {
    let folder = if Technique::of(&step.technique).is_some() { "techniques/" } else { "words/" };
    let name = [folder, step.technique.as_str(), ".txt"].concat();
    let effect = step.place.first().or(step.eliminate.first());
    let (cell, digit) =
        (effect.map(|effect| effect.cell.name()), effect.map(|effect| effect.digit.get()));
    let context = context! {
        cell,
        digit,
        subject => step.proof.subject().map(|subject| describe(subject, step, replay)),
        eliminate => candidates(&step.eliminate),
        place => candidates(&step.place),
        chain => links::describe(step, replay.position()),
        variant => step.variant.clone(),
        pattern => value(&step.pattern),
        guess => match step.proof {
            Proof::Backtrack { guess, .. } => Some(guess.get()),
            _ => None,
        },
        is_backtracking,
    };
    render_prose(&name, context)
}

fn names(cells: CellSet) -> Value {
    cells.iter().map(Cell::name).collect()
}

/// The digits that stand in one of a cell's houses.
#[derive(Serialize)]
struct Seen {
    house: House,
    digits: DigitSet,
}

/// Candidates that no digit on the board accounts for.
#[derive(Serialize)]
struct Struck {
    /// The step that removed them; none if the pencil marks lacked them from the start.
    step: Option<StepId>,
    cells: CellSet,
    digits: DigitSet,
}

/// What is left of the step's one cell or house, and what became of the rest.
fn describe(subject: Constraint, step: &Step, replay: &Replay) -> Value {
    let position = replay.position();
    let (closed_cells, closed_digits) = match subject {
        Constraint::Cell { cell } => (CellSet::of(cell), DigitSet::ALL - position.candidates(cell)),
        Constraint::House { house, digit } => {
            (house.cells() - position.places(digit), DigitSet::of(digit))
        }
    };
    let closed = (closed_cells & position.empty()).iter();
    let closed =
        closed.flat_map(|cell| closed_digits.iter().map(move |digit| Candidate::new(cell, digit)));
    let is_blocked = |&member: &Candidate| step.blockers.iter().any(|b| b.conflicts_with(member));
    let blocked: CellSet = closed.clone().filter(is_blocked).map(|blocked| blocked.cell).collect();

    let mut struck: Vec<Struck> = Vec::new();
    for gone in closed.filter(|member| !is_blocked(member)) {
        let step = replay.struck_by(gone);
        match struck.iter_mut().find(|group| group.step == step) {
            Some(group) => {
                group.cells.insert(gone.cell);
                group.digits.insert(gone.digit);
            }
            None => struck.push(Struck {
                step,
                cells: CellSet::of(gone.cell),
                digits: DigitSet::of(gone.digit),
            }),
        }
    }
    struck.sort_by_key(|group| group.step);

    match subject {
        Constraint::Cell { cell } => {
            let seen_in = |house| {
                let here = step.blockers.iter().filter(|b| cell.house_with(b.cell) == Some(house));
                Seen { house, digits: here.map(|blocker| blocker.digit).collect() }
            };
            let mut seen = Vec::from(cell.houses().map(seen_in));
            seen.retain(|seen| !seen.digits.is_empty());
            context! {
                cell => value(cell),
                digits => value(position.candidates(cell)),
                seen => value(seen),
                struck => value(struck),
            }
        }
        Constraint::House { house, digit } => context! {
            house => house.name(),
            digit => digit.get(),
            cells => names(position.places_in(house, digit)),
            blockers => names(step.blockers.iter().map(|b| b.cell).collect()),
            blocked => names(blocked),
            struck => value(struck),
        },
    }
}
