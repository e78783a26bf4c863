//! Random positions, written in each form and read back.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::board::{Candidate, Cell, DigitSet, Grid, Marks, Position, Puzzle};

fn boxed(grid: &str, bar: &str, border: &str) -> String {
    let row =
        |row: &&str| format!("{bar}{}{bar}{}{bar}{}{bar}\n", &row[..3], &row[3..6], &row[6..]);
    let band = |band: &[&str]| format!("{border}\n{}", band.iter().map(row).collect::<String>());
    rows(grid).chunks(3).map(band).collect::<String>() + border + "\n"
}

fn nested(grid: &str, [open, close]: [&str; 2], blank: &str) -> String {
    let rows = spread(grid, ", ", blank);
    let rows: Vec<_> = rows.lines().map(|row| format!("  {open}{row}{close}")).collect();
    format!("{open}\n{}\n{close}", rows.join(",\n"))
}

pub fn short_link(grid: &str) -> String {
    let alphabet: Vec<_> = ('0'..='9').chain('A'..='Z').chain('a'..='x').collect();
    let mut indices: Vec<usize> = Vec::new();
    for cell in grid.chars() {
        match (cell.to_digit(10), indices.last_mut()) {
            (None, Some(last)) if *last < 50 => *last += 10,
            (digit, _) => indices.push(digit.unwrap_or(0) as usize),
        }
    }
    let code: String = indices.into_iter().map(|index| alphabet[index]).collect();
    format!("https://sudokuexchange.com/play/?s={code}\n")
}

/// The grid in every form that holds givens alone, and can be followed by another.
pub fn plain_forms(grid: &str) -> Vec<String> {
    let zeros = grid.replace('.', "0");
    let mut forms: Vec<_> =
        ".0_xX*-?".chars().map(|blank| grid.replace('.', &blank.to_string()) + "\n").collect();
    forms.extend([
        format!("00af31c2d9e7 {zeros}  7.2\n"),
        format!("#12 {grid} # 3 stars\n"),
        format!("{grid} ED=9.6/9.4/2.6\n"),
        rows(grid).join(" ") + "\n",
        spread(grid, ",", "0").trim_end().replace('\n', ",") + "\n",
        spread(grid, "", "."),
        spread(grid, "", "-"),
        spread(grid, "", "X"),
        spread(grid, " ", "_"),
        spread(grid, ",", "0"),
        spread(grid, ",", ""),
        spread(grid, ";", ""),
        spread(grid, "\t", ""),
        format!("Grid 01\n{}", spread(grid, "", "0")),
        format!("#AAn author\n#B25-12-2020\n{}", spread(grid, "", ".")),
        boxed(grid, "|", "+---+---+---+"),
        boxed(grid, " │ ", "├─────┼─────┼─────┤"),
        boxed(grid, " ", ""),
        format!("{}\n", nested(grid, ["[", "]"], "null")),
        format!("[{}]\n", spread(grid, ",", "\"\"").trim_end().replace('\n', ",")),
        format!("{:?}\n", rows(grid)),
        format!("char board[9][9] = {};\n", nested(grid, ["{", "}"], "'.'")),
        format!("board = np.array({})\n", nested(grid, ["[", "]"], "0")),
        format!("{{\"id\": 7, \"puzzle\": \"{grid}\"}}\n"),
        format!("<opensudoku>\n<game data='{zeros}'/>\n</opensudoku>\n"),
        format!("<?xml version=\"1.0\"?><opensudoku><game data=\"{zeros}\"/></opensudoku>\n"),
        format!("id,puzzle,solution\n1,{grid},{SOLUTION}\n"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}\n"),
        format!("https://example.org/play/{grid}\n"),
        short_link(grid),
    ]);
    forms
}

/// Givens, with one row that may be wholly empty, and entries in other cells.
pub fn positions() -> impl Strategy<Value = (Grid, Grid)> {
    let roles = proptest::collection::vec(0..5_u8, Cell::COUNT);
    (roles, 0..27_usize, 0..9_usize).prop_map(|(roles, empty_row, kept_column)| {
        let solution: Grid = SOLUTION.parse().unwrap();
        let is_given = |cell: Cell| {
            cell.row_index() != empty_row
                && (roles[cell.index()] < 2 || cell.column_index() == kept_column)
        };
        let is_entry = |cell: Cell| !is_given(cell) && roles[cell.index()] == 2;
        let givens = solution.digits().filter(|placed| is_given(placed.cell)).collect();
        (givens, solution.digits().filter(|placed| is_entry(placed.cell)).collect())
    })
}

fn digits(set: DigitSet) -> String {
    set.iter().map(|digit| digit.to_char()).collect()
}

fn by_rows(separator: &str, cell: impl Fn(Cell) -> String) -> String {
    let cells: Vec<_> = Cell::all().map(cell).collect();
    cells.chunks(9).map(|row| row.join(separator) + "\n").collect()
}

fn assert_progress_reads_back(givens: Grid, entries: Grid) {
    let position: Grid = givens.digits().chain(entries.digits()).collect();
    let open = Position::new(&crate::Rules::CLASSIC, &position, None);
    let struck: Vec<_> = open
        .empty()
        .iter()
        .flat_map(|cell| {
            (DigitSet::ALL - open.candidates(cell))
                .iter()
                .map(move |digit| Candidate::new(cell, digit))
        })
        .collect();
    let marks = Marks::from_fn(position.side(), |cell| match position.get(cell) {
        Some(_) => DigitSet::ALL,
        None => open.candidates(cell),
    });
    let expected = Game { puzzle: Puzzle::new(givens), entries, marks: Some(marks) };
    let lines = |grid: Grid| spread(&grid.to_string(), "", ".");
    let pick = |cell, given: &dyn Fn(u8) -> String, entry: &dyn Fn(u8) -> String, empty| match (
        givens.get(cell),
        entries.get(cell),
    ) {
        (Some(digit), _) => given(digit.get()),
        (_, Some(digit)) => entry(digit.get()),
        _ => empty,
    };

    let lists = by_rows(",", |cell| digits(open.candidates(cell)));
    let sdk = format!(
        "[Puzzle]\n{}[State]\n{}[PencilMarks]\n{lists}[Colours]\n{}",
        lines(givens),
        lines(position),
        lines(entries)
    );
    let entered = entries.digits().map(|c| format!("I{:02}{}\n", c.cell.index(), c.digit));
    let eliminated = struck.iter().map(|c| format!("E{:02}00{}\n", c.cell.index(), c.digit));
    let ss = lines(givens) + &entered.chain(eliminated).collect::<String>();
    let plus: String = Cell::all()
        .map(|cell| pick(cell, &|d| d.to_string(), &|d| format!("+{d}"), ".".into()))
        .collect();
    let deleted: String =
        struck.iter().map(|c| format!("{}{}{} ", c.digit, c.cell.row(), c.cell.column())).collect();
    let hodoku = format!(":0000:x:{plus}:{deleted}:::");
    let pair = |n: u32| {
        [n / 36, n % 36].map(|d| char::from_digit(d, 36).unwrap()).iter().collect::<String>()
    };
    let pairs: String = Cell::all()
        .map(|cell| {
            let noted = pair(u32::from(open.candidates(cell).bits()) + 18);
            pick(cell, &|d| pair(d.into()), &|d| pair(u32::from(d) + 9), noted)
        })
        .collect();
    let link = format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{pairs}");
    let report = format!(
        r#"{{"format_version":1,"status":"ok","puzzle":"{givens}","start":{{"position":"{position}","candidates":"{marks}"}},"steps":[]}}"#
    );
    let array = |cell: &dyn Fn(Cell) -> String| {
        format!("[[{}]]", by_rows(",", cell).trim_end().replace('\n', "],["))
    };
    let ipuz = format!(
        r#"ipuz({{"kind":["http://ipuz.org/sudoku#1"],"puzzle":{},"saved":{}}})"#,
        array(&|cell| pick(cell, &|d| d.to_string(), &|_| "0".into(), "0".into())),
        array(&|cell| pick(
            cell,
            &|_| "0".into(),
            &|d| d.to_string(),
            serde_json::to_string(&open.candidates(cell)).unwrap()
        )),
    );
    for form in [sdk, ss, hodoku, link, report, ipuz] {
        assert_eq!(&game(&form), &expected, "{}", form);
    }

    let shown = Marks::from_fn(position.side(), |cell| {
        position.get(cell).map_or(open.candidates(cell), DigitSet::of)
    });
    let bare = by_rows("  ", |cell| digits(shown.get(cell)));
    for form in [
        &bare,
        &bare.replace("  ", "* | "),
        &shown.to_string(),
        &shown.to_string().replace('.', "0"),
    ] {
        let read = game(form);
        assert_eq!(read.puzzle.candidates(), Some(&shown), "{}", form);
        assert!(position.digits().all(|placed| read.puzzle.givens().holds(placed)));
        assert_eq!((read.entries, read.marks), (Grid::EMPTY, None));
    }
    let sdx = game(&by_rows(" ", |cell| {
        pick(cell, &|d| d.to_string(), &|d| format!("u{d}"), digits(shown.get(cell)))
    }));
    assert_eq!((sdx.entries, sdx.marks, sdx.puzzle.candidates()), (entries, Some(shown), None));
}

proptest! {
    #![proptest_config(Config {
        cases: 100,
        rng_seed: RngSeed::Fixed(81),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn givens_survive_every_form((first, _) in positions(), (second, _) in positions()) {
        let (first, second) = (first.to_string(), second.to_string());
        for (one, other) in plain_forms(&first).into_iter().zip(plain_forms(&second)) {
            prop_assert_eq!(read(&one), [&*first], "{}", one);
            let both = format!("{one}\n{other}");
            prop_assert_eq!(read(&both), [&*first, &*second], "{}", both);
        }
    }

    #[test]
    fn entries_and_marks_stay_apart_from_givens((givens, entries) in positions()) {
        assert_progress_reads_back(givens, entries);
    }
}
