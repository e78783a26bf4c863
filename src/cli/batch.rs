//! Works through a source on several threads, and hands back the results in input order.

use std::io::IsTerminal;
use std::num::NonZeroUsize;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use super::args::Jobs;
use super::failure::Failure;
use super::input::Input;
use super::source::Source;
use crate::notation::Entry;
use crate::record::Origin;
use crate::trace::Rating;

/// A batch ends early once its carried fields hold this many bytes.
const MOST_BATCH_BYTES: usize = 4 << 20;

/// A bar on standard error, if that is a terminal. It counts to `length` where that is known.
pub(super) fn progress_bar(length: Option<u64>) -> ProgressBar {
    if !std::io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let (bar, template) = match length {
        Some(length) => (ProgressBar::new(length), "{wide_bar} {percent:>3}% {msg}"),
        None => (ProgressBar::no_length(), "{spinner} {msg}"),
    };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

/// A bar that follows the bytes read from these inputs.
pub(super) fn reading_bar(inputs: &[Input]) -> ProgressBar {
    progress_bar(inputs.iter().map(Input::size).sum())
}

/// Says on the bar how a long search for chains goes on.
pub(super) fn show_search(
    bar: &ProgressBar,
    index: usize,
    rating: Option<Rating>,
    (spent, limit): (u64, u64),
) {
    let rating = rating.map(|rating| format!("at least {rating}, ")).unwrap_or_default();
    bar.set_message(format!("puzzle {index}: {rating}{spent} of at most {limit} million nodes"));
}

impl Jobs {
    pub fn count(&self) -> usize {
        self.jobs.or(std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }

    pub fn pool(&self) -> Result<rayon::ThreadPool, Failure> {
        const MOST_THREADS: usize = 256;
        let builder = rayon::ThreadPoolBuilder::new().num_threads(self.count().min(MOST_THREADS));
        builder
            .build()
            .map_err(|error| format!("cannot start the threads for --jobs: {error}").into())
    }
}

pub(super) struct Batches<'a> {
    pub jobs: &'a Jobs,
    /// The records in a batch. Three batches are in memory at a time.
    pub size: usize,
    pub progress: &'a ProgressBar,
}

impl Batches<'_> {
    pub fn run<T: Send>(
        &self,
        source: &mut Source,
        work: impl Fn(Origin, Entry) -> T + Sync,
        mut take: impl FnMut(Vec<T>) -> Result<(), Failure> + Send,
    ) -> Result<(), Failure> {
        let mut count = 0;
        let mut take = |results: Vec<T>| {
            count += results.len();
            self.progress.set_message(format!("{count} puzzles"));
            self.progress.suspend(|| take(results))
        };
        let work = |(origin, entry)| work(origin, entry);
        let mut batch = self.read(source)?;
        if self.jobs.count() == 1 || batch.len() == 1 {
            while !batch.is_empty() {
                take(batch.into_iter().map(work).collect())?;
                batch = self.read(source)?;
            }
        } else {
            self.jobs.pool()?.install(|| {
                let mut done = Vec::new();
                while !batch.is_empty() {
                    // One thread writes the last batch and reads the next, then joins the others.
                    let (next, results) = rayon::join(
                        || take(done).and_then(|()| self.read(source)),
                        || batch.into_par_iter().with_max_len(16).map(work).collect(),
                    );
                    (batch, done) = (next?, results);
                }
                take(done)
            })?;
        }
        self.progress.finish_and_clear();
        Ok(())
    }

    fn read(&self, source: &mut Source) -> Result<Vec<(Origin, Entry)>, Failure> {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while batch.len() < self.size && bytes < MOST_BATCH_BYTES {
            let Some((origin, entry)) = source.take()? else { break };
            bytes += entry.fields.iter().map(|(_, text)| text.len()).sum::<usize>();
            batch.push((origin, entry));
        }
        Ok(batch)
    }
}
