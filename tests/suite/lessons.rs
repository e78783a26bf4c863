//! `learn`, and the introductions in a walkthrough.

use crate::support::run::*;
use crate::support::*;

fn links(page: &str) -> Vec<&str> {
    page.split("<a href=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[test]
fn no_link_in_the_course_is_dead_and_every_lesson_is_listed() {
    let folder = Folder::new();
    assert_eq!(folder.run(&["learn", "-o", "course/"]).status, 0);
    let pages = folder.list("course");
    let (index, list) = (folder.read("course/index.html"), run(&["learn"]).out);
    assert_eq!((pages.len(), links(&index).len()), (53, 52));
    for name in &pages {
        let page = folder.read(&format!("course/{name}"));
        assert!(!links(&page).is_empty());
        assert!(links(&page).iter().all(|link| pages.iter().any(|page| page == link)), "{name}");
        let id = name.strip_suffix(".html").unwrap();
        assert!(id == "index" || links(&index).contains(&&**name) && list.contains(id), "{name}");
    }
}

#[test]
fn a_lesson_on_its_own_links_to_nothing() {
    assert_eq!(links(&run(&["learn", "x-wing", "--format", "html"]).out), [""; 0]);
    assert_eq!(links(&run(&["learn", "--format", "html"]).out), [""; 0]);
}

#[test]
fn a_lesson_reads_in_a_terminal() {
    insta::assert_snapshot!(run(&["learn", "X-Wing"]).out);
    assert_eq!(run(&["learn", "simple", "colouring"]).out, run(&["learn", "simple-coloring"]).out);
    assert!(run(&["learn", "pencil marks"]).out.starts_with("Pencil marks and notation"));
    let difficulty = run(&["learn", "difficulty", "--format", "html"]).out;
    assert!(difficulty.contains("21 givens: extreme</b>, with 55 guesses"));
    run(&["learn", "x-wnig"]).is_refused_with("the nearest are x-wing");
}

#[test]
fn a_walkthrough_introduces_each_technique_once() {
    let report = explain(REFERENCE, "all");
    let mut used: Vec<_> = report.steps.iter().map(|step| step.technique.as_str()).collect();
    used.retain(|id| !["contradiction", "backtrack"].contains(id));
    used.sort_unstable();
    used.dedup();
    assert_eq!(report.to_html().matches("<b>New here.</b>").count(), used.len());
    assert_eq!(report.to_text().matches("(When a digit has just one possible place").count(), 1);
}
