//! What `-o` may replace, and what it must spare.

use std::fs;

use crate::support::run::Folder;
use crate::support::*;

fn book(level: &str, count: usize) -> String {
    examples(level)[..count].join("\n")
}

fn with_books() -> Folder {
    let folder =
        Folder::new().with("three.txt", book("easy", 3)).with("two.txt", book("medium", 2));
    fs::create_dir(folder.path("site")).unwrap();
    folder
}

#[test]
fn a_page_of_the_users_own_is_replaced_only_by_force() {
    for (command, page) in [
        (&["explain", "three.txt"][..], "index.html"),
        (&["explain", "three.txt"], "puzzle-3.html"),
        (&["explain", "three.txt", "--index", "2", "--format", "text"], "puzzle-2.txt"),
        (&["explain", "three.txt", "--format", "json"], "puzzle-1.json"),
        (&["learn", "--format", "text"], "index.txt"),
        (&["learn"], "index.html"),
        (&["learn", "x-wing"], "x-wing.html"),
    ] {
        let (path, mine) = (format!("site/{page}"), "<!doctype html>\n<p>My page on whydoku");
        let folder = with_books().with(&path, mine);
        let ran = folder.run(&[command, &["-o", "site/"]].concat());
        ran.is_refused_with(&format!("{page} was not written by whydoku"));
        assert!(ran.err.contains("--force"));
        assert_eq!((folder.list("site"), folder.read(&path)), (vec![page.into()], mine.into()));
        assert_eq!(folder.run(&[command, &["-o", "site/", "--force"]].concat()).status, 0);
        assert_ne!(folder.read(&path), mine);
    }
}

#[test]
fn every_page_of_ours_is_replaced_without_a_word() {
    let faulty =
        format!("puzzle\n{}\n123\n{}\n11{}\n", example("hard"), ".".repeat(81), ".".repeat(79));
    for command in [&["explain", "faulty.csv"][..], &["learn"]] {
        for format in ["html", "text", "json", "jsonl"].into_iter().take(2 * command.len()) {
            let folder = Folder::new().with("faulty.csv", &faulty);
            let arguments = [command, &["-o", "site/", "--format", format]].concat();
            let (first, second) = (folder.run(&arguments), folder.run(&arguments));
            assert!(
                first.status < 2 && (first.status, first.err) == (second.status, second.err),
                "{arguments:?}"
            );
        }
    }
}

#[test]
fn so_are_the_pages_of_the_first_release() {
    for name in ["index.html", "puzzle-1.txt", "puzzle-1.json"] {
        let folder =
            with_books().with(&format!("site/{name}"), sample(&format!("pages-v1/{name}")));
        assert_eq!(folder.run(&["explain", "two.txt", "-o", "site/"]).status, 0);
        assert_eq!(folder.list("site"), ["index.html", "puzzle-1.html", "puzzle-2.html"]);
    }
}

#[test]
fn a_shorter_rerun_takes_our_stale_pages_away_and_no_others() {
    let folder =
        with_books().with("site/puzzle-7.html", "mine").with("site/puzzle-8.txt", example("easy"));
    folder.run(&["explain", "three.txt", "-o", "site/"]);
    fs::copy(folder.path("site/puzzle-3.html"), folder.path("site/puzzle-3-kept.html")).unwrap();
    let ran = folder.run(&["explain", "two.txt", "-o", "site/"]);
    assert!(ran.status == 0 && ran.err.contains("Removed puzzle-3.html"), "{ran:?}");
    let left = [
        "index.html",
        "puzzle-1.html",
        "puzzle-2.html",
        "puzzle-3-kept.html",
        "puzzle-7.html",
        "puzzle-8.txt",
    ];
    assert_eq!(folder.list("site"), left);
}

#[test]
fn a_stale_page_that_is_the_input_stays() {
    let folder =
        with_books().with("site/puzzle-9.json", explain(&example("easy"), "all").to_json());
    assert_eq!(folder.run(&["explain", "site/puzzle-9.json", "-o", "site/"]).status, 0);
    assert_eq!(folder.list("site"), ["index.html", "puzzle-1.html", "puzzle-9.json"]);
}

#[test]
fn one_page_anew_keeps_the_index_only_if_it_is_still_true() {
    let folder = with_books();
    folder.run(&["explain", "three.txt", "-o", "site/"]);
    folder.run(&["explain", "three.txt", "--index", "2", "--techniques", "basic", "-o", "site/"]);
    assert_eq!(folder.list("site").len(), 4);
    assert!(folder.read("site/puzzle-2.html").contains("href=\"index.html\""));
    let ran = folder.run(&["explain", "two.txt", "--index", "2", "-o", "site/"]);
    assert!(ran.err.contains("Removed index.html"), "{ran:?}");
    assert_eq!(folder.list("site"), ["puzzle-1.html", "puzzle-2.html", "puzzle-3.html"]);
}

#[test]
fn a_refusal_names_every_file_that_force_would_replace() {
    let folder = ["index", "x-wing", "puzzle-2"]
        .iter()
        .fold(with_books(), |folder, name| folder.with(&format!("site/{name}.html"), "mine"));
    folder.run(&["learn", "-o", "site/"]).is_refused_with("x-wing.html and index.html were not");
    folder
        .run(&["explain", "three.txt", "-o", "site/"])
        .is_refused_with("index.html and puzzle-2.html were not");
}

#[test]
fn one_lesson_anew_is_the_page_that_the_course_had() {
    let folder = Folder::new();
    folder.run(&["learn", "-o", "site/"]);
    let page = folder.read("site/x-wing.html");
    folder.run(&["learn", "x-wing", "-o", "site/"]);
    assert!(folder.read("site/x-wing.html") == page);
}

#[test]
fn the_course_and_a_collection_in_one_folder_get_a_warning() {
    let (folder, warning) = (with_books(), "Give each a folder of its own");
    assert_eq!(folder.run(&["learn", "-o", "site/"]).err, "");
    assert!(folder.run(&["explain", "two.txt", "-o", "site/"]).err.contains(warning));
    assert!(folder.run(&["learn", "-o", "site/"]).err.contains(warning));
}

#[test]
fn a_read_only_file_is_kept_even_by_force() {
    let folder = with_books().with("kept.csv", "mine").with("site/index.html", "mine");
    for name in ["kept.csv", "site/index.html"] {
        let mut permissions = fs::metadata(folder.path(name)).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(folder.path(name), permissions).unwrap();
    }
    folder.run(&["grade", "two.txt", "-o", "kept.csv"]).is_refused_with("kept.csv is read-only");
    folder.run(&["learn", "-o", "site/", "--force"]).is_refused_with("index.html is read-only");
    assert_eq!([folder.read("kept.csv"), folder.read("site/index.html")], ["mine", "mine"]);
}

#[test]
fn the_course_without_its_slash_says_how_to_get_the_site_and_that_works() {
    let folder = Folder::new().with("notes", "mine");
    assert!(folder.run(&["learn", "-o", "course"]).err.contains("whydoku learn -o course/"));
    assert_eq!(folder.run(&["learn", "-o", "course/"]).status, 0);
    assert!(folder.list("course").contains(&"x-wing.html".into()));
    folder.run(&["learn", "-o", "notes/"]).is_refused_with("notes is a file, not a folder");
}

#[test]
fn text_under_the_name_of_a_binary_file_gets_a_warning() {
    let (folder, easy) = (Folder::new(), example("easy"));
    for (arguments, warning) in [
        (&["explain", &easy, "-o", "a.docx"][..], "a.docx holds plain text"),
        (&["print", &easy, "-o", "a.JPG"], "name it a.html"),
        (&["solve", &easy, "-o", "a.pdf"], "name it a.txt"),
        (&["grade", &easy, "--format", "csv", "-o", "a.xlsx"], "a.xlsx holds CSV"),
    ] {
        let ran = folder.run(arguments);
        assert!(ran.status == 0 && ran.err.contains(warning), "{ran:?}");
    }
    assert_eq!(folder.run(&["explain", &easy, "-o", "a.md"]).err, "");
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::symlink;
    use std::process::{Command, Stdio};

    use super::*;

    #[test]
    fn a_link_is_written_through_even_if_its_file_is_not_there_yet() {
        let folder = with_books().with("old.csv", "old");
        for (link, file) in
            [("a.csv", "old.csv"), ("b.csv", "new.csv"), ("site/index.html", "../home.html")]
        {
            symlink(file, folder.path(link)).unwrap();
        }
        for _ in 0..2 {
            folder.run(&["grade", "two.txt", "-o", "a.csv"]);
            folder.run(&["grade", "two.txt", "-o", "b.csv"]);
            folder.run(&["explain", "two.txt", "-o", "site/"]);
        }
        assert!(
            ["a.csv", "b.csv", "site/index.html"].iter().all(|link| folder.path(link).is_symlink())
        );
        assert!(
            folder.read("old.csv").starts_with("index,")
                && folder.read("new.csv").starts_with("index,")
        );
        assert!(folder.read("home.html").contains("puzzle-2.html"));
    }

    #[test]
    fn a_file_that_the_shell_opened_is_added_to() {
        let folder = Folder::new();
        let script = format!(
            "{{ echo a; \"$0\" solve {REFERENCE} -o /dev/stdout; echo b; }} > log; \"$0\" solve {REFERENCE} -o /dev/fd/3 3>> log"
        );
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_whydoku")]).current_dir(folder.path("."));
        assert!(shell.status().unwrap().success());
        assert_eq!(
            folder.read("log"),
            format!("a\n{REFERENCE_SOLUTION}\nb\n{REFERENCE_SOLUTION}\n")
        );
    }

    #[test]
    fn a_rerun_that_is_interrupted_or_killed_leaves_the_site_as_it_was() {
        for (signal, leaves_drafts) in [("TERM", false), ("KILL", true)] {
            let folder = with_books().with("long.txt", (example("hard") + "\n").repeat(20_000));
            folder.run(&["explain", "three.txt", "-o", "site/"]);
            let names = folder.list("site");
            let pages = || {
                names.iter().map(|name| folder.read(&format!("site/{name}"))).collect::<Vec<_>>()
            };
            let before = pages();

            let mut command = Command::new(env!("CARGO_BIN_EXE_whydoku"));
            command.args(["explain", "long.txt", "-o", "site/"]).current_dir(folder.path("."));
            let mut child = command.stderr(Stdio::null()).spawn().unwrap();
            while folder.list("site").len() < names.len() + 5 {
                assert!(child.try_wait().unwrap().is_none());
                std::thread::sleep(std::time::Duration::from_millis(5));
            }
            Command::new("sh")
                .args(["-c", &format!("kill -{signal} {}", child.id())])
                .status()
                .unwrap();
            assert!(!child.wait().unwrap().success());
            assert!(pages() == before);
            assert_eq!(folder.list("site") != names, leaves_drafts);

            folder.run(&["explain", "two.txt", "-o", "site/"]);
            assert_eq!(folder.list("site"), ["index.html", "puzzle-1.html", "puzzle-2.html"]);
        }
    }
}
