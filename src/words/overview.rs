//! The sentences about a report as a whole.

use minijinja::{Value, context};

use super::prose;
use crate::templates::value;
use crate::trace::{Grade, Mistake, Report, ReportKind};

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
pub(super) fn why(grade: &Grade) -> String {
    let context = context! {
        standout => standout(grade),
        is_mostly_guessing => grade.guesses >= MANY_GUESSES,
        ..value(grade)
    };
    prose("words/why.txt", context)
}

pub(super) fn mistakes(mistakes: &[Mistake]) -> String {
    prose("words/mistakes.txt", context! { mistakes => value(mistakes) })
}

/// What sets a report apart from a plain walkthrough.
pub(crate) fn circumstances(report: &Report) -> Value {
    context! {
        guesses => report.steps.iter().filter(|step| step.is_guess()).count(),
        grade => value(report.grade),
        target => value(report.target),
        is_listing => report.kind() == ReportKind::Listing,
        is_cut_short => report.is_cut_short(),
        is_resumed => report.start.is_some(),
        step_count => report.steps.len(),
        is_backtracking => report.is_backtracking(),
    }
}

/// What a reader should know before the first step.
pub(crate) fn notes(report: &Report) -> String {
    prose("words/notes.txt", circumstances(report))
}
