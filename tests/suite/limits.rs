//! Input that is damaged or far too large, and output that cannot be finished.

use crate::support::run::{Folder, pipe, run};
use crate::support::*;
use crate::tricky::SLOW_TO_BACKTRACK;

fn report(format: &str) -> String {
    run(&["explain", &example("beginner"), "--format", format]).out
}

#[test]
fn nonsense_is_refused_by_grade_and_by_verify() {
    let binary: Vec<u8> =
        (0..50_000_u32).map(|n| (n.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    let inputs =
        ["[".repeat(200_000), "{\"a\":".repeat(200_000), "<a>".repeat(200_000), String::new()];
    for input in inputs.map(String::into_bytes).into_iter().chain([binary]) {
        let folder = Folder::new().with("in", input);
        for command in ["grade", "verify"] {
            let ran = folder.run(&[command, "in"]);
            ran.is_refused_with("whydoku: in: ");
            assert!(ran.err.len() < 400, "{ran:?}");
        }
    }
}

#[test]
fn a_report_past_the_size_limit_names_the_flag() {
    let padded =
        report("jsonl").replacen('{', &format!("{{\"title\": \"{}\",", "a".repeat(1 << 20)), 1);
    assert_eq!(pipe(&padded, &["verify"]).status, 0);
    pipe(&padded, &["verify", "--max-size", "1"]).is_refused_with("--max-size");
}

#[test]
fn a_damaged_report_spoils_no_other() {
    let (line, spread) = (report("jsonl"), report("json"));
    let input = format!(
        "{line}{}\nnonsense\n{}\n{line}{spread}{spread}",
        &line[..90],
        &line[..line.len() - 2]
    );
    let ran = pipe(input, &["verify"]);
    let verdicts: Vec<_> = ran.out.lines().map(|line| line.contains("verified")).collect();
    assert_eq!(
        (verdicts, ran.status),
        (vec![true, false, false, false, true, true, true], 1),
        "{}",
        ran.out
    );
    assert!(ran.out.contains("stdin:3: refused: not a report: "));
}

#[test]
fn a_report_saved_by_windows_is_read() {
    let text = format!("\u{feff}{}", report("json").replace('\n', "\r\n"));
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!((pipe(text, &["verify"]).status, pipe(wide, &["verify"]).status), (0, 0));
}

#[test]
fn more_puzzles_than_a_page_can_list_are_refused_before_any_is_written() {
    let folder = Folder::new().with("many.txt", (example("easy") + "\n").repeat(200_001));
    for arguments in [
        &["grade", "many.txt", "-o", "big.html"][..],
        &["grade", "many.txt", "--level", "easy", "--sort", "-o", "big.html"],
        &["explain", "many.txt", "-o", "site/"],
        &["generate", "--count", "200001", "-o", "big.html"],
    ] {
        folder.run(arguments).is_refused_with("an HTML page lists at most 200000 puzzles");
        assert_eq!(folder.list("."), ["many.txt"]);
    }
    assert_eq!(folder.run(&["grade", "many.txt", "--unique", "-o", "small.html"]).status, 0);
}

#[test]
fn so_is_more_of_the_inputs_own_text() {
    let row = format!("{},{}\n", example("easy"), "n".repeat(900_000));
    let folder = Folder::new().with("wide.csv", format!("puzzle,notes\n{}", row.repeat(80)));
    folder.run(&["grade", "wide.csv", "-o", "big.html"]).is_refused_with("at most 64 MB");
}

#[test]
fn no_flag_lifts_the_ceiling_on_steps() {
    let explain = |puzzle: &str| {
        run(&["explain", puzzle, "--techniques", "backtracking", "--max-steps", "100000000"])
    };
    explain(SLOW_TO_BACKTRACK)
        .is_refused_with("more than 500000 steps, the most that --max-steps can allow");
    assert_eq!(explain(&example("beginner")).status, 0);
}

#[cfg(unix)]
mod unfinished {
    use std::io::Write;
    use std::process::{Command, Stdio};

    use super::*;

    #[test]
    fn an_interrupt_leaves_the_older_file_and_nothing_else() {
        let folder = Folder::new().with("out.csv", "older");
        let mut command = Command::new(env!("CARGO_BIN_EXE_whydoku"));
        command.arg("grade").arg("-o").arg(folder.path("out.csv")).stdin(Stdio::piped());
        let mut child = command.spawn().unwrap();
        // More than a pipe holds, so that the command is at work by the time this returns.
        let mut input = child.stdin.take().unwrap();
        input.write_all((example("beginner") + "\n").repeat(20_000).as_bytes()).unwrap();
        assert_eq!(folder.list(".").len(), 2);

        Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]).status().unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!(
            (folder.list("."), folder.read("out.csv")),
            (vec!["out.csv".into()], "older".into())
        );
    }

    #[test]
    fn so_does_running_out_of_room() {
        let folder = Folder::new().with("out.html", "older");
        let script = format!(
            "trap '' XFSZ; ulimit -f 8; exec \"$0\" explain {} -o out.html",
            example("easy")
        );
        let mut command = Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_whydoku")]).current_dir(folder.path("."));
        let ended = command.output().unwrap();
        assert!(String::from_utf8_lossy(&ended.stderr).contains("cannot write out.html"));
        assert_eq!(ended.status.code(), Some(2));
        assert_eq!(
            (folder.list("."), folder.read("out.html")),
            (vec!["out.html".into()], "older".into())
        );
    }
}
