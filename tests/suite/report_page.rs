//! A collection's HTML report and its folder, as far as they can be judged without a browser.

use crate::support::run::*;
use crate::support::*;

/// The text of each heading of the table.
fn headings(page: &str) -> Vec<&str> {
    let head = page.split_once("<thead>").unwrap().1.split_once("</thead>").unwrap().0;
    head.split("</th>")
        .filter_map(|cell| cell.rsplit('>').next())
        .filter(|it| !it.is_empty())
        .collect()
}

fn page_of(input: &str) -> String {
    pipe(input, &["grade", "--format", "html"]).out
}

#[test]
fn a_folder_has_the_report_and_a_page_for_each_puzzle_that_is_kept() {
    let (easy, hard) = (example("easy"), example("hard"));
    let book = format!("puzzle,title\n{hard},One\n123,Two\n{easy},Three\n{hard},Four\n");
    let folder = Folder::new().with("book.csv", book);
    assert_eq!(folder.run(&["grade", "book.csv", "--se", "--duplicates", "-o", "site/"]).status, 1);
    let (index, first) = (folder.read("site/index.html"), folder.read("site/puzzle-1.html"));
    assert!(headings(&index).contains(&"SE") && index.contains("repeats 1"));
    assert!((1..=4).all(|at| index.contains(&format!("href=\"puzzle-{at}.html\""))));
    assert!(first.contains("<h1>One</h1>") && first.contains("Sudoku Explainer rating"));
    assert!(folder.read("site/puzzle-2.html").contains("not a readable puzzle"));

    folder.run(&["grade", "book.csv", "--tier", "subsets", "--unique", "-o", "site/"]);
    assert_eq!(folder.list("site"), ["index.html", "puzzle-1.html"]);
    assert!(folder.read("site/index.html").contains("Kept 1 of 4: tier subsets, no repeats."));
    folder
        .run(&["grade", "book.csv", "--format", "csv", "-o", "site/"])
        .is_refused_with("name a file");

    let advice = "whydoku grade FILE -o pages/";
    assert!(page_of(&easy).contains(advice) && !index.contains(advice));
}

#[test]
fn a_folder_spares_a_file_that_is_not_ours() {
    let folder = Folder::new().with("index.html", "Mine");
    folder.run(&["grade", REFERENCE, "-o", "./"]).is_refused_with("--force");
    assert_eq!(folder.read("index.html"), "Mine");
}

#[test]
fn what_earlier_gradings_added_is_left_out_and_the_contributors_columns_stay() {
    let mut table = format!("id,puzzle,level,tier\nA,{},easy,gold\n", example("expert"));
    let fresh = page_of(&table);
    assert_eq!(headings(&fresh)[..5], ["No.", "id", "level (yours)", "tier (yours)", "Tier"]);
    for options in [&["--se"][..], &["--estimate", "--duplicates"], &["--techniques", "all"]] {
        table = pipe(table, &[&["grade", "--format", "csv"], options].concat()).out;
        let again = page_of(&table);
        assert_eq!(headings(&again), headings(&fresh), "{table}");
        assert!(again.contains("<mark>easy</mark><td class=\"own\">gold"));
    }
}

#[test]
fn a_contributors_level_is_marked_only_where_it_is_far_from_ours() {
    let marked = |labels: [&str; 3]| {
        let rows = ["beginner", "medium", "expert"].iter().zip(labels);
        let rows = rows.map(|(level, label)| format!("{},{label}\n", example(level)));
        let page = page_of(&format!("puzzle,Difficulty\n{}", rows.collect::<String>()));
        let marks = page.split("<mark>").skip(1).map(|rest| rest.split('<').next().unwrap());
        (marks.collect::<Vec<_>>().join(" "), page.contains("is not compared"))
    };
    assert_eq!(marked(["Easy", "Hard", "Fiendish"]), (String::new(), false));
    assert_eq!(marked(["Very hard", "?", "gentle"]), ("Very hard gentle".into(), false));
    assert_eq!(marked(["★★★★", "3", "1"]), ("★★★★ 1".into(), false));
    assert_eq!(marked(["5", "7.2", "1"]), (String::new(), true));
    assert_eq!(marked(["red", "green", "blue"]), (String::new(), true));
}

#[test]
fn the_text_that_could_not_be_read_is_shown_in_every_form() {
    let (good, bad) = (example("easy"), format!("{}<b>", &REFERENCE[3..]));
    let grid = |text: &str| {
        text.as_bytes().chunks(9).map(|row| String::from_utf8_lossy(row) + "\n").collect::<String>()
    };
    let short_row = grid(REFERENCE).replacen("..36.....", "..36....", 1);
    let inputs = [
        (format!("{good}\n{}\n", &REFERENCE[1..]), &REFERENCE[1..]),
        (format!("id,puzzle\n1,{good}\n2,{bad}\n"), "4..&lt;b&gt;"),
        (format!("{{\"puzzle\": \"{good}\"}}\n{{\"puzzle\": \"1234\"}}\n"), "1234"),
        (format!("{}\n{short_row}", grid(&good)), short_row.trim()),
        (format!("<opensudoku><game data=\"{good}\"/><game data=\"1234\"/></opensudoku>"), "1234"),
    ];
    for (input, shown) in inputs {
        let page = page_of(&input);
        let quote = page.split_once("<pre>").expect(&input).1.split_once("</pre>").unwrap().0;
        assert!(quote.contains(shown), "{quote}");
    }
}

#[test]
fn puzzles_that_share_a_solution_are_noted_but_kept() {
    let more = |cell: usize| with_cell(REFERENCE, cell, REFERENCE_SOLUTION.as_bytes()[cell].into());
    let input = [more(1), example("easy"), more(2), more(1)].join("\n");
    let ran = pipe(&input, &["grade", "--duplicates", "--unique", "--format", "jsonl"]);
    assert_eq!(ran.json_lines().len(), 3);
    assert!(ran.err.contains("stdin:3: puzzle 3: has the same solution as puzzle 1\n"), "{ran:?}");
    assert!(ran.err.contains("\n1 puzzle with the same solution as an earlier, different one."));
    assert!(page_of(&input).contains("same solution as 1<"));
    assert!(!pipe(&input, &["grade"]).err.contains("same solution"));
}
