//! The records of several inputs, one after another.

use std::collections::VecDeque;
use std::io::{self, BufReader, Read};
use std::sync::Arc;

use crate::board::{Game, Puzzle};
use crate::collection::Origin;
use crate::commands::run::Run;
use crate::commands::{Error, Input, Limit, Progress, Verdict};
use crate::notation::{self, Entry, ReadError, Reader, StatedRules};
use crate::trace::Fault;
use crate::work::Work;

/// Inputs beyond this many are closed after a first look, to spare file handles.
const MOST_KEPT_OPEN: usize = 32;
/// So many unreadable records are held back in case nothing readable follows.
const MOST_HELD_BACK: usize = 10_000;
/// Reading ahead to count the records ends once their carried fields hold this many bytes.
const MOST_BYTES_AHEAD: usize = 32 << 20;

pub(in crate::commands) struct Source<'a> {
    pub run: &'a Run<'a>,
    waiting: VecDeque<(&'a Input, Option<Opened<'a>>)>,
    current: Option<Current<'a>>,
    held_back: VecDeque<Numbered>,
    count: usize,
    /// Each input so far that had no puzzle to give, and why.
    refusals: Vec<(&'a Input, ReadError)>,
    has_names: bool,
    /// What the job knows of every input's grids.
    known: StatedRules,
    /// The names of the inputs' own columns, as far as they can be known at the start.
    pub columns: Vec<Arc<str>>,
    pub may_gain_columns: bool,
}

/// An entry is large, and is handed on many times.
pub(super) type Numbered = (Origin, Box<Entry>);

/// The same with just the name of its input.
type Named = (Arc<str>, Box<Entry>);

type Opened<'a> = Result<Reader<'a>, ReadError>;

struct Current<'a> {
    input: &'a Input,
    name: Arc<str>,
    reader: Reader<'a>,
    /// Why it has had no puzzle to give so far.
    refusal: Option<ReadError>,
    is_empty: bool,
}

/// The one game that a job is about.
pub(in crate::commands) struct Picked {
    pub origin: Origin,
    pub line: usize,
    pub title: Option<String>,
    pub game: Game,
}

/// An entry's game, taken as progress on `givens` if there are any.
pub(in crate::commands) fn game_of(entry: &Entry, givens: Option<&Puzzle>) -> Result<Game, Fault> {
    let game = entry.game.as_ref().map_err(Fault::unreadable)?;
    let Some(givens) = givens else { return Ok(game.clone()) };
    let givens =
        notation::givens_of(game, givens, entry.line).map_err(|it| Fault::unreadable(&it))?;
    game.over(&givens).map_err(|cause| Fault::unreadable(&cause))
}

/// Charges for the bytes as they are read, and breaks off once the job is stopped.
struct Charged<'a> {
    stream: Box<dyn Read + Send>,
    run: &'a Run<'a>,
}

impl Read for Charged<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(buffer)?;
        let told =
            self.run.charge(Work::BYTE * count).and_then(|()| self.run.tell(Progress::Read(count)));
        told.map(|()| count).map_err(|stop| io::Error::other(Error::from(stop)))
    }
}

fn open<'a>(input: &Input, known: &StatedRules, run: &'a Run) -> Result<Opened<'a>, Error> {
    let told = input.told(known)?;
    Ok(match input.game() {
        Some(game) => Ok(Reader::of_game(game.clone(), &told)),
        None => Reader::open_under(BufReader::new(Charged { stream: input.open()?, run }), told),
    })
}

impl<'a> Source<'a> {
    /// Fails if an input cannot be opened, or if none has a puzzle that can be read.
    pub fn open(inputs: &'a [Input], run: &'a Run) -> Result<Self, Error> {
        Self::open_under(inputs, StatedRules::default(), run)
    }

    /// The same for positions, which are on the grid of the `givens` if there are any.
    pub fn of_positions(
        input: &'a Input,
        givens: Option<&Puzzle>,
        run: &'a Run,
    ) -> Result<Self, Error> {
        let rules = givens.map(Puzzle::rules).filter(|rules| !rules.is_classic());
        let known = rules.map(StatedRules::of_own).unwrap_or_default();
        Self::open_under(std::slice::from_ref(input), known, run)
    }

    fn open_under(inputs: &'a [Input], known: StatedRules, run: &'a Run) -> Result<Self, Error> {
        let mut source = Self {
            run,
            waiting: VecDeque::new(),
            current: None,
            held_back: VecDeque::new(),
            count: 0,
            refusals: Vec::new(),
            has_names: inputs.iter().any(|input| input.name().is_some()),
            known,
            columns: Vec::new(),
            may_gain_columns: false,
        };
        for (place, input) in inputs.iter().enumerate() {
            let stays_open = place < MOST_KEPT_OPEN || !input.can_reopen;
            let opened = match stays_open {
                true => open(input, &source.known, run)?,
                false => Reader::open_under(input.open()?, input.told(&source.known)?),
            };
            match opened.as_ref().map(Reader::columns) {
                Ok(Some(columns)) => source.columns.extend_from_slice(columns),
                Ok(None) => source.may_gain_columns = true,
                Err(_) => {}
            }
            source.waiting.push_back((input, stays_open.then_some(opened)));
        }
        while source.held_back.len() < MOST_HELD_BACK {
            let Some((origin, entry)) = source.read()? else { return Err(source.refusal()) };
            let is_readable = entry.game.is_ok();
            source.held_back.push_back((origin, entry));
            if is_readable {
                break;
            }
        }
        if let Some(most) = run.limits().puzzles {
            // Too many are refused before any is worked on.
            source.has_more_than(most)?;
        }
        Ok(source)
    }

    /// Whether there is more than one record. Ask before taking any.
    pub fn is_collection(&mut self) -> Result<bool, Error> {
        self.has_more_than(1)
    }

    /// Reads ahead to see, but says no where that would take much memory.
    pub fn has_more_than(&mut self, count: usize) -> Result<bool, Error> {
        let mut bytes = 0;
        while self.count <= count && bytes < MOST_BYTES_AHEAD {
            let Some((origin, entry)) = self.read()? else { break };
            bytes += entry.carried_bytes();
            self.held_back.push_back((origin, entry));
        }
        Ok(self.count > count)
    }

    /// The records that have been read, those ahead included.
    #[cfg(feature = "cli")]
    pub fn count_so_far(&self) -> usize {
        self.count
    }

    pub fn take(&mut self) -> Result<Option<Numbered>, Error> {
        self.held_back.pop_front().map_or_else(|| self.read(), |held| Ok(Some(held)))
    }

    /// The record with this number, or the only one, as progress on `givens` if there are any.
    pub fn pick(&mut self, index: Option<usize>, givens: Option<&Puzzle>) -> Result<Picked, Error> {
        if index.is_none() && self.is_collection()? {
            return Err(Error::MoreThanOnePuzzle);
        }
        let index = index.unwrap_or(1);
        while let Some((origin, entry)) = self.take()? {
            if origin.index == index {
                return self.game_in(origin, *entry, givens);
            }
        }
        Err(Error::NoSuchPuzzle { index, count: self.count })
    }

    pub fn game_in(
        &self,
        origin: Origin,
        entry: Entry,
        givens: Option<&Puzzle>,
    ) -> Result<Picked, Error> {
        let input = || self.has_names.then(|| origin.source.to_string());
        let title = entry.title();
        let unreadable = |cause| Error::Unreadable { input: input(), cause };
        let mut game = entry.game.map_err(unreadable)?;
        if let Some(givens) = givens {
            let givens = notation::givens_of(&game, givens, entry.line).map_err(unreadable)?;
            game = game
                .over(&givens)
                .map_err(|cause| Error::ChangedGiven { input: input(), cause })?;
        }
        Ok(Picked { origin, line: entry.line, title, game })
    }

    /// How the job ends once all is read and written.
    pub fn conclude(&self, verdict: Verdict) -> Result<Verdict, Error> {
        if self.refusals.is_empty() { Ok(verdict) } else { Err(self.refusal()) }
    }

    /// Why the inputs so far have had no puzzle to give.
    pub fn refusal(&self) -> Error {
        let error = |(input, cause): &(&Input, ReadError)| Error::Unreadable {
            input: input.name(),
            cause: cause.clone(),
        };
        match &self.refusals[..] {
            [] => Error::Unreadable { input: None, cause: ReadError::no_puzzle() },
            [lone] => error(lone),
            several => Error::Several(several.iter().map(error).collect()),
        }
    }

    fn read(&mut self) -> Result<Option<Numbered>, Error> {
        let next = self.next_entry();
        // A stop reaches the reader as a broken input, which it must not be taken for.
        self.run.go_on()?;
        let Some((name, entry)) = next? else { return Ok(None) };
        self.count += 1;
        if let Some(most) = self.run.limits().puzzles.filter(|&most| self.count > most) {
            return Err(Limit::Puzzles(most).into());
        }
        Ok(Some((Origin::of(&entry, self.count, name), entry)))
    }

    fn next_entry(&mut self) -> Result<Option<Named>, Error> {
        loop {
            let Some(current) = &mut self.current else {
                let Some((input, opened)) = self.waiting.pop_front() else { return Ok(None) };
                match opened.map_or_else(|| open(input, &self.known, self.run), Ok)? {
                    Ok(reader) => {
                        let (name, refusal) = (input.source(), Some(ReadError::no_puzzle()));
                        self.current =
                            Some(Current { input, name, reader, refusal, is_empty: true });
                        continue;
                    }
                    Err(error) => return Ok(Some(self.refuse(input, error))),
                }
            };
            let input = current.input;
            let next = current.reader.next().map(|entry| entry.map(Box::new)).transpose();
            match next.map_err(|cause| Error::Unreadable { input: input.name(), cause })? {
                Some(entry) => {
                    if current.is_empty || entry.game.is_ok() {
                        current.refusal = entry.game.as_ref().err().cloned();
                    }
                    current.is_empty = false;
                    return Ok(Some((current.name.clone(), entry)));
                }
                None => match self.current.take() {
                    Some(Current { refusal: Some(error), is_empty: true, .. }) => {
                        return Ok(Some(self.refuse(input, error)));
                    }
                    Some(Current { refusal: Some(error), .. }) => {
                        self.refusals.push((input, error))
                    }
                    _ => {}
                },
            }
        }
    }

    /// An input that is refused whole still gets a record, so that it is not lost among others.
    fn refuse(&mut self, input: &'a Input, error: ReadError) -> Named {
        self.refusals.push((input, error.clone()));
        (input.source(), Box::new(Entry::new(1, Err(error))))
    }
}
