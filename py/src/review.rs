//! The work behind `deskovky.review`.

use deskovky::ReviewOptions;
use pyo3::prelude::*;

use crate::arguments::{Integer, Real, Text};
use crate::errors::OrRaise;
use crate::interrupt::{CancelToken, watched};
use crate::notes::Notes;
use crate::tables::Tables;

#[pyfunction]
pub fn _review(
    py: Python<'_>,
    notes: &Notes,
    limits: (Option<Real>, Option<Integer>),
    language: Text,
    tables: Option<&Tables>,
    progress: Option<Py<PyAny>>,
    cancel: Option<&CancelToken>,
) -> PyResult<Notes> {
    let mut options = ReviewOptions::default();
    options.seconds = limits.0.map(|seconds| seconds.0);
    options.nodes = limits.1.map(|nodes| nodes.within("nodes", 1..=u64::MAX)).transpose()?;
    options.language = Some(language.0.parse::<deskovky::Language>().or_raise()?);
    options.tables = tables.map(|tables| tables.0.clone());
    watched(py, progress.as_ref(), cancel, |cancel, progress| {
        options.cancel = cancel;
        deskovky::review_with(&notes.0, &options, progress).map(Notes)
    })
}
