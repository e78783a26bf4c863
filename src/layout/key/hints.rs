//! Three lists of hints. Each degree has its own, so that the eye does not catch the next.

use super::NotePage;
use crate::board::HouseSet;
use crate::draw::Weight;
use crate::layout::flow::Flow;
use crate::layout::sections::{Numbered, kinds_of};
use crate::layout::text::{Text, TextBlock};
use crate::teach::{Lesson, Stall};
use crate::techniques::Technique;
use crate::trace::Reveal;
use crate::words::paper::{ON_HINTS, nudge};
use crate::words::{name, rules};

const DEGREES: [(Reveal, &str); 3] = [
    (Reveal::Where, "First hints: where to look"),
    (Reveal::What, "Second hints: what to look for"),
    (Reveal::All, "Third hints: what it gives"),
];

/// In a book, each list has pages of its own, with this at their foot.
pub(super) fn set(flow: &mut Flow, puzzles: &[&Numbered], foot: Option<&str>, note_page: NotePage) {
    for (reveal, heading) in DEGREES {
        if let Some(foot) = foot {
            flow.run(heading, foot);
            flow.new_page();
        }
        if reveal == Reveal::Where {
            let notation = kinds_of(puzzles).on_notation() + &hidden_windows(puzzles);
            flow.paragraph(&Text::new(flow.sizes.note).plain(ON_HINTS).plain(&notation));
        }
        if foot.is_none() {
            flow.subheading(heading);
        }
        flow.bookmark_inside(heading);
        list(flow, puzzles, reveal, note_page);
        if reveal == Reveal::What {
            glossary(flow, puzzles);
        }
    }
}

/// Where each lies that a hint names, since no grid shows them.
fn hidden_windows(puzzles: &[&Numbered]) -> String {
    let deductions = puzzles.iter().flat_map(|it| &it.puzzle.stalls).flat_map(|it| &it.deductions);
    let named = deductions.fold(HouseSet::EMPTY, |named, it| named | it.focus);
    let windoku = puzzles.iter().map(|it| it.rules()).find(|it| !it.hidden_windows().is_empty());
    let Some(windoku) = windoku else { return String::new() };
    let named = (named & windoku.hidden_windows()).iter();
    named.map(|house| format!(" {}", rules::whereabouts(windoku, house))).collect()
}

fn glossary(flow: &mut Flow, puzzles: &[&Numbered]) {
    let deductions = puzzles.iter().flat_map(|it| &it.puzzle.stalls).flat_map(|it| &it.deductions);
    let is_named = |it: &Technique| deductions.clone().any(|used| used.technique == it.to_id());
    let named: Vec<_> = Technique::all().filter(|it| !it.is_single() && is_named(it)).collect();
    if !named.is_empty() {
        flow.subheading("What the names mean");
        flow.paragraph(&Text::new(flow.sizes.note).plain(&kinds_of(puzzles).on_candidates()));
    }
    for technique in named {
        let (name, gist) = (name(&technique.to_id()), Lesson::of(technique).gist());
        flow.paragraph(&Text::new(flow.sizes.note).bold(&format!("{name}.")).plain(&gist));
    }
}

fn list(flow: &mut Flow, puzzles: &[&Numbered], reveal: Reveal, note_page: NotePage) {
    let size = flow.sizes.body;
    let last = puzzles.iter().map(|puzzle| puzzle.number).max().unwrap_or_default();
    let indent = (flow.measure.width(&last.to_string(), Weight::Bold) + 0.8) * size;
    for puzzle in puzzles.iter().filter(|it| !it.puzzle.stalls.is_empty()) {
        let hint = |stall: &Stall| {
            let text = Text::new(size).plain(&format!("With {} empty:", stall.empty));
            text.plain(&nudge(stall, reveal)).wrapped(flow.room.width - indent, flow.measure)
        };
        let hints: Vec<_> = puzzle.puzzle.stalls.iter().map(hint).collect();
        flow.keep_together(hints.iter().map(TextBlock::height).sum());
        note_page(puzzle, flow.page());
        let number = Text::new(size).bold(&puzzle.number.to_string());
        flow.put_text(flow.place(0.0, 0.0), number.wrapped(indent, flow.measure));
        hints.into_iter().for_each(|hint| flow.write(indent, hint));
        flow.skip(size / 3.0);
    }
}
