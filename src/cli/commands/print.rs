use crate::cli::args::{Format, PrintArgs};
use crate::cli::batch::{Batches, reading_bar};
use crate::cli::failure::{Outcome, Verdict, note};
use crate::cli::input::Input;
use crate::cli::source::Source;
use crate::notation::Entry;
use crate::record::Origin;
use crate::report::Worksheet;
use crate::teach::Sheet;
use crate::trace::Fault;

const BATCH: usize = 64;
/// A page of more puzzles than this is too heavy for a browser to print.
const MOST_PUZZLES: usize = 10_000;

pub(in crate::cli) fn print(args: &PrintArgs) -> Outcome {
    let inputs = Input::all(&args.inputs);
    args.destination.format(args.format, &[Format::Html])?;
    let mut output = args.destination.open(&inputs)?;
    let progress = reading_bar(&inputs);
    let mut source = Source::open(&inputs, &progress)?;

    let work = |origin: Origin, entry: Entry| {
        let title = entry.title();
        let game = entry.game.map_err(|error| Fault::unreadable(&error));
        game.and_then(|game| Sheet::new(origin.index, title, game.puzzle, !args.no_key)).map_err(
            |fault| {
                format!(
                    "{}:{}: puzzle {} is left out: {fault}",
                    origin.source, entry.line, origin.index
                )
            },
        )
    };
    let (mut sheets, mut verdict) = (Vec::new(), Verdict::Sound);
    let take = |results: Vec<Result<Sheet, String>>| {
        for result in results {
            verdict = verdict.max(Verdict::sound_if(result.is_ok()));
            sheets.extend(result.inspect_err(|message| note(message)));
        }
        match sheets.len() > MOST_PUZZLES {
            true => Err(format!("a worksheet holds at most {MOST_PUZZLES} puzzles").into()),
            false => Ok(()),
        }
    };
    Batches { jobs: &args.jobs, size: BATCH, progress: &progress }.run(&mut source, work, take)?;

    if !sheets.is_empty() {
        let worksheet = Worksheet {
            title: args.title.as_deref(),
            sheets: &sheets,
            per_page: args.per_page,
            paper: args.paper,
            has_candidates: args.candidates,
            has_key: !args.no_key,
        };
        output.write(worksheet.to_html())?;
        output.finish()?;
    }
    source.conclude(verdict)
}
