//! What makes a book of the puzzles: its title page, contents and rules, and each section's opening.

use super::example::Example;
use super::flow::{Flow, Names};
use super::page::{Bookmark, Item};
use super::sections::{Numbered, Section, kinds_of};
use super::text::{Align, LEADING, Role, Text};
use super::{Design, Sections};
use crate::board::Side;
use crate::draw::{Board, Colour, Finish, Outline, Pen, Weight};

const HOW_TO_PLAY: &str = "How to play";

/// What a book has that a worksheet lacks.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Book {
    /// What its sections go by.
    pub sections: Sections,
    /// The publisher's names for them: one for each in turn, or else pairs such as `subsets=Tough`,
    /// which also set their order. Sections with the same name are joined.
    pub names: Vec<String>,
    /// For the title page; by default the number of puzzles.
    pub subtitle: Option<String>,
    /// For the title page.
    pub author: Option<String>,
    /// For the back of the title page, a paragraph to each line.
    pub copyright: Option<String>,
}

impl Book {
    /// To give any of a book's options is to ask for one.
    pub(crate) fn if_wanted(self, is_asked_for: bool, sections: Option<Sections>) -> Option<Self> {
        let is_wanted = is_asked_for || sections.is_some() || self != Self::default();
        is_wanted.then(|| Self { sections: sections.unwrap_or_default(), ..self })
    }
}

/// Centred, in the largest type up to this size that keeps it within a share of the page.
fn display(flow: &mut Flow, what: &str, text: Text, share: f64) {
    let height = flow.frame.block(1).height * share;
    let block =
        text.aligned(Align::Centre).fitted(flow.room.width, height, flow.sizes.body, flow.measure);
    if block.is_cut {
        flow.warn_of_cut(what);
    }
    let (place, height) = (flow.place(0.0, 0.0), block.height());
    flow.put_text(place, block);
    flow.skip(height + flow.frame.block(1).height * 0.02);
}

fn put_line(flow: &mut Flow, (x, y): (f64, f64), length: f64, pen: Pen) {
    let outline = Outline { class: String::new(), path: format!("M0 0h{}", length as u32), pen };
    flow.put(flow.place(x, y), Item::Shape { outline, scale: 1.0 });
}

fn short_rule(flow: &mut Flow) {
    let width = flow.room.width;
    put_line(flow, (width * 0.4, 0.0), width * 0.2, Pen::line(Colour::Ink, 1.0));
    flow.skip(flow.frame.block(1).height * 0.025);
}

/// The size of a display line of this rank, on this paper.
fn display_size(flow: &Flow, share_of_width: f64) -> f64 {
    let block = flow.frame.block(1);
    (block.width.min(block.height) * share_of_width).max(flow.sizes.heading)
}

pub(super) fn title_page(flow: &mut Flow, design: &Design, book: &Book, count: usize) {
    flow.bare_page();
    flow.skip(flow.room.height * 0.22);
    let title = Text::new(display_size(flow, 0.1)).bold(design.title()).serving_as(Role::Title);
    display(flow, "The title", title, 0.35);
    short_rule(flow);
    let counted = format!("{count} puzzle{}", if count == 1 { "" } else { "s" });
    let subtitle =
        Text::new(display_size(flow, 0.045)).plain(book.subtitle.as_ref().unwrap_or(&counted));
    display(flow, "The subtitle", subtitle, 0.15);
    flow.skip(flow.room.height - flow.frame.block(1).height * 0.2);
    let author =
        Text::new(display_size(flow, 0.045)).plain(book.author.as_deref().unwrap_or_default());
    display(flow, "The author", author, 0.15);
    flow.bare_page();
    copyright(flow, book.copyright.as_deref().unwrap_or_default());
}

/// At the foot of its page.
fn copyright(flow: &mut Flow, notice: &str) {
    let paragraph =
        |line| Text::new(flow.sizes.note).plain(line).wrapped(flow.room.width, flow.measure);
    let (paragraphs, gap): (Vec<_>, _) =
        (notice.lines().map(paragraph).collect(), flow.sizes.note / 2.0);
    let height: f64 = paragraphs.iter().map(|block| block.height() + gap).sum();
    flow.skip((flow.room.height - height).max(0.0));
    for block in paragraphs {
        if block.height() > flow.room.height {
            return flow.warn_of_cut("The copyright notice");
        }
        let (place, height) = (flow.place(0.0, 0.0), block.height());
        flow.put_text(place, block);
        flow.skip(height + gap);
    }
}

/// `parts` are the bookmarks of an earlier setting, from the contents' own on.
pub(super) fn contents(flow: &mut Flow, design: &Design, sections: &[Section], parts: &[Bookmark]) {
    flow.run("Contents", design.title());
    flow.new_page();
    flow.bookmark("Contents", flow.page());
    let size = flow.sizes.heading;
    let plain = |name| (name, String::new());
    let entries = [plain(HOW_TO_PLAY)].into_iter();
    let entries = entries.chain(sections.iter().map(|it| (it.name(), it.range())));
    let entries = entries.chain(design.keys.iter().map(|key| plain(key.title())));
    for (index, (name, range)) in entries.enumerate() {
        let (number_width, dots) = (3.0 * size, Pen::line(Colour::Ink, 0.7).dashed(0.7, 3.0));
        let width = flow.room.width - number_width;
        let name = Text::new(size).bold(name).wrapped(width, flow.measure).cut(4, flow.measure);
        let range = Text::new(flow.sizes.body).plain(&range).wrapped(width, flow.measure);
        flow.skip(size);
        flow.keep_together(name.height() + range.height());
        let last_line = name.lines.last().into_iter().flatten();
        let end =
            last_line.map(|(text, _)| flow.measure.width(text, Weight::Bold)).sum::<f64>() * size;
        let page = parts.get(index + 1).map(|part| part.page.to_string()).unwrap_or_default();
        let page =
            Text::new(size).plain(&page).aligned(Align::Right).wrapped(number_width, flow.measure);
        let top = name.height() - size * LEADING;
        put_line(flow, (end + size / 4.0, top + size), width + size / 2.0 - end, dots);
        flow.put_text(flow.place(width, top), page);
        flow.write(0.0, name);
        flow.write(0.0, range);
    }
}

pub(super) fn rules(flow: &mut Flow, design: &Design, puzzles: &[&Numbered]) {
    flow.run(HOW_TO_PLAY, design.title());
    flow.new_page();
    flow.bookmark(HOW_TO_PLAY, flow.page());
    let size = flow.sizes.body.max(10.5);
    flow.skip(size / 2.0);
    let kinds = kinds_of(puzzles);
    for paragraph in kinds.how_to_play().iter().map(String::as_str).chain([design.on_times(&kinds)])
    {
        flow.paragraph(&Text::new(size).plain(paragraph));
    }
    let first = puzzles.first().filter(|_| !kinds.has_classic());
    let Example { rules, givens, solution } =
        first.map_or_else(Example::classic, |it| Example::like(it.puzzle));
    let (gap, label) = (16.0, flow.sizes.note * LEADING + 2.0);
    let (least, width) = (Finish::side_for_digits(flow.sizes.least, Side::NINE), flow.room.width);
    let is_beside = (width - gap) / 2.0 >= least;
    let side = if is_beside {
        ((width - gap) / 2.0).min(flow.body(1).height / 2.0).max(least)
    } else {
        least
    };
    flow.skip(size);
    flow.keep_together(if is_beside { 0.0 } else { 2.0 * (label + side) + gap });
    for (index, (name, grid)) in
        [("A puzzle", givens), ("Its solution", solution)].into_iter().enumerate()
    {
        if index == 1 && !is_beside {
            flow.skip(label + side + gap);
        }
        flow.keep_together(label + side);
        let x = if is_beside { index as f64 * (side + gap) } else { 0.0 };
        flow.put_text(
            flow.place(x, 0.0),
            Text::new(flow.sizes.note).bold(name).wrapped(side, flow.measure),
        );
        flow.put_board(
            flow.place(x, label),
            Board::new(name, &rules, &givens, &grid),
            side,
            Names::None,
        );
    }
}

/// A section that has a name opens on a right-hand page of its own.
pub(super) fn open_section(flow: &mut Flow, design: &Design, section: &Section) {
    flow.finish_leaf();
    flow.bookmark(section.name(), flow.page() + 1);
    flow.run("", section.name.as_deref().unwrap_or(design.title()));
    let Some(name) = &section.name else { return };
    flow.bare_page();
    flow.skip(flow.room.height * 0.3);
    let heading = Text::new(display_size(flow, 0.08)).bold(name).serving_as(Role::Title);
    display(
        flow,
        &format!("The name of the section of puzzle {}", section.puzzles[0].number),
        heading,
        0.3,
    );
    short_rule(flow);
    display(flow, "A range", Text::new(display_size(flow, 0.04)).plain(&section.range()), 0.15);
    // The names of the tiers say little by themselves.
    if design.book.is_some_and(|book| book.sections == Sections::Tier && book.names.is_empty()) {
        let puzzles = section.puzzles.iter().map(|numbered| &numbered.puzzle);
        let widest =
            puzzles.min_by_key(|it| it.puzzle.rules().is_plain()).expect("a section has puzzles");
        let [_, meaning] = widest.estimate.tier.described_on(widest.puzzle.rules());
        let text =
            Text::new(flow.sizes.body).plain(&format!("At the hardest step here, {meaning}."));
        display(flow, "What a section needs", text, 0.2);
    }
}
