//! The work behind `deskovky.review` and `deskovky.hint`.

use deskovky::{Language, ReviewOptions};
use pyo3::prelude::*;

use crate::arguments::{Integer, Real, Text};
use crate::errors::OrRaise;
use crate::game::Game;
use crate::interrupt::{CancelToken, interruptible, watched};
use crate::moves::Move;
use crate::records;
use crate::tables::{Folder, Tables};
use crate::values::Object;

/// The seconds, the nodes and the language.
type Settings = (Option<Real>, Option<Integer>, Option<Text>);

pub fn language(tag: Option<Text>) -> PyResult<Option<Language>> {
    tag.map(|tag| tag.0.parse::<Language>().or_raise()).transpose()
}

fn options(settings: Settings, tables: Option<&Tables>) -> PyResult<ReviewOptions> {
    let (seconds, nodes, tag) = settings;
    let mut options = ReviewOptions::default();
    options.seconds = seconds.map(|seconds| seconds.0);
    options.nodes = nodes.map(|nodes| nodes.within("nodes", 1..=u64::MAX)).transpose()?;
    options.language = language(tag)?;
    options.tables = tables.map(|tables| tables.0.clone());
    Ok(options)
}

#[pyfunction]
pub fn _review<'py>(
    game: &Bound<'py, PyAny>,
    settings: Settings,
    tables: Option<&Tables>,
    tables_folder: Option<Folder>,
    progress: Option<Py<PyAny>>,
    cancel: Option<&CancelToken>,
) -> Object<'py> {
    let (py, record) = (game.py(), records::from_python(game)?);
    let mut options = options(settings, tables)?;
    options.tables_folder = tables_folder.map(|folder| folder.0);
    let reviewed = watched(py, progress.as_ref(), cancel, |cancel, progress| {
        options.cancel = cancel;
        deskovky::review_with(&record, &options, progress)
    })?;
    records::to_python(py, reviewed)
}

#[pyfunction]
pub fn _hint(
    game: &Bound<'_, Game>,
    settings: Settings,
    tables: Option<&Tables>,
    cancel: Option<&CancelToken>,
) -> PyResult<(Py<Move>, String, String)> {
    let (py, mut options) = (game.py(), options(settings, tables)?);
    let game = game.get().snapshot(py);
    let hint = interruptible(py, cancel, |cancel| {
        options.cancel = cancel;
        deskovky::hint_with(&game, &options)
    })?;
    Ok((Move::shared(py, hint.mv), hint.text, hint.reason))
}
