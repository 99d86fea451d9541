//! The core's errors as the package's exceptions.
//!
//! Nothing here runs Python code until the exception is raised, so it may all be used inside
//! [`Game::with`](crate::game::Game::with) and without the GIL.

use deskovky::{Error, Refusal};
use pyo3::PyErrArguments;
use pyo3::exceptions::PyBaseException;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::codes::{self, Member};
use crate::python;
use crate::values::Object;

/// Turns a result of the core into one for Python.
pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: Into<Error>> OrRaise<T> for Result<T, E> {
    #[inline]
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| exception(&error.into()))
    }
}

#[cold]
pub fn exception(error: &Error) -> PyErr {
    let message = error.to_string();
    match error {
        Error::IllegalMove(error) => illegal(error.reason(), message),
        Error::Parse(error) => {
            let (subject, reason) = (error.subject(), error.reason());
            let (line, column) = (error.line(), error.column());
            later(move |py| {
                let (subject, reason) = (subject.member(py)?, codes::optional(py, reason)?);
                instance(py, "ParseError", (message, subject, line, column, reason))
            })
        }
        Error::Cancelled => later(|py| instance(py, "CancelledError", (message,))),
        _ => invalid(message),
    }
}

#[cold]
pub fn illegal(reason: Refusal, message: String) -> PyErr {
    later(move |py| instance(py, "IllegalMoveError", (message, reason.member(py)?)))
}

#[cold]
pub fn invalid(message: String) -> PyErr {
    later(|py| instance(py, "Error", (message,)))
}

fn instance<'py>(
    py: Python<'py>,
    class: &str,
    arguments: impl IntoPyObject<'py, Target = PyTuple>,
) -> Object<'py> {
    python::call(&python::import(py, "deskovky._errors", class)?, arguments)
}

/// An exception that is made when it is raised. Given a class and an instance of any subclass,
/// Python raises the instance.
fn later(make: impl FnOnce(Python<'_>) -> Object<'_> + Send + Sync + 'static) -> PyErr {
    struct Later<F>(F);

    impl<F: FnOnce(Python<'_>) -> Object<'_> + Send + Sync> PyErrArguments for Later<F> {
        fn arguments(self, py: Python<'_>) -> Py<PyAny> {
            self.0(py).map_or_else(|failure| failure.into_value(py).into_any(), Bound::unbind)
        }
    }

    PyBaseException::new_err(Later(make))
}
