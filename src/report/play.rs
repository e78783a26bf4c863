//! The board in a browser: its page, and reports in the form that the page draws.

use std::collections::HashSet;

use minijinja::{Value, context};
use serde_json::json;

use super::plate::{Still, stills};
use super::svg::Board;
use super::templates::{render, value};
use super::wording::name;
use super::{grammar, summary};
use crate::board::{Candidate, Cell, Grid, Position};
use crate::teach::Lesson;
use crate::techniques::CATALOGUE;
use crate::trace::{Level, Report, Step, TechniqueId};

/// More steps than this are of no use on a board.
const MOST_STEPS: usize = 3_000;

macro_rules! examples {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../puzzles/", $name, ".txt")))),*]
    };
}

pub(crate) fn play_page() -> String {
    let files = examples!["beginner", "easy", "medium", "hard", "expert", "extreme", "reference"];
    let example = |(name, text): (&str, &str)| {
        let first = crate::notation::Reader::open(text.as_bytes()).ok()?.next()?.ok()?.game.ok()?;
        Some(context! { name, puzzle => value(first.puzzle.givens()) })
    };
    let context = context! {
        board => Board::new("The board", &Grid::EMPTY, &Grid::EMPTY).to_svg(),
        levels => value(Level::ALL),
        techniques => CATALOGUE.iter().map(|known| context! { id => known.id, name => known.name }).collect::<Value>(),
        examples => files.into_iter().filter_map(example).collect::<Value>(),
    };
    render("html/play.html", context)
}

fn technique(id: &TechniqueId) -> serde_json::Value {
    json!({ "name": name(id), "lesson": Lesson::on(id).map(|lesson| lesson.id) })
}

fn frame(step: &Step, still: Still) -> serde_json::Value {
    let indices =
        |candidates: &[Candidate]| candidates.iter().map(|c| c.index()).collect::<Vec<_>>();
    let marks =
        |cell| if still.figure.needs_marks { still.position.candidates(cell).bits() } else { 0 };
    let claims = step.text_claims.iter().copied().chain(std::iter::repeat(None));
    json!({
        "id": step.id,
        "depth": step.depth,
        "technique": technique(&step.technique),
        "lines": step.text.lines().zip(claims).map(|(text, claim)| json!({ "text": text, "claim": claim })).collect::<Vec<_>>(),
        "place": indices(&step.place),
        "eliminate": indices(&step.eliminate),
        "grid": still.position.grid(),
        "marks": Cell::all().map(marks).collect::<Vec<_>>(),
        "supposed": still.supposed.iter().map(Cell::index).collect::<Vec<_>>(),
        "layers": still.figure.layers,
        "links": still.figure.links,
        "isPattern": still.is_pattern,
    })
}

fn frames(start: &Position, steps: &[Step]) -> Vec<serde_json::Value> {
    steps.iter().zip(stills(start, steps)).map(|(step, still)| frame(step, still)).collect()
}

/// Of the hundreds of steps that may be open, the easiest few that each do something new.
fn worth_showing(open: &[Step]) -> impl Iterator<Item = &[Step]> {
    const MOST: usize = 30;
    let mut done = HashSet::new();
    let is_new = move |step: &&[Step]| {
        let effects = step.iter().flat_map(|step| step.place.iter().chain(&step.eliminate));
        effects.filter(|&&effect| done.insert(effect)).count() > 0
    };
    open.chunks(1).filter(is_new).take(MOST)
}

impl Report {
    /// The report with each step ready to draw. Only the page of this release relies on its form.
    pub(crate) fn to_board_json(&self) -> String {
        let (start, steps) =
            (self.first_position(), &self.steps[..self.steps.len().min(MOST_STEPS)]);
        let sound = self.sound_position();
        let mut all = match self.listing {
            true => worth_showing(steps).flat_map(|step| frames(&start, step)).collect(),
            false => frames(&start, steps),
        };
        all.extend(self.mistakes.iter().flat_map(|mistake| frames(&sound, &mistake.why)));
        let board = json!({
            "status": self.status,
            "text": self.text.clone().or_else(|| self.message.as_deref().map(|text| grammar::sentence(text) + ".")),
            "notes": summary::notes(self),
            "isMistaken": self.mistaken.unwrap_or(!self.mistakes.is_empty()),
            "grade": self.grade,
            "why": self.why,
            "hardest": self.hardest.as_ref().map(technique),
            "technique": self.technique.as_ref().map(technique),
            "evidence": self.evidence,
            "layers": self.hint_layers(),
            "frames": all,
        });
        board.to_string()
    }
}
