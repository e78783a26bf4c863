//! Walkthroughs and hints for paper and for posts: pencil marks, `--brief`, Markdown and outlines.

use crate::support::run::{Folder, run};
use crate::support::*;

fn explained(givens: &str, options: &[&str]) -> String {
    run(&[&["explain", givens], options].concat()).out
}

#[test]
fn the_text_shows_the_pencil_marks_before_each_advanced_step() {
    let text = explained(TWO_CHAINS, &[]);
    let after_marks = text.split("r9 | [").skip(1).map(|rest| rest.split_once("\n\n").unwrap().1);
    let openings: Vec<_> = after_marks.map(|rest| rest.split(':').next().unwrap()).collect();
    assert_eq!(openings, ["14. Alternating inference chain", "24. Alternating inference chain"]);
    assert!(text.contains("r7 | 69    269  [8] | [3] 24  [5] | [7] [1]  469 |"));
}

#[test]
fn a_brief_walkthrough() {
    insta::assert_snapshot!(explained(TWO_CHAINS, &["--brief"]));
}

#[test]
fn the_shortest_path_as_a_post() {
    insta::assert_snapshot!(explained(
        TWO_CHAINS,
        &["--brief", "--path", "shortest", "--format", "markdown"]
    ));
}

#[test]
fn the_grid_of_a_brief_step_is_a_position_in_which_that_step_is_open() {
    let text = explained(TWO_CHAINS, &["--brief"]);
    let (grid, step) = text[text.find("\n+-").unwrap()..].split_once("Step 14:").unwrap();
    let effect = step.lines().nth(1).unwrap().split_once(" => ").unwrap().1;
    assert!(run(&["steps", grid, "--techniques", "aic"]).out.contains(effect), "{effect}");
}

#[test]
fn markdown_has_every_step_and_keeps_a_title_as_text() {
    let post = explained(TWO_CHAINS, &["--format", "markdown", "--title", "*a* <b> [c](d)\n# e"]);
    assert!(post.contains("\n# \\*a\\* \\<b\\> \\[c\\](d)\\\\n\\# e\n"), "{post}");
    assert_eq!(post.matches("\n- **").count(), explain(TWO_CHAINS, "all").steps.len());
    assert_eq!(post.matches("```").count(), 2 * 4);
}

#[test]
fn every_kind_of_report_can_be_markdown() {
    let (empty, mistaken) = (".".repeat(81), with_cell(TWO_CHAINS, 0, '1'));
    let calls: [(&[&str], &str); 6] = [
        (&["explain", &empty], "more than one solution"),
        (&["explain", TWO_CHAINS, "--cell", "r1c1"], "r1c1 is 6"),
        (&["explain", REFERENCE, "--techniques", "se"], "    - ("),
        (&["steps", TWO_CHAINS], "# Open steps"),
        (&["hint", TWO_CHAINS], "Hidden single"),
        (&["hint", &mistaken, "--givens", TWO_CHAINS], "The 1 in r1c1 is wrong"),
    ];
    for (call, expected) in calls {
        let ran = run(&[call, &["--format", "markdown"]].concat());
        assert!(ran.out.contains(expected), "{call:?}: {ran:?}");
    }
}

#[test]
fn markdown_goes_by_its_extension_and_a_folder_of_it_can_be_written_again() {
    let folder = Folder::new().with("two.txt", examples("easy")[..2].join("\n"));
    folder.run(&["explain", "two.txt", "--index", "1", "-o", "post.md"]);
    assert!(folder.read("post.md").contains("```text"));
    for _ in 0..2 {
        assert_eq!(
            folder.run(&["explain", "two.txt", "--format", "markdown", "-o", "site/"]).status,
            0
        );
    }
    assert_eq!(folder.list("site"), ["index.html", "puzzle-1.md", "puzzle-2.md"]);
}

#[test]
fn a_long_hint_gives_its_outline_and_the_rest_on_request() {
    let steps =
        run(&["hint", REFERENCE, "--format", "json"]).json()["steps"].as_array().unwrap().len();
    for format in ["text", "markdown", "html"] {
        let hint =
            |more: &[&str]| run(&[&["hint", REFERENCE, "--format", format], more].concat()).out;
        let (outline, whole) = (hint(&[]), hint(&["--full"]));
        assert!(
            outline.contains(&format!("For all {steps} steps")) && !outline.contains("Rub out")
        );
        assert!(whole.contains("Rub out") && !whole.contains("That is the outline"));
    }
    assert!(run(&["hint", REFERENCE]).out.lines().count() < 40);
}

#[test]
fn backtracking_is_not_introduced_as_a_refutation() {
    assert!(
        !explained(&example("easy"), &["--techniques", "backtracking"])
            .contains("follow what it forces")
    );
    assert!(
        explained(&example("hard"), &["--techniques", "basic"]).contains("follow what it forces")
    );
}
