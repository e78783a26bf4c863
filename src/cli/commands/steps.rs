use super::explain::render;
use crate::cli::args::{EXPLAIN_FORMATS, Format, StepsArgs};
use crate::cli::batch::{Batches, reading_bar};
use crate::cli::failure::{Outcome, Verdict, note};
use crate::cli::input::Input;
use crate::cli::source::Source;
use crate::explain::DEFAULT_SE_LIMIT;
use crate::listing::list;
use crate::notation::Entry;
use crate::record::Origin;
use crate::trace::{Fault, Report};

const BATCH: usize = 32;

pub(in crate::cli) fn steps(args: &StepsArgs) -> Outcome {
    args.techniques.check_listable()?;
    let mut inputs = vec![Input::of_argument(&args.input)];
    let givens = args.player.givens(&mut inputs)?;
    let mut format = args.destination.format(args.format, EXPLAIN_FORMATS)?.unwrap_or(Format::Text);
    let progress = reading_bar(&inputs[..1]);
    let mut source = Source::open(&inputs[..1], &progress)?;
    let takes_all =
        args.player.index.is_none() && format != Format::Html && source.is_collection()?;
    if takes_all && format == Format::Json {
        format = Format::Jsonl;
    }

    // The text to write, and what is wrong with the position.
    let work = |origin: Origin, entry: Entry| {
        let report = match entry.game_over(givens.as_ref()) {
            Ok(game) => {
                Report { title: entry.title(), ..list(&game, &args.techniques, DEFAULT_SE_LIMIT) }
            }
            Err(cause) => Report::of_fault(None, Fault::unreadable(&cause)),
        };
        let message = report
            .message
            .as_ref()
            .map(|message| format!("{}:{}: {message}", origin.source, entry.line));
        (render(&report, format, args.destination.style(), None), message)
    };
    let mut output = args.destination.open(&inputs)?;
    let mut verdict = Verdict::Sound;
    let mut take = |results: Vec<(String, Option<String>)>| {
        for (text, message) in results {
            verdict = verdict.max(Verdict::sound_if(message.is_none()));
            message.into_iter().for_each(note);
            output.write(text)?;
        }
        output.flush()
    };
    if takes_all {
        Batches { jobs: &args.jobs, size: BATCH, progress: &progress }.run(
            &mut source,
            work,
            take,
        )?;
    } else {
        progress.finish_and_clear();
        let (origin, entry) = source.pick(args.player.index)?;
        entry.game_over(givens.as_ref()).map_err(|cause| format!("{}: {cause}", origin.source))?;
        take(vec![work(origin, entry)])?;
    }
    output.finish()?;
    source.conclude(verdict)
}
