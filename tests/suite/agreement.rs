//! One table of requests, put to the command, the route and the library.

use serde_json::{Value, json};
use whydoku::commands::{self, Context, Limits};

use crate::support::run::*;
use crate::support::server::Server;
use crate::support::*;

/// What a request comes to on the command line.
fn run_as_command(job: &str, request: &Value) -> Ran {
    let (mut words, mut input) = (vec![job.to_owned()], String::new());
    for (name, value) in request.as_object().unwrap() {
        let text = value.as_str().map_or(value.to_string(), str::to_owned);
        match (job, name.as_str()) {
            (_, "puzzle" | "report") => input = text,
            (_, "source") => {}
            ("learn", "technique") => words.push(text),
            _ if value.is_boolean() => words.push(format!("--{}", name.replace('_', "-"))),
            _ => words.extend([format!("--{}", name.replace('_', "-")), text]),
        }
    }
    if request["format"].is_null()
        && ["explain", "grade", "steps", "hint", "generate"].contains(&job)
    {
        words.extend(["--format".into(), "json".into()]);
    }
    pipe(input, &words.iter().map(String::as_str).collect::<Vec<_>>())
}

/// Each request, with the exit status of its command.
fn table() -> Vec<(&'static str, Value, i32)> {
    let (easy, hard, empty) = (example("easy"), example("hard"), ".".repeat(81));
    let (progress, blank) = (half_solved(&hard, &mut rng(31)), hard.find('.').unwrap());
    let solution = whydoku::solve(&puzzle(&hard)).unwrap().to_string();
    let mistaken =
        with_cell(&progress, blank, if solution.as_bytes()[blank] == b'1' { '2' } else { '1' });
    let clash = format!("11{}", ".".repeat(79));
    let book = format!("id,puzzle\nA,{hard}\nB,123\nC,{easy}\nD,{empty}\nE,{hard}\n");
    let report = explain(&easy, "all").to_json();
    let mut table = vec![
        (
            "explain",
            json!({"puzzle": hard, "techniques": "basic", "title": "<Hard>", "max_steps": 900}),
            0,
        ),
        ("explain", json!({"puzzle": hard, "techniques": "se", "cell": cell_name(blank)}), 0),
        ("explain", json!({"puzzle": TWO_CHAINS, "path": "shortest"}), 0),
        (
            "explain",
            json!({"puzzle": book, "path": "easiest", "brief": true, "format": "markdown"}),
            1,
        ),
        ("hint", json!({"puzzle": hard, "full": true, "format": "markdown"}), 0),
        ("explain", json!({"puzzle": progress, "givens": hard, "format": "HTML"}), 0),
        ("explain", json!({"puzzle": mistaken, "givens": hard, "format": "text"}), 1),
        ("explain", json!({"puzzle": book, "index": 3, "format": "board"}), 0),
        ("explain", json!({"puzzle": book, "jobs": 2}), 1),
        ("explain", json!({"puzzle": book, "format": "html"}), 2),
        ("explain", json!({"puzzle": book, "index": 9}), 2),
        ("explain", json!({"puzzle": hard, "max_steps": 3}), 2),
        ("grade", json!({"puzzle": book, "duplicates": true, "sort": true, "se": true}), 1),
        (
            "grade",
            json!({"puzzle": book, "unique": true, "level": "Hard, easy", "techniques": "all"}),
            1,
        ),
        ("grade", json!({"puzzle": book, "format": "csv", "estimate": true}), 1),
        (
            "grade",
            json!({"puzzle": book, "tier": "subsets, scanning", "minutes": "3-", "sort_by": "Tier"}),
            1,
        ),
        ("grade", json!({"puzzle": book, "tier": "chains", "level": "easy"}), 2),
        (
            "generate",
            json!({"minutes": "4-12", "clues": "26-40", "rising": true, "count": 3, "seed": 4}),
            0,
        ),
        ("generate", json!({"tier": "singles,subsets", "minutes": 10, "seed": 4}), 0),
        ("grade", json!({"puzzle": book, "format": "html", "title": "Book"}), 1),
        ("grade", json!({"puzzle": "no puzzle"}), 2),
        ("solve", json!({"puzzle": easy}), 0),
        ("solve", json!({"puzzle": book}), 1),
        ("steps", json!({"puzzle": hard, "techniques": "singles,pointing"}), 0),
        ("steps", json!({"puzzle": book, "techniques": "singles"}), 1),
        ("steps", json!({"puzzle": empty, "techniques": "se", "se-limit": 1}), 1),
        ("steps", json!({"puzzle": hard, "techniques": "backtracking"}), 2),
        ("hint", json!({"puzzle": progress, "givens": hard, "reveal": 2, "trust-marks": true}), 0),
        ("hint", json!({"puzzle": mistaken, "givens": hard, "reveal": "3"}), 1),
        ("hint", json!({"puzzle": book}), 2),
        ("learn", json!({}), 0),
        ("learn", json!({"technique": "Y-Wing", "format": "html"}), 0),
        ("learn", json!({"technique": "nishio"}), 2),
        (
            "generate",
            json!({"technique": "X-Wing", "count": 2, "seed": 4, "symmetry": "Mirror"}),
            0,
        ),
        (
            "generate",
            json!({"level": "EASY", "seed": 4, "symmetry": 180, "effort": 2, "format": "text"}),
            0,
        ),
        ("generate", json!({"level": "easy", "technique": "x-wing", "seed": 4}), 2),
        ("print", json!({"puzzle": hard, "paper": "Letter", "no_key": true, "per_page": 2}), 0),
        ("print", json!({"puzzle": book, "candidates": true}), 1),
        (
            "print",
            json!({"puzzle": book, "sections": "id", "names": "A=x,C=y,E=x", "author": "Me", "copyright": "Mine", "subtitle": "More",
                "paper": "6x9in", "margin": "1cm", "gutter": "5mm", "key": "hints,steps", "labels": true,
                "heading": "id,minutes", "large_print": true}),
            1,
        ),
        ("print", json!({"puzzle": hard, "book": true, "names": "One,Two"}), 2),
        (
            "draw",
            json!({"puzzle": TWO_CHAINS, "step": 30, "path": "easiest", "techniques": "all", "title": "<A>",
                "width": "3in", "black_and_white": true}),
            0,
        ),
        ("draw", json!({"puzzle": book, "index": 3, "solution": true, "labels": true}), 0),
        (
            "draw",
            json!({"puzzle": progress, "givens": hard, "resume": true, "candidates": true}),
            0,
        ),
        ("draw", json!({"puzzle": empty}), 1),
        ("read", json!({"puzzle": progress, "givens": hard}), 0),
        ("read", json!({"puzzle": book}), 0),
        ("read", json!({"puzzle": easy, "givens": hard}), 2),
        ("verify", json!({"report": report}), 0),
        ("verify", json!({"report": format!("{report}\n{}\n", report.replace("easy", "hard"))}), 1),
        ("verify", json!({"report": easy}), 2),
    ];
    let (small, regions) = ("..43...1.2......", "1112122233443344");
    let (jigsaw, crossed) = (format!("jigsaw-{regions}"), "...1.1...23.....");
    let whole = format!("{small}@4x4@{jigsaw}");
    table.extend([
        ("explain", json!({"puzzle": small, "rules": {"size": 4, "regions": regions}}), 0),
        ("grade", json!({"puzzle": format!("{whole}\n{easy}"), "format": "csv", "se": true}), 0),
        ("grade", json!({"puzzle": format!("{crossed}\n{easy}"), "size": 4, "rules": "x"}), 1),
        ("solve", json!({"puzzle": crossed, "size": "4x4", "rules": "X"}), 0),
        ("solve", json!({"puzzle": small, "size": 4}), 1),
        ("solve", json!({"puzzle": whole, "size": 6}), 2),
        ("steps", json!({"puzzle": small, "rules": jigsaw}), 0),
        ("hint", json!({"puzzle": with_cell(small, 0, '2'), "givens": small, "rules": jigsaw}), 0),
        ("hint", json!({"puzzle": easy, "givens": whole}), 2),
        ("print", json!({"puzzle": crossed, "rules": "x"}), 0),
        ("draw", json!({"puzzle": crossed, "rules": "x", "solution": true}), 0),
        ("read", json!({"puzzle": easy, "rules": "x,windoku"}), 0),
        ("generate", json!({"size": 6, "rules": "x,jigsaw", "seed": 4, "format": "text"}), 0),
    ]);
    for (puzzle, status) in [(easy, 0), (clash, 1), (empty, 1)] {
        table.extend(
            ["explain", "grade", "hint"].map(|job| (job, json!({"puzzle": puzzle}), status)),
        );
    }
    table
}

#[test]
fn the_command_the_route_and_the_library_agree() {
    let (server, context, table) = (Server::start(), Context::new(Limits::SERVER), table());
    assert!(commands::NAMES.iter().all(|name| table.iter().any(|(job, ..)| job == name)));
    for (job, mut request, status) in table {
        let ran = run_as_command(job, &request);
        assert_eq!(ran.status, status, "{job} {request}: {}", ran.err);
        if !["learn", "generate"].contains(&job) {
            request["source"] = "stdin".into();
        }
        let answer = server.post(job, &request);
        match commands::call(job, request.to_string(), &context) {
            Ok(reply) => {
                assert!(reply.body == ran.out && reply.body == answer.body, "{job} {request}");
                assert_eq!(reply.notes, ran.err.lines().collect::<Vec<_>>());
                assert_eq!(
                    (answer.status, i32::from(!reply.is_sound)),
                    (200, status),
                    "{job} {request}"
                );
                assert_eq!(answer.headers("whydoku-sound"), [reply.is_sound.to_string()]);
                assert_eq!(answer.headers("content-type"), [reply.content_type]);
                assert_eq!(answer.headers("whydoku-note").len(), reply.notes.len());
            }
            Err(error) => {
                assert_eq!(status, 2, "{job} {request}: {error}");
                answer.is_refused(422, &error.to_string());
                let is_told = ran.err.contains(&error.to_string())
                    || ran.err.contains("pick one with --index");
                assert!(is_told, "{error} is not in {}", ran.err);
            }
        }
    }
}

#[test]
fn a_route_names_the_puzzle_that_it_leaves_off_a_worksheet() {
    let (server, empty) = (Server::start(), ".".repeat(81));
    let answer = server.post(
        "print",
        &json!({"puzzle": format!("{}\n{empty}", example("easy")), "source": "Bücher"}),
    );
    assert!(answer.headers("whydoku-note")[0].starts_with("B%C3%BCcher:2: puzzle 2 is left out"));
    server.post("print", &json!({"puzzle": empty})).is_refused(422, "puzzle 1: ");
}

#[test]
fn the_typed_functions_give_what_is_written() {
    let (hard, context) = (example("hard"), Context::default());
    let written =
        |job, request: Value| commands::call(job, request.to_string(), &context).unwrap().body;
    let stored =
        |job| whydoku::Report::from_json(&written(job, json!({"puzzle": hard}))).unwrap().to_json();
    let input = || puzzle(&hard);
    assert_eq!(
        commands::explain(&commands::ExplainRequest::new(input()), &context).unwrap().to_json(),
        stored("explain")
    );
    assert_eq!(
        commands::steps(&commands::StepsRequest::new(input()), &context).unwrap().to_json(),
        stored("steps")
    );
    assert_eq!(
        commands::hint(&commands::HintRequest::new(input()), &context).unwrap().to_json(),
        stored("hint")
    );
    let printout = commands::print(&commands::PrintRequest::new(input()), &context).unwrap();
    assert_eq!(printout.html, written("print", json!({"puzzle": hard})));
    let made = commands::generate(&commands::GenerateRequest::new(5), &context).unwrap();
    let givens = made[0].puzzle.as_ref().unwrap().givens();
    assert_eq!(format!("{givens}\n"), written("generate", json!({"seed": 5, "format": "text"})));
}
