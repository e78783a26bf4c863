//! The commands as a user calls them: arguments, files, streams and exit statuses.

use std::io::Read;
use std::process::{Command, Stdio};

use crate::support::run::{Folder, pipe, run};
use crate::support::*;
use crate::tricky::SLOW_TO_BACKTRACK;

#[test]
fn every_command_has_an_example_in_its_help() {
    let help = run(&["--help"]).out;
    let listing = help.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let entries = listing.lines().filter(|line| !line.starts_with("   "));
    let commands: Vec<_> = entries.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(commands.len() > 6);
    for command in commands.into_iter().filter(|&command| command != "help") {
        let help = run(&[command, "--help"]).out;
        assert!(
            help.split("Example").nth(1).unwrap().contains(&format!("whydoku {command}")),
            "{command}"
        );
    }
}

#[test]
fn a_puzzle_is_read_as_a_line_a_grid_or_an_array_literal() {
    let rows: Vec<&str> = (0..9).map(|row| &REFERENCE[row * 9..][..9]).collect();
    let quoted = |row: &&str| row.chars().map(|c| format!("'{c}'")).collect::<Vec<_>>().join(", ");
    let literal =
        format!("{{ {{ {} }} }}", rows.iter().map(quoted).collect::<Vec<_>>().join(" },\n{ "));
    let forms = [
        REFERENCE.replace('.', "0"),
        rows.join("\n"),
        rows.join("\r\n").replace('.', "-"),
        literal.replace('\n', " "),
        format!("char[][] board = {literal};"),
    ];
    for form in forms {
        assert_eq!(pipe(&form, &["solve"]).out.trim(), REFERENCE_SOLUTION, "{form}");
        assert_eq!(run(&["solve", &form]).out.trim(), REFERENCE_SOLUTION, "{form}");
    }
}

#[test]
fn a_puzzle_that_starts_with_dashes_is_no_option() {
    for blanks in [1, 2, 14] {
        let givens = (0..blanks)
            .fold(REFERENCE_SOLUTION.to_owned(), |grid, cell| with_cell(&grid, cell, '-'));
        let dotted = run(&["solve", &givens.replace('-', ".")]).out;
        assert_eq!(run(&["solve", &givens]).out, dotted);
        assert_eq!(
            run(&["explain", &givens, "--format", "json"]).json()["puzzle"],
            givens.replace('-', ".")
        );
    }
    run(&["explain", "--fromat", "json"]).is_refused_with("unexpected argument '--fromat'");
    run(&["solve", "-x"]).is_refused_with("unexpected argument '-x'");
}

#[test]
fn solve_gives_a_line_a_puzzle_and_status_1_for_a_fault() {
    let input =
        format!("{REFERENCE}\n11{}\n{}\n{}\n", ".".repeat(79), &REFERENCE[1..], ".".repeat(81));
    let ran = pipe(input, &["solve"]);
    assert_eq!(ran.out, format!("{REFERENCE_SOLUTION}\nclash\nunreadable\nmultiple-solutions\n"));
    assert!(ran.err.contains("line 3 has 80 cells; a puzzle has 81"), "{ran:?}");
    assert_eq!(ran.status, 1);
}

#[test]
fn grade_gives_flat_records() {
    let ran = Folder::new()
        .with("one.txt", format!("\n{REFERENCE}\n"))
        .run(&["grade", "one.txt", "--format", "json"]);
    let expected = serde_json::json!([{
        "index": 1, "source": "one.txt", "line": 2, "puzzle": REFERENCE, "clues": 21,
        "candidates": null, "status": "ok", "message": null,
        "level": "extreme", "score": 9.48, "guesses": 55, "wasted": 963, "scan": 1387,
        "solution_matches": null,
    }]);
    assert_eq!((ran.json(), ran.status), (expected.clone(), 0));
    assert_eq!(
        run(&["grade", REFERENCE, "--format", "jsonl"]).json_lines()[0]["scan"],
        expected[0]["scan"]
    );
}

#[test]
fn verify_takes_json_and_json_lines_and_names_a_bad_step() {
    let folder = Folder::new().with("many.txt", examples("hard").join("\n"));
    folder.run(&["explain", "many.txt", "-o", "many.jsonl"]);
    folder.run(&["explain", &example("easy"), "-o", "one.json"]);
    let ran = folder.run(&["verify", "one.json", "many.jsonl"]);
    assert_eq!((ran.status, ran.out.matches("verified").count()), (0, 1 + examples("hard").len()));

    let forged = folder.read("one.json").replacen("\"depth\":0", "\"depth\":1", 1);
    let ran = pipe(forged, &["verify"]);
    assert!(ran.status == 1 && ran.out.contains("step 1: its depth is 0, not 1"), "{ran:?}");
    pipe("{\"steps\": 3", &["verify"]).is_refused_with("line 1");
}

#[test]
fn wrong_calls_get_status_2_and_the_cause() {
    run(&["explain", "missing.txt"]).is_refused_with("cannot read missing.txt");
    run(&["explain", &REFERENCE[1..]]).is_refused_with("has 80 cells; a puzzle has 81");
    run(&["explain", REFERENCE, "--cell", "r0c3"]).is_refused_with("a cell from r1c1 to r9c9");
    run(&["explain", REFERENCE, "--techniques", "hiden-single"])
        .is_refused_with("nearest are hidden-single");
    run(&["explain", REFERENCE, "--techniques", "basic,backtracking"])
        .is_refused_with("stands alone");
    run(&["explain", REFERENCE, "--techniques", "backtracking", "--cell", "r1c2"])
        .is_refused_with("deduces nothing");
    run(&["explain", SLOW_TO_BACKTRACK, "--techniques", "backtracking"])
        .is_refused_with("--max-steps");
    pipe("", &["grade"]).is_refused_with("no puzzle");
}

#[test]
fn a_faulty_puzzle_gets_a_report_and_status_1() {
    let ran = run(&["explain", &format!("11{}", ".".repeat(79)), "--format", "json"]);
    assert_eq!((ran.status, &ran.json()["status"]), (1, &"clash".into()));
    assert_eq!(ran.json()["evidence"]["cells"], serde_json::json!(["r1c1", "r1c2"]));
}

#[test]
fn the_extension_of_the_output_sets_the_format_unless_it_is_named() {
    let (folder, givens) = (Folder::new(), example("easy"));
    assert_eq!(folder.run(&["explain", &givens, "-o", "a.HTML"]).out, "");
    folder.run(&["explain", &givens, "-o", "b.html", "--format", "text"]);
    assert!(folder.read("a.HTML").starts_with("<!doctype html>"));
    assert_eq!(folder.read("b.html"), run(&["explain", &givens]).out);
    assert!(!folder.read("b.html").contains('\u{1b}'));
}

#[test]
fn a_file_is_never_written_over_an_input_or_in_part() {
    let folder = Folder::new().with("in.txt", REFERENCE).with("old.txt", "precious");
    std::fs::hard_link(folder.path("in.txt"), folder.path("alias.txt")).unwrap();
    for output in ["in.txt", "./in.txt", "alias.txt"] {
        folder.run(&["solve", "in.txt", "-o", output]).is_refused_with("is an input");
    }
    folder
        .run(&["explain", "in.txt", "--max-steps", "5", "-o", "old.txt"])
        .is_refused_with("--max-steps");
    folder
        .run(&["solve", "in.txt", "-o", "nowhere/out.txt"])
        .is_refused_with("cannot write nowhere/out.txt");
    assert_eq!((&*folder.read("in.txt"), &*folder.read("old.txt")), (REFERENCE, "precious"));
    assert_eq!(folder.list("."), ["alias.txt", "in.txt", "old.txt"]);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_whydoku"));
    command.args(["explain", REFERENCE, "--techniques", "basic", "--format", "html"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &ended.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn schema_and_completions_are_printed() {
    assert_eq!(run(&["schema"]).out.trim(), whydoku::schema());
    assert!(run(&["completions", "bash"]).out.contains("--techniques"));
}
