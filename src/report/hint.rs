//! A hint in words, as text and as a page.

use minijinja::{Value, context};

use super::plate::{Draw, needs_marks, passage, plates};
use super::svg::{Board, Ink, Layers};
use super::templates::{render, render_prose, value};
use super::text::Style;
use super::wording::name;
use crate::board::Grid;
use crate::teach::gist;
use crate::trace::{Mistake, Proof, Report};

/// What a hint's words depend on, beside the hint.
#[derive(serde::Serialize)]
pub(crate) struct Nudge {
    /// How much to reveal, from 1 to 3.
    pub degree: u8,
    /// Whether the input tells the player's entries from the givens.
    pub has_progress: bool,
}

/// Fills in the `text` of a hint, and of each of its mistakes.
pub(crate) fn word_hint(hint: &mut Report, nudge: &Nudge) {
    hint.mistakes.iter_mut().for_each(|mistake| mistake.text = Some(word_mistake(mistake)));
    let moves =
        hint.steps.iter().filter(|step| step.depth == 0 || step.depth == 1 && step.is_guess());
    let moves = moves.filter(|step| !matches!(step.proof, Proof::Backtrack { .. }));
    let mut names: Vec<String> = moves.map(|step| name(&step.technique)).collect();
    names.dedup();
    let context = context! {
        status => hint.status.name(),
        message => hint.message.clone(),
        suspects => value(hint.evidence.as_ref().map(|evidence| evidence.cells)),
        focus => value(&hint.focus),
        mistakes => value(&hint.mistakes),
        target => value(hint.target),
        names,
        gist => hint.steps.first().and_then(|step| gist(&step.technique)),
        only_step => (hint.steps.len() == 1).then(|| hint.steps[0].text.clone()),
        step_count => hint.steps.len(),
        ..value(nudge)
    };
    hint.text = Some(render_prose("words/hint.txt", context));
}

fn word_mistake(mistake: &Mistake) -> String {
    let context = context! {
        is_refuted => mistake.why.first().is_some_and(|step| step.is_guess()),
        outcome => value(mistake.why.last().and_then(|step| step.place.first())),
        ..value(mistake)
    };
    render_prose("words/mistake.txt", context)
}

impl Report {
    /// A view of the steps and of each mistake's reason, all drawn by `draw`.
    fn hint_view(&self, draw: Draw) -> Value {
        let givens = self.puzzle.unwrap_or(Grid::EMPTY);
        let sound = self.sound_position();
        let reason = |mistake: &Mistake| {
            let why = draw(&givens, &sound, &mistake.why, needs_marks(&mistake.why));
            context! { why, ..value(mistake) }
        };
        context! {
            text => self.text.clone(),
            title => self.title.clone(),
            step_count => self.steps.len(),
            way => draw(&givens, &self.first_position(), &self.steps, needs_marks(&self.steps)),
            reasons => self.mistakes.iter().filter(|m| !m.why.is_empty()).map(reason).collect::<Value>(),
        }
    }

    pub(super) fn hint_text(&self, style: Style) -> String {
        let coloured = style == Style::Coloured;
        render("text/hint.txt", context! { coloured, ..self.hint_view(passage) })
    }

    /// The houses that a hint points to, or the cells that are at fault.
    pub(super) fn hint_layers(&self) -> Layers {
        let mut layers = Layers::default();
        if self.mistakes.is_empty() {
            self.focus.iter().for_each(|house| layers.frame(Ink::House, house.cells(), 0));
        }
        layers.frame_each(Ink::Broken, self.mistakes.iter().map(|mistake| mistake.cell).collect());
        self.evidence.iter().for_each(|evidence| layers.frame_each(Ink::Broken, evidence.cells));
        layers
    }

    pub(super) fn hint_page(&self) -> String {
        let (givens, start) = (self.puzzle.unwrap_or(Grid::EMPTY), self.first_position());
        let board = Board {
            layers: self.hint_layers(),
            ..Board::new("Your position", &givens, start.grid())
        };
        render("html/hint.html", context! { board => board.to_svg(), ..self.hint_view(plates) })
    }
}
