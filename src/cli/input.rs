//! Where input comes from: a file, the argument itself, or standard input.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use super::args::Player;
use super::failure::{Failure, note};
use super::source::Source;
use crate::board::Puzzle;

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
            Self::File(path) if path.is_dir() => {
                return Err(format!("cannot read {}: it is a folder", self.name()).into());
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

    /// The length of a regular file.
    pub fn size(&self) -> Option<u64> {
        let Self::File(path) = self else { return None };
        path.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len())
    }

    /// A title for a page about these inputs.
    pub fn title(inputs: &[Self]) -> String {
        match inputs {
            [Self::File(path)] => {
                path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
            }
            _ => "Graded puzzles".into(),
        }
    }
}

impl Player {
    /// The puzzle that `--givens` names. Its file joins the inputs, so that it is not written over.
    pub fn givens(&self, inputs: &mut Vec<Input>) -> Result<Option<Puzzle>, Failure> {
        let Some(argument) = &self.givens else { return Ok(None) };
        let input = [Input::of_argument(argument)];
        let read = || {
            let mut source = Source::open(&input, &ProgressBar::hidden())?;
            if source.is_collection()? {
                return Err("it holds more than one puzzle".into());
            }
            source.pick(Some(1))
        };
        let (_, entry) = read().map_err(|failure| match failure {
            Failure::Message(message) => format!("--givens: {message}").into(),
            failure => failure,
        })?;
        inputs.extend(input);
        Ok(entry.game.ok().map(|game| game.puzzle))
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
