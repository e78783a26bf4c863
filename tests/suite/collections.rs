//! The editor's job: many puzzles in, one record each out.

use serde_json::{Value, json};

use crate::shared_data::{data_path, table};
use crate::support::disguise::disguised;
use crate::support::run::{Folder, pipe, run};
use crate::support::*;
use crate::tricky::TWINS;

fn column(records: &[Value], name: &str) -> Value {
    records.iter().map(|record| record[name].clone()).collect()
}

fn csv_rows(text: &str) -> Vec<Vec<String>> {
    let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.into_records().map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

/// An expert, a clash, an easy one, a short line, the expert in disguise, and a beginner.
fn book() -> Folder {
    let expert = example("expert");
    let puzzles = [
        expert.clone(),
        format!("11{}", ".".repeat(79)),
        example("easy"),
        REFERENCE[1..].to_owned(),
        disguised(&expert, &mut rng(1)),
        example("beginner"),
    ];
    let rows = puzzles.iter().zip('a'..).map(|(puzzle, id)| format!("{id},{puzzle},Puzzle {id}\n"));
    Folder::new().with("book.csv", format!("id,puzzle,title\n{}", rows.collect::<String>()))
}

fn grade_book(options: &[&str]) -> Vec<Value> {
    book().run(&[&["grade", "book.csv", "--format", "jsonl"], options].concat()).json_lines()
}

#[test]
fn bad_rows_are_named_and_keep_their_place() {
    let ran = book().run(&["grade", "book.csv", "--duplicates", "--format", "jsonl"]);
    let records = ran.json_lines();
    assert_eq!(column(&records, "status"), json!(["ok", "clash", "ok", "unreadable", "ok", "ok"]));
    assert_eq!(column(&records, "id"), json!(["a", "b", "c", "d", "e", "f"]));
    assert_eq!(column(&records, "line"), json!([2, 3, 4, 5, 6, 7]));
    assert_eq!(column(&records, "duplicate_of"), json!([null, null, null, null, 1, null]));
    assert_eq!(ran.status, 1);
    for line in [
        "book.csv:3: puzzle 2: clash: ",
        "book.csv:5: puzzle 4: unreadable: ",
        "6 puzzles: 4 ok, 1 clash, 1 unreadable.\nLevels: 1 beginner, 1 easy, 2 expert.\n1 repeat",
    ] {
        assert!(ran.err.contains(line), "{line} in {}", ran.err);
    }
}

#[test]
fn records_are_sorted_filtered_and_thinned() {
    let ids = |options| column(&grade_book(options), "id");
    assert_eq!(ids(&["--sort"]), json!(["f", "c", "a", "e", "b", "d"]));
    assert_eq!(ids(&["--unique"]), json!(["a", "b", "c", "d", "f"]));
    assert_eq!(ids(&["--level", "Expert,beginner", "--unique", "--sort"]), json!(["f", "a"]));
}

#[test]
fn techniques_are_those_of_the_walkthrough() {
    let record = &grade_book(&["--techniques", "basic"])[0];
    let report = explain(&example("expert"), "basic");
    assert_eq!(record["hardest"], "guess");
    assert_eq!(record["techniques"]["guess"], record["guesses"]);
    assert_eq!(record["techniques"]["naked-single"], count(&report, "naked-single"));
}

#[test]
fn any_number_of_jobs_gives_the_same_bytes() {
    let rng = &mut rng(2);
    let few: Vec<String> = (0..30).map(|_| random_puzzle(rng)).chain([".".repeat(81)]).collect();
    let many: Vec<String> =
        few.iter().cycle().take(2500).map(|text| disguised(text, rng)).collect();
    let folder =
        Folder::new().with("many.txt", many.join("\n")).with("some.txt", many[..300].join("\n"));
    let calls = [
        &["grade", "many.txt", "some.txt", "--duplicates", "--format", "csv"][..],
        &["solve", "many.txt"],
        &["explain", "some.txt", "--techniques", "basic"],
    ];
    for call in calls {
        let [one, seven] = ["1", "7"].map(|jobs| folder.run(&[call, &["--jobs", jobs]].concat()));
        assert!(
            one.out.lines().count() >= 300 && one.out == seven.out && one.err == seven.err,
            "{call:?}"
        );
    }
}

#[test]
fn repeats_are_found_in_any_disguise_and_near_misses_are_not() {
    let rng = &mut rng(3);
    // The second is so symmetric that nothing tells its rows or columns apart.
    let shifted: String =
        (0..81).map(|at| char::from(b'1' + (at / 9 * 3 + at / 27 + at % 9) % 9)).collect();
    let mut distinct =
        vec![REFERENCE_SOLUTION.to_owned(), shifted.clone(), with_cell(&shifted, 0, '.')];
    distinct.extend(LEVELS.iter().flat_map(|level| examples(level)));
    // One solution and one number of givens, yet different puzzles.
    let blanks = (0..81).filter(|&cell| &REFERENCE[cell..=cell] == ".");
    distinct.extend(
        blanks.map(|cell| with_cell(REFERENCE, cell, REFERENCE_SOLUTION.as_bytes()[cell].into())),
    );

    let disguises: Vec<_> =
        distinct.iter().cycle().take(4 * distinct.len()).map(|text| disguised(text, rng)).collect();
    let input = [distinct.clone(), disguises].concat().join("\n");
    let records = pipe(input, &["grade", "--duplicates", "--format", "jsonl"]).json_lines();
    let expected =
        (0..5 * distinct.len()).map(|at| (at >= distinct.len()).then_some(at % distinct.len() + 1));
    assert_eq!(column(&records, "duplicate_of"), json!(expected.collect::<Vec<_>>()));

    let twins =
        run(&["grade", TWINS[0], TWINS[1], "--duplicates", "--format", "jsonl"]).json_lines();
    assert_eq!(column(&twins, "duplicate_of"), json!([null, 1]));
}

#[test]
fn the_columns_of_all_inputs_are_carried_and_ours_keep_their_names() {
    let folder = Folder::new()
        .with("a.csv", format!("puzzle,level,input_level\n{REFERENCE},fiendish,x\n"))
        .with("b.jsonl", format!("{{\"puzzle\": \"{REFERENCE}\"}}\n{{\"puzzle\": \"{REFERENCE}\", \"by\": \"Arto\"}}\n"));
    let rows = csv_rows(&folder.run(&["grade", "a.csv", "b.jsonl", "--format", "csv"]).out);
    let tails: Vec<_> = rows.iter().map(|row| row[row.len() - 3..].join(",")).collect();
    assert_eq!(tails, ["input_level,input_input_level,by", "fiendish,x,", ",,", ",,Arto"]);
    assert_eq!((&*rows[0][8], &*rows[1][8]), ("level", "extreme"));
}

#[test]
fn an_answer_key_is_checked() {
    let easy = example("easy");
    let input = format!(
        "puzzle,solution\n{REFERENCE},{REFERENCE_SOLUTION}\n{easy},{REFERENCE_SOLUTION}\n{easy},\n"
    );
    let ran = pipe(input, &["grade", "--format", "jsonl"]);
    assert_eq!(column(&ran.json_lines(), "solution_matches"), json!([true, false, null]));
    assert!(ran.err.contains("stdin:3: puzzle 2: its answer key is not its solution"), "{ran:?}");
}

#[test]
fn csv_is_safe_to_open_and_all_that_is_written_reads_back() {
    let puzzles = [
        REFERENCE_SOLUTION.to_owned(),
        with_cell(REFERENCE_SOLUTION, 5, '.'),
        ".".repeat(81),
        REFERENCE.into(),
    ];
    let notes = ["=1+1", "@SUM(A1)", "-2+3", "\"<b>a, \"\"b\"\"\nc\""];
    let rows: String =
        puzzles.iter().zip(notes).map(|(puzzle, note)| format!("{puzzle},{note}\n")).collect();
    let folder = Folder::new().with("in.csv", format!("puzzle,=note\n{rows}"));
    for name in ["out.csv", "out.json", "out.jsonl", "out.txt"] {
        folder.run(&["grade", "in.csv", "-o", name]);
        let again = folder.run(&["grade", name, "--format", "jsonl"]).json_lines();
        assert_eq!(column(&again, "puzzle"), json!(puzzles), "{name}");
    }
    let rows = csv_rows(&folder.read("out.csv"));
    let notes: Vec<_> = rows.iter().map(|row| row.last().unwrap()).collect();
    assert_eq!(notes, ["'=note", "'=1+1", "'@SUM(A1)", "'-2+3", "<b>a, \"b\"\nc"]);
    assert_eq!([&rows[1][3][..2], &rows[2][3][..2], &rows[4][3][..2]], ["'8", "'8", "8."]);
}

#[test]
fn an_input_with_no_puzzle_is_named_and_spoils_no_other() {
    let folder = book().with("notes.txt", "Remember the milk\n");
    let ran = folder.run(&["grade", "notes.txt", "book.csv", "--format", "jsonl"]);
    ran.is_refused_with("whydoku: notes.txt: ");
    assert_eq!(column(&ran.json_lines(), "id"), json!([null, "a", "b", "c", "d", "e", "f"]));
    folder.run(&["grade", "notes.txt", "-o", "out.csv"]).is_refused_with("no puzzle");
    assert!(!folder.path("out.csv").exists());
}

#[test]
fn explain_gives_json_lines_a_folder_or_one_pick() {
    let folder = book();
    let ran = folder.run(&["explain", "book.csv"]);
    assert_eq!(column(&ran.json_lines(), "status"), column(&grade_book(&[]), "status"));
    assert_eq!((ran.status, pipe(&ran.out, &["verify"]).status), (1, 0));

    let picked = folder.run(&["explain", "book.csv", "--index", "3", "--format", "json"]).json();
    assert_eq!(picked, ran.json_lines()[2]);
    assert_eq!(picked["title"], "Puzzle c");
    folder.run(&["explain", "book.csv", "--index", "7"]).is_refused_with("numbered from 1 to 6");
    folder.run(&["explain", "book.csv", "-o", "page.html"]).is_refused_with("--index");

    folder.run(&["explain", "book.csv", "-o", "site/"]);
    let pages = folder.list("site");
    assert_eq!((pages.len(), &*pages[0]), (7, "index.html"));
    assert!(
        pages[1..]
            .iter()
            .all(|page| folder.read("site/index.html").contains(&format!("href=\"{page}\"")))
    );
}

#[test]
fn a_walkthrough_past_its_limit_marks_only_its_own_report() {
    let input = format!("{REFERENCE}\n{}", example("easy"));
    let ran = pipe(input, &["explain", "--techniques", "basic", "--max-steps", "100"]);
    assert_eq!(column(&ran.json_lines(), "status"), json!(["too-costly", "ok"]));
    assert_eq!(pipe(&ran.out, &["verify"]).status, 0);
}

#[test]
#[ignore = "needs WHYDOKU_DATA"]
fn the_editors_book_has_every_status_and_repeat() {
    let book = data_path("collection/book.csv");
    let records =
        run(&["grade", book.to_str().unwrap(), "--duplicates", "--format", "jsonl"]).json_lines();
    let spell =
        |value: &Value| value.as_str().map_or(value.to_string().replace("null", ""), str::to_owned);
    let found: Vec<_> = records
        .iter()
        .map(|r| ["id", "status", "duplicate_of"].map(|name| spell(&r[name])))
        .collect();
    assert_eq!(table("collection/expected.csv", ',', 1), found);
}
