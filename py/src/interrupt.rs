//! Long calls: they release the GIL, answer Ctrl-C, and can be cancelled from another thread.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use pyo3::prelude::*;

use crate::errors::OrRaise;
use crate::python;

/// Stops a long call from another thread. Once cancelled, it stays so.
#[pyclass(frozen, module = "deskovky")]
pub struct CancelToken(pub deskovky::CancelToken);

#[pymethods]
impl CancelToken {
    #[new]
    fn new() -> Self {
        Self(deskovky::CancelToken::new())
    }

    /// Ask every call that holds this token to stop.
    fn cancel(&self) {
        self.0.cancel();
    }

    /// Whether `cancel` has been called.
    #[getter]
    fn is_cancelled(&self) -> bool {
        self.0.is_cancelled()
    }

    fn __repr__(&self) -> &'static str {
        if self.is_cancelled() { "<CancelToken cancelled>" } else { "<CancelToken>" }
    }
}

/// Each look at the signals needs the GIL, which a busy thread holds for up to 5 ms.
const BETWEEN_LOOKS: Duration = Duration::from_millis(30);

struct Watch {
    next_look: Instant,
    raised: Option<PyErr>,
}

impl Watch {
    fn is_interrupted(&mut self) -> bool {
        if self.raised.is_none() && Instant::now() >= self.next_look {
            self.raised = Python::try_attach(|py| python::check_signals(py).err()).flatten();
            self.next_look = Instant::now() + BETWEEN_LOOKS;
        }
        self.raised.is_some()
    }
}

/// Runs `work` without the GIL. Its token is set by `cancel`, and by a signal handler that raises.
pub fn interruptible<T: Send>(
    py: Python<'_>,
    cancel: Option<&CancelToken>,
    work: impl FnOnce(deskovky::CancelToken) -> Result<T, deskovky::Error> + Send,
) -> PyResult<T> {
    let watch =
        Arc::new(Mutex::new(Watch { next_look: Instant::now() + BETWEEN_LOOKS, raised: None }));
    let token = cancel.map(|token| token.0.clone()).unwrap_or_default().or_when({
        let watch = Arc::clone(&watch);
        move || watch.lock().unwrap_or_else(PoisonError::into_inner).is_interrupted()
    });
    let result = py.detach(|| work(token));
    let raised = watch.lock().unwrap_or_else(PoisonError::into_inner).raised.take();
    raised.map_or_else(|| result.or_raise(), Err)
}

/// Likewise for work that reports to `progress`. What that raises stops the work, and is passed on.
pub fn watched<T: Send>(
    py: Python<'_>,
    progress: Option<&Py<PyAny>>,
    cancel: Option<&CancelToken>,
    work: impl FnOnce(deskovky::CancelToken, &mut dyn FnMut(u64, u64)) -> Result<T, deskovky::Error>
    + Send,
) -> PyResult<T> {
    let mut raised = None;
    let result = interruptible(py, cancel, |cancel| {
        // A token of our own, as the caller's must not be set.
        let own = deskovky::CancelToken::new().or_when(move || cancel.is_cancelled());
        work(own.clone(), &mut |done, total| {
            let Some(progress) = progress.filter(|_| raised.is_none()) else { return };
            raised = Python::try_attach(|py| python::call(progress.bind(py), (done, total)).err())
                .flatten();
            if raised.is_some() {
                own.cancel();
            }
        })
    });
    raised.map_or(result, Err)
}
