//! Sharing a list of jobs among the pool's threads.
//!
//! Each thread takes the next job when it is free. The jobs are large, so one lock is enough, and it
//! compiles to a fraction of what rayon's iterators do.

use alloc::vec::Vec;
use std::sync::{Mutex, PoisonError};

use crate::error::Error;

/// Runs `work` on each job with its thread's own `tools`, and stops at the first failure.
pub(super) fn for_each<Job, Tools>(
    jobs: impl Iterator<Item = Job> + Send,
    tools: impl Fn() -> Tools + Sync,
    work: impl Fn(&mut Tools, Job) -> Result<(), Error> + Sync,
) -> Result<(), Error> {
    let left = Mutex::new(Ok(jobs.fuse()));
    let lock = || left.lock().unwrap_or_else(PoisonError::into_inner);
    let next = || lock().as_mut().ok()?.next();
    on_each_thread(&|| {
        let mut own = None;
        while let Some(job) = next() {
            if let Err(error) = work(own.get_or_insert_with(&tools), job) {
                *lock() = Err(error);
            }
        }
    });
    left.into_inner().unwrap_or_else(PoisonError::into_inner).map(drop)
}

/// Likewise, and gives the results in the order of the jobs.
pub(super) fn map<Job, Tools, T: Send>(
    jobs: impl ExactSizeIterator<Item = Job> + Send,
    tools: impl Fn() -> Tools + Sync,
    work: impl Fn(&mut Tools, Job) -> Result<T, Error> + Sync,
) -> Result<Vec<T>, Error> {
    let mut results: Vec<Option<T>> = (0..jobs.len()).map(|_| None).collect();
    for_each(jobs.zip(&mut results), tools, |tools, (job, result)| {
        work(tools, job).map(|done| *result = Some(done))
    })?;
    Ok(results.into_iter().flatten().collect())
}

/// For work that needs no tools.
pub(super) fn no_tools() {}

fn on_each_thread(work: &(dyn Fn() + Sync)) {
    rayon::scope(|scope| {
        (1..rayon::current_num_threads()).for_each(|_| scope.spawn(|_| work()));
        work();
    });
}
