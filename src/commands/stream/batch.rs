//! Works through a source, perhaps on several threads, and hands back the results in input order.

use super::Source;
use crate::collection::Origin;
use crate::commands::run::Stop;
use crate::commands::threads::Threads;
use crate::commands::{Error, Progress};
use crate::notation::Entry;
use crate::work::WorkCounter;

/// A batch ends early once its carried fields hold this many bytes.
const MOST_BATCH_BYTES: usize = 4 << 20;

/// `size` is the records in a batch. Three batches are in memory at a time.
pub(in crate::commands) fn in_batches<T: Send>(
    source: &mut Source,
    size: usize,
    task: impl Fn(Origin, Entry, &WorkCounter) -> T + Sync,
    take: &mut (dyn FnMut(Vec<T>) -> Result<(), Error> + Send),
) -> Result<(), Error> {
    let (run, mut count) = (source.run, 0);
    let mut take = |results: Vec<Result<T, Stop>>| {
        count += results.len();
        take(results.into_iter().collect::<Result<_, _>>()?)?;
        Ok(run.tell(Progress::Puzzles(count))?)
    };
    let task = |(origin, entry): (Origin, Entry)| {
        run.on_puzzle(origin.index, |work| task(origin, entry, work))
    };
    let mut batch = read(source, size)?;
    let threads = Threads::for_items(batch.len(), run.context)?;
    let mut done = Vec::new();
    while !batch.is_empty() {
        let mut next = Ok(Vec::new());
        if threads.count() > 1 {
            let mut write_and_read =
                || next = take(std::mem::take(&mut done)).and_then(|()| read(source, size));
            done = threads.map_beside(&mut write_and_read, batch, &task);
        } else {
            next = take(threads.map(batch, &task)).and_then(|()| read(source, size));
        }
        batch = next?;
    }
    take(done)
}

fn read(source: &mut Source, size: usize) -> Result<Vec<(Origin, Entry)>, Error> {
    let (mut batch, mut bytes) = (Vec::new(), 0);
    while batch.len() < size && bytes < MOST_BATCH_BYTES {
        let Some((origin, entry)) = source.take()? else { break };
        bytes += entry.carried_bytes();
        batch.push((origin, entry));
    }
    Ok(batch)
}
