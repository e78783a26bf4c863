//! Whatever is asked for, all lies within the margins, nothing overlaps, and answers stay legible.

use super::*;
use crate::board::Puzzle;
use crate::draw::{Rect, samples};
use crate::teach::WorksheetPuzzle;
use crate::words;
use crate::work::WorkCounter;

const LONG: &str =
    "A title that goes on and on, well past what one line could hold, to its very end";

/// From a single to a long chain and a guess.
fn puzzles() -> Vec<WorksheetPuzzle> {
    let files = [include_str!("../../puzzles/easy.txt"), include_str!("../../puzzles/extreme.txt")];
    let stock = include_str!("../../puzzles/stock.csv").lines().step_by(41);
    let lines = files.into_iter().flat_map(str::lines).chain(stock);
    prepared(lines.filter_map(|line| line.get(..81)?.parse().ok()).map(Puzzle::new))
}

fn prepared(puzzles: impl Iterator<Item = Puzzle>) -> Vec<WorksheetPuzzle> {
    let work = WorkCounter::unsupervised();
    let prepare = |(index, puzzle)| {
        let mut puzzle = WorksheetPuzzle::new(index, puzzle, &work).unwrap();
        puzzle.find_stalls(&work).and(puzzle.find_key_step(&work)).unwrap();
        puzzle.key_step.iter_mut().for_each(|key| words::word_excerpt(&mut key.excerpt, &work));
        WorksheetPuzzle { title: (index % 7 == 0).then(|| LONG.repeat(index / 7)), ..puzzle }
    };
    (1..).zip(puzzles).map(prepare).collect()
}

fn design<'a>(paper: &str, book: Option<&'a Book>) -> Design<'a> {
    Design {
        title: Some(LONG),
        book,
        paper: paper.parse().unwrap(),
        margin: Some("10mm".parse().unwrap()),
        gutter: Some("5mm".parse().unwrap()),
        per_page: None,
        heading: None,
        keys: Key::ALL.into(),
        has_candidates: false,
        has_labels: false,
        is_large_print: false,
    }
}

/// What an item covers, and the size of its smallest text.
fn extent(&(Place { x, y }, ref item): &(Place, Item)) -> Option<(Rect, f64)> {
    match item {
        Item::Text(block) => {
            Some((Rect { x, y, width: block.width, height: block.height() }, block.size))
        }
        Item::Board { board, finish, side } => {
            let (drawing, scale) = (board.drawing(finish), board.scale_at(*side));
            let has_axes = !drawing.axes.words.is_empty();
            let [left, top] = [drawing.bounds.x, drawing.bounds.y]
                .map(|it| if has_axes { it * scale } else { 0.0 });
            let all = [&drawing.axes, &drawing.marks, &drawing.digits, &drawing.labels];
            let sizes = all.into_iter().filter(|it| !it.words.is_empty()).map(|it| it.size * scale);
            let covered = Rect { x: x + left, y: y + top, width: side - left, height: side - top };
            Some((covered, sizes.fold(f64::MAX, f64::min)))
        }
        Item::Shape { .. } => None,
    }
}

fn assert_tidy(document: &Document, case: &str) {
    const SLACK: f64 = 0.05;
    let [margin, gutter] = [10.0, 5.0].map(|length| length * paper::MM);
    for (number, page) in (1..).zip(&document.pages) {
        let (left, right) =
            if number % 2 == 1 { (margin + gutter, margin) } else { (margin, margin + gutter) };
        let all: Vec<_> = page.items.iter().filter_map(extent).map(|(rect, _)| rect).collect();
        for (index, a) in all.iter().enumerate() {
            let room = [
                a.x - left,
                a.y - margin,
                document.width - right - a.x - a.width,
                document.height - margin - a.y - a.height,
            ];
            assert!(room.iter().all(|&it| it > -SLACK), "{case}, page {number}: {a:?} is outside");
            for b in &all[..index] {
                let across = (a.x + a.width).min(b.x + b.width) - a.x.max(b.x);
                let down = (a.y + a.height).min(b.y + b.height) - a.y.max(b.y);
                assert!(across.min(down) < SLACK, "{case}, page {number}: {a:?} is over {b:?}");
            }
        }
    }
}

#[test]
fn nothing_is_clipped_or_overprinted() {
    let (puzzles, book, mut laid_out) = (puzzles(), Book::default(), 0);
    for paper in [
        "a4",
        "letter",
        "a5",
        "6x9in",
        "4.25x6.87in",
        "297x210mm",
        "8x8in",
        "80x110mm",
        "600x900mm",
    ] {
        for (per_page, bits) in
            [0, 1, 2, 4, 6].into_iter().flat_map(|it| (0..8).map(move |bits| (it, bits)))
        {
            let design = Design {
                per_page: per_page.try_into().ok(),
                has_labels: bits & 1 != 0,
                is_large_print: bits & 2 != 0,
                ..design(paper, Some(&book).filter(|_| bits & 4 != 0))
            };
            match design.lay_out(&puzzles, &AnyFont) {
                Ok(document) => {
                    assert_tidy(&document, &format!("{paper}, {per_page} a page, options {bits}"));
                    laid_out += 1;
                }
                Err(error) => assert!(
                    design.is_large_print
                        || ["4.25x6.87in", "80x110mm"].contains(&paper)
                        || per_page == 6 && ["a5", "8x8in"].contains(&paper),
                    "{paper}, {per_page}, {bits}: {error}"
                ),
            }
        }
    }
    assert!(laid_out > 200, "{laid_out}");
}

#[test]
fn no_text_in_a_book_is_under_seven_points_nor_sixteen_in_large_print() {
    let (puzzles, book) = (puzzles(), Book::default());
    let smallest = |design: Design| {
        let pages = design.lay_out(&puzzles, &AnyFont).unwrap().pages;
        pages
            .iter()
            .flat_map(|page| &page.items)
            .filter_map(extent)
            .map(|it| it.1)
            .fold(f64::MAX, f64::min)
    };
    for paper in ["a4", "letter", "a5", "6x9in", "5x8in"] {
        let usual = || Design { has_labels: true, ..design(paper, Some(&book)) };
        assert!(smallest(usual()) > 6.999, "{paper}");
        let keys = vec![Key::Hints, Key::Solutions];
        assert!(smallest(Design { is_large_print: true, keys, ..usual() }) > 15.999, "{paper}");
    }
}

#[test]
fn answers_go_up_to_twelve_to_a_page() {
    let (puzzles, book) = (puzzles(), Book::default());
    for (paper, expected) in
        [("a4", 12), ("a5", 12), ("6x9in", 12), ("4.25x6.87in", 6), ("600x900mm", 12)]
    {
        let design = Design { keys: vec![Key::Solutions], ..design(paper, Some(&book)) };
        let boards = |page: &page::Page| {
            page.items.iter().filter(|it| matches!(it.1, Item::Board { .. })).count()
        };
        let pages = design.lay_out(&puzzles, &AnyFont).unwrap().pages;
        assert_eq!(pages.iter().map(boards).max(), Some(expected), "{paper}");
    }
}

#[test]
fn a_mix_of_kinds_is_neither_clipped_nor_overprinted() {
    let (puzzles, book) = (prepared(samples::of_each_kind().map(|it| it.0)), Book::default());
    for paper in ["a4", "6x9in", "297x210mm"] {
        for (per_page, book) in [1, 4].into_iter().flat_map(|it| [(it, None), (it, Some(&book))]) {
            let design = Design { per_page: per_page.try_into().ok(), ..design(paper, book) };
            let document = design.lay_out(&puzzles, &AnyFont).unwrap();
            assert_tidy(&document, &format!("{paper}, {per_page} a page"));
        }
    }
}

#[test]
fn no_page_of_key_steps_has_only_its_head_and_foot() {
    const HEAD_FOOT_AND_NUMBER: usize = 3;
    let (puzzles, book) = (prepared(samples::of_each_kind().map(|it| it.0)), Book::default());
    for paper in ["a5", "6x9in", "5x8in"] {
        let design = Design { keys: vec![Key::Steps], ..design(paper, Some(&book)) };
        let Document { pages, bookmarks, .. } = design.lay_out(&puzzles, &AnyFont).unwrap();
        let first = bookmarks.iter().find(|it| it.title == "Key steps").unwrap().page;
        for (number, page) in (1..).zip(&pages).skip(first) {
            assert_ne!(page.items.len(), HEAD_FOOT_AND_NUMBER, "{paper}, page {number}");
        }
    }
}

#[test]
fn a_small_grid_alone_on_a_page_has_cells_of_a_useful_size() {
    let puzzles = prepared([samples::of_kind("4x4")].into_iter());
    let cell_on = |paper| {
        let pages = design(paper, None).lay_out(&puzzles, &AnyFont).unwrap().pages;
        let side = pages[0].items.iter().find_map(|it| match it.1 {
            Item::Board { side, .. } => Some(side),
            _ => None,
        });
        side.unwrap() / 4.0 / paper::MM
    };
    assert!((27.9..29.0).contains(&cell_on("a4")), "{}", cell_on("a4"));
    assert!(cell_on("600x900mm") > 80.0);
}
