//! Faulty puzzles: the repairs that are proposed, and what is plainly wrong on their boards.

use serde_json::{Value, json};
use whydoku::{Report, Status};

use crate::stored_reports::validator;
use crate::support::run::*;
use crate::support::*;

const SOUND: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// It has no symmetry, and no given to spare.
const LOPSIDED: &str =
    "..8.7....73..9.......2..38.31.....95.9...........49..29..3.2.7..8.4..2..1.....8..";
const CLASHING_ENTRY: &str =
    ":0000:x:49675.8..21869375+5.5.48..69......................................................:::";
const DEAD_BY_MARKS: &str = ":0000:x:000456780000000000000000000400000000500000000600000000700000000900000000000000000:112 212 312 912 113 213 313 913 121 221 321 821 122 222 322 422 522 622 722 822 922::";
const DEAD_BY_DIGITS: &str =
    "87463.251195247836263581479342718695758396142916.54783431865927629473518587129364";

/// The 2 in r1c5 is typed as a 7, which clashes with nothing.
fn mistyped() -> String {
    with_cell(SOUND, 4, '7')
}

fn best(givens: &str) -> String {
    let puzzle = puzzle(givens);
    whydoku::repairs(&puzzle)[0].describe(puzzle.givens())
}

fn hint(position: &str) -> Value {
    let hint = run(&["hint", position, "--format", "json"]).json();
    assert_eq!(refusal(&hint), None);
    validator().validate(&hint).unwrap();
    hint
}

fn forged(honest: &Value, field: &str, value: Value) -> String {
    let mut report = honest.clone();
    report["evidence"][field] = value;
    refusal(&report).unwrap_or_else(|| panic!("{report} passes"))
}

#[test]
fn each_kind_of_slip_is_undone() {
    assert_eq!(best(&mistyped()), "r1c5 is 2, not 7");
    assert_eq!(
        best(&with_cell(&with_cell(SOUND, 4, '.'), 3, '2')),
        "the 2 in r1c4 belongs in r1c5"
    );
    assert_eq!(best(&with_cell(SOUND, 0, '5')), "r1c1 is blank, not 5");
    let swapped = with_cell(&with_cell(SOUND, 20, '8'), 21, '1');
    assert_eq!(best(&swapped), "r3c3 is 1, not 8, and r3c4 is 8, not 1");
    for (row, repair) in [
        (".81.29...", "the 8, 1, 2 and 9 in row 4 belong one cell to the right"),
        ("..81..29.", "the 2 and 9 in row 4 belong one cell to the left"),
    ] {
        let slid = SOUND.replace("..81.29..", row);
        assert_eq!(best(&slid), repair);
        hint(&slid);
    }
    let dropped = explain(&with_cell(TWO_CHAINS, 5, '.'), "all").message.unwrap();
    assert!(dropped.contains("r1c6 is given as 4, the puzzle has one solution and a symmetric"));
    assert_eq!(whydoku::repairs(&puzzle(SOUND)), []);
}

#[test]
fn every_command_proposes_the_repair() {
    let typo = mistyped();
    let formats = ["text", "markdown", "json", "html"];
    let reports =
        ["explain", "hint", "steps"].into_iter().flat_map(|job| formats.map(|it| (job, it)));
    for (job, format) in reports.chain(["text", "csv", "json", "html"].map(|it| ("grade", it))) {
        let ran = run(&[job, &typo, "--format", format]);
        let said = "If r1c5 is 2, not 7, the puzzle has one solution";
        assert!(ran.status == 1 && ran.out.contains(said), "{job} as {format}: {ran:?}");
    }
    let solved = run(&["solve", &typo]);
    assert!(solved.out == "no-solution\n" && solved.err.contains("r1c5 is 2, not 7"), "{solved:?}");
}

#[test]
fn solve_sifts_a_long_input_without_looking_for_repairs() {
    let solved = pipe(format!("{}\n", mistyped()).repeat(150), &["solve", "-"]);
    assert_eq!(solved.out, "no-solution\n".repeat(150));
    assert_eq!(solved.err.matches("has no solution").count(), 150);
    assert_eq!(solved.err.matches("r1c5 is 2, not 7").count(), 100);
}

#[test]
fn the_likeliest_five_are_listed_and_a_tie_is_owned_up_to() {
    let report = explain(&with_cell(LOPSIDED, 2, '.'), "all");
    assert_eq!(report.repairs().len(), 5);
    assert!(report.message.as_ref().unwrap().contains("about as well"), "{:?}", report.message);
    insta::assert_snapshot!(report.to_text());
}

#[test]
fn repairs_are_stored_as_the_schema_says() {
    let report = explain(&with_cell(SOUND, 0, '5'), "all");
    let (mut stored, validator) = (json(&report), validator());
    assert_eq!(stored["evidence"]["repairs"][0], json!([{"cell": "r1c1", "digit": null}]));
    assert_eq!(Report::from_json(&stored.to_string()), Ok(report));
    validator.validate(&stored).unwrap();
    for change in [json!({"cell": "r1c1"}), json!({"cell": "r1c1", "digit": 0})] {
        stored["evidence"]["repairs"][0][0] = change;
        assert!(!validator.is_valid(&stored) && Report::from_json(&stored.to_string()).is_err());
    }
}

#[test]
fn with_no_repair_nothing_is_made_up() {
    let five = format!("12345{}", ".".repeat(76));
    let cases = [
        (".".repeat(81), "at least 17 givens, and this has 0"),
        (five, "at least 17 givens, and this has 5"),
        ("123456789".repeat(9), "No single change"),
        (with_cell(&mistyped(), 76, '4'), "No single change"),
        (sample("nosol-sukaku.txt"), "pencil marks lack a digit"),
    ];
    for (givens, words) in cases {
        let report = explain(&givens, "all");
        let message = report.message.as_ref().unwrap();
        assert!(message.contains(words) && !message.contains("missing"), "{message}");
        assert!(message.len() < 300 && report.repairs().is_empty(), "{message}");
        assert_eq!(whydoku::verify(&report), Ok(()));
    }
}

#[test]
fn a_forged_repair_is_refused() {
    let report = json(&explain(&mistyped(), "all"));
    let listing = json(&whydoku::steps(&puzzle(&mistyped()), &"naked single".parse().unwrap()));
    let change = |cell: &str, digit: u8| json!({"cell": cell, "digit": digit});
    let right = change("r1c5", 2);
    for honest in [&report, &listing] {
        assert_eq!(refusal(honest), None);
        for (repairs, reason) in [
            (json!([[change("r1c5", 4)]]), "after repair 1, no two givens clash"),
            (json!([[right], [right]]), "repair 2 repeats"),
            (json!([[right, right]]), "and just once"),
            (json!([[right, change("r1c3", 3)]]), "each of its cells"),
            (json!([[right, change("r1c1", 4), change("r2c2", 6)]]), "not in one row"),
            (json!([[]]), "after repair 1"),
            (json!(vec![[&right]; 1000]), "more than 5 repairs"),
        ] {
            let refused = forged(honest, "repairs", repairs);
            assert!(refused.contains(reason), "{refused}");
        }
    }
    let open = json(&explain(&".".repeat(81), "all"));
    assert!(forged(&open, "repairs", json!([[right]])).contains("more than one solution"));
    let mut sound = json(&explain(SOUND, "all"));
    sound["evidence"] = json!({"cells": []});
    assert!(forged(&sound, "repairs", json!([[change("r1c1", 4)]])).contains("only a faulty"));
}

#[test]
fn a_clashing_entry_is_named_though_the_puzzle_has_many_solutions() {
    let found = hint(CLASHING_ENTRY);
    assert_eq!(
        (&found["status"], &found["mistaken"]),
        (&json!("multiple-solutions"), &json!(true))
    );
    let entry =
        |cell: &str, clashes: &[&str]| json!([{"cell": cell, "digit": 5, "clashes": clashes}]);
    assert_eq!(found["evidence"]["clashing_entries"], entry("r2c9", &["r2c8"]));
    let said = "The 5 entered in r2c9 clashes with the 5 in r2c8";
    assert!(found["text"].as_str().unwrap().contains(said));
    assert!(run(&["explain", CLASHING_ENTRY, "--resume"]).out.contains(said));
    for (entries, reason) in [
        (entry("r2c9", &["r1c5"]), "5 in r1c5 is no clash"),
        (entry("r2c9", &["r2c9"]), "5 in r2c9 is no clash"),
        (entry("r2c9", &[]), "does not say what"),
        (entry("r2c8", &["r2c9"]), "no entry 5 in r2c8"),
    ] {
        assert!(forged(&found, "clashing_entries", entries).contains(reason));
    }
}

#[test]
fn a_dead_cell_is_named_with_what_killed_it() {
    let marks = |cell| if cell == 10 { "........." } else { "123456789" };
    let sukaku: String = (0..81).map(marks).collect();
    let by_digits =
        "r1c6 has no digit left: its row has 1, 2, 3, 4, 5, 6, 7 and 8; its column has 9";
    for (position, status, cells, words) in [
        (DEAD_BY_DIGITS, Status::NoSolution, &["r1c6", "r6c4"][..], by_digits),
        (
            DEAD_BY_MARKS,
            Status::MultipleSolutions,
            &["r1c2", "r1c3", "r2c1", "r2c2"],
            "and 8; its pencil marks rule out 1, 2, 3 and 9",
        ),
        (&sukaku, Status::NoSolution, &["r2c2"], "its pencil marks rule out all nine"),
    ] {
        let found = hint(position);
        assert_eq!((&found["status"], &found["mistaken"]), (&json!(status), &json!(true)));
        assert_eq!(found["evidence"]["dead_cells"], json!(cells));
        assert!(found["text"].as_str().unwrap().contains(words), "{}", found["text"]);
        assert!(forged(&found, "dead_cells", json!(["r9c9"])).contains("r9c9 is no dead cell"));
    }
}

#[test]
fn pencil_marks_that_lack_a_true_digit_are_blamed_and_not_the_givens() {
    let marks = |cell: usize| match SOUND.as_bytes()[cell] {
        _ if cell == 0 => "5".into(),
        b'.' => String::from_utf8(plain::candidates(SOUND.as_bytes(), cell)).unwrap(),
        given => char::from(given).to_string(),
    };
    let row = |row: usize| Vec::from_iter((0..9).map(|column| marks(row * 9 + column))).join(" ");
    let grid = Vec::from_iter((0..9).map(row)).join("\n");
    let report = pipe(grid, &["explain", "-", "--format", "json"]).json();
    let message = report["message"].as_str().unwrap();
    assert!(
        message.ends_with("one solution, but the pencil marks lack the 4 in r1c1"),
        "{message}"
    );
    assert_eq!((&report["evidence"]["repairs"], refusal(&report)), (&Value::Null, None));
}
