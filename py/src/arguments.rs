//! Checking what Python callers pass.

use std::fmt::Display;
use std::ops::RangeInclusive;

use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyInt, PyString};

use crate::{errors, python};

/// An integer of any size, numpy's included. It is `None` if it is negative or huge, so that its
/// user can name the range instead of raising a bare `OverflowError`.
#[derive(Clone, Copy)]
pub struct Integer(pub Option<u64>);

impl<'py> FromPyObject<'_, 'py> for Integer {
    type Error = PyErr;

    #[inline(always)]
    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if object.is_exact_instance_of::<PyInt>() {
            // SAFETY: the object is a live `int`, which this call only reads, and never raises for.
            let small = unsafe { ffi::PyLong_AsLongAndOverflow(object.as_ptr(), &mut 0) };
            // An overflow gives -1.
            if let Ok(value) = small.try_into() {
                return Ok(Self(Some(value)));
            }
        }
        Self::extract_any(&object)
    }
}

impl Integer {
    fn extract_any(object: &Bound<'_, PyAny>) -> PyResult<Self> {
        if object.is_exact_instance_of::<PyBool>() {
            return Err(PyTypeError::new_err("expected an integer, not a bool"));
        }
        match python::index(object)?.extract() {
            Ok(value) => Ok(Self(Some(value))),
            Err(error) if error.is_instance_of::<PyOverflowError>(object.py()) => Ok(Self(None)),
            Err(error) => Err(error),
        }
    }

    pub fn within<T>(self, name: &str, range: RangeInclusive<T>) -> PyResult<T>
    where
        T: TryFrom<u64> + PartialOrd + Display,
    {
        let value = self.0.and_then(|value| T::try_from(value).ok());
        value.filter(|value| range.contains(value)).ok_or_else(|| {
            let found = self.0.map(|value| format!(", not {value}")).unwrap_or_default();
            errors::invalid(format!(
                "{name} must be from {} to {}{found}",
                range.start(),
                range.end()
            ))
        })
    }

    pub fn count(self, name: &str) -> PyResult<u64> {
        self.within(name, 0..=u64::MAX)
    }
}

pub fn seed(seed: Option<Integer>) -> PyResult<Option<u64>> {
    seed.map(|seed| seed.count("seed")).transpose()
}

/// Any real number.
pub struct Real(pub f64);

impl<'py> FromPyObject<'_, 'py> for Real {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        python::float(&object).map(Self)
    }
}

/// A `str`. A lone surrogate becomes U+FFFD, which the parsers then report with its column.
pub struct Text(pub String);

impl<'py> FromPyObject<'_, 'py> for Text {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Ok(Self(object.cast::<PyString>()?.to_string_lossy().into_owned()))
    }
}
