//! Work on several threads, in a build that has them.

use super::{Context, Error};

type Chore<'a> = &'a mut (dyn FnMut() + Send);

pub(super) struct Threads {
    #[cfg(feature = "threads")]
    pool: Option<rayon::ThreadPool>,
}

#[cfg(feature = "threads")]
impl Threads {
    /// As many as the context allows. For a single item none are worth starting.
    pub fn for_items(items: usize, context: &Context) -> Result<Self, Error> {
        const MOST: usize = 256;
        let count = context.threads.map(usize::from).filter(|&count| count > 1 && items > 1);
        let start =
            |count: usize| rayon::ThreadPoolBuilder::new().num_threads(count.min(MOST)).build();
        let pool = count.map(start).transpose();
        Ok(Self { pool: pool.map_err(|error| Error::NoThreads(std::io::Error::other(error)))? })
    }

    pub fn count(&self) -> usize {
        self.pool.as_ref().map_or(1, rayon::ThreadPool::current_num_threads)
    }

    /// The chores are started in their order.
    fn run(&self, chores: Vec<Chore>) {
        match &self.pool {
            Some(pool) => pool.scope_fifo(|scope| {
                chores.into_iter().for_each(|chore| scope.spawn_fifo(|_| chore()));
            }),
            None => chores.into_iter().for_each(|chore| chore()),
        }
    }
}

#[cfg(not(feature = "threads"))]
impl Threads {
    pub fn for_items(_: usize, _: &Context) -> Result<Self, Error> {
        Ok(Self {})
    }

    pub fn count(&self) -> usize {
        1
    }

    fn run(&self, chores: Vec<Chore>) {
        chores.into_iter().for_each(|chore| chore());
    }
}

impl Threads {
    /// The result for each item, in order.
    pub fn map<I: Send, T: Send>(&self, items: Vec<I>, task: &(dyn Fn(I) -> T + Sync)) -> Vec<T> {
        self.map_beside(&mut || {}, items, task)
    }

    /// The same, while one thread first does a chore and then joins the others.
    pub fn map_beside<I: Send, T: Send>(
        &self,
        chore: Chore,
        items: Vec<I>,
        task: &(dyn Fn(I) -> T + Sync),
    ) -> Vec<T> {
        /// Items differ greatly in cost, so each thread takes many small shares.
        const SHARES_A_THREAD: usize = 64;
        if self.count() == 1 {
            chore();
            return items.into_iter().map(task).collect();
        }
        let size = items.len().div_ceil(SHARES_A_THREAD * self.count()).max(1);
        let mut slots: Vec<_> = items.into_iter().map(|item| (Some(item), None)).collect();
        let mut shares: Vec<_> = (slots.chunks_mut(size))
            .map(|share| {
                move || share.iter_mut().for_each(|(item, done)| *done = item.take().map(task))
            })
            .collect();
        let mut chores: Vec<Chore> = vec![chore];
        chores.extend(shares.iter_mut().map(|share| share as Chore));
        self.run(chores);
        drop(shares);
        slots.into_iter().filter_map(|(_, done)| done).collect()
    }
}
