//! How hard a puzzle is, in the order that a solver asks.

use minijinja::{Value, context};
use serde::Serialize;

use super::prose;
use super::step::name_in_a_sentence;
use crate::techniques::{Technique, Techniques};
use crate::templates::value;
use crate::trace::{Estimate, Grade, Report, Step, TechniqueId};

/// The sentences that go with a grade.
#[derive(Serialize)]
pub(crate) struct Difficulty {
    /// What it needs, and how long it takes.
    lead: String,
    /// Where it sticks, and the guessing.
    rest: String,
}

impl Difficulty {
    pub fn of(report: &Report) -> Option<Self> {
        let grade = report.grade.as_ref()?;
        let Some(estimate) = report.estimate else {
            return Some(Self { lead: String::new(), rest: report.why.clone()? });
        };
        let rest = prose("words/course.txt", context! { stall => stall(report), ..value(grade) });
        Some(Self { lead: needs(grade, estimate), rest })
    }

    pub(super) fn into_paragraph(self) -> String {
        [self.lead, self.rest].join(" ").trim().to_owned()
    }
}

fn estimate_view(Estimate { tier, minutes }: Estimate) -> Value {
    context! { tier => tier.name(), gist => tier.gist(), minutes => minutes.map(|it| it.rounded()) }
}

/// What a puzzle needs, and how long it takes.
pub(crate) fn needs(grade: &Grade, estimate: Estimate) -> String {
    prose(
        "words/needs.txt",
        context! { is_full => grade.scan == 0 && grade.guesses == 0, ..estimate_view(estimate) },
    )
}

/// Where singles first run out. Only a whole walkthrough with every technique can speak for the puzzle.
fn stall(report: &Report) -> Option<Value> {
    let is_whole = report.start.is_none() && report.target.is_none();
    if !is_whole || report.ladder != Some(Techniques::default().to_string()) {
        return None;
    }
    // The other moves of trial and error are as hard as the guess, and go by its name.
    let hardest = |steps: &[Step]| {
        let known = steps.iter().map(|step| Technique::of(&step.technique));
        known.max_by_key(|known| known.map_or(usize::MAX, Technique::place)).flatten()
    };
    let filled = report.steps.iter().position(|step| !Technique::is_single_step(step))?;
    let is_on = |step: &Step| step.depth == 0 && !step.place.is_empty();
    let stuck = &report.steps[filled..];
    let (first, later) =
        stuck.split_at(stuck.iter().position(is_on).map_or(stuck.len(), |at| at + 1));
    let said = |known: Option<Technique>| {
        name_in_a_sentence(&known.map_or(TechniqueId::GUESS, Technique::to_id))
    };
    Some(context! {
        filled,
        opener => said(hardest(first)),
        sticks_again => !later.iter().all(Technique::is_single_step),
        harder => (hardest(stuck) != hardest(first)).then(|| said(hardest(stuck))),
    })
}

/// How the figures are worked out, a sentence or two for each.
pub(crate) fn working(report: &Report) -> Vec<String> {
    let Some(grade) = report.grade else { return Vec::new() };
    let estimate = report.estimate.map(estimate_view);
    let part = |part| {
        prose("words/working.txt", context! { part, estimate => estimate.clone(), ..value(grade) })
    };
    let parts = ["tier", "minutes", "level", "guesses", "wasted", "scan"];
    parts.into_iter().map(part).filter(|text| !text.is_empty()).collect()
}
