//! The core's errors as the package's exceptions.
//!
//! Nothing here runs Python code until the exception is raised, so it may all be used inside
//! [`Game::with`](crate::game::Game::with) and without the GIL.

use deskovky::{Error, Language, Refusal};
use pyo3::PyErrArguments;
use pyo3::exceptions::PyBaseException;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyTuple};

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
    saying(error.to_string(), error.clone())
}

/// For an error that does not know its game's language.
#[cold]
pub fn exception_in(error: &Error, language: Language) -> PyErr {
    saying(error.translated(language), error.clone())
}

fn saying(message: String, error: Error) -> PyErr {
    later(move |py| {
        let exception = match &error {
            Error::IllegalMove(error) => {
                instance(py, "IllegalMoveError", (message, error.reason().member(py)?))
            }
            Error::Parse(error) => {
                let (subject, line, column) = (error.subject(), error.line(), error.column());
                let reason = codes::optional(py, error.reason())?;
                let fields = (message, subject.member(py)?, line, column, reason, error.message());
                instance(py, "ParseError", fields)
            }
            Error::Cancelled => instance(py, "CancelledError", (message,)),
            Error::Tables(_) => instance(py, "TablesError", (message,)),
            _ => instance(py, "Error", (message,)),
        }?;
        let translations = Language::ALL.iter().map(|&it| (it.tag(), error.translated(it)));
        exception.setattr("_translations", translations.into_py_dict(py)?)?;
        Ok(exception)
    })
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
