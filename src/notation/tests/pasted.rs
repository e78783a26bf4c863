//! Grids as forums, documents and programs lay them out.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::round_trip::positions;
use super::*;
use crate::board::{DigitSet, Position};

const RULE: &str = "+-------+-------+-------+\n";

/// Each row's cells, with this for a blank, made into a line by the row's index.
fn laid_out(grid: &str, blank: &str, line: impl Fn(usize, Vec<String>) -> String) -> String {
    let cells = written(grid, |_, c| if c == '.' { blank.into() } else { c.into() });
    cells.chunks(9).enumerate().map(|(row, cells)| line(row, cells.to_vec()) + "\n").collect()
}

fn in_boxes(cells: &[String]) -> String {
    format!("| {} |", Vec::from_iter(cells.chunks(3).map(|third| third.join(" "))).join(" | "))
}

fn boxed(grid: &str, blank: &str) -> String {
    let rule_above = |row: usize| if row.is_multiple_of(3) { RULE } else { "" };
    laid_out(grid, blank, |row, cells| format!("{}{}", rule_above(row), in_boxes(&cells))) + RULE
}

fn labelled(grid: &str) -> Vec<String> {
    let letter = |row: usize| &"ABCDEFGHJ"[row..=row];
    let bold_header = (1..=9).fold("| |".into(), |left: String, it| format!("{left} **{it}** |"));
    let under = |header: &str, blank, line: &dyn Fn(usize, Vec<String>) -> String| {
        format!("{header}\n{}", laid_out(grid, blank, line))
    };
    vec![
        under("  1 2 3 4 5 6 7 8 9", ".", &|row, c| format!("{} {}", row + 1, c.join(" "))),
        under("   0  1  2  3  4  5  6  7  8", "0", &|row, c| format!("{row}  {}", c.join("  "))),
        under("    A B C   D E F   G H I", ".", &|row, c| format!("{} {}", row + 1, in_boxes(&c))),
        under("1 2 3 4 5 6 7 8 9", "_", &|row, c| format!("{0} {1} {0}", letter(row), c.join(" "))),
        under("c1 c2 c3 c4 c5 c6 c7 c8 c9", ".", &|row, c| format!("R{} {}", row + 1, c.join(" "))),
        under(",0,1,2,3,4,5,6,7,8", "0", &|row, c| format!("{row},{}", c.join(","))),
        under("0,1,2,3,4,5,6,7,8", "0", &|_, c| c.join(",")),
        laid_out(grid, "x", |row, c| format!("Row {}: {}", row + 1, c.join(" "))),
        laid_out(grid, "", |row, c| format!("Row {}:,{}", row + 1, c.join(","))),
        laid_out(grid, " ", |row, c| format!("R{}: {}", row + 1, in_boxes(&c))),
        laid_out(grid, ".", |row, c| format!("r{0}: {1} r{0}:", row + 1, in_boxes(&c))),
        under(&bold_header, " ", &|row, c| format!("| **{}** | {} |", letter(row), c.join(" | "))),
    ]
}

fn drawn(grid: &str) -> Vec<String> {
    let markdown = laid_out(grid, " ", |_, cells| format!("| {} |", cells.join(" | ")));
    let (rule, (first, rest)) = ("|:-:".repeat(9) + "|\n", markdown.split_once('\n').unwrap());
    let cell_rule = "+---".repeat(9) + "+\n";
    let html =
        laid_out(grid, "&nbsp;", |_, c| format!("<tr><td>{}</tr>", c.join("</td><td class=a>")));
    let latex = laid_out(grid, " ", |_, cells| format!("|{}|.", cells.join("|")));
    let quoted = laid_out(grid, " ", |_, cells| format!("    \"{}\",", cells.concat()));
    vec![
        format!("{}|\n{rule}{markdown}", "|   ".repeat(9)),
        format!("| A | B | C | D | E | F | G | H | I |\n{rule}{markdown}"),
        format!("{first}\n{rule}{rest}"),
        format!("{cell_rule}{}", markdown.replace('\n', &format!("\n{cell_rule}"))),
        boxed(grid, " "),
        format!("<h1>Monday</h1>\n<table>\n{html}</table>\n"),
        format!("\\begin{{sudoku}}\n{latex}\\end{{sudoku}}\n"),
        format!("rows = [\n{quoted}]\n"),
    ]
}

fn littered(grid: &str) -> Vec<String> {
    vec![
        format!("[code]{}[/code]\n", spread(grid, " ", ".").trim_end()),
        boxed(grid, ".").lines().map(|line| format!("> > {line}\n")).collect(),
        spread(grid, " ", "\\_"),
        spread(grid, "", "□"),
        spread(grid, " ", "\u{1b}[2m.\u{1b}[0m"),
        format!("Try https://www.sudokuwiki.org/sudoku.htm?bd={}.\n", grid.replace('.', "0")),
    ]
}

fn printed(grid: &str) -> Vec<String> {
    let nested = |blank, between: &str, row_end: &str| {
        let rows = laid_out(grid, blank, |_, cells| format!("[{}]", cells.join(between)));
        format!("[{}]", rows.trim_end().replace('\n', row_end))
    };
    let floats = |form: fn(&String) -> String| {
        move |_, cells: Vec<String>| Vec::from_iter(cells.iter().map(form)).join(" ")
    };
    let points = laid_out(grid, "0", floats(|digit| format!("{digit}.")));
    vec![
        format!("array({}, dtype=uint8)\n", nested("0", ", ", ",\n       ")),
        nested("0", " ", "\n "),
        nested("-1", ", ", ",\n "),
        format!("[[{}]]\n", points.trim_end().replace('\n', "]\n [")),
        laid_out(grid, "0", floats(|digit| format!("{digit}.000000000000000000e+00"))),
    ]
}

proptest! {
    #![proptest_config(Config {
        cases: 100,
        rng_seed: RngSeed::Fixed(81),
        failure_persistence: None,
        // Shrinking fills the grid, and then a lone row of `_` is taken for a border.
        max_shrink_iters: 0,
        ..Config::default()
    })]

    #[test]
    fn givens_survive_labels_bars_litter_and_programs((givens, _) in positions()) {
        let grid = givens.to_string();
        for form in [labelled, drawn, littered, printed].into_iter().flat_map(|kind| kind(&grid)) {
            prop_assert_eq!(read(&form), [&*grid], "{}", form);
            prop_assert_eq!(read(form.replace('\n', "\r\n")), [&*grid], "{}", form);
        }
    }
}

#[test]
fn a_first_row_that_counts_up_is_no_header() {
    let grid = format!("123456789{}", ".".repeat(72));
    for form in [spread(&grid, " ", "."), spread(&grid, ",", "0"), boxed(&grid, " ")] {
        assert_eq!(read(&form), [&*grid], "{form}");
    }
}

#[test]
fn labels_out_of_order_or_a_lost_cell_are_not_passed_over() {
    let numbered = &labelled(PUZZLE)[0];
    let worded = laid_out(PUZZLE, ".", |row, c| format!("Row {}: {}", row + 1, c.join(" ")));
    assert_unreadable(worded.replace("Row 5", "Row 7"), "labels are not in order");
    let lettered = laid_out(PUZZLE, ".", |row, c| {
        format!("{} {}", &"ABCDEFGHI"[row..=row], c[usize::from(row == 4)..].join(" "))
    });
    assert_unreadable(lettered, "line 5 lacks a cell or its label");
    let eight_rows = laid_out(&format!("123456789{}", &PUZZLE[..72]), ".", |_, c| c.join(" "));
    assert_unreadable(eight_rows, "line 1 numbers the columns of a grid of 8 rows");
    assert_unreadable(numbered.replace("4 . 5 .", "4 5 ."), "line 5 has 8 cells; a row has 9");
    assert_unreadable(drawn(PUZZLE)[5].replacen('>', ">b", 7), "has \"b");
}

/// The candidates of a position, with r1c3 as given here.
fn marks(position: &str, third: &str) -> String {
    let open = Position::new(&crate::Rules::CLASSIC, &position.parse().unwrap(), None);
    let spell = |digits: DigitSet| digits.iter().map(|digit| digit.to_char()).collect();
    let cells = written(position, |index, digit| match digit {
        _ if index == 2 => third.into(),
        '.' => spell(open.candidates(Cell::at(index / 9, index % 9))),
        _ => digit.into(),
    });
    format!("{RULE}{}{RULE}", String::from_iter(cells.chunks(9).map(|row| in_boxes(row) + "\n")))
}

#[test]
fn the_signs_of_a_step_change_no_mark() {
    let plain = game(&marks(PUZZLE, "2469"));
    for signed in ["*2-469", "-2469", "2469#", "@2469", "A2469", "2469B", "24-69*"] {
        let post = marks(PUZZLE, signed) + "XY-Wing: 2/4/6 in r1c3,r2c12 => r1c3<>4\n";
        assert_eq!(game(&post), plain, "{signed}");
    }
}

#[test]
fn givens_entries_and_marks_in_three_grids_are_one_game() {
    let (givens, played) = (boxed(PUZZLE, "."), boxed(&position(), "."));
    assert_played(&format!("{givens}\n{played}\n{}", marks(&position(), "24")), true);
    assert_eq!(read(format!("{givens}\n{played}")), [PUZZLE.to_owned(), position()]);
    assert_eq!(read(format!("{}\n{}", boxed(OTHER, "."), marks(PUZZLE, "24"))).len(), 2);
}
