//! The jobs that can fill a folder with pages: a collection with its walkthroughs, and the course.

use super::explain::{ExplainJob, Form, title_in, too_costly, walkthrough};
use super::run::Run;
use super::stream::{Listed, Source};
use super::threads::Threads;
use super::{
    Context, Error, ExplainRequest, Format, GradeRequest, Input, Job, LearnRequest, Teaching,
    Verdict,
};
use crate::collection::Record;
use crate::render::{self, Heading, Look, Navigation, Style};
use crate::solve::ExplainOptions;
use crate::teach::{Lesson, Track};
use crate::trace::Report;
use crate::work::WorkCounter;

const INDEX_PAGE: &str = "index.html";
const PUZZLE_PAGE: &str = "puzzle-";
const ONE_INDEX: &str = "The course and a collection both start at index.html, so this one has replaced the \
                         other's. Give each a folder of its own.";

/// A folder that changes all at once, when it is finished.
pub(crate) trait Folder: Send {
    /// Fails if pages of these names would destroy something.
    fn check(&mut self, names: &[String]) -> Result<(), Error>;

    /// The page that was added last is the last to appear.
    fn add(&mut self, name: &str, content: &[u8]) -> Result<(), Error>;

    /// The files that are there already.
    fn names(&self) -> Vec<String>;

    /// The text of a page of ours that is there already.
    fn old_page(&self, name: &str) -> Option<String>;

    /// Puts the pages in place, and takes away each other page of ours whose name `is_stale`.
    fn finish(&mut self, is_stale: &dyn Fn(&str) -> bool) -> Result<(), Error>;

    fn note(&mut self, text: &str);
}

pub(crate) trait FolderJob: Job {
    fn fill(
        &self,
        format: Option<Format>,
        folder: &mut dyn Folder,
        context: &Context,
    ) -> Result<Verdict, Error>;
}

fn page_name(index: usize, format: Format) -> String {
    format!("{PUZZLE_PAGE}{index}.{}", format.extension())
}

fn is_puzzle_page(name: &str) -> bool {
    let index =
        name.strip_prefix(PUZZLE_PAGE).and_then(|rest| rest.split_once('.')?.0.parse().ok());
    index.is_some_and(|index| {
        Format::OF_REPORTS.iter().any(|&format| page_name(index, format) == name)
    })
}

impl FolderJob for ExplainRequest {
    fn fill(
        &self,
        format: Option<Format>,
        folder: &mut dyn Folder,
        context: &Context,
    ) -> Result<Verdict, Error> {
        let format = format.unwrap_or(Format::Html);
        let run = Run::new(context);
        let job = ExplainJob::new(self, &run)?;
        let mut source = job.open()?;
        if self.index.is_some() {
            return write_one_page(
                &job,
                &mut source,
                Form { format, look: self.detail().into() },
                folder,
            );
        }

        Listed::check_source(&mut source)?;
        check_pages(folder, 1..=source.count_so_far(), format)?;
        let mut listed = Listed::default();
        let form =
            Form { format, look: Look { index_page: Some(INDEX_PAGE), ..self.detail().into() } };
        let closing = job.each(&mut source, form, &mut |text, record| {
            folder.add(&page_name(record.index(), format), text.as_bytes())?;
            listed.push(record)
        })?;
        let inputs = std::slice::from_ref(&self.input);
        let heading = Heading::new(self.title.as_deref().unwrap_or(Input::title_of(inputs)));
        finish_with_index(folder, listed, &heading, format, &run)?;
        source.conclude(closing.say(false, &mut |text| folder.note(text)))
    }
}

impl FolderJob for GradeRequest {
    fn fill(
        &self,
        format: Option<Format>,
        folder: &mut dyn Folder,
        context: &Context,
    ) -> Result<Verdict, Error> {
        let format = format.unwrap_or(Format::Html);
        const PAGES_AT_A_TIME: usize = 64;
        if format != Format::Html {
            let advice =
                format!("a folder takes the HTML report; for {}, name a file", format.name());
            return Err(Error::BadRequest(advice));
        }
        let run = Run::new(context);
        let (extras, options) = (self.extras(true, &run)?, self.walkthrough(&run)?);
        let (mut source, mut listed) = (self.open(true, &run)?, Listed::default());
        let closing = self.each(&mut source, &extras, &mut |records| {
            for record in records {
                listed.push(record)?;
            }
            Ok(())
        })?;

        check_pages(folder, listed.records().iter().map(Record::index), format)?;
        let form = Form { format, look: Look { index_page: Some(INDEX_PAGE), ..Look::default() } };
        let page = |record: &Record| {
            run.on_puzzle(record.index(), |work| {
                let title = Some(title_in(self.title.as_deref(), record.title(), record.index()));
                form.render(&Report { title, ..report_of(record, &options, work) }, work)
            })
        };
        let threads = Threads::for_items(listed.records().len(), context)?;
        // A backtracking trace can take a hundred megabytes, so few of those are held at a time.
        let size = if options.techniques.is_backtracking() { 1 } else { PAGES_AT_A_TIME };
        for records in listed.records().chunks(size) {
            for (record, text) in records.iter().zip(threads.map(records.iter().collect(), &page)) {
                folder.add(&page_name(record.index(), format), text?.as_bytes())?;
            }
        }
        finish_with_index(folder, listed, &self.heading(&closing), format, &run)?;
        source.conclude(closing.say(false, &mut |text| folder.note(text)))
    }
}

/// The walkthrough of a graded puzzle, to be shown with its ratings; or what is wrong with it.
fn report_of(record: &Record, options: &ExplainOptions, work: &WorkCounter) -> Report {
    match (&record.puzzle, record.grade()) {
        (puzzle, Err(fault)) => Report::of_fault(puzzle.as_ref(), fault.clone()),
        (Some(puzzle), Ok(_)) => match walkthrough(&puzzle.clone().into(), options, work) {
            Ok(report) => Report { ratings: record.ratings.or(report.ratings), ..report },
            Err(error) => too_costly(puzzle, error),
        },
        (None, Ok(_)) => unreachable!("only a puzzle has a grade"),
    }
}

fn check_pages(
    folder: &mut dyn Folder,
    indices: impl Iterator<Item = usize>,
    format: Format,
) -> Result<(), Error> {
    let pages = indices.map(|index| page_name(index, format));
    folder.check(&[INDEX_PAGE.to_owned()].into_iter().chain(pages).collect::<Vec<_>>())
}

fn finish_with_index(
    folder: &mut dyn Folder,
    listed: Listed,
    heading: &Heading,
    format: Format,
    run: &Run,
) -> Result<(), Error> {
    let ousts_course = folder.old_page(INDEX_PAGE).is_some_and(|old| render::lists_lessons(&old));
    let link = Box::new(move |index| page_name(index, format));
    folder.add(INDEX_PAGE, listed.into_html(heading, Some(link), run)?.as_bytes())?;
    folder.finish(&is_puzzle_page)?;
    if ousts_course {
        folder.note(ONE_INDEX);
    }
    Ok(())
}

/// The page joins the index that is there if that has its puzzle, and ends it if that has another.
fn write_one_page(
    job: &ExplainJob,
    source: &mut Source,
    Form { format, look }: Form,
    folder: &mut dyn Folder,
) -> Result<Verdict, Error> {
    let (report, picked) = job.one(source)?;
    let (name, givens) = (page_name(picked.origin.index, format), picked.game.puzzle.givens());
    let fits =
        folder.old_page(INDEX_PAGE).and_then(|index| render::lists_as(&index, &name, givens));
    let index_page = Some(INDEX_PAGE).filter(|_| fits == Some(true));
    folder.add(&name, format.render(&report, Look { index_page, ..look }).as_bytes())?;
    folder.finish(&|old| fits == Some(false) && old == INDEX_PAGE)?;
    if fits == Some(false) {
        folder.note(&format!(
            "It listed another puzzle as {name}. For a new index, run this again without --index."
        ));
    }
    if let Some(message) = &report.message {
        folder.note(&picked.origin.say(picked.line, message));
    }
    Ok(Verdict::sound_if(report.message.is_none()))
}

impl FolderJob for LearnRequest {
    fn fill(
        &self,
        format: Option<Format>,
        folder: &mut dyn Folder,
        context: &Context,
    ) -> Result<Verdict, Error> {
        let format = format.unwrap_or(Format::Html);
        let run = Run::new(context);
        let old_index = folder.old_page(INDEX_PAGE).unwrap_or_default();
        // No lesson stands for the list of them.
        let track = self.checked()?.map(Lesson::track);
        let (pages, navigation): (Vec<_>, _) = match track {
            Some(_) if render::lists_lessons(&old_index) => (vec![self.lesson], Navigation::Course),
            None | Some(Track::Children) => {
                (Lesson::of_track(track).map(Some).chain([None]).collect(), Navigation::Course)
            }
            Some(_) => (vec![self.lesson], Navigation::None),
        };
        let name = |page: Option<Lesson>| {
            format!("{}.{}", page.map_or("index", |lesson| lesson.id()), format.extension())
        };
        let names: Vec<_> = pages.iter().copied().map(name).collect();
        folder.check(&names)?;
        let render = |lesson: Option<Lesson>| {
            if lesson.is_none() {
                return Ok(super::learn::contents(track, format, Style::Plain, navigation));
            }
            let teaching = Teaching::of(&LearnRequest { lesson, ..self.clone() }, &run)?;
            Ok::<_, Error>(teaching.render(format, Style::Plain, navigation))
        };
        let texts = Threads::for_items(pages.len(), context)?.map(pages, &render);
        for (name, text) in names.iter().zip(texts) {
            folder.add(name, text?.as_bytes())?;
        }
        folder.finish(&|_| false)?;
        if render::lists_puzzles(&old_index) && names.iter().any(|name| name == INDEX_PAGE) {
            folder.note(ONE_INDEX);
        }
        Ok(Verdict::Sound)
    }
}
