//! Stopping a long call from outside.

use alloc::sync::Arc;
use core::fmt;
use core::sync::atomic::{AtomicBool, Ordering};

/// Stops a long call from another thread. Clones share one flag, which stays set.
///
/// ```
/// use deskovky::{CancelToken, Error, Game};
///
/// let token = CancelToken::new();
/// token.cancel();
/// assert_eq!(Game::new("mill")?.perft_until(12, &token), Err(Error::Cancelled));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Default)]
pub struct CancelToken {
    flag: Arc<AtomicBool>,
    condition: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

impl CancelToken {
    /// A token that is not cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks every call that holds this token to stop.
    pub fn cancel(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// Whether a call that holds this token should stop.
    pub fn is_cancelled(&self) -> bool {
        self.flag.load(Ordering::Relaxed) || self.condition.as_ref().is_some_and(|holds| holds())
    }

    /// A token that also counts as cancelled whenever `condition` holds.
    ///
    /// The working thread calls `condition` at least every few milliseconds, so a host with one
    /// thread can look for signals or input there.
    #[must_use]
    pub fn or_when(&self, condition: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        let parent = self.clone();
        Self {
            flag: Arc::clone(&self.flag),
            condition: Some(Arc::new(move || parent.is_cancelled() || condition())),
        }
    }
}

impl fmt::Debug for CancelToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CancelToken").field("cancelled", &self.flag).finish_non_exhaustive()
    }
}
