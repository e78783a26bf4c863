//! How a command ends.

use std::fmt::Display;
use std::io::{self, Write};

use crate::report::printable;

/// What a command that did its job thinks of its input.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Verdict {
    Sound,
    Faulty,
}

impl Verdict {
    pub fn sound_if(is_sound: bool) -> Self {
        if is_sound { Self::Sound } else { Self::Faulty }
    }
}

/// Why a command could not do its job.
#[derive(Debug)]
pub(super) enum Failure {
    Message(String),
    /// Whoever reads the output has had enough, which is no error.
    ClosedPipe,
}

pub(super) type Outcome = Result<Verdict, Failure>;

impl Failure {
    pub fn of_io(place: impl Display, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Message(format!("{place}: {error}")),
        }
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

impl From<&str> for Failure {
    fn from(message: &str) -> Self {
        Self::Message(message.to_owned())
    }
}

/// Writes a line to standard error. If that is closed there is no one left to tell.
pub(super) fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}
