//! Puzzles laid out for paper.

use std::collections::HashSet;

use super::run::Run;
use super::stream::{Source, in_batches};
use super::{Context, Error, Format, Input, Job, Limit, Output, Verdict};
use crate::collection::Origin;
use crate::layout::{
    AnyFont, Book, Design, Document, HeadingPart, Key, Length, Measure, Paper, PerPage,
};
use crate::notation::Entry;
use crate::render;
#[cfg(feature = "graphics")]
use crate::render::{Font, Fonts};
use crate::teach::WorksheetPuzzle;
use crate::trace::Fault;
use crate::work::{Work, WorkCounter};
use crate::{kernel, words};

const BATCH: usize = 64;
/// More puzzles than this are too heavy for a browser to print, or for a binding to hold.
const MOST_PUZZLES: usize = 10_000;

/// What to [`print()`], and how.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct PrintRequest {
    /// The puzzles, one input after another.
    pub inputs: Vec<Input>,
    /// By default the most that leaves room to write in, and no more than holds them all.
    pub per_page: Option<PerPage>,
    /// The size of the paper.
    pub paper: Paper,
    /// The blank edge of each page: by default 12 mm, and half an inch in a book.
    pub margin: Option<Length>,
    /// Added to the margin at the binding: by default nothing, and a quarter inch in a book.
    pub gutter: Option<Length>,
    /// Pencil the candidates in.
    pub candidates: bool,
    /// Name the rows and columns of each puzzle.
    pub labels: bool,
    /// Set all but pencil marks in at least 16 points.
    pub large_print: bool,
    /// What follows the puzzles. If none is named: the steps, and in a book the solutions.
    pub key: Vec<Key>,
    /// Leave all that out.
    pub no_key: bool,
    /// The title of the book, or of each page of a worksheet.
    pub title: Option<String>,
    /// What to say of each puzzle: by default its title, and on a worksheet its level and needs.
    pub heading: Option<Vec<HeadingPart>>,
    /// Make a book, and not a worksheet.
    pub book: Option<Book>,
    /// For the words of a PDF, in place of the built-in font wherever they have the letter.
    #[cfg(feature = "graphics")]
    pub fonts: Vec<Font>,
}

/// A worksheet or a book, as HTML.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Printout {
    /// One HTML page that loads nothing.
    pub html: String,
    /// The faulty puzzles, which are not on it, each with its number.
    pub left_out: Vec<(usize, Fault)>,
    /// Where it is not quite as it was asked for.
    pub warnings: Vec<String>,
}

/// The same as a PDF.
#[cfg(feature = "graphics")]
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct PdfPrintout {
    /// The file.
    pub pdf: Vec<u8>,
    /// The faulty puzzles, which are not in it, each with its number.
    pub left_out: Vec<(usize, Fault)>,
    /// Where it is not quite as it was asked for, such as letters that the fonts lack.
    pub warnings: Vec<String>,
}

/// Lays puzzles out for paper, with an answer key.
///
/// ```
/// use whydoku::commands::{self, Context, Paper, PrintRequest};
///
/// let puzzle = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// let mut request = PrintRequest::new(format!("{puzzle}\n{}\n", ".".repeat(81)));
/// request.paper = Paper::Letter;
///
/// let printout = commands::print(&request, &Context::default())?;
/// assert!(printout.html.contains("Puzzle 1"));
/// assert_eq!(printout.left_out[0].0, 2);
/// # Ok::<(), commands::Error>(())
/// ```
///
/// # Errors
///
/// If no puzzle is fit to print, the options leave no room, or a limit is passed.
pub fn print(request: &PrintRequest, context: &Context) -> Result<Printout, Error> {
    let (puzzles, left_out) = request.gather(context)?;
    let (html, Document { warnings, .. }) = request.to_html(&puzzles)?;
    Ok(Printout { html, left_out, warnings })
}

/// The same pages as a PDF, with its fonts embedded.
///
/// ```
/// use whydoku::commands::{self, Book, Context, PrintRequest};
///
/// let puzzle = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// let mut request = PrintRequest::new(puzzle);
/// request.book = Some(Book::default());
/// request.paper = "6x9in".parse()?;
/// assert!(commands::print_pdf(&request, &Context::default())?.pdf.starts_with(b"%PDF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As for [`print()`], or if one of the fonts is damaged.
#[cfg(feature = "graphics")]
pub fn print_pdf(request: &PrintRequest, context: &Context) -> Result<PdfPrintout, Error> {
    let (puzzles, left_out) = request.gather(context)?;
    let (pdf, Document { warnings, .. }) = request.to_pdf(&puzzles)?;
    Ok(PdfPrintout { pdf, left_out, warnings })
}

struct LeftOut {
    origin: Origin,
    line: usize,
    fault: Fault,
}

/// The puzzles that are fit to print, and the others' numbers and faults.
type Gathered = (Vec<WorksheetPuzzle>, Vec<(usize, Fault)>);

impl PrintRequest {
    /// A worksheet on A4, with the key and without candidates.
    pub fn new(input: impl Into<Input>) -> Self {
        Self {
            inputs: vec![input.into()],
            per_page: None,
            paper: Paper::default(),
            margin: None,
            gutter: None,
            candidates: false,
            labels: false,
            large_print: false,
            key: Vec::new(),
            no_key: false,
            title: None,
            heading: None,
            book: None,
            #[cfg(feature = "graphics")]
            fonts: Vec::new(),
        }
    }

    fn design(&self) -> Design<'_> {
        let keys = match &self.key[..] {
            _ if self.no_key => &[][..],
            [] if self.book.is_some() => &[Key::Solutions],
            [] => &[Key::Steps],
            asked => asked,
        };
        Design {
            title: self.title.as_deref(),
            book: self.book.as_ref(),
            paper: self.paper,
            margin: self.margin,
            gutter: self.gutter,
            per_page: self.per_page,
            heading: self.heading.as_deref(),
            keys: Key::parts(keys),
            has_candidates: self.candidates,
            has_labels: self.labels,
            is_large_print: self.large_print,
        }
    }

    fn gather(&self, context: &Context) -> Result<Gathered, Error> {
        let (run, mut left_out) = (Run::new(context), Vec::new());
        let mut source = Source::open(&self.inputs, &run)?;
        let puzzles = self.read(&mut source, &mut |left| {
            left_out.push((left.origin.index, left.fault.clone()))
        })?;
        Ok((puzzles, left_out))
    }

    fn read(
        &self,
        source: &mut Source,
        leave_out: &mut (dyn FnMut(&LeftOut) + Send),
    ) -> Result<Vec<WorksheetPuzzle>, Error> {
        let (run, design) = (source.run, self.design());
        design.check()?;

        let most = run.limits().printed.map_or(MOST_PUZZLES, |most| most.min(MOST_PUZZLES));
        let (mut puzzles, mut first_left_out) = (Vec::new(), None);
        in_batches(
            source,
            BATCH,
            |origin, entry, work| prepare(origin, entry, &design.keys, work),
            &mut |batch| {
                for prepared in batch {
                    match prepared {
                        Ok(puzzle) => puzzles.push(puzzle),
                        Err(left) => {
                            leave_out(&left);
                            first_left_out.get_or_insert(left);
                        }
                    }
                }
                if puzzles.len() > most { Err(Limit::Printed(most).into()) } else { Ok(()) }
            },
        )?;
        if let Some(LeftOut { origin, fault, .. }) = first_left_out.filter(|_| puzzles.is_empty()) {
            source.conclude(Verdict::Faulty)?;
            return Err(Error::NothingToPrint(origin.index, fault));
        }
        const PICTURES_A_PUZZLE: usize = 3;
        run.charge(Work::PICTURE * (PICTURES_A_PUZZLE * puzzles.len()))?;
        Ok(puzzles)
    }

    fn lay_out(
        &self,
        puzzles: &[WorksheetPuzzle],
        measure: &dyn Measure,
    ) -> Result<Document, Error> {
        let mut document = self.design().lay_out(puzzles, measure)?;
        document.warnings.extend(self.book.as_ref().and_then(|_| warning_of_repeats(puzzles)));
        Ok(document)
    }

    fn to_html(&self, puzzles: &[WorksheetPuzzle]) -> Result<(String, Document), Error> {
        let document = self.lay_out(puzzles, &AnyFont)?;
        Ok((render::printed_page(&document, puzzles), document))
    }

    #[cfg(feature = "graphics")]
    fn to_pdf(&self, puzzles: &[WorksheetPuzzle]) -> Result<(Vec<u8>, Document), Error> {
        let fonts = Fonts::new(&self.fonts);
        let mut document = self.lay_out(puzzles, &fonts)?;
        let pdf = render::pdf(&document, &fonts)?;
        document.warnings.extend(fonts.warnings());
        Ok((pdf, document))
    }
}

fn prepare(
    origin: Origin,
    entry: Entry,
    keys: &[Key],
    work: &WorkCounter,
) -> Result<WorksheetPuzzle, LeftOut> {
    let (title, line) = (entry.title(), entry.line);
    let prepared = entry.game.map_err(|error| Fault::unreadable(&error)).and_then(|game| {
        let mut printed = WorksheetPuzzle::new(origin.index, game.puzzle, work)?;
        if keys.contains(&Key::Hints) {
            printed.find_stalls(work)?;
        }
        if keys.contains(&Key::Steps) {
            printed.find_key_step(work)?;
            printed.key_step.iter_mut().for_each(|key| words::word_excerpt(&mut key.excerpt, work));
        }
        Ok(WorksheetPuzzle { title, fields: entry.fields, ..printed })
    });
    prepared.map_err(|fault| LeftOut { origin, line, fault })
}

/// If any puzzle is an earlier one in disguise.
fn warning_of_repeats(puzzles: &[WorksheetPuzzle]) -> Option<String> {
    let mut seen = HashSet::new();
    let mut repeats =
        puzzles.iter().filter(|it| !seen.insert(kernel::canonical(&it.puzzle, &it.solution)));
    let (first, others) = (repeats.next()?.index, repeats.count());
    let more = if others == 0 { String::new() } else { format!(", as do {others} more") };
    Some(format!(
        "Puzzle {first} of the input repeats an earlier one{more}. `grade --unique` leaves repeats out."
    ))
}

impl Job for PrintRequest {
    const FORMATS: &[Format] = &[
        Format::Html,
        #[cfg(feature = "graphics")]
        Format::Pdf,
    ];

    fn write(
        &self,
        format: Option<Format>,
        output: &mut dyn Output,
        context: &Context,
    ) -> Result<Verdict, Error> {
        let (run, mut verdict) = (Run::new(context), Verdict::Sound);
        let mut source = Source::open(&self.inputs, &run)?;
        let puzzles = self.read(&mut source, &mut |LeftOut { origin, line, fault }| {
            verdict = Verdict::Faulty;
            output.note(
                &origin.say(*line, format_args!("puzzle {} is left out: {fault}", origin.index)),
            );
        })?;
        let (file, document) = match format {
            #[cfg(feature = "graphics")]
            Some(Format::Pdf) => self.to_pdf(&puzzles)?,
            _ => self.to_html(&puzzles).map(|(html, document)| (html.into_bytes(), document))?,
        };
        output.write(&file)?;
        output.finish(format.unwrap_or(Format::Html))?;
        document.warnings.iter().for_each(|warning| output.note(warning));
        // A cover's spine is measured by this.
        if self.book.is_some() {
            output.note(&format!("The book has {} pages.", document.pages.len()));
        }
        source.conclude(verdict)
    }
}
