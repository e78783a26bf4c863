//! Work on several threads, in a build that has them.

#[cfg(feature = "threads")]
use rayon::prelude::*;

use super::{Context, Error};

pub(super) struct Threads {
    #[cfg(feature = "threads")]
    pool: Option<rayon::ThreadPool>,
}

impl Threads {
    /// As many as the context allows. For a single item none are worth starting.
    #[cfg(feature = "threads")]
    pub fn for_items(items: usize, context: &Context) -> Result<Self, Error> {
        const MOST: usize = 256;
        let count = context.threads.map(usize::from).filter(|&count| count > 1 && items > 1);
        let start =
            |count: usize| rayon::ThreadPoolBuilder::new().num_threads(count.min(MOST)).build();
        let pool = count.map(start).transpose();
        Ok(Self { pool: pool.map_err(|error| Error::NoThreads(std::io::Error::other(error)))? })
    }

    #[cfg(not(feature = "threads"))]
    pub fn for_items(_: usize, _: &Context) -> Result<Self, Error> {
        Ok(Self {})
    }

    pub fn are_several(&self) -> bool {
        #[cfg(feature = "threads")]
        return self.pool.is_some();
        #[cfg(not(feature = "threads"))]
        false
    }

    /// The result for each item, in order.
    pub fn map<I: Send, T: Send>(&self, items: Vec<I>, task: &(dyn Fn(I) -> T + Sync)) -> Vec<T> {
        self.map_beside(&mut || {}, items, task)
    }

    /// The same, while one thread first does a chore and then joins the others.
    pub fn map_beside<I: Send, T: Send>(
        &self,
        chore: &mut (dyn FnMut() + Send),
        items: Vec<I>,
        task: &(dyn Fn(I) -> T + Sync),
    ) -> Vec<T> {
        #[cfg(feature = "threads")]
        if let Some(pool) = &self.pool {
            return pool
                .join(chore, || items.into_par_iter().with_max_len(16).map(task).collect())
                .1;
        }
        chore();
        items.into_iter().map(task).collect()
    }
}
