//! A report's `rules`: all else in it must be of their size, and its version must announce them.

use super::require;
use crate::board::{Grid, Marks};
use crate::trace::{Report, SE_LADDER};

pub(super) fn check(report: &Report) -> Result<(), String> {
    let (rules, start) = (&report.rules, report.start.as_ref());
    let version = Report::version_for(rules);
    require!(
        report.format_version == version,
        "a report of a {rules} puzzle has format_version {version}"
    );
    let solutions = report.evidence.iter().flat_map(|evidence| &evidence.solutions);
    let grids = report.puzzle.iter().chain(&report.solution).chain(solutions);
    let grids = grids.chain(start.map(|start| &start.position));
    let marks = report.candidates.iter().chain(start.and_then(|start| start.candidates.as_ref()));
    for side in grids.map(Grid::side).chain(marks.map(Marks::side)) {
        require!(side == rules.size(), "it has a {side} grid, but its rules are {}", rules.size());
    }
    let is_rated = report.ladder.as_deref() == Some(SE_LADDER);
    require!(rules.is_classic() || !is_rated, "the se ladder is for classic puzzles alone");
    Ok(())
}
