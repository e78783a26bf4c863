use crate::ExplainOptions;
use crate::cli::args::{Format, GRADE_FORMATS, GradeArgs};
use crate::cli::batch::{Batches, reading_bar, show_search};
use crate::cli::closing::Closing;
use crate::cli::failure::Outcome;
use crate::cli::input::Input;
use crate::cli::records::RecordWriter;
use crate::cli::source::Source;
use crate::record::{Extras, Origin, Record, Repeats, Selection};
use crate::report::Table;

const BATCH: usize = 4096;

pub(in crate::cli) fn grade(args: &GradeArgs) -> Outcome {
    let inputs = Input::all(&args.inputs);
    let format = args.destination.format(args.format, GRADE_FORMATS)?.unwrap_or(Format::Text);
    let output = args.destination.open(&inputs)?;
    let progress = reading_bar(&inputs);
    let mut source = Source::open(&inputs, &progress)?;

    let se_limit = args.limit.se_limit;
    let walkthrough = args.techniques.clone();
    let extras = Extras {
        walkthrough: walkthrough.map(|techniques| ExplainOptions {
            techniques,
            se_limit,
            ..Default::default()
        }),
        canonical: args.duplicates || args.unique || format == Format::Html,
        se_limit: args.se.then_some(se_limit),
    };
    let selection = Selection { levels: args.level.clone(), is_unique: args.unique };
    let mut table = Table::of(&extras, args.duplicates);
    source.columns.iter().for_each(|column| table.carry(column));
    let title = args.title.clone().unwrap_or_else(|| Input::title(&inputs));
    let mut writer = RecordWriter::new(output, format, table, source.may_gain_columns, title)?;

    let (mut repeats, mut closing, mut to_sort) =
        (Repeats::default(), Closing::default(), Vec::new());
    let take = |records: Vec<Record>| {
        for mut record in records {
            repeats.mark(&mut record);
            closing.add(&record);
            match selection.keeps(&record) {
                true if args.sort => to_sort.push(record),
                true => writer.write(record)?,
                false => {}
            }
        }
        writer.flush()
    };
    let batches = Batches { jobs: &args.jobs, size: BATCH, progress: &progress };
    let work = |origin: Origin, entry| {
        let index = origin.index;
        let watch = |rating, spent| show_search(&progress, index, rating, (spent, se_limit));
        Record::grade(origin, entry, &extras, &watch)
    };
    batches.run(&mut source, work, take)?;

    Record::sort(&mut to_sort);
    to_sort.into_iter().try_for_each(|record| writer.write(record))?;
    writer.finish()?;
    let shows_faults =
        format == Format::Text && args.level.is_empty() && args.destination.is_terminal();
    source.conclude(closing.say(shows_faults))
}
