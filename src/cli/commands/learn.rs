use rayon::prelude::*;

use crate::cli::args::{Format, LEARN_FORMATS, LearnArgs};
use crate::cli::failure::{Outcome, Verdict};
use crate::cli::output::Output;
use crate::report::{Links, contents_page, contents_text};
use crate::teach::Lesson;

pub(in crate::cli) fn learn(args: &LearnArgs) -> Outcome {
    let destination = &args.destination;
    let asked = (!args.words.is_empty()).then(|| Lesson::named(&args.words.join(" ")));
    let asked =
        asked.transpose().map_err(|error| format!("{error}; `whydoku learn` lists the lessons"))?;
    if let Some(lesson) = asked.filter(|asked| Lesson::all().all(|taught| taught != *asked)) {
        return Err(format!(
            "{} serves only the se ladder, and has no lesson. {}",
            lesson.id,
            lesson.gist()
        )
        .into());
    }
    let default = if destination.folder().is_some() { Format::Html } else { Format::Text };
    let format = destination.format(args.format, LEARN_FORMATS)?.unwrap_or(default);
    let is_course = asked.is_none() && destination.folder().is_some();
    let links = if is_course { Links::Course } else { Links::None };
    // No lesson stands for the list of them.
    let render = |lesson: Option<Lesson>| match (lesson, format) {
        (Some(lesson), Format::Html) => lesson.to_page(links),
        (Some(lesson), _) => lesson.to_text(destination.style()),
        (None, Format::Html) => contents_page(links),
        (None, _) => contents_text(destination.style()),
    };

    let Some(folder) = destination.folder() else {
        destination.write_whole(&[], &render(asked))?;
        return Ok(Verdict::Sound);
    };
    let pages: Vec<_> = Lesson::all().filter(|_| is_course).map(Some).chain([asked]).collect();
    let texts: Vec<String> = pages.par_iter().map(|&lesson| render(lesson)).collect();
    for (lesson, text) in pages.into_iter().zip(texts) {
        let name = format!("{}.{}", lesson.map_or("index", |lesson| lesson.id), format.extension());
        Output::write_in(folder, &name, &[], &text)?;
    }
    Ok(Verdict::Sound)
}
