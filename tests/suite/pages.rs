//! What can be said of a page without a browser.

use crate::support::*;

fn ids_after<'a>(page: &'a str, opening: &str) -> Vec<&'a str> {
    page.split(opening).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[test]
fn every_step_has_an_anchor_and_every_link_leads_to_one() {
    let report = explain(REFERENCE, "basic");
    let page = report.to_html();
    let anchors = ids_after(&page, "id=\"step-");
    assert_eq!(anchors, report.steps.iter().map(|step| step.id.to_string()).collect::<Vec<_>>());
    assert!(ids_after(&page, "href=\"#step-").iter().all(|target| anchors.contains(target)));
}

#[test]
fn a_title_stays_text_in_every_format() {
    let title = "</title><script>alert(1)</script> {{ 7 * 7 }} \u{1b}[2J";
    let mut options = options("all");
    options.title = Some(title.into());
    for givens in [example("easy"), ".".repeat(81)] {
        let report = whydoku::explain(&puzzle(&givens), &options).unwrap();
        let page = report.to_html();
        assert!(!page.contains("<script>alert") && page.contains("&lt;script&gt;alert(1)"));
        assert!(page.contains("{{ 7 * 7 }}"));
        assert!(
            report
                .to_text()
                .starts_with("</title><script>alert(1)</script> {{ 7 * 7 }} \\u{1b}[2J\n")
        );
        assert_eq!(json(&report)["title"], title);
    }
}

#[test]
fn a_stored_report_that_would_not_verify_can_still_be_shown() {
    let mut report = json(&explain(&example("hard"), "basic"));
    for step in report["steps"].as_array_mut().unwrap() {
        step["place"] = serde_json::json!([]);
    }
    let report = whydoku::Report::from_json(&report.to_string()).unwrap();
    assert_eq!(ids_after(&report.to_html(), "id=\"step-").len(), report.steps.len());
}
