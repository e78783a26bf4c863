//! Reports of faulty puzzles: the evidence must show what they claim.

use super::{check_solution, require};
use crate::board::Puzzle;
use crate::trace::{Evidence, Fault, Report, Status};
use crate::work::WorkCounter;
use crate::{grade, kernel};

pub(super) fn check(report: &Report, work: &WorkCounter) -> Result<(), String> {
    let status = report.status;
    let is_bare = report.grade.is_none() && report.solution.is_none() && report.steps.is_empty();
    require!(is_bare, "a puzzle with the status {status} has no grade, solution or steps");
    require!(report.message.is_some(), "the status is {status}, but no message says why");
    let Some(puzzle) = report.to_puzzle() else {
        require!(status == Status::Unreadable, "the status is {status}, but there is no puzzle");
        return Ok(());
    };
    let actual = grade::grade(&puzzle, work).map_or_else(|fault| fault.status, |_| Status::Ok);
    // A walkthrough can be too costly at limits that the report does not state.
    let actual = if (actual, status) == (Status::Ok, Status::TooCostly) { status } else { actual };
    require!(actual == status, "the status is {actual}, not {status}");
    check_evidence(&puzzle, status, report.evidence.as_ref().ok_or("it gives no evidence")?, work)
}

fn check_evidence(
    puzzle: &Puzzle,
    status: Status,
    evidence: &Evidence,
    work: &WorkCounter,
) -> Result<(), String> {
    let fits = match (status, &evidence.solutions[..]) {
        (Status::MultipleSolutions, [first, second]) => {
            for solution in [first, second] {
                check_solution(puzzle, solution)
                    .map_err(|flaw| format!("a solution is wrong: {flaw}"))?;
            }
            first != second && evidence.cells == first.differences(second)
        }
        (Status::Clash, []) => *evidence == Fault::clash(puzzle.givens()).evidence,
        (Status::NoSolution, []) => {
            evidence.cells.is_within(kernel::removable_givens(puzzle, work))
        }
        (Status::TooCostly, []) => evidence.cells.is_empty(),
        _ => false,
    };
    require!(fits, "the evidence does not show the status {status}");
    Ok(())
}
