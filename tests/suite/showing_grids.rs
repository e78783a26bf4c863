//! Reports, pictures and printouts of grids other than the classic one.

use serde_json::Value;
use whydoku::draw::{self, Ink, Shape};
use whydoku::{Puzzle, Report};

use crate::support::run::*;
use crate::support::*;

const KINDS: &str = include_str!("../samples/kinds.jsonl");
const NEEDS_LEFTOVERS: &str = "6....5.......672.................651.......7....3@7x7@jigsaw-1111222133122213444523334555634445766675576667777";

fn puzzles() -> Vec<Puzzle> {
    KINDS.lines().map(puzzle).collect()
}

fn of_kind(kind: &str) -> Puzzle {
    puzzles().into_iter().find(|it| it.rules().to_string() == kind).unwrap()
}

fn walkthrough(puzzle: &Puzzle) -> Report {
    whydoku::explain(puzzle, &Default::default()).unwrap()
}

/// A page's words, on one line.
fn words(html: &str) -> String {
    let body = html.split_once("<body>").unwrap().1;
    let parts = body.split('<').filter_map(|tag| Some(tag.split_once('>')?.1));
    parts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

fn printed(input: &str, options: &[&str]) -> String {
    let ran = pipe(input, &[&["print", "-"], options].concat());
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran.out
}

#[test]
fn each_report_states_the_rule_and_reads_back_with_it() {
    for original in puzzles() {
        let (line, rule) =
            (original.to_line(), format!("Put 1 to {} once", original.rules().size().get()));
        for job in [&["explain"][..], &["explain", "--brief"], &["steps"]] {
            for format in ["text", "markdown", "html"] {
                let report =
                    run(&[job, &[&line, "--techniques", "basic", "--format", format]].concat()).out;
                assert!(report.contains(&rule), "{job:?} {format} {line}");
                assert_eq!(puzzle(&report), original, "{job:?} {format}");
            }
        }
        let text = walkthrough(&original).to_text();
        assert!(!text.contains("minute") && !text.contains("to time"), "{text}");
    }
}

#[test]
fn reports_in_one_text_are_each_read() {
    let all = [of_kind("X"), of_kind("5x5 jigsaw"), puzzle(TWO_CHAINS)];
    let texts = all.each_ref().map(|it| walkthrough(it).to_text()).join("\n");
    let solutions = all.map(|it| format!("{}\n", whydoku::solve(&it).unwrap())).concat();
    assert_eq!(pipe(texts, &["solve", "-"]).out, solutions);
}

#[test]
fn a_jigsaws_hint_has_the_map_that_its_words_need() {
    let hint = run(&["hint", &of_kind("5x5 jigsaw").to_line()]).out;
    assert!(hint.contains("r1   A  A  A  A  B\nr2   A  C  B  B  B\n"), "{hint}");
}

#[test]
fn text_has_a_map_of_what_a_picture_shades() {
    let map = "In this map W1 is window 1, and so on:
     c1 c2 c3 c4 c5 c6 c7 c8 c9
r1   .  .  .  .  .  .  .  .  .
r2   .  W1 W1 W1 .  W2 W2 W2 .
";
    for job in ["explain", "hint"] {
        let text = run(&[job, &of_kind("windoku").to_line()]).out;
        assert!(text.contains(map), "{text}");
    }
    let extra = r#"{"size": 4, "extra": [["r2c2", "r2c3", "r3c2", "r3c3"]]}"#;
    let record = format!(r#"{{"puzzle": "12..34..........", "rules": {extra}}}"#);
    let text = pipe(record, &["explain", "-"]).out;
    assert!(text.contains("E1 is extra region 1:") && text.contains("r3   .  E1 E1 .\n"), "{text}");
    assert!(!run(&["explain", &of_kind("X").to_line()]).out.contains("this map"));
}

#[test]
fn a_repair_keeps_the_rules() {
    let page = run(&["explain", "2.2.4.........43@4x4", "--format", "html"]).out;
    assert!(words(&page).contains("The puzzle is then ..2.4.........43@4x4"), "{}", words(&page));
}

#[test]
fn a_folder_of_text_reports_is_known_as_our_own() {
    let folder = Folder::new().with("kinds.jsonl", KINDS);
    for _ in 0..2 {
        let ran = folder.run(&["explain", "kinds.jsonl", "--format", "text", "-o", "out/"]);
        assert_eq!(ran.status, 0, "{}", ran.err);
    }
    assert!(folder.list("out").len() >= puzzles().len());
}

#[test]
fn a_collections_page_names_each_kind_and_times_only_classic_ones() {
    let page = pipe(KINDS, &["grade", "-", "--format", "html"]).out;
    assert!(page.contains("<th>Kind</th>") && page.contains(">7x7 jigsaw<"));
    assert!(page.contains(&of_kind("jigsaw X").to_line()));
    assert!(!page.contains("how long they take") && !page.contains("too hard to time"));
    assert!(page.contains("id=\"minutes\" hidden>") && !page.contains("<dt>Minutes"));
}

#[test]
fn each_printed_puzzle_says_its_kind_and_rule() {
    let mixed = format!("{KINDS}{{\"puzzle\":\"{TWO_CHAINS}\"}}\n");
    for options in [&["--heading", "none"][..], &["--book", "--key", "hints,steps"]] {
        let html = printed(&mixed, options);
        let text = words(&html);
        assert!(text.contains("4x4 Sudoku. Put 1 to 4 once in each row, column and box."));
        assert!(text.contains(
            "Windoku. Put 1 to 9 once in each row, column and box, and in each shaded window."
        ));
        assert!(!text.contains("Classic") && !text.contains("box 3 is top right"));
        assert_eq!(pipe(html, &["solve", "-"]).out, pipe(&mixed, &["solve", "-"]).out);
    }
}

#[test]
fn regions_are_lettered_on_paper_only_where_hints_name_them() {
    let line = of_kind("7x7 jigsaw").to_line();
    let has_letters = |key| printed(&line, &["--key", key]).contains("class=\"tags\"");
    assert_eq!(["solutions", "hints"].map(has_letters), [false, true]);
}

#[test]
fn printed_hints_say_where_the_hidden_windows_that_they_name_are() {
    let text = words(&printed(&of_kind("windoku").to_line(), &["--key", "hints"]));
    assert!(text.contains("Hidden window 1 is r2c1, r2c5, r2c9, r3c1,"), "{text}");
    assert!(
        text.contains("look for hidden window") && !text.contains("hidden window in"),
        "{text}"
    );
}

#[test]
fn a_book_is_divided_by_kind_and_teaches_its_own_rules() {
    let text = words(&printed(KINDS, &["--sections", "kind"]));
    assert!(text.contains("6x6 Sudoku Puzzle 2") && text.contains("Jigsaw X Sudoku Puzzle 9"));

    for original in puzzles() {
        let html = printed(&original.to_line(), &["--book"]);
        assert!(!html.contains("box of nine cells") && !html.contains("phone app"));
        let [givens, solution] = ["A puzzle", "Its solution"].map(|label| {
            let board = html.split_once(&format!("aria-label=\"{label}\"")).unwrap().1;
            let rows = board.split_once("</desc>").unwrap().0.split("Row ").skip(1);
            let rows = rows.map(|row| row[2..].replace(['.', ' '], "").replace("blank", "."));
            rows.collect::<String>()
        });
        let rules = serde_json::to_value(original.rules()).unwrap();
        let example: Value = serde_json::json!({ "puzzle": givens, "rules": rules });
        assert!(givens.contains('.'));
        assert_eq!(whydoku::solve(&puzzle(&example.to_string())).unwrap().to_string(), solution);
        assert_ne!(whydoku::solve(&original).unwrap().to_string(), solution);
    }
}

#[test]
fn each_kind_is_drawn_in_each_format() {
    let folder = Folder::new().with("kinds.jsonl", KINDS);
    for format in ["svg", "png", "pdf"] {
        let options = ["--step", "2", "--width", "200px", "--format", format, "-o", "out/"];
        let ran = folder.run(&[&["draw", "kinds.jsonl"][..], &options].concat());
        assert_eq!((ran.status, &*ran.err), (0, ""));
    }
    assert_eq!(folder.list("out").len(), 3 * puzzles().len());
    let svg = folder.read("out/puzzle-6-step-2.svg");
    assert!(svg.contains("The rising diagonal runs from r1c9 to r9c1."));
}

#[test]
fn the_steps_that_other_grids_add_are_drawn_as_they_are_told() {
    let mut seen = Vec::new();
    for original in [of_kind("7x7 jigsaw"), of_kind("windoku"), puzzle(NEEDS_LEFTOVERS)] {
        let mut options = options("all");
        options.path = whydoku::SolvePath::Easiest;
        let report = whydoku::explain(&original, &options).unwrap();
        for (step, still) in report.steps.iter().zip(draw::stills(&report)) {
            let marks = &still.figure.highlights;
            let count = |ink| marks.iter().filter(|it| it.ink == ink).count();
            let houses = marks.iter().filter_map(|it| match it.shape {
                Shape::House(house) => Some(house.to_string()),
                _ => None,
            });
            let houses = Vec::from_iter(houses);
            let is_right = match step.technique.as_str() {
                "wide-pointing" => houses.len() == 1 && count(Ink::OneOf) > 1,
                "hidden-window" => houses.iter().any(|it| it.starts_with("hidden window")),
                "leftovers" => {
                    let groups = still.figure.key.iter().take(2).map(|it| (it.ink, &*it.text));
                    groups.eq([
                        (Ink::SecondSet, "the first group"),
                        (Ink::ThirdSet, "the second group"),
                    ]) && !houses.iter().any(|it| it.starts_with("region"))
                        && count(Ink::SecondSet) > 0
                        && count(Ink::SecondSet) == count(Ink::ThirdSet)
                }
                _ => continue,
            };
            assert!(is_right && count(Ink::Fin) == 0, "{}\n{marks:?}", step.text);
            seen.push(step.technique.to_string());
        }
    }
    for technique in ["wide-pointing", "hidden-window", "leftovers"] {
        assert!(seen.iter().any(|it| it == technique), "{technique}");
    }
}
