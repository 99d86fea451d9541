//! `Tables`.

use std::ffi::OsString;
use std::path::PathBuf;

use deskovky::TablesOptions;
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::arguments::{Integer, Text};
use crate::codes::Member;
use crate::errors::{self, OrRaise};
use crate::game::Game;
use crate::interrupt::{CancelToken, watched};
use crate::python;
use crate::values::{Object, make};

/// Exact values of positions: Mill's under one set of options, or the sheep's wins in Sheepfold.
///
/// Make them with `Tables.build`, or find them again with `Tables.open`. A table is read and checked
/// when it is first needed, so a probe too can raise TablesError. A pickle holds the folder's name,
/// or all of the tables if they live in memory.
#[pyclass(frozen, module = "deskovky")]
pub struct Tables(pub deskovky::Tables);

/// A path as `str`, `bytes` or `os.PathLike`.
pub struct Folder(pub PathBuf);

impl<'py> FromPyObject<'_, 'py> for Folder {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let decode = python::import(object.py(), "os", "fsdecode")?;
        python::call(&decode, (object,))?.extract().map(Self)
    }
}

fn options(
    up_to: Option<Integer>,
    folder: Option<Folder>,
    threads: Option<Integer>,
) -> PyResult<TablesOptions> {
    let mut options = TablesOptions::default();
    // Each game has its own range, which the core checks.
    options.up_to = up_to.map(|most| most.within("up_to", 0..=u8::MAX)).transpose()?;
    options.folder = folder.map(|folder| folder.0);
    options.threads = threads.map(|threads| threads.within("threads", 1..=1024)).transpose()?;
    Ok(options)
}

/// Where this system keeps a user's files that can be made again.
#[pyfunction]
pub fn _cache_folder() -> PyResult<OsString> {
    let system = choose_native_strategy().map_err(|why| errors::invalid(why.to_string()))?;
    Ok(system.cache_dir().into())
}

#[pymethods]
impl Tables {
    /// Solve the endgames with at most `up_to` men a side, or without it the whole game.
    /// In Sheepfold `up_to` counts the sheep.
    ///
    /// The tables live in `folder`, or else in memory. What the folder already has is kept, so a
    /// build that was stopped goes on from its last finished part, and a damaged table is made
    /// again. Too little memory or disk is refused before any work. `threads` is one a core if left
    /// out. `progress(done, total)` is called on this thread about ten times a second, and once at
    /// the end.
    #[staticmethod]
    #[pyo3(signature = (spec, up_to=None, *, folder=None, threads=None, progress=None, cancel=None))]
    fn build(
        py: Python<'_>,
        spec: Text,
        up_to: Option<Integer>,
        folder: Option<Folder>,
        threads: Option<Integer>,
        progress: Option<Py<PyAny>>,
        cancel: Option<&CancelToken>,
    ) -> PyResult<Self> {
        let mut options = options(up_to, folder, threads)?;
        watched(py, progress.as_ref(), cancel, |cancel, progress| {
            options.cancel = cancel;
            deskovky::Tables::build_with(&spec.0, &options, progress).map(Self)
        })
    }

    /// The memory and the disk that `build` would need. Nothing is written.
    #[staticmethod]
    #[pyo3(signature = (spec, up_to=None, *, folder=None))]
    fn sizes(
        py: Python<'_>,
        spec: Text,
        up_to: Option<Integer>,
        folder: Option<Folder>,
    ) -> Object<'_> {
        let sizes = deskovky::Tables::sizes(&spec.0, &options(up_to, folder, None)?).or_raise()?;
        make(py, "TableSizes", (sizes.memory, sizes.disk))
    }

    /// The `spec` of the tables that serve a game: its own, without the two draw rules.
    #[staticmethod]
    fn spec_for(spec: Text) -> PyResult<String> {
        deskovky::Tables::spec_for(&spec.0).or_raise()
    }

    /// Open the tables in a folder, also those of a build that is not finished.
    ///
    /// Files with other names are ignored. A table that is cut short or damaged is left out, and
    /// `damaged` names it. Raises TablesError if no table is left.
    #[staticmethod]
    fn open(py: Python<'_>, folder: Folder) -> PyResult<Self> {
        py.detach(|| deskovky::Tables::open(folder.0)).map(Self).or_raise()
    }

    /// Tables in memory, from what `to_bytes` gave.
    #[staticmethod]
    fn from_bytes(py: Python<'_>, data: &[u8]) -> PyResult<Self> {
        py.detach(|| deskovky::Tables::from_bytes(data)).map(Self).or_raise()
    }

    /// All the files laid end to end, for a program that keeps tables in its own way.
    fn to_bytes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        Ok(PyBytes::new(py, &py.detach(|| self.0.to_bytes()).or_raise()?))
    }

    /// The canonical spec of their rules, with the two draw rules at their defaults.
    #[getter]
    fn spec(&self) -> String {
        self.0.spec()
    }

    /// They have every endgame with at most this many men a side, or this many sheep. It is 0
    /// if they have none.
    #[getter]
    fn up_to(&self) -> u8 {
        self.0.up_to()
    }

    /// Whether they have the whole game.
    #[getter]
    fn is_whole(&self) -> bool {
        self.0.is_whole()
    }

    /// Their folder, or None if they live in memory.
    #[getter]
    fn folder<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let class = python::import(py, "pathlib", "Path")?;
        self.0.folder().map(|folder| python::call(&class, (folder.as_os_str(),))).transpose()
    }

    /// The names of the files that were found damaged or could not be read, on opening or since.
    ///
    /// Bots go on without them, and `build` makes them again.
    #[getter]
    fn damaged(&self) -> Vec<String> {
        self.0.damaged()
    }

    /// The Verdict for the player whose turn it is, in the middle of a turn too.
    ///
    /// It is None for another game or other rules, beyond the tables, and where they prove only
    /// that a player does not lose.
    fn probe<'py>(&self, game: &Bound<'py, Game>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let py = game.py();
        let found = game.get().with(py, |game| self.0.probe(game)).or_raise()?;
        found
            .map(|it| make(py, "Verdict", (it.value.member(py)?, it.turns, it.in_time)))
            .transpose()
    }

    /// Test every checksum, and stored values against their successors through the real generator.
    ///
    /// Small tables are tested in full, and large ones by samples. Sheepfold's whole tables also
    /// give a winning strategy, which is played against every reply. Returns the number of
    /// positions tested, or raises TablesError with the file and the position. See `build`.
    #[pyo3(signature = (*, threads=None, progress=None, cancel=None))]
    fn verify(
        &self,
        py: Python<'_>,
        threads: Option<Integer>,
        progress: Option<Py<PyAny>>,
        cancel: Option<&CancelToken>,
    ) -> PyResult<u64> {
        let mut options = options(None, None, threads)?;
        watched(py, progress.as_ref(), cancel, |cancel, progress| {
            options.cancel = cancel;
            self.0.verify(&options, progress)
        })
    }

    pub fn __repr__(&self) -> String {
        let extent = match self.is_whole() {
            true => "the whole game".into(),
            false if self.spec() == "sheepfold" => format!("up to {} sheep", self.up_to()),
            false => format!("up to {} men", self.up_to()),
        };
        let place = self.0.folder().map_or("memory".into(), |folder| folder.display().to_string());
        format!("<Tables of {}, {extent}, in {place}>", self.spec())
    }

    /// Tables never change, so a copy is the same object.
    fn __copy__(this: Py<Self>) -> Py<Self> {
        this
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(this: Py<Self>, _memo: &Bound<'_, PyAny>) -> Py<Self> {
        this
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Object<'py> {
        let source = match self.0.folder() {
            Some(folder) => folder.as_os_str().into_bound_py_any(py)?,
            None => self.to_bytes(py)?.into_any(),
        };
        (python::import(py, "deskovky._tables", "unpickle")?, (source,)).into_bound_py_any(py)
    }
}
