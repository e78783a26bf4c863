//! A lesson, or the list of them.

use std::fmt;

use super::run::Run;
use super::{Context, Error, Format, Job, Output, Verdict};
use crate::board::Puzzle;
use crate::render::{self, Navigation, Style};
use crate::teach::{self, Lesson, Practice, Race, Topic, Track};
use crate::work::WorkCounter;
use crate::{kernel, words};

/// What to [`learn`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct LearnRequest {
    /// With none, the list of the lessons.
    pub lesson: Option<Lesson>,
    /// Gives new exercises in place of the lesson's own.
    pub seed: Option<u64>,
    /// For the lesson `race`: the puzzle to solve, in place of its own.
    pub puzzle: Option<Puzzle>,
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
/// If the technique has no lesson, the puzzle cannot be raced, or a limit is passed.
pub fn learn(request: &LearnRequest, context: &Context) -> Result<Teaching, Error> {
    Teaching::of(request, &Run::new(context))
}

impl LearnRequest {
    /// This lesson, or with none the list.
    pub fn new(lesson: Option<Lesson>) -> Self {
        Self { lesson, seed: None, puzzle: None }
    }

    /// The lesson, if one is asked for and the options suit it.
    pub(super) fn checked(&self) -> Result<Option<Lesson>, Error> {
        if self.puzzle.is_some() && self.lesson.is_none_or(|lesson| lesson.topic != Topic::Race) {
            return Err(Error::BadRequest("only the lesson \"race\" takes a puzzle".to_owned()));
        }
        match self.lesson {
            Some(lesson) if Lesson::all().all(|it| it != lesson) => Err(Error::NotTaught(lesson)),
            lesson => Ok(lesson),
        }
    }

    fn practice(&self, lesson: Lesson, work: &WorkCounter) -> Result<Practice, Error> {
        let Some(puzzle) = &self.puzzle else {
            let mut practice = Practice::of(lesson, self.seed, work)?;
            practice.excerpts().for_each(|answer| words::word_answer(lesson, answer, work));
            return Ok(practice);
        };
        let unfit = |cause| Error::BadRequest(format!("that puzzle cannot be raced: {cause}"));
        kernel::solve(puzzle, work).map_err(|fault| unfit(fault.message))?;
        let race = Race::of(puzzle.clone(), work).map_err(|error| {
            unfit(format!("{error}; choose one that backtracking solves sooner"))
        })?;
        Ok(Practice { races: vec![race], ..Practice::default() })
    }

    /// One exercise, as a lesson's page asks for it.
    fn exercise(&self, run: &Run) -> Result<String, Error> {
        let none = || Error::BadRequest("name a lesson that has exercises".to_owned());
        let lesson = self.checked()?.ok_or_else(none)?;
        let made = run.on_puzzle(1, |work| {
            let mut task = teach::exercises(lesson, self.seed, work).next()?;
            task.answers_mut().iter_mut().for_each(|it| words::word_answer(lesson, it, work));
            Some(render::new_exercise_json(lesson, &task).to_string())
        });
        made?.ok_or_else(none)
    }
}

impl Teaching {
    pub(super) fn of(request: &LearnRequest, run: &Run) -> Result<Self, Error> {
        run.go_on()?;
        let Some(lesson) = request.checked()? else { return Ok(Self(None)) };
        let practice = run.on_puzzle(1, |work| request.practice(lesson, work))??;
        Ok(Self(Some((lesson, practice))))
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
            (None, _) => contents(None, format, style, navigation),
        }
    }
}

/// The list of one track's lessons, or with none of them all.
pub(super) fn contents(
    track: Option<Track>,
    format: Format,
    style: Style,
    navigation: Navigation,
) -> String {
    match format {
        Format::Html => render::contents_page(navigation, track),
        _ => render::contents_text(style, track),
    }
}

impl fmt::Debug for Teaching {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Teaching").field(&self.0.as_ref().map(|(lesson, _)| lesson.id())).finish()
    }
}

impl Job for LearnRequest {
    const FORMATS: &[Format] = &[Format::Text, Format::Html, Format::Board];

    fn write(
        &self,
        format: Option<Format>,
        output: &mut dyn Output,
        context: &Context,
    ) -> Result<Verdict, Error> {
        let format = format.unwrap_or(Format::Text);
        let text = match format {
            Format::Board => self.exercise(&Run::new(context))?,
            _ => learn(self, context)?.render(format, output.style(), Navigation::None),
        };
        output.write_whole(&text, format)?;
        Ok(Verdict::Sound)
    }
}
