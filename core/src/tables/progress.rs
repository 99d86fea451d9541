//! Long work on many threads, watched from the thread that asked for it.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::ToString;
use core::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use core::time::Duration;
use std::sync::mpsc::{self, RecvTimeoutError};

use super::options::TablesOptions;
use crate::error::Error;
use crate::language::TablesFault;

const MOST_THREADS: usize = 1024;
const BETWEEN_LOOKS: Duration = Duration::from_millis(5);
const LOOKS_BETWEEN_REPORTS: u32 = 20;

type Work<'a> = Box<dyn FnOnce(&Progress) -> Result<(), Error> + Send + 'a>;

/// The workers' link to the caller. Work comes in steps, each of an estimated effort.
#[derive(Default)]
pub(super) struct Progress {
    is_stopped: AtomicBool,
    done: AtomicU64,
    step_start: AtomicU64,
    step_effort: AtomicU64,
}

impl Progress {
    /// Runs `work` in a pool of its own. The cancel token and `report` are only ever used by the
    /// calling thread, which is where a host can look for signals or draw.
    pub fn run<T: Send>(
        options: &TablesOptions,
        total: u64,
        report: &mut dyn FnMut(u64, u64),
        work: impl FnOnce(&Self) -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        let mut done = None;
        let work = Box::new(|progress: &Self| work(progress).map(|it| done = Some(it)));
        Self::watch(options, total, report, work)?;
        Ok(done.expect("the work has succeeded"))
    }

    /// Apart from `run`, so that the pool and the channel are compiled once.
    fn watch(
        options: &TablesOptions,
        total: u64,
        report: &mut dyn FnMut(u64, u64),
        work: Work<'_>,
    ) -> Result<(), Error> {
        let threads = options.threads.unwrap_or(0);
        if options.threads.is_some() && !(1..=MOST_THREADS).contains(&threads) {
            let message = format!("threads must be from 1 to {MOST_THREADS}, not {threads}");
            return Err(Error::InvalidArgument(message));
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|why| TablesFault::NoThreads(why.to_string()))?;
        let (progress, (sender, receiver)) = (&Self::default(), mpsc::channel());
        progress.is_stopped.store(options.cancel.is_cancelled(), Relaxed);
        let result = pool.in_place_scope(|scope| {
            // Should `report` panic, the scope still waits for the workers, so they must stop.
            let _stop = StopOnDrop(progress);
            scope.spawn(move |_| drop(sender.send(work(progress))));
            for look in (0..LOOKS_BETWEEN_REPORTS).cycle() {
                if look == 0 {
                    report(progress.done.load(Relaxed).min(total), total);
                }
                progress.is_stopped.fetch_or(options.cancel.is_cancelled(), Relaxed);
                match receiver.recv_timeout(BETWEEN_LOOKS) {
                    Ok(result) => return result,
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
            // A worker has panicked, and the scope passes that on.
            Err(Error::Cancelled)
        });
        result.inspect(|()| report(total, total))
    }

    /// Fails once the caller has cancelled.
    #[inline]
    pub fn go_on(&self) -> Result<(), Error> {
        if self.is_stopped.load(Relaxed) { Err(Error::Cancelled) } else { Ok(()) }
    }

    /// Ends one step and begins the next.
    pub fn begin_step(&self, effort: u64) {
        let start = self.step_start.load(Relaxed) + self.step_effort.swap(effort, Relaxed);
        self.step_start.store(start, Relaxed);
        self.done.store(start, Relaxed);
    }

    /// Notes a round of a step that takes an unknown number of them, each shorter than the last.
    pub fn round(&self, round: u64) {
        const HALFWAY: u64 = 12;
        let share = self.step_effort.load(Relaxed) * round / (round + HALFWAY);
        self.done.store(self.step_start.load(Relaxed) + share, Relaxed);
    }

    pub fn advance(&self, effort: u64) {
        self.done.fetch_add(effort, Relaxed);
    }
}

struct StopOnDrop<'a>(&'a Progress);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.is_stopped.store(true, Relaxed);
    }
}
