//! What each route takes: a puzzle as text, and its command's options by name.

use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer};

use super::Denial;
use super::limits::MOST_PUZZLES;
use crate::board::{Cell, Puzzle};
use crate::generate::Symmetry;
use crate::notation::{Entry, Game, ReadError, Reader};
use crate::record::Origin;
use crate::report::{Paper, PerPage};
use crate::teach::Reveal;
use crate::techniques::Techniques;
use crate::trace::Level;

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Format {
    #[default]
    Json,
    Html,
    /// What the page needs to draw the answer.
    Board,
}

/// An option that is spelled as on the command line.
#[derive(Default)]
pub(super) struct Spelled<T>(pub T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Spelled<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(serde::de::Error::custom)
    }
}

/// One level, or several with commas between.
#[derive(Default)]
pub(super) struct Levels(pub Vec<Level>);

impl FromStr for Levels {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.split(',').map(Level::named).collect::<Result<_, _>>().map(Self)
    }
}

/// Declares a request that names an input, with these further options, none of which is required.
macro_rules! request {
    ($name:ident { $($(#[$attribute:meta])* $field:ident: $type:ty,)* }) => {
        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub(super) struct $name {
            puzzle: Option<String>,
            /// In place of `puzzle`: a file's bytes in base 64, for those that are not UTF-8 text.
            file: Option<String>,
            $($(#[$attribute])* pub $field: $type,)*
        }

        impl $name {
            pub fn entries(&self) -> Result<Vec<Entry>, Denial> {
                entries(self.puzzle.as_deref(), self.file.as_deref())
            }
        }
    };
}

request!(Explain {
    format: Format,
    index: Option<usize>,
    givens: Option<Spelled<Puzzle>>,
    techniques: Spelled<Techniques>,
    cell: Option<Cell>,
    resume: bool,
    #[serde(alias = "max-steps")]
    max_steps: Option<usize>,
    #[serde(alias = "se-limit")]
    se_limit: Option<u64>,
    title: Option<String>,
});

request!(Grade {
    format: Format,
    /// What the records call their input.
    source: Option<String>,
    se: bool,
    #[serde(alias = "se-limit")]
    se_limit: Option<u64>,
    techniques: Option<Spelled<Techniques>>,
    level: Spelled<Levels>,
    sort: bool,
    duplicates: bool,
    unique: bool,
    title: Option<String>,
});

request!(Hint {
    format: Format,
    index: Option<usize>,
    givens: Option<Spelled<Puzzle>>,
    reveal: Reveal,
    #[serde(alias = "trust-marks")]
    trust_marks: bool,
});

request!(Steps {
    format: Format,
    index: Option<usize>,
    givens: Option<Spelled<Puzzle>>,
    techniques: Spelled<Techniques>,
});

request!(Print {
    #[serde(alias = "per-page")]
    per_page: Option<PerPage>,
    paper: Paper,
    candidates: bool,
    #[serde(alias = "no-key")]
    no_key: bool,
    title: Option<String>,
});

request!(Read {
    givens: Option<Spelled<Puzzle>>,
});

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Generate {
    pub level: Option<Level>,
    pub technique: Option<String>,
    pub count: Option<std::num::NonZeroUsize>,
    pub seed: u64,
    pub symmetry: Symmetry,
}

/// The records of an input, of which at least one can be read.
fn entries(text: Option<&str>, file: Option<&str>) -> Result<Vec<Entry>, Denial> {
    let bytes = match (text, file) {
        (Some(text), None) => text.as_bytes().to_vec(),
        (None, Some(file)) => BASE64_STANDARD
            .decode(file)
            .map_err(|error| Denial::new(400, format!("file: {error}")))?,
        _ => return Err(Denial::new(400, "the request needs either `puzzle` or `file`")),
    };
    let read = || Reader::open(&bytes[..])?.take(MOST_PUZZLES + 1).collect::<Result<Vec<_>, _>>();
    let entries = read().map_err(Denial::unusable)?;
    if entries.len() > MOST_PUZZLES {
        return Err(Denial::unusable(format!(
            "a request holds at most {MOST_PUZZLES} puzzles; the command allows more"
        )));
    }
    if entries.iter().all(|entry| entry.game.is_err()) {
        let first = entries.into_iter().find_map(|entry| entry.game.err());
        return Err(Denial::unusable(first.unwrap_or_else(ReadError::no_puzzle)));
    }
    Ok(entries)
}

/// The one game that a request is about, and its title.
pub(super) fn pick(
    entries: &[Entry],
    index: Option<usize>,
    givens: &Option<Spelled<Puzzle>>,
) -> Result<(Game, Option<String>), Denial> {
    let count = entries.len();
    let entry = match index {
        None if count > 1 => {
            Err("the input holds more than one puzzle; pick one with `index`".to_owned())
        }
        _ => {
            let index = index.unwrap_or(1);
            let entry = entries.get(index.wrapping_sub(1));
            entry.ok_or_else(|| {
                format!("there is no puzzle {index}: they are numbered from 1 to {count}")
            })
        }
    };
    let game = entry
        .and_then(|entry| Ok((entry.game_over(givens.as_ref().map(|g| &g.0))?, entry.title())));
    game.map_err(Denial::unusable)
}

pub(super) fn numbered(entries: Vec<Entry>, source: &str) -> impl Iterator<Item = (Origin, Entry)> {
    let source: Arc<str> = source.into();
    (1..).zip(entries).map(move |(index, entry)| (Origin::of(&entry, index, &source), entry))
}
