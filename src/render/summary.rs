//! What stands at the head of a walkthrough: how hard it is, and the techniques used.

use std::collections::BTreeMap;

use minijinja::{Value, context};
use serde::Serialize;

use crate::teach::gist;
use crate::techniques::Technique;
use crate::templates::value;
use crate::trace::{Proof, Report, Step, TechniqueId};
use crate::words::{Difficulty, circumstances, name, notes, working};

#[derive(Serialize)]
struct Use<'a> {
    pub id: &'a TechniqueId,
    pub name: String,
    pub count: usize,
    /// The first step that uses it.
    pub first: u32,
    /// What the technique is, for someone who meets it there.
    pub gist: Option<String>,
}

/// The techniques of a trace from easy to hard. Trial and error counts by its guesses.
fn uses(steps: &[Step]) -> Vec<Use<'_>> {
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
        // What is worth finding is the guess, and not the step that takes it back.
        let (id, technique) = match step.proof {
            Proof::Backtrack { guess, .. } => (guess, &TechniqueId::GUESS),
            Proof::Guess { .. } | Proof::Contradiction { .. } => (step.id, &TechniqueId::GUESS),
            _ => (step.id, &step.technique),
        };
        context! { id => id.get(), name => name(technique), filled }
    };
    report
        .steps
        .iter()
        .enumerate()
        .filter(|(_, step)| report.key_steps.contains(&step.id))
        .map(describe)
        .collect()
}

/// The facts that the text and the page both open with.
pub(super) fn summary(report: &Report) -> Value {
    let uses = uses(&report.steps);
    context! {
        title => report.title.clone(),
        status => report.status.name(),
        message => report.message.clone(),
        clues => report.to_puzzle().map(|puzzle| puzzle.clues()),
        difficulty => value(Difficulty::of(report)),
        working => working(report),
        hardest => report.hardest.as_ref().map(name),
        ratings => value(report.ratings),
        key_steps => key_steps(report),
        introductions => Value::from_pairs(uses.iter().map(|used| (used.first, used.gist.clone()))),
        uses => value(&uses),
        notes => notes(report),
        ..circumstances(report)
    }
}
