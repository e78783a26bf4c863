//! Puts a step into words, by its technique's template.

use minijinja::{Value, context};
use serde::Serialize;

use super::links;
use super::templates::{render_prose, value};
use crate::board::{Candidate, CellSet, Constraint, DigitSet, House, Position};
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
    (step.text, step.text_claims) = links::split_lines(prose(step, replay, is_backtracking));
}

fn prose(step: &Step, replay: &Replay, is_backtracking: bool) -> String {
    let folder = if Technique::of(&step.technique).is_some() { "techniques" } else { "words" };
    let effect = step.place.first().or(step.eliminate.first());
    let context = context! {
        cell => value(effect.map(|effect| effect.cell)),
        digit => value(effect.map(|effect| effect.digit)),
        eliminate => value(&step.eliminate),
        place => value(&step.place),
        chain => links::describe(step, replay.position()),
        variant => step.variant.clone(),
        pattern => value(&step.pattern),
        subject => step.proof.subject().map(|subject| describe(subject, step, replay)),
        guess => match step.proof {
            Proof::Backtrack { guess, .. } => Some(guess.get()),
            _ => None,
        },
        is_backtracking,
    };
    render_prose(&format!("{folder}/{}.txt", step.technique), context)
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
    let is_closed =
        |&member: &Candidate| position.empty().contains(member.cell) && !position.has(member);
    let is_blocked = |&member: &Candidate| step.blockers.iter().any(|b| b.conflicts_with(member));
    let (blocked, unblocked): (Vec<_>, Vec<_>) =
        subject.members().filter(is_closed).partition(is_blocked);

    let mut struck: Vec<Struck> = Vec::new();
    for gone in unblocked {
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
            house => value(house),
            digit => digit.get(),
            cells => value(position.places_in(house, digit)),
            blockers => value(step.blockers.iter().map(|b| b.cell).collect::<CellSet>()),
            blocked => value(blocked.iter().map(|b| b.cell).collect::<CellSet>()),
            struck => value(struck),
        },
    }
}
