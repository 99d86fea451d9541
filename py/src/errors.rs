//! The core's errors as the package's exceptions.

use deskovky::{Error, Refusal};
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;

use crate::codes::{self, Member};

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
        Error::Parse(error) => Python::attach(|py| {
            let (subject, reason) =
                (error.subject().member(py)?, codes::optional(py, error.reason())?);
            instance(py, "ParseError", (message, subject, error.line(), error.column(), reason))
        })
        .unwrap_or_else(|failure| failure),
        Error::Cancelled => plain("CancelledError", message),
        _ => invalid(message),
    }
}

#[cold]
pub fn illegal(reason: Refusal, message: String) -> PyErr {
    Python::attach(|py| instance(py, "IllegalMoveError", (message, reason.member(py)?)))
        .unwrap_or_else(|failure| failure)
}

#[cold]
pub fn invalid(message: String) -> PyErr {
    plain("Error", message)
}

fn plain(class: &str, message: String) -> PyErr {
    Python::attach(|py| instance(py, class, (message,))).unwrap_or_else(|failure| failure)
}

fn instance<'py>(py: Python<'py>, class: &str, arguments: impl PyCallArgs<'py>) -> PyResult<PyErr> {
    Ok(PyErr::from_value(py.import("deskovky._errors")?.getattr(class)?.call1(arguments)?))
}
