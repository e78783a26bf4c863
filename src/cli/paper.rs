//! The commands that make files for paper, `print` and `draw`: their options and their requests.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::args::{Destination, Force, Jobs, Player, Told};
use super::failure::{Failure, Outcome, note};
use super::input::Argument;
use super::jobs::Setting;
use super::values::{formats, keys, paths};
use crate::commands::{
    Book, DrawRequest, Error, Font, Format, HeadingPart, Key, Length, Paper, PerPage, PrintRequest,
    Sections, Subject,
};
use crate::draw::Palette;
use crate::techniques::Techniques;
use crate::trace::SolvePath;

#[derive(Args)]
struct Fonts {
    /// A .ttf, .otf or .ttc font for the words; give it again for a bold one, or for more letters
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "A book (each of these implies --book)")]
struct BookArgs {
    /// Add a title page, contents, rules and sections, and number the puzzles afresh
    #[arg(long)]
    book: bool,
    /// What the sections go by: tier, level, kind, a column of the input, a number of equal parts, or none [default: tier]
    #[arg(long, value_name = "BY")]
    sections: Option<Sections>,
    /// Your names for the sections in turn, or pairs such as scanning=Easy,singles=Easy,subsets=Hard
    #[arg(long, value_delimiter = ',')]
    names: Vec<String>,
    /// For the title page [default: the number of puzzles]
    #[arg(long)]
    subtitle: Option<String>,
    /// For the title page
    #[arg(long)]
    author: Option<String>,
    /// For the back of the title page, such as a notice and an ISBN; it may have several lines
    #[arg(long, value_name = "TEXT")]
    copyright: Option<String>,
}

#[derive(Args)]
pub(super) struct PrintArgs {
    /// Files, puzzles typed here, or - for standard input
    #[arg(default_value = "-", value_name = "INPUT", value_hint = ValueHint::FilePath)]
    inputs: Vec<OsString>,
    #[command(flatten)]
    told: Told,
    #[command(flatten)]
    destination: Destination,
    /// The form of the output [default: by the extension of -o, else html]
    #[arg(long, ignore_case = true, value_parser = formats::<PrintRequest>())]
    format: Option<Format>,
    /// The title of the book, or of each page of a worksheet
    #[arg(long)]
    title: Option<String>,
    /// a4, a5, letter, or any size such as 6x9in or 148x210mm
    #[arg(long, default_value = "a4")]
    paper: Paper,
    /// The blank edge of each page [default: 12mm, and 0.5in in a book]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Length>,
    /// Added to the margin at the binding, left and right by turns [default: 0, and 0.25in in a book]
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,
    /// Puzzles to a page [default: by the paper; on A4, 6, and 4 in a book]
    #[arg(long, value_name = "1|2|4|6")]
    per_page: Option<PerPage>,
    /// What to say beside each number, with commas between: title, level, tier, minutes, section,
    /// needs, a column of the input, or none [default: title,level,needs, and title in a book]
    #[arg(long, value_name = "PARTS", value_delimiter = ',')]
    heading: Option<Vec<HeadingPart>>,
    /// What follows the puzzles, with commas between [default: steps, and solutions in a book]
    #[arg(long, ignore_case = true, value_delimiter = ',', value_parser = keys())]
    key: Vec<Key>,
    /// Leave the answer key out
    #[arg(long, conflicts_with = "key")]
    no_key: bool,
    /// Pencil the candidates in
    #[arg(long)]
    candidates: bool,
    /// Name the rows and columns: r1, c1 and so on
    #[arg(long)]
    labels: bool,
    /// One puzzle to a page, and all but pencil marks in 16 points or more
    #[arg(long)]
    large_print: bool,
    #[command(flatten)]
    fonts: Fonts,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    book: BookArgs,
}

#[derive(Args)]
pub(super) struct DrawArgs {
    /// A file, a puzzle typed here, or - for standard input
    #[arg(default_value = "-", value_hint = ValueHint::FilePath)]
    input: OsString,
    #[command(flatten)]
    told: Told,
    #[command(flatten)]
    destination: Destination,
    /// The form of the output [default: by the extension of -o, else svg]
    #[arg(long, ignore_case = true, value_parser = formats::<DrawRequest>())]
    format: Option<Format>,
    /// Draw the solution
    #[arg(long, conflicts_with = "step")]
    solution: bool,
    /// Draw this step of the walkthrough, by its number or its technique, with a legend
    #[arg(long, value_name = "N|TECHNIQUE", value_parser = Subject::of_step)]
    step: Option<Subject>,
    /// Pencil the candidates in
    #[arg(long)]
    candidates: bool,
    /// Draw the player's entries and pencil marks, and count steps from there; --givens implies it
    #[arg(long)]
    resume: bool,
    /// The width, such as 80mm, 3in or 600px [default: 100mm]
    #[arg(long, value_name = "LENGTH")]
    width: Option<Length>,
    /// Pixels to the inch, for a PNG whose width is not in pixels
    #[arg(long, value_name = "N", default_value_t = DrawRequest::DPI)]
    dpi: u32,
    /// No colour
    #[arg(long, visible_alias = "bw")]
    black_and_white: bool,
    /// Name the rows and columns: r1, c1 and so on
    #[arg(long)]
    labels: bool,
    /// A title above the grid
    #[arg(long)]
    title: Option<String>,
    #[command(flatten)]
    fonts: Fonts,
    #[command(flatten)]
    player: Player,
    /// For --step: as for explain
    #[arg(long, default_value = "all")]
    techniques: Techniques,
    /// For --step: as for explain
    #[arg(long, ignore_case = true, hide_possible_values = true, value_parser = paths(), default_value = "planned")]
    path: SolvePath,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    jobs: Jobs,
}

impl Fonts {
    /// Their files join the other arguments, so that they are not written over.
    fn read(self, arguments: &mut Vec<Argument>) -> Result<Vec<Font>, Failure> {
        let read = |path: PathBuf| {
            let font =
                font_in(&path).map_err(|cause| format!("--font {}: {cause}", path.display()));
            arguments.push(Argument::File(path));
            Ok(font?)
        };
        self.font.into_iter().map(read).collect()
    }
}

fn font_in(path: &Path) -> Result<Font, Box<dyn std::error::Error>> {
    const MOST_MEGABYTES: u64 = 128;
    let (mut file, mut bytes) = (File::open(path)?.take(MOST_MEGABYTES << 20), Vec::new());
    file.read_to_end(&mut bytes)?;
    match file.limit() {
        0 => Err(format!("a font must be under {MOST_MEGABYTES} MB").into()),
        _ => Ok(Font::new(bytes)?),
    }
}

impl From<BookArgs> for Option<Book> {
    fn from(BookArgs { book, sections, names, subtitle, author, copyright }: BookArgs) -> Self {
        Book { names, subtitle, author, copyright, ..Book::default() }.if_wanted(book, sections)
    }
}

pub(super) fn print(args: PrintArgs) -> Outcome {
    let mut setting = Setting::new(Argument::all(&args.inputs), args.destination, args.format)
        .under(args.told)
        .on(args.jobs);
    let request = PrintRequest {
        inputs: setting.inputs(),
        per_page: args.per_page,
        paper: args.paper,
        margin: args.margin,
        gutter: args.gutter,
        candidates: args.candidates,
        labels: args.labels,
        large_print: args.large_print,
        key: args.key,
        no_key: args.no_key,
        title: args.title,
        heading: args.heading,
        book: args.book.into(),
        fonts: args.fonts.read(&mut setting.arguments)?,
    };
    if !request.fonts.is_empty() && setting.format::<PrintRequest>()? != Some(Format::Pdf) {
        note("--font serves only a PDF; a browser picks its own.");
    }
    setting.write(&request)
}

pub(super) fn draw(args: DrawArgs) -> Outcome {
    let mut setting = Setting::new(vec![Argument::of(&args.input)], args.destination, args.format)
        .under(args.told)
        .on(args.jobs);
    let whole = if args.solution { Subject::Solution } else { Subject::Puzzle };
    let request = DrawRequest {
        index: args.player.index,
        givens: setting.one_puzzle("--givens", args.player.givens.as_deref())?,
        resume: args.resume,
        subject: args.step.unwrap_or(whole),
        techniques: args.techniques,
        path: args.path,
        candidates: args.candidates,
        labels: args.labels,
        palette: if args.black_and_white { Palette::BlackAndWhite } else { Palette::Colour },
        width: args.width,
        dpi: args.dpi,
        title: args.title,
        fonts: args.fonts.read(&mut setting.arguments)?,
        ..DrawRequest::new(setting.input())
    };
    setting.try_fill(&request, args.force).unwrap_or_else(|| match setting.try_write(&request)? {
        Err(Error::MoreThanOnePuzzle) => {
            Err("a picture holds one puzzle: pick one with --index, or draw them all with -o DIR/"
                .to_owned()
                .into())
        }
        written => Ok(written?),
    })
}
