//! `generate`: what is asked for, the same for any number of jobs, or an honest refusal.

use crate::support::run::*;
use crate::support::*;

fn generate(options: &[&str]) -> Vec<String> {
    let ran = run(&[&["generate", "--seed", "3"], options].concat());
    assert_eq!((ran.status, &*ran.err), (0, ""));
    ran.out.lines().map(str::to_owned).collect()
}

#[test]
fn each_level_comes_with_one_solution_and_no_repeat() {
    for level in LEVELS {
        let made = generate(&["--level", level, "--count", "3"]);
        assert_eq!(made.len(), 3);
        let graded = pipe(made.join("\n"), &["grade", "--duplicates", "--format", "jsonl"]);
        for record in graded.json_lines() {
            assert!(record["level"] == level && record["duplicate_of"].is_null(), "{record}");
        }
    }
}

#[test]
fn the_technique_is_the_hardest_step() {
    for (typed, id) in
        [("naked single", "naked-single"), ("X-Wing", "x-wing"), ("y-wing", "xy-wing")]
    {
        for givens in generate(&["--technique", typed, "--count", "2"]) {
            assert_eq!(explain(&givens, "all").hardest.unwrap().as_str(), id);
        }
    }
    for givens in generate(&["--technique", "pointing", "--level", "expert", "--count", "2"]) {
        let report = explain(&givens, "all");
        assert_eq!(report.hardest.unwrap().as_str(), "pointing");
        assert_eq!(report.grade.unwrap().level, whydoku::Level::Expert);
    }
}

#[test]
fn practice_needs_only_what_the_lesson_builds_on_or_else_says_so() {
    let singles = ["full-house", "hidden-single", "naked-single"];
    for (id, known) in [
        ("xy-wing", &["naked-pair"][..]),
        ("x-wing", &["pointing", "claiming", "naked-pair", "hidden-pair"]),
    ] {
        for givens in generate(&["--technique", id, "--count", "6"]) {
            let is_known =
                |used: &str| used == id || singles.contains(&used) || known.contains(&used);
            assert!(
                explain(&givens, "all").steps.iter().all(|it| is_known(it.technique.as_str())),
                "{givens}"
            );
        }
    }
    let ran = run(&["generate", "--technique", "franken-fish", "--count", "3", "--seed", "1"]);
    assert!(
        ran.status == 0 && ran.err.contains("the lesson on franken-fish does not build on"),
        "{ran:?}"
    );
}

#[test]
fn it_says_so_when_the_technique_cannot_be_the_hardest() {
    let ran = run(&["generate", "--technique", "hidden-single", "--level", "hard", "--seed", "1"]);
    assert!(ran.status == 0 && ran.err.contains("also need a harder step"), "{ran:?}");
    let report = explain(ran.out.trim(), "all");
    assert!(count(&report, "hidden-single") > 0 && count(&report, "guess") == 0);
}

#[test]
fn the_seed_alone_decides_the_puzzles() {
    let with_jobs =
        |jobs| generate(&["--technique", "naked-pair", "--count", "12", "--jobs", jobs]);
    assert_eq!(with_jobs("1"), with_jobs("5"));
    let unseeded = run(&["generate"]);
    let seed = unseeded.err.trim_matches(|c: char| !c.is_ascii_digit());
    assert_eq!(run(&["generate", "--seed", seed]).out, unseeded.out);
    assert_ne!(run(&["generate", "--seed", "1"]).out, run(&["generate", "--seed", "2"]).out);
}

#[test]
fn the_givens_keep_to_the_symmetry() {
    type Image = fn(usize, usize) -> (usize, usize);
    let symmetries: [(&str, Image); 8] = [
        ("rotational", |r, c| (8 - r, 8 - c)),
        ("quarter-turn", |r, c| (c, 8 - r)),
        ("mirror", |r, c| (r, 8 - c)),
        ("flip", |r, c| (8 - r, c)),
        ("diagonal", |r, c| (c, r)),
        ("anti-diagonal", |r, c| (8 - c, 8 - r)),
        ("full", |r, c| (c, r)),
        ("full", |r, c| (c, 8 - r)),
    ];
    let keeps = |givens: &str, image: Image| {
        let is_blank = |(row, column): (usize, usize)| givens.as_bytes()[row * 9 + column] == b'.';
        (0..81).all(|cell| is_blank((cell / 9, cell % 9)) == is_blank(image(cell / 9, cell % 9)))
    };
    let free = generate(&["--symmetry", "none"]).remove(0);
    for (name, image) in symmetries {
        assert!(
            generate(&["--symmetry", name, "--count", "3"])
                .iter()
                .all(|givens| keeps(givens, image))
        );
        assert!(!keeps(&free, image));
    }
}

#[test]
fn the_formats_of_grade_describe_what_was_made() {
    let records =
        run(&["generate", "--technique", "x-wing", "--seed", "3", "--format", "json"]).json();
    assert_eq!(records[0]["puzzle"], generate(&["--technique", "x-wing"])[0]);
    assert!(records[0]["hardest"] == "x-wing" && records[0]["source"] == "generated");
}

#[test]
fn a_rare_technique_comes_from_the_stock_and_says_so() {
    let ran = run(&["generate", "--technique", "hidden-quad", "--seed", "1", "--format", "jsonl"]);
    assert!(ran.status == 0 && ran.err.contains("built-in stock"), "{ran:?}");
    assert!(ran.json()["source"] == "stock" && ran.json()["hardest"] == "hidden-quad");
}

#[test]
fn what_cannot_be_made_is_refused() {
    let folder = Folder::new();
    folder
        .run(&["generate", "--level", "beginner", "--technique", "swordfish", "-o", "out.txt"])
        .is_refused_with("no beginner puzzle needs swordfish");
    assert!(folder.list(".").is_empty());
    run(&["generate", "--technique", "swordfsh"]).is_refused_with("the nearest are swordfish");
    run(&["generate", "--count", "0"]).is_refused_with("--count");
}
