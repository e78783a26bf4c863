//! The walkthrough as one self-contained page.

use std::collections::BTreeMap;

use minijinja::{Value, context};
use serde::Serialize;

use super::figure::{Figure, figure};
use super::links::INDENT;
use super::outline::{self, Entry, Refutation};
use super::summary::summary;
use super::svg::{Board, Layers};
use super::templates::{render, script_data, value};
use super::wording;
use crate::board::{Candidate, Cell, Grid};
use crate::techniques::Technique;
use crate::trace::{ClaimId, Level, Proof, Replay, Report, Status, Step};

/// A page holds this many steps; beyond that it would be too heavy to use.
const MOST_STEPS: usize = 3_000;
/// Guesses deeper than this are not folded into one another.
const DEEPEST_NESTING: usize = 20;

/// What the script needs to draw a step. Candidates go by their index, to keep the page small.
#[derive(Serialize)]
struct Frame {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    place: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    eliminate: Vec<usize>,
    /// 1 for a step that opens a branch, -1 for one that undoes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    branch: Option<i8>,
    layers: Layers,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    links: BTreeMap<ClaimId, String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    nested: BTreeMap<ClaimId, Layers>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    marks: bool,
}

fn frames(report: &Report, steps: &[Step]) -> Vec<Frame> {
    let indices = |candidates: &[Candidate]| candidates.iter().map(|c| c.index()).collect();
    let mut replay = Replay::new(report.first_position());
    let frame = |step: &Step| {
        let Figure { layers, links, nested, needs_marks: marks } = figure(step, replay.position());
        if !report.listing {
            replay.apply(step);
        }
        let branch = match step.proof {
            Proof::Guess { .. } => Some(1),
            Proof::Backtrack { .. } => Some(-1),
            _ => None,
        };
        Frame {
            place: indices(&step.place),
            eliminate: indices(&step.eliminate),
            branch,
            layers,
            links,
            nested,
            marks,
        }
    };
    steps.iter().map(frame).collect()
}

/// The lines of a step's text, each with the claim that it states and the lines nested under it.
fn lines(step: &Step) -> Value {
    fn nest(lines: &[(&str, Option<ClaimId>)], depth: usize) -> Value {
        let deeper = INDENT.repeat(depth + 1);
        let groups =
            lines.chunk_by(|_, (next, _)| depth < DEEPEST_NESTING && next.starts_with(&deeper));
        let view = |group: &[(&str, Option<ClaimId>)]| {
            context! { text => group[0].0.trim(), claim => group[0].1, inside => nest(&group[1..], depth + 1) }
        };
        groups.map(view).collect()
    }
    let claims = step.text_claims.iter().copied().chain(std::iter::repeat(None));
    nest(&step.text.lines().zip(claims).collect::<Vec<_>>(), 0)
}

pub(super) fn step_view(step: &Step) -> Value {
    context! {
        kind => "step",
        id => step.id.get(),
        name => wording::name(&step.technique),
        variant => step.variant.as_deref().filter(|_| !Technique::is_single_step(step)),
        rating => step.rating.map(|rating| rating.to_string()),
        lines => lines(step),
        because => value(&step.because),
    }
}

fn entry_view(entry: &Entry, steps: &[Step]) -> Value {
    match entry {
        Entry::Step(index) => step_view(&steps[*index]),
        Entry::Run(run) => {
            let inside: Value = steps[run.clone()].iter().map(step_view).collect();
            context! { kind => "run", inside }
        }
        Entry::Refutation(refutation) => refutation_view(refutation, steps),
    }
}

fn refutation_view(refutation: &Refutation, steps: &[Step]) -> Value {
    let guess = &steps[refutation.guess];
    let needed = refutation.needed(steps);
    let is_aside = |entry: &Entry| needed.as_ref().is_some_and(|n| !n.contains(&entry.outcome()));
    let middle = refutation.inside.iter();
    let middle =
        middle.map(|entry| context! { is_aside => is_aside(entry), ..entry_view(entry, steps) });
    let backtrack = refutation.backtrack.map(|index| &steps[index]);
    let inside = [step_view(guess)].into_iter().chain(middle).chain(backtrack.map(step_view));
    let asides = refutation.inside.iter().filter(|entry| is_aside(entry)).count();
    context! {
        kind => "refutation",
        first => guess.id.get(),
        last => backtrack.map(|step| step.id.get()),
        supposed => value(guess.place.first()),
        inside => inside.collect::<Value>(),
        asides,
    }
}

impl Report {
    /// The report as one HTML page that loads nothing.
    pub fn to_html(&self) -> String {
        self.to_page(None)
    }

    /// The same, with a link back to the index of its collection.
    pub(crate) fn to_page(&self, index_page: Option<&str>) -> String {
        if self.text.is_some() && self.status == Status::Ok {
            return self.hint_page();
        }
        let is_walkthrough =
            self.status == Status::Ok && self.grade.is_some() && self.mistakes.is_empty();
        let (template, context) = match self.puzzle {
            Some(givens) if is_walkthrough || self.listing => {
                ("html/walkthrough.html", self.walkthrough_view(&givens))
            }
            _ => ("html/fault.html", self.fault_view()),
        };
        render(template, context! { index_page, ..context })
    }

    fn walkthrough_view(&self, givens: &Grid) -> Value {
        let steps = &self.steps[..self.steps.len().min(MOST_STEPS)];
        let guesses_open = steps.iter().scan(0_usize, |open, step| {
            *open += usize::from(step.is_guess());
            *open = open.saturating_sub(usize::from(matches!(step.proof, Proof::Backtrack { .. })));
            Some(*open)
        });
        let entries = match self.listing
            || self.is_backtracking()
            || guesses_open.max() > Some(DEEPEST_NESTING)
        {
            true => (0..steps.len()).map(Entry::Step).collect(),
            false => outline::entries(steps),
        };
        let start = self.first_position();
        let has_marks = self.listing
            || self.candidates.is_some()
            || self.start.as_ref().is_some_and(|s| s.candidates.is_some());
        let board = Board {
            marks: has_marks.then_some(&start),
            ..Board::new("The board", givens, start.grid())
        };
        let data = serde_json::json!({
            "isListing": self.listing,
            "givens": givens,
            "grid": start.grid(),
            "marks": Cell::all().map(|cell| start.candidates(cell).bits()).collect::<Vec<_>>(),
        });
        context! {
            board => board.to_svg(),
            solution => self.solution.map(|solution| Board::new("The solution", givens, &solution).to_svg()),
            puzzle => value(givens),
            has_marks,
            levels => value(Level::ALL),
            entries => entries.iter().map(|entry| entry_view(entry, steps)).collect::<Value>(),
            shown => steps.len(),
            start => script_data(&data),
            frames => script_data(&frames(self, steps)),
            ..summary(self)
        }
    }

    fn fault_view(&self) -> Value {
        let (evidence, layers) = (self.evidence.clone().unwrap_or_default(), self.hint_layers());
        let givens = self.puzzle.unwrap_or(Grid::EMPTY);
        let board = |label, grid| {
            Board { layers: layers.clone(), ..Board::new(label, &givens, grid) }.to_svg()
        };
        let shown = self.start.as_ref().map(|start| &start.position).or(self.puzzle.as_ref());
        let solutions = ["One solution", "Another solution"].into_iter().zip(&evidence.solutions);
        context! {
            board => shown.map(|grid| board("The puzzle", grid)),
            text => self.text.clone(),
            solutions => solutions.map(|(label, grid)| context! { label, board => board(label, grid) }).collect::<Value>(),
            cells => value(evidence.cells | self.mistakes.iter().map(|mistake| mistake.cell).collect()),
            ..summary(self)
        }
    }
}
