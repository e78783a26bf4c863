//! What the fuzz targets hold of any input, besides that nothing panics, hangs or swells.

use whydoku::board::{Cell, Game, Puzzle, Rules};
use whydoku::commands::{self, Context, Limits, ReadRequest};

/// Work is limited as on the server, but sooner, so that a hang stands out.
pub fn context() -> Context {
    let mut limits = Limits::SERVER;
    limits.work = Some(5);
    Context::new(limits)
}

/// Reads every record. A game that is read has no entry in the place of a given, and one on
/// another grid reads back from its line.
pub fn read(input: impl AsRef<[u8]>) {
    match commands::read(&ReadRequest::new(input.as_ref()), &context()) {
        Ok(reading) => {
            let Game { puzzle, entries, .. } = &reading.game;
            assert!(
                Cell::all().all(|cell| puzzle.givens().get(cell).and(entries.get(cell)).is_none())
            );
            if *puzzle.rules() != Rules::CLASSIC {
                assert_eq!(puzzle.to_line().parse::<Puzzle>().as_ref(), Ok(puzzle));
            }
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
}

/// Reads a code after each of the marks and links that lead to its decoder.
pub fn read_after(openings: &[&str], code: &str) {
    openings.iter().for_each(|opening| read(format!("{opening}{code}")));
}
