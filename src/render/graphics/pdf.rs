//! Pages as a PDF file. It has no date and nothing random, so the same pages give the same bytes.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{LineCapStyle, LineJoinStyle, PageMode};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, Stream, TextStr};
use zeno::{Command, Point};

use super::canvas::{Canvas, Run, paint};
use super::pdf_fonts::{Subsets, resource_name};
use super::{FontError, Fonts, MAKER};
use crate::draw::{Colour, Paint, Palette, Pen};
use crate::layout::{Bookmark, Document};

/// The file so far, and the number of its next object.
pub(super) struct File {
    pub pdf: Pdf,
    next: Ref,
}

impl File {
    pub fn new_id(&mut self) -> Ref {
        self.next.bump()
    }

    /// `describe` adds to the stream's dictionary.
    pub fn add_stream(&mut self, data: &[u8], describe: &dyn Fn(&mut Stream)) -> Ref {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        let packed = encoder.write_all(data).and(encoder.finish()).expect("memory takes any write");
        let id = self.new_id();
        describe(self.pdf.stream(id, &packed).filter(Filter::FlateDecode));
        id
    }

    /// Gives the first and the last.
    fn add_bookmarks(
        &mut self,
        bookmarks: &[Bookmark],
        parent: Ref,
        pages: &[Ref],
    ) -> Option<(Ref, Ref)> {
        let ids: Vec<_> = bookmarks.iter().map(|_| self.new_id()).collect();
        for (index, bookmark) in bookmarks.iter().enumerate() {
            let inside = self.add_bookmarks(&bookmark.inside, ids[index], pages);
            let mut item = self.pdf.outline_item(ids[index]);
            item.title(TextStr(&bookmark.title)).parent(parent);
            if let Some(&previous) = ids[..index].last() {
                item.prev(previous);
            }
            if let Some(&next) = ids.get(index + 1) {
                item.next(next);
            }
            if let Some((first, last)) = inside {
                // A negative count leaves them folded.
                item.first(first).last(last).count(-(bookmark.inside.len() as i32));
            }
            item.dest().page(pages[bookmark.page - 1]).fit();
        }
        ids.first().copied().zip(ids.last().copied())
    }
}

pub(crate) fn pdf(document: &Document, fonts: &Fonts) -> Result<Vec<u8>, FontError> {
    let mut file = File { pdf: Pdf::new(), next: Ref::new(1) };
    file.pdf.set_version(1, 6);
    let [info, catalog, tree, resources, outline] = [(); 5].map(|()| file.new_id());
    let mut about = file.pdf.document_info(info);
    about.producer(TextStr(MAKER)).title(TextStr(&document.title));
    if let Some(author) = &document.author {
        about.author(TextStr(author));
    }
    if let Some(givens) = document.givens {
        about.keywords(TextStr(&givens.to_string()));
    }
    about.finish();

    let (mut subsets, mut opacities, mut pages) = (Subsets::default(), Vec::new(), Vec::new());
    let paper = Rect::new(0.0, 0.0, near(document.width), near(document.height));
    for page in &document.pages {
        let mut canvas = PdfPage {
            content: Content::new(),
            height: document.height,
            palette: document.palette,
            subsets: &mut subsets,
            opacities: &mut opacities,
        };
        paint(page, fonts, &mut canvas);
        let (content, id) = (file.add_stream(&canvas.content.finish(), &|_| {}), file.new_id());
        let mut page = file.pdf.page(id);
        page.parent(tree).media_box(paper).trim_box(paper).contents(content);
        page.pair(Name(b"Resources"), resources);
        pages.push(id);
    }
    file.pdf.pages(tree).kids(pages.iter().copied()).count(pages.len() as i32);

    let embedded = subsets.embed(fonts, &mut file)?;
    let mut shared = file.pdf.indirect(resources).start::<pdf_writer::writers::Resources>();
    let mut named = shared.fonts();
    for (face, id) in embedded {
        named.pair(Name(resource_name(face).as_bytes()), id);
    }
    named.finish();
    let mut states = shared.ext_g_states();
    for opacity in opacities {
        let share = f32::from(opacity.0) / 100.0;
        let mut state = states.insert(Name(opacity.name().as_bytes())).dict();
        state.pair(Name(b"CA"), share).pair(Name(b"ca"), share);
    }
    states.finish();
    shared.finish();

    let ends = file.add_bookmarks(&document.bookmarks, outline, &pages);
    if let Some((first, last)) = ends {
        file.pdf.outline(outline).first(first).last(last).count(document.bookmarks.len() as i32);
    }
    let mut root = file.pdf.catalog(catalog);
    root.pages(tree).lang(TextStr("en")).viewer_preferences().pair(Name(b"DisplayDocTitle"), true);
    if ends.is_some() {
        root.outlines(outline).page_mode(PageMode::UseOutlines);
    }
    root.finish();
    Ok(file.pdf.finish())
}

/// To a hundredth of a point, which keeps the numbers short.
fn near(length: f64) -> f32 {
    ((length * 100.0).round() / 100.0) as f32
}

/// In hundredths.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Opacity(u8);

impl Opacity {
    fn name(self) -> String {
        format!("A{}", self.0)
    }
}

struct PdfPage<'a> {
    content: Content,
    height: f64,
    palette: Palette,
    subsets: &'a mut Subsets,
    opacities: &'a mut Vec<Opacity>,
}

impl PdfPage<'_> {
    /// Black and white is in greys, so that a press uses its black plate alone.
    fn set_colour(&mut self, colour: Colour) {
        let [red, green, blue] = self.palette.rgb(colour).map(|part| f32::from(part) / 255.0);
        match self.palette {
            Palette::Colour => {
                self.content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue)
            }
            Palette::BlackAndWhite => self.content.set_fill_gray(red).set_stroke_gray(red),
        };
    }

    /// Saves the state, and takes up the paint.
    fn begin(&mut self, paint: Paint) {
        self.content.save_state();
        self.set_colour(paint.colour);
        if paint.opacity < 1.0 {
            let opacity = Opacity((paint.opacity * 100.0).round() as u8);
            if !self.opacities.contains(&opacity) {
                self.opacities.push(opacity);
            }
            self.content.set_parameters(Name(opacity.name().as_bytes()));
        }
    }

    fn trace(&mut self, path: &[Command]) {
        let height = self.height;
        let up = |point: Point| (near(point.x.into()), near(height - f64::from(point.y)));
        let (mut start, mut from) = (Point::ZERO, Point::ZERO);
        for &command in path {
            // A PDF has no quadratic curve.
            let command = match command {
                Command::QuadTo(bend, to) => {
                    let [first, second] = [from, to].map(|end| end + (bend - end) * (2.0 / 3.0));
                    Command::CurveTo(first, second, to)
                }
                other => other,
            };
            from = match command {
                Command::MoveTo(to) => {
                    self.content.move_to(up(to).0, up(to).1);
                    start = to;
                    to
                }
                Command::LineTo(to) => {
                    self.content.line_to(up(to).0, up(to).1);
                    to
                }
                Command::CurveTo(first, second, to) => {
                    let [(x1, y1), (x2, y2), (x, y)] = [first, second, to].map(up);
                    self.content.cubic_to(x1, y1, x2, y2, x, y);
                    to
                }
                Command::QuadTo(..) | Command::Close => {
                    self.content.close_path();
                    start
                }
            };
        }
    }
}

impl Canvas for PdfPage<'_> {
    fn path(&mut self, path: &[Command], pen: &Pen) {
        if let Some(paint) = pen.fill {
            self.begin(paint);
            self.trace(path);
            self.content.fill_nonzero().restore_state();
        }
        if let Some(stroke) = pen.stroke {
            self.begin(stroke.paint);
            self.content.set_line_width(near(stroke.width));
            if let Some(dashes) = stroke.dashes {
                self.content.set_dash_pattern(dashes.map(near), 0.0);
            }
            if stroke.is_round {
                self.content
                    .set_line_cap(LineCapStyle::RoundCap)
                    .set_line_join(LineJoinStyle::RoundJoin);
            }
            self.trace(path);
            self.content.stroke().restore_state();
        }
    }

    fn text(&mut self, run: &Run, _: &Fonts) {
        self.set_colour(run.colour);
        self.content.begin_text().next_line(near(run.start.x), near(self.height - run.start.y));
        for glyphs in run.glyphs.chunk_by(|glyph, next| glyph.face == next.face) {
            let codes: Vec<u8> =
                glyphs.iter().flat_map(|it| self.subsets.code(it).to_be_bytes()).collect();
            let name = resource_name(glyphs[0].face);
            self.content.set_font(Name(name.as_bytes()), near(run.size)).show(Str(&codes));
        }
        self.content.end_text();
    }
}
