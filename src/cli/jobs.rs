//! From each command's arguments to its request.

use std::ffi::OsStr;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::sync::Arc;

use clap::CommandFactory;

use super::args::*;
use super::failure::{Failure, Outcome, note};
use super::input::Argument;
use super::progress::{Bar, Goal};
use super::site::Site;
use crate::board::Puzzle;
use crate::collection::SortKey;
use crate::commands::*;

/// What a command reads, where it writes, and on how many threads it works.
pub(super) struct Setting {
    pub arguments: Vec<Argument>,
    told: Told,
    destination: Destination,
    format: Option<Format>,
    threads: Option<NonZeroUsize>,
    bar: Arc<Bar>,
}

impl Setting {
    pub fn new(arguments: Vec<Argument>, destination: Destination, format: Option<Format>) -> Self {
        let size: Option<u64> = arguments.iter().map(Argument::size).sum();
        let bar = Bar::new(size.map_or(Goal::Unknown, Goal::Bytes));
        Self { arguments, told: Told::default(), destination, format, threads: None, bar }
    }

    pub fn on(self, Jobs { jobs }: Jobs) -> Self {
        Self { threads: jobs, ..self }
    }

    pub fn under(self, told: Told) -> Self {
        Self { told, ..self }
    }

    fn input_of(&self, argument: &Argument) -> Input {
        let size = self.told.size.map(Into::into);
        size.into_iter().chain(self.told.rules.clone()).fold(argument.to_input(), Input::with_rules)
    }

    /// The puzzle that an option names. Its file joins the others, so that it is not written over.
    pub fn one_puzzle(
        &mut self,
        option: &str,
        named: Option<&OsStr>,
    ) -> Result<Option<Puzzle>, Failure> {
        let Some(argument) = named.map(Argument::of) else { return Ok(None) };
        let request = ReadRequest::new(self.input_of(&argument));
        self.arguments.push(argument);
        match crate::commands::read(&request, &Context::default()) {
            Ok(reading) if reading.count == 1 => Ok(Some(reading.game.puzzle)),
            Ok(_) => Err(format!("{option}: it holds more than one puzzle").into()),
            Err(error) => Err(format!("{option}: {error}").into()),
        }
    }

    pub fn inputs(&self) -> Vec<Input> {
        self.arguments.iter().map(|argument| self.input_of(argument)).collect()
    }

    pub fn input(&self) -> Input {
        self.input_of(&self.arguments[0])
    }

    fn context(&self) -> Context {
        let threads = self.threads.or_else(|| std::thread::available_parallelism().ok());
        self.bar.watch(Context::default().on_threads(threads.unwrap_or(NonZeroUsize::MIN)))
    }

    pub fn format<J: Job>(&self) -> Result<Option<Format>, Failure> {
        match J::FORMATS {
            // Where there is no choice, no extension can ask for the wrong thing.
            [only] => Ok(Some(*only)),
            formats => self.destination.format(self.format, formats),
        }
    }

    /// The outer failure is the command line's own, and the inner the job's.
    pub fn try_write<J: Job>(&self, request: &J) -> Result<Result<Verdict, Error>, Failure> {
        let format = self.format::<J>()?;
        let mut writer = self.destination.open(
            format.unwrap_or(J::FORMATS[0]),
            &self.arguments,
            self.bar.clone(),
        )?;
        Ok(request.write(format, &mut writer, &self.context()))
    }

    pub fn write(&self, request: &impl Job) -> Outcome {
        Ok(self.try_write(request)??)
    }

    /// Fills the folder that `-o` names, if it names one.
    pub fn try_fill(&self, request: &impl FolderJob, Force { force }: Force) -> Option<Outcome> {
        let mut site =
            Site::new(self.destination.folder()?, &self.arguments, force, self.bar.clone());
        let filled = request.fill(self.format, &mut site, &self.context());
        Some(filled.map_err(Failure::from))
    }
}

impl From<Wanted> for Criteria {
    fn from(Wanted { level, tier, minutes }: Wanted) -> Self {
        Self { levels: level, tiers: tier, minutes }
    }
}

pub(super) fn explain(args: ExplainArgs) -> Outcome {
    let mut setting = Setting::new(vec![Argument::of(&args.input)], args.destination, args.format)
        .under(args.told)
        .on(args.jobs);
    let request = ExplainRequest {
        input: setting.input(),
        index: args.player.index,
        givens: setting.one_puzzle("--givens", args.player.givens.as_deref())?,
        resume: args.resume,
        techniques: args.techniques,
        path: args.path,
        cell: args.cell,
        brief: args.brief,
        max_steps: Some(args.max_steps),
        se_limit: Some(args.limit.se_limit),
        title: args.title,
    };
    setting.try_fill(&request, args.force).unwrap_or_else(|| match setting.try_write(&request)? {
        Err(Error::MoreThanOnePuzzle) => {
            Err("a page holds one puzzle: pick one with --index, or write them all with -o DIR/"
                .to_owned()
                .into())
        }
        written => Ok(written?),
    })
}

pub(super) fn grade(args: GradeArgs) -> Outcome {
    let setting = Setting::new(Argument::all(&args.inputs), args.destination, args.format)
        .under(args.told)
        .on(args.jobs);
    let named = |input: Input| args.source.iter().fold(input, |input, name| input.named(name));
    let request = GradeRequest {
        inputs: setting.inputs().into_iter().map(named).collect(),
        estimate: args.estimate,
        techniques: args.techniques,
        se: args.se,
        se_limit: Some(args.limit.se_limit),
        criteria: args.wanted.into(),
        sort: args.sort_by.or(args.sort.then_some(SortKey::Score)),
        duplicates: args.duplicates,
        unique: args.unique,
        title: args.title,
    };
    setting.try_fill(&request, args.force).unwrap_or_else(|| setting.write(&request))
}

pub(super) fn solve(args: SolveArgs) -> Outcome {
    let setting = Setting::new(Argument::all(&args.inputs), args.destination, None)
        .under(args.told)
        .on(args.jobs);
    setting.write(&SolveRequest { inputs: setting.inputs() })
}

pub(super) fn steps(args: StepsArgs) -> Outcome {
    let mut setting = Setting::new(vec![Argument::of(&args.input)], args.destination, args.format)
        .under(args.told)
        .on(args.jobs);
    let request = StepsRequest {
        input: setting.input(),
        index: args.player.index,
        givens: setting.one_puzzle("--givens", args.player.givens.as_deref())?,
        techniques: args.techniques,
        se_limit: Some(args.se_limit),
    };
    setting.write(&request)
}

pub(super) fn hint(args: HintArgs) -> Outcome {
    let mut setting = Setting::new(vec![Argument::of(&args.input)], args.destination, args.format)
        .under(args.told);
    let request = HintRequest {
        input: setting.input(),
        index: args.player.index,
        givens: setting.one_puzzle("--givens", args.player.givens.as_deref())?,
        reveal: args.reveal,
        trust_marks: args.trust_marks,
        full: args.full,
    };
    setting.write(&request)
}

pub(super) fn learn(args: LearnArgs) -> Outcome {
    let lesson = (!args.words.is_empty()).then(|| args.words.join(" ").parse()).transpose();
    let lesson = lesson.map_err(|error| format!("{error}; `whydoku learn` lists the lessons"))?;
    let mut setting = Setting::new(Vec::new(), args.destination, args.format);
    let puzzle = setting.one_puzzle("--puzzle", args.puzzle.as_deref())?;
    let request = LearnRequest { lesson, seed: args.seed, puzzle };
    if let Some(filled) = setting.try_fill(&request, args.force) {
        return filled;
    }
    let verdict = setting.write(&request)?;
    if let Some(file) = setting.destination.file().filter(|file| lesson.is_none() && file.is_file())
    {
        note(format_args!(
            "{} holds just the list of lessons. For the whole course as a site, end the name with a \
             slash: whydoku learn -o {}/",
            file.display(),
            file.with_extension("").display()
        ));
    }
    Ok(verdict)
}

pub(super) fn generate(args: GenerateArgs) -> Outcome {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
    let GenerateArgs { count, size, rules, clues, rising, technique, symmetry, effort, .. } = args;
    let criteria = args.wanted.into();
    let setting = Setting::new(Vec::new(), args.destination, args.format).on(args.jobs);
    let setting = Setting { bar: Bar::new(Goal::Puzzles(count.get())), ..setting };
    let written = setting.try_write(&GenerateRequest {
        seed,
        count,
        size,
        rules,
        criteria,
        clues,
        rising,
        technique,
        symmetry,
        effort,
    })?;
    if args.seed.is_none() && matches!(written, Ok(_) | Err(Error::TooRare { .. })) {
        note(format_args!("Made with --seed {seed}."));
    }
    Ok(written?)
}

pub(super) fn read(args: ReadArgs) -> Outcome {
    let mut setting =
        Setting::new(vec![Argument::of(&args.input)], args.destination, None).under(args.told);
    let givens = setting.one_puzzle("--givens", args.givens.as_deref())?;
    setting.write(&ReadRequest { input: setting.input(), givens })
}

pub(super) fn verify(args: VerifyArgs) -> Outcome {
    let arguments = args.reports.iter().map(|path| Argument::of_path(path)).collect();
    let setting = Setting::new(arguments, args.destination, None);
    setting.write(&VerifyRequest { inputs: setting.inputs(), max_size: args.max_size })
}

pub(super) fn schema(destination: Destination) -> Outcome {
    write_text(&destination, &(crate::render::schema() + "\n"), Format::Json)
}

pub(super) fn completions(args: CompletionsArgs) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "whydoku", &mut script);
    write_text(&args.destination, &String::from_utf8_lossy(&script), Format::Text)
}

fn write_text(destination: &Destination, text: &str, format: Format) -> Outcome {
    destination.open(format, &[], Bar::new(Goal::Unknown))?.write_whole(text, format)?;
    Ok(Verdict::Sound)
}

#[cfg(feature = "serve")]
pub(super) fn serve(ServeArgs { port }: ServeArgs) -> Outcome {
    use std::io::{ErrorKind, Write};

    let failure = |error: std::io::Error| match error.kind() {
        ErrorKind::AddrInUse => {
            format!("port {port} is in use; name another with --port, or 0 for any free one")
        }
        _ => format!("cannot serve on port {port}: {error}"),
    };
    let listener = crate::serve::bind(port).map_err(failure)?;
    let address = listener.local_addr().map_err(failure)?;
    let announce = || {
        // The server is of use even if no one reads this.
        let _ = writeln!(std::io::stdout(), "http://{address}/");
        note("Open that address in a browser. Ctrl-C stops the server.");
    };
    crate::serve::run(listener, announce).map_err(failure)?;
    Ok(Verdict::Sound)
}
