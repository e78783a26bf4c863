//! Where input comes from: a file, the argument itself, or standard input.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal};
use std::path::{Path, PathBuf};

use super::failure::{Failure, note};
use crate::notation::{Entry, Reader};

pub(super) enum Input {
    Standard,
    File(PathBuf),
    Typed(String),
}

impl Input {
    /// A file or standard input; never the argument itself.
    pub fn of_path(argument: &OsStr) -> Self {
        if argument == "-" { Self::Standard } else { Self::File(argument.into()) }
    }

    pub fn of_argument(argument: &OsStr) -> Self {
        match argument.to_str() {
            Some(text) if !Path::new(text).exists() && looks_typed(text) => {
                Self::Typed(text.to_owned())
            }
            _ => Self::of_path(argument),
        }
    }

    pub fn all(arguments: &[OsString]) -> Vec<Self> {
        arguments.iter().map(|argument| Self::of_argument(argument)).collect()
    }

    /// What records and messages call it.
    pub fn name(&self) -> String {
        match self {
            Self::Standard => "stdin".into(),
            Self::File(path) => path.display().to_string(),
            Self::Typed(_) => "argument".into(),
        }
    }

    pub fn open(&self) -> Result<Box<dyn BufRead + Send>, Failure> {
        Ok(match self {
            Self::Standard => {
                if io::stdin().is_terminal() {
                    note("Reading what you type or paste; end it with Ctrl-D.");
                }
                Box::new(BufReader::new(io::stdin()))
            }
            Self::File(path) => {
                Box::new(BufReader::new(File::open(path).map_err(|e| self.failure(&e))?))
            }
            Self::Typed(text) => Box::new(Cursor::new(text.clone())),
        })
    }

    pub fn failure(&self, error: &io::Error) -> Failure {
        Failure::Message(format!("cannot read {}: {error}", self.name()))
    }

    pub fn text(&self) -> Result<String, Failure> {
        io::read_to_string(self.open()?).map_err(|error| self.failure(&error))
    }

    /// Its records, of which at least one is a puzzle.
    pub fn entries(&self) -> Result<Vec<Entry>, Failure> {
        let entries = Reader::open(self.open()?)
            .and_then(Iterator::collect::<Result<Vec<_>, _>>)
            .map_err(|error| format!("{}: {error}", self.name()))?;
        if entries.iter().any(|entry| entry.game.is_ok()) {
            return Ok(entries);
        }
        let first_error = entries.into_iter().find_map(|entry| entry.game.err());
        let cause = first_error.map_or("it holds no puzzle".into(), |error| error.to_string());
        Err(format!("{}: {cause}", self.name()).into())
    }
}

/// Whether an argument that names no file is more likely a puzzle than a mistyped name.
fn looks_typed(text: &str) -> bool {
    const FEWEST_CELLS: usize = 16;
    let is_cell = |c: &char| c.is_numeric() || ".…_xX*-?".contains(*c);
    let cells = text.chars().filter(is_cell).count();
    let letters = text.chars().filter(|c| c.is_alphabetic() && !is_cell(c)).count();
    text.contains("://") || text.contains('\n') || cells >= FEWEST_CELLS && cells > 2 * letters
}
