//! How a job writes its answer, the same for the command line as for [`call`](super::call).

use std::io::{self, Cursor, Read, Seek, Write};

use super::{Context, Error};
use crate::render::{self, Look, Style};
use crate::trace::Report;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Csv,
    Json,
    Jsonl,
    Html,
    Markdown,
    /// What the board in a browser needs to draw a report.
    Board,
    #[cfg(feature = "graphics")]
    Pdf,
    #[cfg(feature = "graphics")]
    Png,
    #[cfg(feature = "graphics")]
    Svg,
}

impl Format {
    pub const OF_REPORTS: &[Self] =
        &[Self::Text, Self::Json, Self::Jsonl, Self::Html, Self::Markdown, Self::Board];
    pub const OF_RECORDS: &[Self] = &[Self::Text, Self::Csv, Self::Json, Self::Jsonl, Self::Html];

    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Jsonl => "jsonl",
            Self::Html => "html",
            Self::Markdown => "markdown",
            Self::Board => "board",
            #[cfg(feature = "graphics")]
            Self::Pdf => "pdf",
            #[cfg(feature = "graphics")]
            Self::Png => "png",
            #[cfg(feature = "graphics")]
            Self::Svg => "svg",
        }
    }

    /// None for a format that is not text.
    pub fn text_type(self) -> Option<&'static str> {
        Some(match self {
            Self::Text => "text/plain; charset=utf-8",
            Self::Csv => "text/csv; charset=utf-8",
            Self::Markdown => "text/markdown; charset=utf-8",
            Self::Json | Self::Board => "application/json",
            Self::Jsonl => "application/jsonl",
            Self::Html => "text/html; charset=utf-8",
            #[cfg(feature = "graphics")]
            Self::Svg => "image/svg+xml",
            #[cfg(feature = "graphics")]
            Self::Pdf | Self::Png => return None,
        })
    }

    /// The usual extension of a file in this format.
    #[cfg(feature = "cli")]
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Markdown => "md",
            _ => self.name(),
        }
    }

    pub fn among(formats: &[Self], name: &str) -> Option<Self> {
        formats.iter().copied().find(|format| format.name().eq_ignore_ascii_case(name))
    }

    /// Whether it can hold several reports, one after another.
    pub(super) fn holds_many(self) -> bool {
        !matches!(self, Self::Html | Self::Board)
    }

    pub(super) fn render(self, report: &Report, look: Look) -> String {
        match self {
            Self::Json => render::json_by_line(report) + "\n",
            Self::Jsonl => report.to_json() + "\n",
            Self::Html => render::report_page(report, look),
            Self::Markdown => report.to_markdown(look.detail),
            Self::Board => render::board_json(report),
            _ => render::report_text(report, look),
        }
    }
}

/// What a job that was done thinks of its input.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Sound,
    Faulty,
}

impl Verdict {
    pub fn sound_if(is_sound: bool) -> Self {
        if is_sound { Self::Sound } else { Self::Faulty }
    }
}

/// A request that can be answered in writing.
pub(crate) trait Job {
    const FORMATS: &[Format];

    /// With no format it takes the one that suits a person.
    fn write(
        &self,
        format: Option<Format>,
        output: &mut dyn Output,
        context: &Context,
    ) -> Result<Verdict, Error>;
}

/// Room for what cannot be written yet.
pub(crate) trait Scratch: Read + Write + Seek + Send {}

impl<T: Read + Write + Seek + Send> Scratch for T {}

pub(crate) trait Output: Send {
    fn write(&mut self, text: &[u8]) -> Result<(), Error>;

    /// Says something beside the answer.
    fn note(&mut self, text: &str);

    /// Lets whoever reads along see what there is so far.
    fn flush(&mut self) -> Result<(), Error> {
        Ok(())
    }

    /// The answer is whole, and is in this format.
    fn finish(&mut self, format: Format) -> Result<(), Error>;

    fn style(&self) -> Style {
        Style::Plain
    }

    /// Whether the answer and the notes are read together, so that one need not repeat the other.
    fn is_on_screen(&self) -> bool {
        false
    }

    fn scratch(&self) -> io::Result<Box<dyn Scratch>> {
        Ok(Box::new(Cursor::new(Vec::new())))
    }

    fn write_line(&mut self, text: &[u8]) -> Result<(), Error> {
        self.write(text)?;
        self.write(b"\n")
    }

    fn write_whole(&mut self, text: &str, format: Format) -> Result<(), Error> {
        self.write(text.as_bytes())?;
        self.finish(format)
    }
}
