//! A lesson, or the list of them.

use std::fmt;

use super::run::Run;
use super::{Context, Error, Format, Job, Output, Verdict};
use crate::render::{self, Navigation, Style};
use crate::teach::{Lesson, Practice};
use crate::words;

/// What to [`learn`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct LearnRequest {
    /// With none, the list of the lessons.
    pub lesson: Option<Lesson>,
}

/// A lesson with its examples and exercises, or the list of the lessons.
pub struct Teaching(Option<(Lesson, Practice)>);

/// Prepares a lesson.
///
/// ```
/// use whydoku::commands::{self, Context, LearnRequest};
///
/// let request = LearnRequest::new(Some("x wing".parse()?));
/// let lesson = commands::learn(&request, &Context::default())?;
/// assert!(lesson.to_text().starts_with("X-Wing"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the technique has no lesson, or a limit is passed.
pub fn learn(request: &LearnRequest, context: &Context) -> Result<Teaching, Error> {
    Teaching::of(request.lesson, &Run::new(context))
}

impl LearnRequest {
    /// This lesson, or with none the list.
    pub fn new(lesson: Option<Lesson>) -> Self {
        Self { lesson }
    }
}

impl Teaching {
    pub(super) fn of(lesson: Option<Lesson>, run: &Run) -> Result<Self, Error> {
        run.go_on()?;
        let Some(lesson) = lesson else { return Ok(Self(None)) };
        if Lesson::all().all(|taught| taught != lesson) {
            return Err(Error::NotTaught(lesson));
        }
        Ok(run.on_puzzle(1, |work| {
            let mut practice = Practice::of(lesson.topic, work);
            practice.excerpts().for_each(|excerpt| words::word_excerpt(excerpt, work));
            Self(Some((lesson, practice)))
        })?)
    }

    /// As plain text.
    pub fn to_text(&self) -> String {
        self.render(Format::Text, Style::Plain, Navigation::None)
    }

    /// As one HTML page that loads nothing, with exercises that check an answer.
    pub fn to_html(&self) -> String {
        self.to_html_within(Navigation::None)
    }

    /// The same among the rest of the course, where the list is `index.html` and each lesson's page
    /// is its id and `.html`.
    pub fn to_linked_html(&self) -> String {
        self.to_html_within(Navigation::Course)
    }

    pub(crate) fn to_html_within(&self, navigation: Navigation) -> String {
        self.render(Format::Html, Style::Plain, navigation)
    }

    pub(super) fn render(&self, format: Format, style: Style, navigation: Navigation) -> String {
        match (&self.0, format) {
            (Some((lesson, practice)), Format::Html) => {
                render::lesson_page(*lesson, practice, navigation)
            }
            (Some((lesson, practice)), _) => render::lesson_text(*lesson, practice, style),
            (None, Format::Html) => render::contents_page(navigation),
            (None, _) => render::contents_text(style),
        }
    }
}

impl fmt::Debug for Teaching {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Teaching").field(&self.0.as_ref().map(|(lesson, _)| lesson.id())).finish()
    }
}

impl Job for LearnRequest {
    const FORMATS: &[Format] = &[Format::Text, Format::Html];

    fn write(
        &self,
        format: Option<Format>,
        output: &mut dyn Output,
        context: &Context,
    ) -> Result<Verdict, Error> {
        let format = format.unwrap_or(Format::Text);
        let text = learn(self, context)?.render(format, output.style(), Navigation::None);
        output.write_whole(&text, format)?;
        Ok(Verdict::Sound)
    }
}
