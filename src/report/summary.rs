//! What stands at the head of a walkthrough: the level and why, and the techniques used.

use std::collections::BTreeMap;

use minijinja::{Value, context};
use serde::Serialize;

use super::templates::{render_prose, value};
use super::wording::name;
use crate::teach::gist;
use crate::techniques::Technique;
use crate::trace::{Grade, Proof, Report, Step, TechniqueId};

/// The median counts of randomly made puzzles that need a guess.
const MIDDLING_SCAN: f64 = 840.0;
const MIDDLING_WASTED: f64 = 11.0;
/// From here on a puzzle is mostly guessing.
const MANY_GUESSES: u64 = 10;

/// The count that does most to give a puzzle its level.
fn standout(grade: &Grade) -> &'static str {
    // Each count's part in the effort, against a middling puzzle's.
    let by_scan = (grade.scan as f64 / MIDDLING_SCAN).ln();
    let by_wasted = 0.4 * ((1.0 + grade.wasted as f64) / (1.0 + MIDDLING_WASTED)).ln();
    match grade.guesses {
        0 => "scan",
        MANY_GUESSES.. => "guesses",
        _ if by_scan.max(by_wasted) <= 0.0 => "guesses",
        _ if by_wasted > by_scan => "wasted",
        _ => "scan",
    }
}

/// A sentence on why a puzzle has its level.
pub(crate) fn why(grade: &Grade) -> String {
    let context = context! {
        standout => standout(grade),
        is_mostly_guessing => grade.guesses >= MANY_GUESSES,
        ..value(grade)
    };
    render_prose("words/why.txt", context)
}

#[derive(Serialize)]
pub(crate) struct Use<'a> {
    pub id: &'a TechniqueId,
    pub name: String,
    pub count: usize,
    /// The first step that uses it.
    pub first: u32,
    /// What the technique is, for someone who meets it there.
    pub gist: Option<String>,
}

/// The techniques of a trace from easy to hard. Trial and error counts by its guesses.
pub(crate) fn uses(steps: &[Step]) -> Vec<Use<'_>> {
    let mut uses = BTreeMap::new();
    for step in steps {
        if !matches!(step.proof, Proof::Contradiction { .. } | Proof::Backtrack { .. }) {
            let id = &step.technique;
            let first =
                || Use { id, name: name(id), count: 0, first: step.id.get(), gist: gist(id) };
            uses.entry(id).or_insert_with(first).count += 1;
        }
    }
    let mut uses: Vec<_> = uses.into_values().collect();
    uses.sort_by_key(|used| Technique::difficulty(used.id));
    uses
}

/// Each key step, with the cells that can be filled before singles run out again.
fn key_steps(report: &Report) -> Value {
    let describe = |(index, step): (usize, &Step)| {
        let main_line = report.steps[index..].iter().filter(|later| later.depth == 0);
        let placing = main_line.skip_while(|later| later.place.is_empty()).enumerate();
        let filled =
            placing.take_while(|(at, later)| *at == 0 || Technique::is_single_step(later)).count();
        let technique = if Technique::of(&step.technique).is_some() {
            &step.technique
        } else {
            &TechniqueId::GUESS
        };
        context! { id => step.id.get(), name => name(technique), filled }
    };
    report
        .steps
        .iter()
        .enumerate()
        .filter(|(_, step)| report.key_steps.contains(&step.id))
        .map(describe)
        .collect()
}

fn circumstances(report: &Report) -> Value {
    context! {
        guesses => report.steps.iter().filter(|step| step.is_guess()).count(),
        grade => value(report.grade),
        target => value(report.target),
        is_listing => report.listing,
        is_resumed => report.start.is_some(),
        step_count => report.steps.len(),
        is_backtracking => report.is_backtracking(),
    }
}

/// What a reader should know before the first step.
pub(super) fn notes(report: &Report) -> String {
    render_prose("words/notes.txt", circumstances(report))
}

/// The facts that the text and the page both open with.
pub(super) fn summary(report: &Report) -> Value {
    let uses = uses(&report.steps);
    context! {
        title => report.title.clone(),
        status => report.status.name(),
        message => report.message.clone(),
        clues => report.to_puzzle().map(|puzzle| puzzle.clues()),
        why => report.why.clone(),
        hardest => report.hardest.as_ref().map(name),
        ratings => value(report.ratings),
        key_steps => key_steps(report),
        introductions => Value::from_pairs(uses.iter().map(|used| (used.first, used.gist.clone()))),
        uses => value(&uses),
        notes => notes(report),
        ..circumstances(report)
    }
}
