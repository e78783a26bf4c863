//! All the choices for a worksheet or a book, and the order of its parts.

use super::flow::{Flow, Frame, Sizes};
use super::key::KeyPages;
use super::page::Bookmark;
use super::paper::MM;
use super::puzzles::PuzzlePages;
use super::sections::{Numbered, Section, kinds_of};
use super::text::{Measure, in_one_line};
use super::{Book, Document, HeadingPart, Key, Length, Paper, PerPage, book};
use crate::board::Side;
use crate::draw::{Finish, Palette};
use crate::teach::WorksheetPuzzle;
use crate::words::paper::{Kinds, ON_TIMES};

/// Why puzzles cannot be laid out as was asked.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LayoutError {
    /// The paper is too small or too large.
    #[error("each side of the paper must be from 70 to 1200 mm")]
    Paper,
    /// The margins leave too little of the page.
    #[error("the margins leave too little room on this paper for print of this size")]
    Margins,
    /// So many puzzles to a page would have digits too small to read.
    #[error("at {0} to a page the digits would be too small; ask for fewer, or for larger paper")]
    Crowded(usize),
    /// No puzzle has the column that sections or headings are to come from.
    #[error("the input has no column {name:?}; {}", listed(known))]
    NoColumn {
        /// What was asked for.
        name: String,
        /// All that could be.
        known: Vec<String>,
    },
    /// The publisher's names are not as many as the sections.
    #[error(
        "the names do not match the sections, which are {}. Give a name for each, or pairs such as \
         {}=Gentle; or divide the book anew, as by --sections level or --sections {given}",
        sections.join(", "),
        sections[0]
    )]
    Names {
        /// How many names there are.
        given: usize,
        /// The sections, under their own names.
        sections: Vec<String>,
    },
    /// This section has no name among the publisher's.
    #[error("the section {0} has no name; give one, as in {0}=Gentle")]
    Unnamed(String),
}

fn listed(known: &[String]) -> String {
    format!("choose from {}", known.join(", "))
}

pub(crate) struct Design<'a> {
    pub title: Option<&'a str>,
    /// None for a worksheet.
    pub book: Option<&'a Book>,
    pub paper: Paper,
    pub margin: Option<Length>,
    pub gutter: Option<Length>,
    pub per_page: Option<PerPage>,
    pub heading: Option<&'a [HeadingPart]>,
    /// The parts at the back, in their order.
    pub keys: Vec<Key>,
    pub has_candidates: bool,
    pub has_labels: bool,
    pub is_large_print: bool,
}

impl Design<'_> {
    pub(super) fn title(&self) -> &str {
        self.title.filter(|title| !title.trim().is_empty()).unwrap_or("Sudoku")
    }

    pub(super) fn heading(&self) -> &[HeadingPart] {
        const OF_A_BOOK: &[HeadingPart] = &[HeadingPart::Title];
        const OF_A_WORKSHEET: &[HeadingPart] =
            &[HeadingPart::Title, HeadingPart::Level, HeadingPart::Needs];
        self.heading.unwrap_or(if self.book.is_some() { OF_A_BOOK } else { OF_A_WORKSHEET })
    }

    /// What a reader should know of the minutes, if any are shown.
    pub(super) fn on_times(&self, kinds: &Kinds) -> &'static str {
        let is_time = |part| matches!(part, &HeadingPart::Minutes | &HeadingPart::Needs);
        if kinds.has_classic() && self.heading().iter().any(is_time) { ON_TIMES } else { "" }
    }

    fn sizes(&self) -> Sizes {
        if self.is_large_print { Sizes::LARGE } else { Sizes::USUAL }
    }

    /// Fails if nothing could be laid out, whatever the puzzles.
    pub fn check(&self) -> Result<(), LayoutError> {
        self.frame().map(drop)
    }

    fn frame(&self) -> Result<Frame, LayoutError> {
        let ((width, height), is_bound) = (self.paper.size(), self.book.is_some());
        let (margin, gutter) = if is_bound { (36.0, 18.0) } else { (12.0 * MM, 0.0) };
        let margin = self.margin.map_or(margin, Length::points);
        let gutter = self.gutter.map_or(gutter, Length::points);
        let frame = Frame { width, height, margin, gutter, is_bound };
        // An answer's grid must fit with its axes, beneath a head and a heading and above a foot.
        let least = Finish::side_for_digits(self.sizes().least, Side::NINE);
        if !Paper::SIDES.contains(&width) || !Paper::SIDES.contains(&height) {
            Err(LayoutError::Paper)
        } else if frame.block(1).width < 1.15 * least || frame.block(1).height < 1.9 * least {
            Err(LayoutError::Margins)
        } else {
            Ok(frame)
        }
    }

    pub fn lay_out(
        &self,
        puzzles: &[WorksheetPuzzle],
        measure: &dyn Measure,
    ) -> Result<Document, LayoutError> {
        let frame = self.frame()?;
        let new_flow = || Flow::new(frame, self.sizes(), measure);
        self.heading().iter().try_for_each(|part| part.check(puzzles))?;
        let flow = match self.book {
            None => self.worksheet(new_flow(), &Section::whole(puzzles, |_, it| it.index))?,
            Some(book) => {
                let sections = book.sections.divide(puzzles, &book.names)?;
                // The front refers to the back, so a first setting finds where everything falls.
                let (draft, key_pages) = self.book(new_flow(), book, &sections, None)?;
                let known = Some((&draft.bookmarks[..], &key_pages));
                let (mut flow, _) = self.book(new_flow(), book, &sections, known)?;
                flow.warnings.extend(book.sections.warning(puzzles));
                flow
            }
        };
        Ok(Document {
            title: in_one_line(self.title()),
            author: self.book.and_then(|book| book.author.as_deref()).map(in_one_line),
            description: None,
            givens: None,
            width: frame.width,
            height: frame.height,
            palette: Palette::BlackAndWhite,
            pages: flow.pages,
            bookmarks: flow.bookmarks,
            warnings: flow.warnings,
        })
    }

    fn worksheet<'f>(&self, mut flow: Flow<'f>, all: &Section) -> Result<Flow<'f>, LayoutError> {
        let (puzzles, no_pages) = (Vec::from_iter(&all.puzzles), KeyPages::default());
        if !flow.run(self.title(), self.on_times(&kinds_of(&puzzles))) {
            flow.warn_of_cut("The title");
        }
        flow.bookmark("Puzzles", 1);
        PuzzlePages::new(self, &mut flow, &puzzles, &no_pages)?.set(&mut flow, &all.puzzles);
        self.set_keys(&mut flow, &puzzles);
        Ok(flow)
    }

    fn book<'f>(
        &self,
        mut flow: Flow<'f>,
        book: &Book,
        sections: &[Section],
        known: Option<(&[Bookmark], &KeyPages)>,
    ) -> Result<(Flow<'f>, KeyPages), LayoutError> {
        let no_pages = KeyPages::default();
        let (parts, key_pages) = known.unwrap_or((&[], &no_pages));
        let puzzles: Vec<&Numbered> = sections.iter().flat_map(|it| &it.puzzles).collect();
        book::title_page(&mut flow, self, book, puzzles.len());
        book::contents(&mut flow, self, sections, parts);
        book::rules(&mut flow, self, &puzzles);
        flow.run("", "");
        let pages = PuzzlePages::new(self, &mut flow, &puzzles, key_pages)?;
        for section in sections {
            book::open_section(&mut flow, self, section);
            pages.set(&mut flow, &section.puzzles);
        }
        let key_pages = self.set_keys(&mut flow, &puzzles);
        flow.finish_leaf();
        Ok((flow, key_pages))
    }
}
