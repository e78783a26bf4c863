//! `print`, as far as it can be judged without a browser or a reader of PDF.

use crate::support::run::*;
use crate::support::*;

/// A Swordfish that comes after other removals, some of them in cells that are still empty.
fn swordfish() -> String {
    let stock = project_file("puzzles/stock.csv");
    let mut all = stock.lines().filter_map(|line| line.strip_suffix(",swordfish"));
    let has_earlier =
        |givens: &&str| pipe(givens, &["print"]).out.contains("class=\"removed-earlier");
    all.find(has_earlier).unwrap().to_owned()
}

/// The paragraphs of each page, as plain text.
fn pages(html: &str) -> Vec<Vec<String>> {
    let text = |line: &str| {
        let parts = line.split('<').filter_map(|tag| Some(tag.split_once('>')?.1));
        parts.collect::<String>().replace('\u{a0}', " ")
    };
    let is_text = |line: &&str| line.starts_with("<p ") || line.starts_with("<h");
    html.split("<div class=\"page\">")
        .skip(1)
        .map(|page| page.lines().filter(is_text).map(text).collect())
        .collect()
}

fn printed(input: &str, options: &[&str]) -> Vec<Vec<String>> {
    let ran = pipe(input, &[&["print"], options].concat());
    let pages = pages(&ran.out);
    let count = format!("The book has {} pages.\n", pages.len());
    assert!(ran.status == 0 && (ran.err.is_empty() || ran.err == count), "{}", ran.err);
    pages
}

fn headings(pages: &[Vec<String>]) -> Vec<&str> {
    pages
        .iter()
        .flatten()
        .filter(|it| it.starts_with("Puzzle ") && it.contains('·'))
        .map(|it| &**it)
        .collect()
}

fn table() -> String {
    let rows = [("Late", "expert"), ("Early", "easy"), ("late", "hard"), ("", "beginner")];
    let row = |(chapter, level)| format!("{chapter},own {level},{}\n", example(level));
    "Chapter,level,puzzle\n".to_owned() + &rows.map(row).concat()
}

#[test]
fn each_puzzle_has_its_grid_and_the_key_can_be_left_out() {
    let puzzles = [examples("easy"), examples("hard")].concat().join("\n");
    let bare = pipe(&puzzles, &["print", "--no-key", "--per-page", "4", "--title", "<Week 1>"]).out;
    assert_eq!((bare.matches("<svg").count(), pages(&bare).len()), (8, 2));
    assert!(bare.contains("&lt;Week 1&gt;") && !bare.contains("Answer key"));
    assert_eq!((bare.matches("· Easy").count(), bare.matches("· Hard").count()), (4, 4));
    assert!(bare.contains("Needs pairs or triples. About 12 minutes."));
    assert!(
        !bare.contains(">r1<")
            && pipe(&puzzles, &["print", "--no-key", "--labels"]).out.contains(">r1<")
    );

    let parts = |options: &[&str]| {
        let keyed = pipe(&puzzles, &[&["print"], options].concat()).out;
        ["The solution of puzzle", "at its key step", "First hints"]
            .map(|it| keyed.matches(it).count())
    };
    assert_eq!(parts(&[]), [8, 8, 0]);
    assert_eq!(parts(&["--key", "solutions"]), [8, 0, 0]);
    assert_eq!(parts(&["--key", "hints"]), [0, 0, 1]);
    assert_eq!(parts(&["--key", "Steps, hints"]), [8, 8, 1]);
    assert_eq!(parts(&["--book"]), [8, 0, 0]);
}

#[test]
fn the_key_step_is_the_hardest() {
    let made = run(&["generate", "--technique", "x-wing", "--count", "2", "--seed", "1"]).out;
    assert_eq!(pipe(made, &["print"]).out.matches("<b>X-Wing.</b>").count(), 2);
}

#[test]
fn the_key_step_is_drawn_on_a_pupils_marks_and_accounts_for_each_that_is_struck() {
    let givens = swordfish();
    let (report, page) = (explain(&givens, "all"), pipe(&givens, &["print"]).out);
    let before = report.steps.iter().take_while(|step| step.technique.as_str() != "swordfish");
    let mut grid = *puzzle(&givens).givens();
    before.clone().flat_map(|step| &step.place).for_each(|it| grid.set(it.cell, Some(it.digit)));
    let cells: Vec<u8> = grid.to_string().into_bytes();
    let sees = |a: usize, b: usize| {
        a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
    };
    let is_pencilled = |cell: usize, digit: u8| {
        cells[cell] == b'.'
            && (0..81).all(|other| !sees(cell, other) || cells[other] != b'0' + digit)
    };
    let pencilled =
        (0..81).flat_map(|cell| (1..=9).filter(move |&digit| is_pencilled(cell, digit)));

    let board = page.split_once("at its key step").unwrap().1.split_once("</svg>").unwrap().0;
    let element = |class| {
        board.split_once(&format!("class=\"{class}\"")).unwrap().1.split_once('<').unwrap().0
    };
    assert_eq!(
        element("marks").split_once('>').unwrap().1,
        String::from_iter(pencilled.map(|it| char::from(b'0' + it)))
    );
    let removed = before.clone().flat_map(|step| &step.eliminate);
    let index =
        |cell: whydoku::Cell| (0..81).find(|&at| cell_name(at) == cell.to_string()).unwrap();
    let struck = removed.filter(|it| is_pencilled(index(it.cell), it.digit.get())).count();
    assert_eq!(element("removed-earlier").matches('M').count(), struck);

    let text = pages(&page).concat();
    let listed: Vec<_> =
        text.iter().filter(|line| line.contains(" removes ") && line.contains(" from ")).collect();
    let earlier: Vec<_> = before.filter(|step| !step.eliminate.is_empty()).collect();
    assert_eq!(listed.len(), earlier.len());
    for (line, step) in listed.iter().zip(earlier) {
        assert!(step.eliminate.iter().all(|gone| line.contains(&gone.cell.to_string())), "{line}");
    }
    assert!(
        ["removed earlier", "the pattern", "remove"]
            .iter()
            .all(|entry| text.contains(&entry.to_string()))
    );
}

#[test]
fn the_digit_after_a_key_step_comes_with_its_reason() {
    let made = run(&["generate", "--technique", "x-wing", "--count", "4", "--seed", "1"]).out;
    let text = printed(&made, &[]).concat();
    let next: Vec<_> = text.iter().filter(|line| line.starts_with("Next.")).collect();
    assert!(!next.is_empty(), "{text:?}");
    assert!(next.iter().all(|it| it.contains(" single in ") && it.contains(" puts ")), "{next:?}");
}

#[test]
fn a_key_step_in_large_print_keeps_its_legend_on_its_page() {
    let pages = printed(&swordfish(), &["--large-print", "--paper", "a5"]);
    let legend = pages.iter().find(|page| page.contains(&"the pattern".to_owned())).unwrap();
    assert!(legend.contains(&"Puzzle 1".to_owned()), "{legend:?}");
}

#[test]
fn a_key_explains_its_terms_and_crosses_out_what_a_step_removes() {
    let page = pipe(swordfish(), &["print"]).out;
    let text = pages(&page).concat().join("\n");
    assert!(text.contains("are its candidates") && text.contains("hidden single is a"), "{text}");
    let gone = page.split_once("class=\"gone\"").unwrap().1.split_once(" d=\"").unwrap().1;
    let path = gone.split_once('"').unwrap().0;
    assert!(path.contains("l10 10") && !path.contains('a'), "a cross with no ring: {path}");
}

#[test]
fn grids_too_small_to_write_in_get_a_warning() {
    let warning = |count| pipe(table(), &["print", "--paper", "a5", "--per-page", count]).err;
    assert!(warning("6").contains("mm wide, which is hard to write in"), "{}", warning("6"));
    assert_eq!(warning("4"), "");
}

#[test]
fn hints_give_more_by_degrees() {
    let text = printed(&swordfish(), &["--key", "hints"]).concat().join("\n");
    let [_, first, second, third] = text.split(" hints: ").collect::<Vec<_>>()[..] else {
        panic!("{text}")
    };
    let has_cell = |text: &str| (0..81).any(|cell| text.contains(&cell_name(cell)));
    assert!(
        first.contains("empty: look at") && !first.contains("Swordfish") && !has_cell(first),
        "{first}"
    );
    assert!(second.contains("a Swordfish in") && !has_cell(second), "{second}");
    assert!(third.contains("Now you can fill r") && second.contains("Swordfish. When"), "{third}");
    for other in [&example("beginner"), &example("medium"), REFERENCE] {
        assert!(
            printed(other, &["--key", "hints"])
                .concat()
                .iter()
                .any(|it| it.contains("you can fill"))
        );
    }
}

#[test]
fn sections_go_by_a_column_under_the_publishers_names() {
    let headed = |options: &[&str]| {
        let pages = printed(&table(), &[&["--heading", "section,input_level"], options].concat());
        headings(&pages).join("; ").replace("Puzzle ", "").replace(" · own", "").replace(" ·", "")
    };
    assert_eq!(
        headed(&["--sections", "chapter"]),
        "1 Late expert; 2 Late hard; 3 Early easy; 4 Other beginner"
    );
    assert_eq!(
        headed(&["--sections", "chapter", "--names", "early=A, other=A,LATE=B,spare=C"]),
        "1 A easy; 2 A beginner; 3 B expert; 4 B hard"
    );
    assert_eq!(
        headed(&["--sections", "chapter", "--names", "X,Y,X"]),
        "1 X expert; 2 X hard; 3 X beginner; 4 Y easy"
    );
    assert_eq!(headed(&["--sections", "none"]), "1 expert; 2 easy; 3 hard; 4 beginner");

    let ran = pipe(
        table(),
        &["print", "--sections", "level", "--heading", "level", "--names", "a,b,c,d"],
    );
    assert!(ran.status == 0 && ran.err.contains("ask for input_level"), "{ran:?}");
    assert_eq!(
        headings(&pages(&ran.out)),
        ["Puzzle 1 · a", "Puzzle 2 · b", "Puzzle 3 · c", "Puzzle 4 · d"]
    );
}

#[test]
fn a_book_falls_into_equal_parts_from_the_easiest() {
    let options =
        ["--sections", "2", "--heading", "section,input_level", "--copyright", "© Me\nISBN 1"];
    let pages = printed(&table(), &options);
    let parts = headings(&pages).into_iter().map(|it| it.split_once(" · ").unwrap().1);
    let expected = ["1 · own beginner", "1 · own easy", "2 · own hard", "2 · own expert"];
    assert_eq!(Vec::from_iter(parts), expected.map(|it| format!("Part {it}")));
    assert_eq!(pages[1], ["© Me", "ISBN 1"]);
}

#[test]
fn a_book_warns_of_a_puzzle_that_comes_again_in_disguise() {
    let turned: String = REFERENCE.chars().rev().collect();
    let ran = pipe([REFERENCE, &example("easy"), &turned].join("\n"), &["print", "--book"]);
    assert!(ran.status == 0 && ran.err.contains("Puzzle 3 of the input repeats"), "{}", ran.err);
}

#[test]
fn a_first_hint_on_paper_is_the_one_that_the_command_gives() {
    for givens in examples("expert") {
        let singles =
            explain(&givens, "all").steps.into_iter().take_while(|it| it.eliminate.is_empty());
        let mut stuck = *puzzle(&givens).givens();
        singles.for_each(|step| stuck.set(step.place[0].cell, Some(step.place[0].digit)));
        let hint =
            run(&["hint", &stuck.to_string(), "--givens", &givens, "--format", "json"]).json();
        let text = printed(&givens, &["--key", "hints"]).concat();
        let first = text.iter().find(|line| line.contains("you can fill")).unwrap();
        let (empty, cell) =
            (stuck.to_string().matches('.').count(), hint["target"]["cell"].as_str().unwrap());
        assert!(
            first.starts_with(&format!("With {empty} empty:"))
                && first.ends_with(&format!("{cell}.")),
            "{first}"
        );
    }
}

#[test]
fn a_long_title_wraps_and_an_endless_one_is_cut_with_a_warning() {
    let titled = |words: usize| format!("title,puzzle\n{}end,{REFERENCE}\n", "word ".repeat(words));
    let pages = printed(
        &titled(30),
        &["--no-key", "--per-page", "6", "--title", &("word ".repeat(40) + "end")],
    );
    assert_eq!(pages[0].iter().filter(|text| text.contains("word end")).count(), 2);
    let ran = pipe(titled(3000), &["print", "--book", "--title", &"word ".repeat(3000)]);
    assert!(
        ran.err.contains("The title is too long")
            && ran.err.contains("heading of puzzle 1 is too long")
    );
}

#[test]
fn what_cannot_be_laid_out_is_refused_by_its_cause() {
    for (options, cause) in [
        ("--per-page 3", "1, 2, 4 or 6"),
        ("--paper 6x9", "a size with its unit such as 6x9in"),
        ("--paper 6x9mm", "from 70 to 1200 mm"),
        ("--paper 99999999999x9in", "from 70 to 1200 mm"),
        ("--margin 15", "a length with its unit"),
        ("--margin 4in", "the margins leave too little room"),
        ("--paper a5 --large-print --per-page 6", "at 6 to a page the digits would be too small"),
        ("--sections chaptre", "no column \"chaptre\"; choose from tier, level, none, Chapter"),
        ("--heading titel", "no column \"titel\"; choose from title,"),
        ("--sections chapter --names A,B", "which are Late, Early, Other. Give"),
        ("--names A,B,C,D,E", "--sections level or --sections 5"),
        ("--sections chapter --names late=A,early=B", "the section Other has no name"),
        ("--key steps --no-key", "cannot be used with"),
        ("--font missing.ttf -o a.pdf", "--font missing.ttf: "),
        ("--font notes.txt -o a.pdf", "not a TrueType or OpenType font"),
    ] {
        let arguments: Vec<_> = ["print"].into_iter().chain(options.split(' ')).collect();
        Folder::new().with("notes.txt", "no font").pipe(table(), &arguments).is_refused_with(cause);
    }
}

#[test]
fn a_pdf_has_the_same_bytes_every_time_and_takes_the_callers_font() {
    let folder = Folder::new().with("in.csv", table()).with("slanted.ttf", notosans::ITALIC_TTF);
    let pdf = |options: &[&str]| {
        let ran = folder.run(
            &[&["print", "in.csv", "--book", "--key", "steps", "-o", "a.pdf"], options].concat(),
        );
        assert!(ran.status == 0 && ran.err.starts_with("The book has "), "{ran:?}");
        String::from_utf8_lossy(&std::fs::read(folder.path("a.pdf")).unwrap()).into_owned()
    };
    assert!(pdf(&["--jobs", "1"]) == pdf(&["--jobs", "3"]));
    assert!(
        !pdf(&[]).contains("NotoSans-Italic")
            && pdf(&["--font", "slanted.ttf"]).contains("NotoSans-Italic")
    );
}

#[test]
fn letters_that_cannot_be_set_are_named() {
    let warning =
        |title| Folder::new().run(&["print", REFERENCE, "--title", title, "-o", "a.pdf"]).err;
    assert_eq!(warning("Судоку, Σουντόκου, Łódź & Việt"), "");
    assert!(warning("Sudoku 数独").contains("lacks 数 (U+6570), 独 (U+72EC), and prints a box"));
    assert!(warning("סודוקו").contains("from the left, which is wrong for"));
}

#[test]
fn a_faulty_puzzle_is_named_and_left_out() {
    let ran = pipe([".".repeat(81), example("easy")].join("\n"), &["print", "--no-key"]);
    assert!(ran.status == 1 && ran.err.contains("stdin:1: puzzle 1 is left out"), "{}", ran.err);
    assert!(ran.out.contains("\"Puzzle 2\"") && !ran.out.contains("\"Puzzle 1\""));
}
