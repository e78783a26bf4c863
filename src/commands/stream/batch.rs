//! Works through a source, perhaps on several threads, and hands back the results in input order.

use std::iter::Flatten;
use std::{mem, vec};

use super::source::{Numbered, Source};
use crate::collection::Origin;
use crate::commands::run::Stop;
use crate::commands::threads::Threads;
use crate::commands::{Error, Progress};
use crate::notation::Entry;
use crate::work::WorkCounter;

/// A batch ends early once its carried fields hold this many bytes.
const MOST_BATCH_BYTES: usize = 4 << 20;

/// The records that one thread takes at a time.
type Share = Vec<Numbered>;

/// The results of one batch.
pub(in crate::commands) type Batch<T> = Flatten<vec::IntoIter<Vec<T>>>;

/// `size` is the records in a batch. Three batches are in memory at a time.
pub(in crate::commands) fn in_batches<T: Send>(
    source: &mut Source,
    size: usize,
    task: impl Fn(Origin, Entry, &WorkCounter) -> T + Sync,
    take: &mut (dyn FnMut(Batch<T>) -> Result<(), Error> + Send),
) -> Result<(), Error> {
    let (run, mut count) = (source.run, 0);
    let mut take = |shares: Vec<Result<Vec<T>, Stop>>| {
        let shares: Vec<Vec<T>> = shares.into_iter().collect::<Result<_, _>>()?;
        count += shares.iter().map(Vec::len).sum::<usize>();
        take(shares.into_iter().flatten())?;
        Ok(run.tell(Progress::Puzzles(count))?)
    };
    let work = |share: Share| {
        let mut results = Vec::with_capacity(share.len());
        for (origin, entry) in share {
            results.push(run.on_puzzle(origin.index, |work| task(origin, *entry, work))?);
        }
        Ok(results)
    };
    let first = read(source, size)?;
    let threads = Threads::for_items(first.len(), run.context)?;
    let (mut next, mut done) = (Ok(share_out(first, &threads)), Vec::new());
    threads.host(&mut || {
        while let Some(batch) = next.as_mut().ok().map(mem::take).filter(|batch| !batch.is_empty())
        {
            let mut write_and_read = |done| {
                next = take(done)
                    .and_then(|()| read(source, size))
                    .map(|batch| share_out(batch, &threads));
            };
            if threads.count() == 1 {
                write_and_read(threads.map(batch, &work));
            } else {
                done =
                    threads.map_beside(&mut || write_and_read(mem::take(&mut done)), batch, &work);
            }
        }
    });
    next.and_then(|_| take(done))
}

fn read(source: &mut Source, size: usize) -> Result<Share, Error> {
    let (mut batch, mut bytes) = (Vec::new(), 0);
    while batch.len() < size && bytes < MOST_BATCH_BYTES {
        let Some((origin, entry)) = source.take()? else { break };
        bytes += entry.carried_bytes();
        batch.push((origin, entry));
    }
    Ok(batch)
}

fn share_out(batch: Share, threads: &Threads) -> Vec<Share> {
    let size = threads.share_of(batch.len());
    if size == batch.len() && size > 0 {
        return vec![batch];
    }
    let mut records = batch.into_iter();
    std::iter::from_fn(|| (records.len() > 0).then(|| records.by_ref().take(size).collect()))
        .collect()
}
