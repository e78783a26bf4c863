//! What a job reads.

use std::fmt;
use std::io::{self, Cursor, Read};
use std::sync::Arc;

use super::Error;
use crate::board::{Game, Puzzle, Side};
use crate::notation::StatedRules;

type Stream = Box<dyn Read + Send>;

/// What a job reads: text or a file's bytes in any form that whydoku knows, or a [`Game`].
#[derive(Clone)]
pub struct Input {
    name: Option<Arc<str>>,
    /// A title for a page about it.
    pub(crate) title: Option<String>,
    /// Whether it may be closed after a first look, and opened again in its turn.
    pub(crate) can_reopen: bool,
    /// What the caller says of its grids.
    statements: Vec<StatedRules>,
    content: Content,
}

#[derive(Clone)]
enum Content {
    Game(Box<Game>),
    Stream(Arc<dyn Fn() -> io::Result<Stream> + Send + Sync>),
}

impl Input {
    /// An input that is read bit by bit, such as a large file. A job calls `open` once.
    pub fn streamed<R: Read + Send + 'static>(
        open: impl Fn() -> io::Result<R> + Send + Sync + 'static,
    ) -> Self {
        Self::of(Content::Stream(Arc::new(move || Ok(Box::new(open()?)))))
    }

    /// Gives it the name that records and messages call it by.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self { name: Some(name.into()), title: Some(name.into()), ..self }
    }

    /// Says what size its grids are, as `--size` does. A record of another size is unreadable.
    #[must_use]
    pub fn with_size(self, size: Side) -> Self {
        self.with_rules(size)
    }

    /// Supplies rules that it does not state, as `--rules` does. A record that contradicts them is
    /// unreadable.
    #[must_use]
    pub fn with_rules(mut self, rules: impl Into<StatedRules>) -> Self {
        self.statements.push(rules.into());
        self
    }

    /// All that the caller says of its grids, with what is `known` besides.
    pub(super) fn told(&self, known: &StatedRules) -> Result<StatedRules, Error> {
        let joined = self.statements.iter().try_fold(known.clone(), |all, it| all.and(it));
        joined.map_err(|error| Error::BadRequest(error.to_string()))
    }

    fn of(content: Content) -> Self {
        Self { name: None, title: None, can_reopen: false, statements: Vec::new(), content }
    }

    /// What records call it.
    pub(super) fn source(&self) -> Arc<str> {
        self.name.clone().unwrap_or_else(|| "argument".into())
    }

    /// What errors call it.
    pub(super) fn name(&self) -> Option<String> {
        self.name.as_deref().map(str::to_owned)
    }

    pub(super) fn game(&self) -> Option<&Game> {
        if let Content::Game(game) = &self.content { Some(game) } else { None }
    }

    /// Its bytes. A game has none.
    pub(super) fn open(&self) -> Result<Stream, Error> {
        match &self.content {
            Content::Game(_) => Ok(Box::new(io::empty())),
            Content::Stream(open) => open().map_err(|cause| self.cannot_read(cause)),
        }
    }

    pub(super) fn cannot_read(&self, cause: io::Error) -> Error {
        Error::CannotRead { input: self.source().to_string(), cause }
    }

    /// A title for a page that lists the puzzles of these inputs.
    pub(super) fn title_of(inputs: &[Self]) -> &str {
        match inputs {
            [Self { title: Some(title), .. }] => title,
            _ => "Graded puzzles",
        }
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Input").field("name", &self.name).finish_non_exhaustive()
    }
}

impl From<&[u8]> for Input {
    fn from(bytes: &[u8]) -> Self {
        let bytes: Arc<[u8]> = bytes.into();
        Self::streamed(move || Ok(Cursor::new(bytes.clone())))
    }
}

impl From<Vec<u8>> for Input {
    fn from(bytes: Vec<u8>) -> Self {
        bytes.as_slice().into()
    }
}

impl From<&str> for Input {
    fn from(text: &str) -> Self {
        text.as_bytes().into()
    }
}

impl From<String> for Input {
    fn from(text: String) -> Self {
        text.as_bytes().into()
    }
}

impl From<Game> for Input {
    fn from(game: Game) -> Self {
        Self::of(Content::Game(Box::new(game)))
    }
}

impl From<Puzzle> for Input {
    fn from(puzzle: Puzzle) -> Self {
        Game::from(puzzle).into()
    }
}
