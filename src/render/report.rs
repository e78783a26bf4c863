//! A report in each form, by its kind.

use minijinja::{Value, context};

use super::summary::summary;
use super::text::{rows, step_view};
use super::{JsonError, Style, hint, json, render, walkthrough};
use crate::board::Grid;
use crate::draw::{Board, Layers, trouble};
use crate::templates::value;
use crate::trace::{Report, ReportKind};

impl Report {
    /// The report as plain text: the grid, the grade and the numbered steps.
    pub fn to_text(&self) -> String {
        report_text(self, Style::Plain)
    }

    /// The report as one HTML page that loads nothing.
    pub fn to_html(&self) -> String {
        report_page(self, None)
    }

    /// The report as one line of JSON.
    pub fn to_json(&self) -> String {
        const BYTES_A_STEP: usize = 512;
        let mut json = Vec::with_capacity((2 + self.steps.len()) * BYTES_A_STEP);
        serde_json::to_writer(&mut json, self).expect("a report has only string keys");
        String::from_utf8(json).expect("JSON is UTF-8")
    }

    /// Opens a stored report, without checking its steps; [`verify`](crate::verify) does that.
    ///
    /// ```
    /// let puzzle = whydoku::Puzzle::new(whydoku::Grid::EMPTY);
    /// let report = whydoku::explain(&puzzle, &Default::default())?;
    /// assert_eq!(whydoku::Report::from_json(&report.to_json())?, report);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not a report, or is one from a later release.
    pub fn from_json(json: &str) -> Result<Self, JsonError> {
        json::read(json)
    }
}

pub(crate) fn report_text(report: &Report, style: Style) -> String {
    if let Some(hint) = report.hint() {
        return hint::text(report, hint, style);
    }
    let givens = report.puzzle.unwrap_or(Grid::EMPTY);
    let shown = report.start.as_ref().map(|start| start.position).or(report.puzzle);
    let solution =
        report.solution.filter(|_| report.target.is_none() && report.mistakes.is_empty());
    let context = context! {
        coloured => style == Style::Coloured,
        start => shown.map(|grid| rows(&grid, &givens)),
        solution => solution.map(|grid| rows(&grid, &givens)),
        steps => report.steps.iter().map(step_view).collect::<Value>(),
        ..summary(report)
    };
    render("text/report.txt", context)
}

/// The page, perhaps with a link back to the index of its collection.
pub(crate) fn report_page(report: &Report, index_page: Option<&str>) -> String {
    let is_walkable = report.grade.is_some() && report.mistakes.is_empty();
    let (template, context) = match (report.kind(), report.hint(), &report.puzzle) {
        (ReportKind::Hint, Some(hint), _) => return hint::page(report, hint),
        (ReportKind::Walkthrough, _, Some(givens)) if is_walkable => {
            ("html/walkthrough.html", walkthrough::view(report, givens))
        }
        (ReportKind::Listing, _, Some(givens)) => {
            ("html/walkthrough.html", walkthrough::view(report, givens))
        }
        _ => ("html/fault.html", fault_view(report)),
    };
    render(template, context! { index_page, ..context })
}

/// The puzzle and any two solutions of it, with the cells that show the fault.
pub(super) fn fault_boards(report: &Report) -> (Option<Value>, Value) {
    let (givens, layers) = (report.puzzle.unwrap_or(Grid::EMPTY), Layers::of(&trouble(report)));
    let board =
        |label, grid| Board { layers: layers.clone(), ..Board::new(label, &givens, grid) }.to_svg();
    let shown = report.start.as_ref().map(|start| &start.position).or(report.puzzle.as_ref());
    let solutions = report.evidence.iter().flat_map(|evidence| &evidence.solutions);
    let solutions = ["One solution", "Another solution"].into_iter().zip(solutions);
    let labelled = |(label, grid)| context! { label, board => board(label, grid) };
    (shown.map(|grid| board("The puzzle", grid)), solutions.map(labelled).collect())
}

fn fault_view(report: &Report) -> Value {
    let (board, solutions) = fault_boards(report);
    let cells = report.evidence.as_ref().map(|evidence| evidence.cells).unwrap_or_default();
    context! {
        board,
        solutions,
        text => report.hint().map(|hint| hint.text.as_str()),
        cells => value(cells | report.mistakes.iter().map(|mistake| mistake.cell).collect()),
        ..summary(report)
    }
}
