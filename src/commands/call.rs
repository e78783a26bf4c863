//! Every job by its name, from JSON to text.

use std::num::{NonZeroU64, NonZeroUsize};

use super::options::Options;
use super::{
    Book, Context, Criteria, Error, ExplainRequest, Format, GenerateRequest, GradeRequest,
    HintRequest, Job, LearnRequest, Limit, Output, PrintRequest, ReadRequest, SolveRequest,
    StepsRequest, Verdict, VerifyRequest,
};
#[cfg(feature = "graphics")]
use super::{DrawRequest, Subject};
use crate::collection::SortKey;
#[cfg(feature = "graphics")]
use crate::draw::Palette;

/// The names that [`call`] knows.
pub const NAMES: &[&str] = &[
    "explain",
    "grade",
    "solve",
    "steps",
    "hint",
    "learn",
    "generate",
    "print",
    #[cfg(feature = "graphics")]
    "draw",
    "read",
    "verify",
];

/// What the command of the same name would give.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// Its standard output.
    pub body: String,
    /// The media type of that.
    pub content_type: &'static str,
    /// The lines of its standard error, such as the puzzles that a worksheet leaves out.
    pub notes: Vec<String>,
    /// Whether its exit status would be 0: no puzzle is faulty, mistaken or refused.
    pub is_sound: bool,
}

/// Does the job of this name. The request is a JSON object with the `puzzle` as text, and the
/// command's options by their names. The answer is JSON where the job has that, unless the request
/// names another `format`. It is always text, so never a PDF or a PNG.
///
/// ```
/// use whydoku::commands::{self, Context, Error, Limit, Limits};
///
/// let context = Context::new(Limits::SERVER);
/// let reply = commands::call("generate", r#"{"level": "easy", "symmetry": 180}"#, &context)?;
/// assert!(reply.body.contains(r#""level":"easy""#));
///
/// let refused = commands::call("generate", r#"{"count": 1000}"#, &context);
/// assert!(matches!(refused, Err(Error::OverLimit(Limit::Generated(12)))));
/// # Ok::<(), Error>(())
/// ```
///
/// # Errors
///
/// If the name or an option is unknown, or as for the job's own function.
pub fn call(name: &str, json: impl AsRef<[u8]>, context: &Context) -> Result<Reply, Error> {
    job_called(name).ok_or_else(|| Error::UnknownJob(name.to_owned()))?(json.as_ref(), context)
}

type Called = fn(&[u8], &Context) -> Result<Reply, Error>;

fn job_called(name: &str) -> Option<Called> {
    Some(match name {
        "explain" => |json, context| answer(explain, json, context),
        "grade" => |json, context| answer(grade, json, context),
        "solve" => |json, context| answer(solve, json, context),
        "steps" => |json, context| answer(steps, json, context),
        "hint" => |json, context| answer(hint, json, context),
        "learn" => |json, context| answer(learn, json, context),
        "generate" => |json, context| answer(generate, json, context),
        "print" => |json, context| answer(print, json, context),
        #[cfg(feature = "graphics")]
        "draw" => |json, context| answer(draw, json, context),
        "read" => |json, context| answer(read, json, context),
        "verify" => |json, context| answer(verify, json, context),
        _ => return None,
    })
}

fn answer<J: Job>(
    request: fn(&mut Options) -> Result<J, Error>,
    json: &[u8],
    context: &Context,
) -> Result<Reply, Error> {
    let mut options = Options::parse(json)?;
    let texts: Vec<_> = J::FORMATS.iter().copied().filter(|it| it.text_type().is_some()).collect();
    let (request, format) = (request(&mut options)?, options.format(&texts)?);
    options.finish()?;
    let mut kept = Kept {
        body: Vec::new(),
        notes: Vec::new(),
        format: Format::Text,
        most: context.limits.reply,
    };
    let verdict = request.write(format, &mut kept, context)?;
    let content_type = kept.format.text_type().expect("only text is offered");
    let body = String::from_utf8(kept.body).expect("every format is UTF-8");
    Ok(Reply { body, content_type, notes: kept.notes, is_sound: verdict == Verdict::Sound })
}

/// An output in memory, of at most so many megabytes.
struct Kept {
    body: Vec<u8>,
    notes: Vec<String>,
    format: Format,
    most: Option<usize>,
}

impl Output for Kept {
    fn write(&mut self, text: &[u8]) -> Result<(), Error> {
        let size = self.body.len() + text.len();
        if let Some(most) = self.most.filter(|most| size > most.saturating_mul(1 << 20)) {
            return Err(Limit::Reply(most).into());
        }
        self.body.extend_from_slice(text);
        Ok(())
    }

    fn note(&mut self, text: &str) {
        self.notes.push(text.to_owned());
    }

    fn finish(&mut self, format: Format) -> Result<(), Error> {
        self.format = format;
        Ok(())
    }
}

fn explain(options: &mut Options) -> Result<ExplainRequest, Error> {
    Ok(ExplainRequest {
        input: options.puzzles()?,
        index: options.number("index")?,
        givens: options.givens()?,
        resume: options.flag("resume")?,
        techniques: options.spelled("techniques")?.unwrap_or_default(),
        path: options.spelled("path")?.unwrap_or_default(),
        cell: options.spelled("cell")?,
        brief: options.flag("brief")?,
        max_steps: options.number("max_steps")?,
        se_limit: options.number("se_limit")?,
        title: options.text("title")?,
    })
}

fn criteria(options: &mut Options) -> Result<Criteria, Error> {
    Ok(Criteria {
        levels: options.list("level")?,
        tiers: options.list("tier")?,
        minutes: options.spelled("minutes")?,
    })
}

fn grade(options: &mut Options) -> Result<GradeRequest, Error> {
    Ok(GradeRequest {
        inputs: vec![options.puzzles()?],
        estimate: options.flag("estimate")?,
        techniques: options.spelled("techniques")?,
        se: options.flag("se")?,
        se_limit: options.number("se_limit")?,
        criteria: criteria(options)?,
        sort: options.spelled("sort_by")?.or(options.flag("sort")?.then_some(SortKey::Score)),
        duplicates: options.flag("duplicates")?,
        unique: options.flag("unique")?,
        title: options.text("title")?,
    })
}

fn solve(options: &mut Options) -> Result<SolveRequest, Error> {
    Ok(SolveRequest::new(options.puzzles()?))
}

fn steps(options: &mut Options) -> Result<StepsRequest, Error> {
    Ok(StepsRequest {
        input: options.puzzles()?,
        index: options.number("index")?,
        givens: options.givens()?,
        techniques: options.spelled("techniques")?.unwrap_or_default(),
        se_limit: options.number("se_limit")?,
    })
}

fn hint(options: &mut Options) -> Result<HintRequest, Error> {
    Ok(HintRequest {
        input: options.puzzles()?,
        index: options.number("index")?,
        givens: options.givens()?,
        reveal: options.spelled("reveal")?.unwrap_or_default(),
        trust_marks: options.flag("trust_marks")?,
        full: options.flag("full")?,
    })
}

fn learn(options: &mut Options) -> Result<LearnRequest, Error> {
    Ok(LearnRequest {
        lesson: options.spelled("technique")?,
        seed: options.number("seed")?,
        puzzle: options.spelled("puzzle")?,
    })
}

fn generate(options: &mut Options) -> Result<GenerateRequest, Error> {
    Ok(GenerateRequest {
        seed: options.number("seed")?.unwrap_or(0),
        count: options.positive("count")?.unwrap_or(NonZeroUsize::MIN),
        size: options.spelled("size")?.unwrap_or_default(),
        rules: options.spelled("rules")?.unwrap_or_default(),
        criteria: criteria(options)?,
        clues: options.spelled("clues")?,
        rising: options.flag("rising")?,
        technique: options.spelled("technique")?,
        symmetry: options.spelled("symmetry")?.unwrap_or_default(),
        effort: options.positive("effort")?.unwrap_or(NonZeroU64::MIN),
    })
}

fn book(options: &mut Options) -> Result<Option<Book>, Error> {
    let (is_asked_for, sections) = (options.flag("book")?, options.spelled("sections")?);
    let book = Book {
        names: options.list("names")?,
        subtitle: options.text("subtitle")?,
        author: options.text("author")?,
        copyright: options.text("copyright")?,
        ..Book::default()
    };
    Ok(book.if_wanted(is_asked_for, sections))
}

fn print(options: &mut Options) -> Result<PrintRequest, Error> {
    let usual = PrintRequest::new(options.puzzles()?);
    Ok(PrintRequest {
        per_page: options.spelled("per_page")?,
        paper: options.spelled("paper")?.unwrap_or_default(),
        margin: options.spelled("margin")?,
        gutter: options.spelled("gutter")?,
        candidates: options.flag("candidates")?,
        labels: options.flag("labels")?,
        large_print: options.flag("large_print")?,
        key: options.list("key")?,
        no_key: options.flag("no_key")?,
        title: options.text("title")?,
        heading: Some(options.list("heading")?).filter(|parts| !parts.is_empty()),
        book: book(options)?,
        ..usual
    })
}

#[cfg(feature = "graphics")]
fn draw(options: &mut Options) -> Result<DrawRequest, Error> {
    let usual = DrawRequest::new(options.puzzles()?);
    let subject = match (options.flag("solution")?, options.spelled::<String>("step")?) {
        (false, None) => Subject::Puzzle,
        (true, None) => Subject::Solution,
        (false, Some(step)) => {
            Subject::of_step(&step).map_err(|error| Error::BadRequest(format!("step: {error}")))?
        }
        _ => return Err(Error::BadRequest("ask for `solution` or `step`, not both".into())),
    };
    Ok(DrawRequest {
        index: options.number("index")?,
        givens: options.givens()?,
        resume: options.flag("resume")?,
        subject,
        techniques: options.spelled("techniques")?.unwrap_or_default(),
        path: options.spelled("path")?.unwrap_or_default(),
        candidates: options.flag("candidates")?,
        labels: options.flag("labels")?,
        palette: if options.flag("black_and_white")? {
            Palette::BlackAndWhite
        } else {
            Palette::Colour
        },
        width: options.spelled("width")?,
        title: options.text("title")?,
        ..usual
    })
}

fn read(options: &mut Options) -> Result<ReadRequest, Error> {
    Ok(ReadRequest { input: options.puzzles()?, givens: options.givens()? })
}

fn verify(options: &mut Options) -> Result<VerifyRequest, Error> {
    Ok(VerifyRequest {
        inputs: vec![options.reports()?],
        max_size: options.number("max_size")?.unwrap_or(VerifyRequest::MAX_SIZE),
    })
}
