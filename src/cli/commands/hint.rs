use indicatif::ProgressBar;

use super::explain::render;
use crate::cli::args::{Format, HINT_FORMATS, HintArgs};
use crate::cli::failure::{Outcome, Verdict};
use crate::cli::input::Input;
use crate::cli::source::Source;
use crate::teach;
use crate::trace::{Report, Status};

pub(in crate::cli) fn hint(args: &HintArgs) -> Outcome {
    let mut inputs = vec![Input::of_argument(&args.input)];
    let givens = args.player.givens(&mut inputs)?;
    let format = args.destination.format(args.format, HINT_FORMATS)?.unwrap_or(Format::Text);
    let (origin, entry) =
        Source::open(&inputs[..1], &ProgressBar::hidden())?.pick(args.player.index)?;
    let game =
        entry.game_over(givens.as_ref()).map_err(|cause| format!("{}: {cause}", origin.source))?;
    let hint =
        teach::hint(&game, args.reveal, args.trust_marks).map_err(|error| error.to_string())?;
    let hint = Report { title: entry.title(), ..hint };
    args.destination
        .write_whole(&inputs, &render(&hint, format, args.destination.style(), None))?;
    Ok(Verdict::sound_if(hint.status == Status::Ok && hint.mistaken != Some(true)))
}
