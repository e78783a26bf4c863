//! Where input comes from: a file, the argument itself, or standard input.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::failure::note;
use crate::commands::{self, Input};

pub(super) enum Argument {
    Standard,
    File(PathBuf),
    Typed(String),
}

impl Argument {
    /// A file or standard input; never the argument itself.
    pub fn of_path(argument: &OsStr) -> Self {
        if argument == "-" { Self::Standard } else { Self::File(argument.into()) }
    }

    pub fn of(argument: &OsStr) -> Self {
        match argument.to_str() {
            Some(text) if !Path::new(text).exists() && looks_typed(text) => {
                Self::Typed(text.to_owned())
            }
            _ => Self::of_path(argument),
        }
    }

    pub fn all(arguments: &[OsString]) -> Vec<Self> {
        arguments.iter().map(|argument| Self::of(argument)).collect()
    }

    pub fn to_input(&self) -> Input {
        let (mut input, title) = match self {
            Self::Standard => (Input::streamed(open_standard).named("stdin"), None),
            Self::Typed(text) => (Input::from(text.as_str()).named("argument"), None),
            Self::File(path) => {
                let (name, opened) = (path.display().to_string(), path.clone());
                let title = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
                (Input::streamed(move || open_file(&opened)).named(&name), Some(title.into()))
            }
        };
        (input.title, input.can_reopen) = (title, self.size().is_some());
        input
    }

    /// The length of a regular file.
    pub fn size(&self) -> Option<u64> {
        let Self::File(path) = self else { return None };
        path.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len())
    }

    pub fn is_file(&self, other: &Path) -> bool {
        // Opening a pipe to compare it would block, and a pipe has nothing to lose.
        let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let own = || match self {
            Self::File(path) => handle(path),
            Self::Standard => Handle::stdin().ok(),
            Self::Typed(_) => None,
        };
        handle(other).is_some_and(|other| own() == Some(other))
    }
}

fn open_standard() -> io::Result<io::Stdin> {
    if io::stdin().is_terminal() {
        note("Reading what you type or paste; end it with Ctrl-D.");
    }
    Ok(io::stdin())
}

fn open_file(path: &Path) -> io::Result<File> {
    if path.is_dir() { Err(io::Error::other("it is a folder")) } else { File::open(path) }
}

/// Whether an argument that names no file is more likely a puzzle than a mistyped name.
fn looks_typed(text: &str) -> bool {
    const FEWEST_CELLS: usize = 16;
    let is_cell = |c: &char| c.is_numeric() || ".…_xX*-?".contains(*c);
    let cells = text.chars().filter(is_cell).count();
    let letters = text.chars().filter(|c| c.is_alphabetic() && !is_cell(c)).count();
    let is_json = text.starts_with("{\"");
    commands::is_code(text)
        || is_json
        || text.contains('\n')
        || cells >= FEWEST_CELLS && cells > 2 * letters
}
