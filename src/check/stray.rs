//! Fields in a kind of report that has no place for them, where nothing would hold them to account.

use super::require;
use crate::trace::{Report, ReportKind, Status};

pub(super) fn check(report: &Report) -> Result<(), String> {
    let (kind, hint) = (report.kind(), report.hint());
    let is_ok = report.status == Status::Ok;
    let is_mistaken = !report.mistakes.is_empty() || hint.is_some_and(|hint| hint.is_mistaken);
    let is_walkthrough = kind == ReportKind::Walkthrough;
    let leads_on = is_ok && !is_mistaken && kind != ReportKind::Listing;
    // Each field, whether the report has it, and whether it may.
    let fields = [
        ("message", report.message.is_some(), !is_ok || is_mistaken),
        ("evidence", report.evidence.is_some(), !is_ok),
        ("why", report.why.is_some(), is_walkthrough),
        ("ladder", report.ladder.is_some(), kind != ReportKind::Fault),
        ("path", report.path.is_some(), is_walkthrough),
        ("hardest", report.hardest.is_some(), is_walkthrough),
        ("key_steps", !report.key_steps.is_empty(), is_walkthrough),
        ("target", report.target.is_some(), leads_on),
        ("excerpt", hint.is_some_and(|hint| hint.has_sound_puzzle), is_ok),
    ];
    for (field, is_there, belongs) in fields {
        require!(belongs || !is_there, "`{field}` has no place in such a report");
    }
    Ok(())
}
