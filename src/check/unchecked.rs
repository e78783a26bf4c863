//! What an accepted report still says on its own authority.

use crate::trace::{Report, ReportKind, SE_LADDER, Status};

/// Those things, as a list in words.
pub(crate) fn unchecked(report: &Report) -> String {
    let kind = report.kind();
    let is_advice = kind == ReportKind::Hint && report.hint().is_some_and(|it| !it.is_mistaken);
    let is_route = is_advice || kind == ReportKind::Walkthrough && report.mistakes.is_empty();
    let gaps = [
        (true, "the sentences"),
        (report.estimate.is_some(), "the exact tier"),
        (is_route, "that this is the easiest way"),
        (is_advice && report.steps.is_empty(), "that the pattern named is there"),
        (kind == ReportKind::Listing, "that the listing is complete"),
        (report.ladder.as_deref() == Some(SE_LADDER), "the exact rating of some chains and loops"),
        (report.status == Status::TooCostly, "that a limit was passed"),
        (report.status == Status::Unreadable, "that the input was unreadable"),
    ];
    let gaps: Vec<_> =
        gaps.into_iter().filter_map(|(applies, gap)| applies.then_some(gap)).collect();
    gaps.join(", ")
}
