//! The threads that share a batch's work.

use alloc::format;
use alloc::sync::Arc;

use crate::error::Error;
use crate::values::CancelToken;

const MOST_THREADS: usize = 1024;

/// Pieces of work that can be done in any order.
pub(super) trait Parts: DoubleEndedIterator + ExactSizeIterator + Send {}

impl<I: DoubleEndedIterator + ExactSizeIterator + Send> Parts for I {}

/// The calling thread and its helpers. Clones share the helpers.
#[derive(Clone)]
pub(crate) struct Workers {
    pub threads: usize,
    helpers: Option<Arc<Helpers>>,
}

impl Workers {
    pub fn new(threads: usize) -> Result<Self, Error> {
        if !(1..=MOST_THREADS).contains(&threads) {
            let message = format!("threads must be from 1 to {MOST_THREADS}, not {threads}");
            return Err(Error::InvalidArgument(message));
        }
        let helpers = (threads > 1).then(|| Helpers::start(threads - 1)).transpose()?;
        Ok(Self { threads, helpers: helpers.map(Arc::new) })
    }

    /// The games in one part: few enough that the threads finish together, and enough to be worth
    /// handing out.
    pub(super) fn part_size(&self, games: usize) -> usize {
        (games / (8 * self.threads)).clamp(32, 512)
    }

    pub(super) fn each<P: Parts>(&self, parts: P, work: impl Fn(P::Item) + Sync) {
        self.share(parts, None, &work).expect("nothing can cancel it");
    }

    /// Only the calling thread looks at `cancel`, before each of its parts.
    pub(super) fn share<P: Parts>(
        &self,
        mut parts: P,
        cancel: Option<&CancelToken>,
        work: &(dyn Fn(P::Item) + Sync),
    ) -> Result<(), Error> {
        let work_through = |next: &mut dyn FnMut() -> Option<P::Item>| {
            while !cancel.is_some_and(CancelToken::is_cancelled) {
                let Some(part) = next() else { return Ok(()) };
                work(part);
            }
            Err(Error::Cancelled)
        };
        match self.helpers.as_deref().filter(|it| parts.len() > 1 && it.are_there()) {
            #[cfg(feature = "threads")]
            Some(helpers) => helpers.assist(parts, work, work_through),
            _ => work_through(&mut || parts.next()),
        }
    }
}

#[cfg(not(feature = "threads"))]
enum Helpers {}

#[cfg(not(feature = "threads"))]
impl Helpers {
    fn start(_count: usize) -> Result<Self, Error> {
        Err(Error::InvalidArgument("more than one thread needs the `threads` feature".into()))
    }

    fn are_there(&self) -> bool {
        match *self {}
    }
}

#[cfg(feature = "threads")]
struct Helpers {
    pool: rayon::ThreadPool,
    process: u32,
}

#[cfg(feature = "threads")]
impl Helpers {
    /// How often the caller gives way before it goes to sleep to wait for the last parts.
    const PATIENCE: usize = 500;

    fn start(count: usize) -> Result<Self, Error> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(count).build();
        let refused = |why| Error::InvalidArgument(format!("the threads cannot be started: {why}"));
        Ok(Self { pool: pool.map_err(refused)?, process: std::process::id() })
    }

    /// A forked process has none of its parent's threads, and would wait for them for ever.
    fn are_there(&self) -> bool {
        self.process == std::process::id()
    }

    /// Waking a thread can take as long as a whole step. So the caller works too, where a
    /// parallel iterator would put it to sleep. It takes parts from the front and the helpers from
    /// the back, which keeps most games in one core's cache from step to step.
    fn assist<P: Parts, T>(
        &self,
        parts: P,
        work: &(dyn Fn(P::Item) + Sync),
        caller: impl FnOnce(&mut dyn FnMut() -> Option<P::Item>) -> T,
    ) -> T {
        use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
        use std::sync::{Mutex, PoisonError};

        let wanted = self.pool.current_num_threads().min(parts.len() - 1);
        let (parts, busy) = (Mutex::new(Some(parts)), AtomicUsize::new(wanted));
        let left = || parts.lock().unwrap_or_else(PoisonError::into_inner);
        self.pool.in_place_scope(|scope| {
            for _ in 0..wanted {
                scope.spawn(|_| {
                    core::iter::from_fn(|| left().as_mut()?.next_back()).for_each(work);
                    busy.fetch_sub(1, Relaxed);
                });
            }
            let result = caller(&mut || left().as_mut()?.next());
            *left() = None;
            for _ in (0..Self::PATIENCE).take_while(|_| busy.load(Relaxed) > 0) {
                std::thread::yield_now();
            }
            result
        })
    }
}
