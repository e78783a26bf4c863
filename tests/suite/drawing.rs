//! `draw`, as far as it can be judged without a browser.

use crate::support::run::*;
use crate::support::*;

/// The digits that an SVG says it shows.
fn described(svg: &str) -> String {
    let description = svg.split_once("<desc>").unwrap().1.split_once("</desc>").unwrap().0;
    let rows = description.split('.').filter_map(|row| Some(row.split_once(':')?.1));
    rows.collect::<String>().replace("blank", ".").replace(' ', "")
}

fn svg(options: &[&str]) -> String {
    let ran = run(&[&["draw"], options].concat());
    assert_eq!((ran.status, &*ran.err), (0, ""));
    ran.out
}

#[test]
fn it_draws_the_puzzle_its_solution_a_position_or_a_step() {
    assert_eq!(described(&svg(&[REFERENCE])), REFERENCE);
    assert_eq!(described(&svg(&[REFERENCE, "--solution"])), REFERENCE_SOLUTION);

    let (givens, paths) = (example("easy"), |svg: String| svg.matches("<path").count());
    let position = half_solved(&givens, &mut rng(1));
    assert_eq!(described(&svg(&[&position, "--givens", &givens])), position);
    assert_eq!(paths(svg(&[REFERENCE, "--candidates"])) - paths(svg(&[REFERENCE])), 254);

    let mut grid = *puzzle(&givens).givens();
    explain(&givens, "all").steps[..7]
        .iter()
        .for_each(|step| grid.set(step.place[0].cell, Some(step.place[0].digit)));
    assert_eq!(described(&svg(&[&givens, "--step", "7"])), grid.to_string());
}

#[test]
fn a_saved_games_progress_is_drawn_on_request_and_never_dropped_in_silence() {
    let link = format!("http://localhost/#{}", sample("game-v1.txt"));
    let (bare, resumed) = [&["draw"][..], &["draw", "--resume"]].map(|it| pipe(&link, it)).into();
    assert!(bare.err.contains("--resume adds") && !resumed.err.contains("--resume"));
    assert!(
        described(&resumed.out).matches('.').count() < described(&bare.out).matches('.').count()
    );
}

#[test]
fn black_and_white_has_no_colour() {
    let colours = |options: &[&str]| {
        let svg = svg(&[&[TWO_CHAINS, "--step", "1"], options].concat());
        svg.split("=\"#")
            .skip(1)
            .filter(|hex| hex[..2] != hex[2..4] || hex[..2] != hex[4..6])
            .count()
    };
    assert!(colours(&[]) > 0 && colours(&["--black-and-white"]) == 0);
}

#[test]
fn a_png_has_the_size_that_was_asked_for() {
    let folder = Folder::new();
    for (options, width) in
        [(&[][..], 1181), (&["--width", "601px"], 601), (&["--width", "2in", "--dpi", "150"], 300)]
    {
        assert_eq!(folder.run(&[&["draw", REFERENCE, "-o", "a.png"], options].concat()).status, 0);
        let file = std::io::Cursor::new(std::fs::read(folder.path("a.png")).unwrap());
        assert_eq!(png::Decoder::new(file).read_info().unwrap().info().size(), (width, width));
    }
}

#[test]
fn a_collection_goes_to_a_folder_that_loses_only_its_own_older_pictures() {
    let folder =
        Folder::new().with("four.txt", examples("easy").join("\n")).with("one.txt", REFERENCE);
    folder.run(&["draw", "four.txt"]).is_refused_with("-o DIR/");
    for format in ["svg", "png", "pdf"] {
        let draw = |input, more: &[&str]| {
            folder.run(
                &[
                    &[
                        "draw",
                        input,
                        "--format",
                        format,
                        "--width",
                        "90px",
                        "-o",
                        &format!("{format}/"),
                    ],
                    more,
                ]
                .concat(),
            )
        };
        assert_eq!(draw("four.txt", &[]).status, 0);
        assert_eq!(draw("four.txt", &["--solution", "--index", "3"]).status, 0);
        std::fs::write(folder.path(&format!("{format}/puzzle-4.{format}")), "mine").unwrap();
        draw("four.txt", &[]).is_refused_with("was not written by whydoku");
        let left = |stems: &[&str]| {
            assert_eq!(
                folder.list(format),
                Vec::from_iter(stems.iter().map(|it| format!("{it}.{format}")))
            );
        };
        draw("four.txt", &["--index", "3"]);
        left(&["puzzle-1", "puzzle-2", "puzzle-3", "puzzle-4", "solution-3"]);
        draw("four.txt", &["--step", "hidden-single", "--index", "1"]);
        assert!(draw("one.txt", &[]).err.contains("puzzle-1-step-hidden-single."));
        left(&["puzzle-1", "puzzle-4"]);
    }
}

#[test]
fn a_faulty_puzzle_is_drawn_with_a_note_but_has_no_solution_or_step() {
    let (folder, empty) = (Folder::new(), ".".repeat(81));
    let ran = run(&["draw", &empty]);
    assert!(
        ran.status == 1 && described(&ran.out) == empty && ran.err.contains("solution"),
        "{ran:?}"
    );
    for subject in [&["--solution"][..], &["--step", "1"]] {
        let ran = folder.run(&[&["draw", &empty, "-o", "a.svg"], subject].concat());
        assert!(
            ran.status == 1 && ran.err.contains("nothing to draw") && folder.list(".").is_empty(),
            "{ran:?}"
        );
    }
    let ran = folder.pipe(format!("{empty}\n{REFERENCE}\n"), &["draw", "--solution", "-o", "all/"]);
    assert!(ran.status == 1 && ran.err.contains("stdin:1: puzzle 1 is left out"), "{ran:?}");
    assert_eq!(folder.list("all"), ["solution-2.svg"]);
}

#[test]
fn what_cannot_be_drawn_is_refused_by_its_cause() {
    for (options, cause) in [
        ("--step 0", "there is no step 0"),
        ("--step 99", "there is no step 99: the walkthrough has "),
        ("--step 1 --solution", "cannot be used with"),
        ("--width 600", "a length with its unit"),
        ("--width 1mm", "from 20 to 1200 mm"),
        ("--width 1m", "a length with its unit"),
        ("--dpi 4000000000 -o a.png", "pixels wide"),
        ("--dpi 0 -o a.png", "pixels wide"),
        ("--step x-wing", "there is no step x-wing"),
        ("--step x-wig", "x-wing"),
        ("-o a.eps", "does not write .eps"),
        ("-o a.jpg", "does not write .jpg"),
        ("--index 2 -o all/", "there is no puzzle 2"),
    ] {
        let arguments: Vec<_> = ["draw"].into_iter().chain(options.split(' ')).collect();
        pipe(example("easy"), &arguments).is_refused_with(cause);
    }
}
