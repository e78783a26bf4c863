//! One answer, written to standard output or to a file.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;

use super::failure::{note, write_error};
use super::file::{Draft, Target, drafts, open_stream};
use super::input::Argument;
use super::progress::Bar;
use crate::commands::{Error, Format, Output, Scratch};
use crate::render::Style;

pub(super) struct Writer {
    name: String,
    writer: BufWriter<Box<dyn Write + Send>>,
    /// The file that is being written aside.
    draft: Option<File>,
    is_on_screen: bool,
    bar: Arc<Bar>,
    /// Said once the answer is written.
    pub warning: Option<String>,
}

/// Standard output on the screen that the bar is on.
struct Screen(Arc<Bar>);

impl Write for Screen {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        self.0.aside(|| io::stdout().write(text))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.aside(|| io::stdout().flush())
    }
}

impl Writer {
    fn new(name: String, writer: Box<dyn Write + Send>, bar: Arc<Bar>) -> Self {
        let writer = BufWriter::with_capacity(1 << 16, writer);
        Self { name, writer, draft: None, is_on_screen: false, bar, warning: None }
    }

    pub fn standard(bar: Arc<Bar>) -> Self {
        let is_on_screen = io::stdout().is_terminal();
        let stream: Box<dyn Write + Send> = match is_on_screen {
            true => Box::new(Screen(bar.clone())),
            false => Box::new(io::stdout()),
        };
        let mut writer = Self::new("standard output".into(), stream, bar);
        writer.is_on_screen = is_on_screen;
        writer
    }

    pub fn file(path: &Path, inputs: &[Argument], bar: Arc<Bar>) -> Result<Self, Error> {
        let name = path.display().to_string();
        let opened = match Target::of(path, inputs)? {
            Target::Stream(path) => {
                open_stream(&path).map(|stream| Self::new(name.clone(), stream, bar))
            }
            Target::File(target) => Draft::start(target, ".whydoku").and_then(|draft| {
                let mut writer = Self::new(name.clone(), Box::new(draft.try_clone()?), bar);
                writer.draft = Some(draft);
                Ok(writer)
            }),
        };
        opened.map_err(|cause| write_error(format_args!("cannot write {name}"), &cause))
    }

    fn commit(&mut self) -> io::Result<()> {
        self.writer.flush()?;
        let Some(draft) = &self.draft else { return Ok(()) };
        // A full disk may only show when the data reaches it.
        draft.sync_data()?;
        drafts().drain(..).try_for_each(Draft::put_in_place)
    }

    fn failure(&self, cause: &io::Error) -> Error {
        write_error(format_args!("cannot write {}", self.name), cause)
    }
}

impl Output for Writer {
    fn write(&mut self, text: &[u8]) -> Result<(), Error> {
        self.writer.write_all(text).map_err(|cause| self.failure(&cause))
    }

    fn note(&mut self, text: &str) {
        self.bar.aside(|| note(text));
    }

    fn flush(&mut self) -> Result<(), Error> {
        self.writer.flush().map_err(|cause| self.failure(&cause))
    }

    fn finish(&mut self, _: Format) -> Result<(), Error> {
        self.bar.clear();
        self.commit().map_err(|cause| self.failure(&cause))?;
        self.warning.iter().for_each(note);
        Ok(())
    }

    fn style(&self) -> Style {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        if self.is_on_screen && !is_set("NO_COLOR") && !is_dumb {
            Style::Coloured
        } else {
            Style::Plain
        }
    }

    fn is_on_screen(&self) -> bool {
        self.is_on_screen
    }

    fn scratch(&self) -> io::Result<Box<dyn Scratch>> {
        Ok(Box::new(tempfile::tempfile()?))
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.bar.clear();
        drafts().clear();
    }
}
