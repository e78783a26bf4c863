//! The records of several inputs, one after another.

use std::collections::VecDeque;
use std::sync::Arc;

use indicatif::ProgressBar;

use super::failure::{Failure, Outcome, Verdict};
use super::input::Input;
use crate::notation::{Entry, ReadError, Reader};
use crate::record::Origin;

/// Inputs beyond this many are closed after a first look, to spare file handles.
const MOST_KEPT_OPEN: usize = 32;
/// So many unreadable records are held back in case nothing readable follows.
const MOST_HELD_BACK: usize = 10_000;

pub(super) struct Source<'a> {
    waiting: VecDeque<(&'a Input, Option<Opened>)>,
    current: Option<Current>,
    held_back: VecDeque<(Origin, Entry)>,
    count: usize,
    /// Why each input so far had no puzzle to give.
    refusals: Vec<String>,
    progress: ProgressBar,
    /// The names of the inputs' own columns, as far as they can be known at the start.
    pub columns: Vec<Arc<str>>,
    pub may_gain_columns: bool,
}

type Opened = Result<Reader<'static>, ReadError>;

struct Current {
    name: Arc<str>,
    reader: Reader<'static>,
    /// Why it has had no puzzle to give so far.
    refusal: Option<ReadError>,
    is_empty: bool,
}

fn open(input: &Input, progress: &ProgressBar) -> Result<Opened, Failure> {
    Ok(Reader::open(progress.wrap_read(input.open()?)))
}

impl<'a> Source<'a> {
    /// Fails if an input cannot be opened, or if none has a puzzle that can be read.
    pub fn open(inputs: &'a [Input], progress: &ProgressBar) -> Result<Self, Failure> {
        let mut source = Self {
            waiting: VecDeque::new(),
            current: None,
            held_back: VecDeque::new(),
            count: 0,
            refusals: Vec::new(),
            progress: progress.clone(),
            columns: Vec::new(),
            may_gain_columns: false,
        };
        for (place, input) in inputs.iter().enumerate() {
            let stays_open = place < MOST_KEPT_OPEN || input.size().is_none();
            let opened =
                open(input, &if stays_open { progress.clone() } else { ProgressBar::hidden() })?;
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
        Ok(source)
    }

    /// Whether there is more than one record. Ask before taking any.
    pub fn is_collection(&mut self) -> Result<bool, Failure> {
        let more = if self.held_back.len() > 1 { None } else { self.read()? };
        self.held_back.extend(more);
        Ok(self.held_back.len() > 1)
    }

    pub fn take(&mut self) -> Result<Option<(Origin, Entry)>, Failure> {
        self.held_back.pop_front().map_or_else(|| self.read(), |held| Ok(Some(held)))
    }

    /// The record with this number, or the only one.
    pub fn pick(&mut self, index: Option<usize>) -> Result<(Origin, Entry), Failure> {
        if index.is_none() && self.is_collection()? {
            return Err("the input holds more than one puzzle; pick one with --index".into());
        }
        let index = index.unwrap_or(1);
        while let Some((origin, entry)) = self.take()? {
            if origin.index == index {
                return match &entry.game {
                    Ok(_) => Ok((origin, entry)),
                    Err(error) => Err(format!("{}: {error}", origin.source).into()),
                };
            }
        }
        Err(format!("there is no puzzle {index}: they are numbered from 1 to {}", self.count)
            .into())
    }

    /// How the command ends once all is read and written.
    pub fn conclude(&self, verdict: Verdict) -> Outcome {
        if self.refusals.is_empty() { Ok(verdict) } else { Err(self.refusal()) }
    }

    fn refusal(&self) -> Failure {
        self.refusals.join("; ").into()
    }

    fn read(&mut self) -> Result<Option<(Origin, Entry)>, Failure> {
        loop {
            let Some(current) = &mut self.current else {
                let Some((input, opened)) = self.waiting.pop_front() else { return Ok(None) };
                let name: Arc<str> = input.name().into();
                match opened.map_or_else(|| open(input, &self.progress), Ok)? {
                    Ok(reader) => {
                        let refusal = Some(ReadError::no_puzzle());
                        self.current = Some(Current { name, reader, refusal, is_empty: true });
                        continue;
                    }
                    Err(error) => return Ok(Some(self.refuse(name, error))),
                }
            };
            let name = current.name.clone();
            match current.reader.next().transpose().map_err(|error| format!("{name}: {error}"))? {
                Some(entry) => {
                    if current.is_empty || entry.game.is_ok() {
                        current.refusal = entry.game.as_ref().err().cloned();
                    }
                    current.is_empty = false;
                    return Ok(Some(self.number(name, entry)));
                }
                None => match self.current.take() {
                    Some(Current { refusal: Some(error), is_empty: true, .. }) => {
                        return Ok(Some(self.refuse(name, error)));
                    }
                    Some(Current { refusal: Some(error), .. }) => {
                        self.refusals.push(format!("{name}: {error}"))
                    }
                    _ => {}
                },
            }
        }
    }

    /// An input that is refused whole still gets a record, so that it is not lost among others.
    fn refuse(&mut self, name: Arc<str>, error: ReadError) -> (Origin, Entry) {
        self.refusals.push(format!("{name}: {error}"));
        let entry =
            Entry { line: 1, sheet: None, game: Err(error), answer: None, fields: Vec::new() };
        self.number(name, entry)
    }

    fn number(&mut self, name: Arc<str>, entry: Entry) -> (Origin, Entry) {
        self.count += 1;
        (Origin::of(&entry, self.count, &name), entry)
    }
}
