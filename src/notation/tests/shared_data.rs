//! Checks against outside data, which is not ours to ship. `WHYDOKU_DATA` names its folder.

use super::*;

fn data(name: &str) -> Vec<u8> {
    let folder = std::env::var_os("WHYDOKU_DATA").expect("set WHYDOKU_DATA");
    std::fs::read(std::path::Path::new(&folder).join(name)).unwrap()
}

#[test]
#[ignore = "needs WHYDOKU_DATA"]
fn every_sample_reads_as_expected() {
    let expected = String::from_utf8(data("formats/expected.tsv")).unwrap();
    assert_eq!(expected.lines().skip(1).count(), 33);
    for line in expected.lines().skip(1) {
        let row: Vec<_> = line.split('\t').collect();
        let entries = entries(data(&format!("formats/{}", row[0])));
        let puzzles: Vec<_> = entries.into_iter().map(|entry| entry.game.unwrap().puzzle).collect();
        let status =
            crate::solve(&puzzles[0]).map_or_else(|f| f.status().to_string(), |_| "ok".into());
        let found = [puzzles.len().to_string(), puzzles[0].givens().to_string(), status];
        assert_eq!(found, row[1..], "{}", row[0]);
    }
}

#[test]
#[ignore = "needs WHYDOKU_DATA"]
fn the_book_reads_the_same_as_a_workbook() {
    let book = String::from_utf8(data("collection/book.csv")).unwrap();
    let (saved, plain) = (entries(workbooks::xlsx(&[("Book", &book)])), entries(&book));
    assert_eq!((saved.len(), plain.len()), (1000, 1000));
    for (saved, plain) in saved.into_iter().zip(plain) {
        assert_eq!(
            (saved.line, saved.fields, saved.game.ok()),
            (plain.line, plain.fields, plain.game.ok())
        );
    }
}
