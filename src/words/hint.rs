//! A hint in words.

use minijinja::context;

use super::step::{name_of_move, word_sequence};
use super::{houses, name, prose};
use crate::teach::gist;
use crate::templates::value;
use crate::trace::{Mistake, Proof, Purpose, Report, Reveal};
use crate::work::WorkCounter;

/// Fills in all the words of a hint. `has_progress` says that the input tells the player's entries
/// from the givens.
pub(crate) fn word_hint(
    report: &mut Report,
    reveal: Reveal,
    has_progress: bool,
    work: &WorkCounter,
) {
    let (start, sound) = (report.first_position(), report.sound_position());
    word_sequence(&mut report.steps, start, false, work);
    for mistake in &mut report.mistakes {
        word_sequence(&mut mistake.why, sound.clone(), false, work);
        mistake.text = Some(word_mistake(mistake));
    }
    let Purpose::Hint(hint) = &mut report.purpose else { return };
    let moves =
        report.steps.iter().filter(|step| step.depth == 0 || step.depth == 1 && step.is_guess());
    let moves = moves.filter(|step| !matches!(step.proof, Proof::Backtrack { .. }));
    let mut way: Vec<String> = moves.map(|step| name_of_move(&step.technique)).collect();
    let moves = way.len();
    way.dedup();
    let context = context! {
        status => report.status.name(),
        message => report.message.clone(),
        suspects => value(report.evidence.as_ref().map(|evidence| evidence.cells)),
        focus => houses(hint.focus.iter().copied()),
        mistakes => value(&report.mistakes),
        target => value(report.target),
        way,
        first => report.steps.first().map(|step| name(&step.technique)),
        moves,
        gist => report.steps.first().and_then(|step| gist(&step.technique)),
        only_step => (report.steps.len() == 1).then(|| report.steps[0].text.clone()),
        step_count => report.steps.len(),
        degree => reveal as u8, has_progress,
    };
    hint.text = prose("words/hint.txt", context);
}

fn word_mistake(mistake: &Mistake) -> String {
    let context = context! {
        is_refuted => mistake.why.first().is_some_and(|step| step.is_guess()),
        outcome => value(mistake.why.last().and_then(|step| step.place.first())),
        ..value(mistake)
    };
    prose("words/mistake.txt", context)
}
