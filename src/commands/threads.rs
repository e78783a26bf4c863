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

    /// Work that hands out many small tasks is best done on one of the threads, which then has no
    /// other to wake.
    pub fn host(&self, work: Chore) {
        match &self.pool {
            Some(pool) => pool.install(work),
            None => work(),
        }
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

    pub fn host(&self, work: Chore) {
        work();
    }

    fn run(&self, chores: Vec<Chore>) {
        chores.into_iter().for_each(|chore| chore());
    }
}

impl Threads {
    /// How many of so many items a thread should take at a time. They differ greatly in cost, so
    /// each thread takes many small shares.
    pub fn share_of(&self, items: usize) -> usize {
        const SHARES_A_THREAD: usize = 32;
        if self.count() == 1 { items } else { items.div_ceil(SHARES_A_THREAD * self.count()) }
    }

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
        let mut slots: Vec<_> = items.into_iter().map(|item| (Some(item), None)).collect();
        let mut tasks: Vec<_> =
            slots.iter_mut().map(|(item, done)| move || *done = item.take().map(task)).collect();
        let mut chores: Vec<Chore> = vec![chore];
        chores.extend(tasks.iter_mut().map(|task| task as Chore));
        self.run(chores);
        drop(tasks);
        slots.into_iter().filter_map(|(_, done)| done).collect()
    }
}
