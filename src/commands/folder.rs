//! The jobs that can fill a folder with pages: a collection's walkthroughs, and the course.

use super::explain::{ExplainJob, Form};
use super::run::Run;
use super::stream::Listed;
use super::threads::Threads;
use super::{Context, Error, ExplainRequest, Format, Input, Job, LearnRequest, Teaching, Verdict};
use crate::render::{self, Navigation, Style, Table};
use crate::teach::Lesson;

const INDEX_PAGE: &str = "index.html";
const PUZZLE_PAGE: &str = "puzzle-";

/// A folder that changes all at once, when it is finished.
pub(crate) trait Folder: Send {
    /// Fails if a page of this name would destroy something.
    fn check(&mut self, name: &str) -> Result<(), Error>;

    /// The page that was added last is the last to appear.
    fn add(&mut self, name: &str, text: &str) -> Result<(), Error>;

    /// The text of a page of ours that is there already.
    fn old_page(&self, name: &str) -> Option<String>;

    /// Puts the pages in place, and takes away each other page of ours whose name `is_stale`.
    fn finish(&mut self, is_stale: &dyn Fn(&str) -> bool) -> Result<(), Error>;

    fn note(&mut self, text: &str);
}

pub(crate) trait FolderJob: Job {
    fn fill(
        &self,
        format: Format,
        folder: &mut dyn Folder,
        context: &Context,
    ) -> Result<Verdict, Error>;
}

fn extension(format: Format) -> &'static str {
    if format == Format::Text { "txt" } else { format.name() }
}

fn page_name(index: usize, format: Format) -> String {
    format!("{PUZZLE_PAGE}{index}.{}", extension(format))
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
        format: Format,
        folder: &mut dyn Folder,
        context: &Context,
    ) -> Result<Verdict, Error> {
        let run = Run::new(context);
        let job = ExplainJob::new(self, &run)?;
        let mut source = job.open()?;
        if self.index.is_some() {
            let (report, picked) = job.one(&mut source)?;
            let name = page_name(picked.origin.index, format);
            folder.add(&name, &format.render(&report, Style::Plain, None))?;
            let givens = picked.game.puzzle.givens();
            let index = folder.old_page(INDEX_PAGE);
            let misleads =
                index.is_some_and(|index| render::lists_another_puzzle(&index, &name, givens));
            folder.finish(&|old| misleads && old == INDEX_PAGE)?;
            if let Some(message) = &report.message {
                folder.note(&picked.origin.say(picked.line, message));
            }
            return Ok(Verdict::sound_if(report.message.is_none()));
        }

        folder.check(INDEX_PAGE)?;
        Listed::check_source(&mut source)?;
        let (mut table, mut listed) = (Table::default(), Listed::default());
        let form = Form { format, style: Style::Plain, index_page: Some(INDEX_PAGE) };
        let closing = job.each(&mut source, form, &mut |text, record| {
            folder.add(&page_name(record.index(), format), &text)?;
            record.fields.iter().for_each(|(column, _)| table.carry(column));
            listed.push(record, &table)
        })?;
        let inputs = std::slice::from_ref(&self.input);
        let title = self.title.as_deref().unwrap_or(Input::title_of(inputs));
        let index = listed.into_html(
            title,
            table,
            Some(Box::new(move |index| page_name(index, format))),
            &run,
        )?;
        folder.add(INDEX_PAGE, &index)?;
        folder.finish(&is_puzzle_page)?;
        source.conclude(closing.say(false, &mut |text| folder.note(text)))
    }
}

impl FolderJob for LearnRequest {
    fn fill(
        &self,
        format: Format,
        folder: &mut dyn Folder,
        context: &Context,
    ) -> Result<Verdict, Error> {
        let run = Run::new(context);
        // No lesson stands for the list of them.
        let (pages, navigation): (Vec<_>, _) = match self.lesson {
            Some(lesson) => (vec![Some(lesson)], Navigation::None),
            None => (Lesson::all().map(Some).chain([None]).collect(), Navigation::Course),
        };
        let name = |page: Option<Lesson>| {
            format!("{}.{}", page.map_or("index", |lesson| lesson.id()), extension(format))
        };
        pages.iter().try_for_each(|&page| folder.check(&name(page)))?;
        let render = |page| {
            Ok::<_, Error>(Teaching::of(page, &run)?.render(format, Style::Plain, navigation))
        };
        let texts = Threads::for_items(pages.len(), context)?.map(pages.clone(), &render);
        for (page, text) in pages.into_iter().zip(texts) {
            folder.add(&name(page), &text?)?;
        }
        folder.finish(&|_| false)?;
        Ok(Verdict::Sound)
    }
}
