//! A game as a record.

use deskovky::{Error, Record};
use pyo3::prelude::*;

use super::Game;
use crate::arguments::Text;
use crate::errors::OrRaise;
use crate::{python, records};

impl Game {
    fn saved(&self, py: Python<'_>, with_seed: bool) -> PyResult<Record> {
        let new = if with_seed { Record::with_seed } else { Record::new };
        new(self.snapshot(py)).or_raise()
    }
}

#[pymethods]
impl Game {
    /// The text record. Loading it gives this game again, in mid-turn too.
    ///
    /// The seed tells the future throws, so an unfinished game with dice leaves it out unless
    /// `with_seed` is true. For tags and notes, see Record. A game of more than a million moves is
    /// refused; pickle has no such limit.
    #[pyo3(signature = (*, with_seed=false))]
    fn record(&self, py: Python<'_>, with_seed: bool) -> PyResult<String> {
        Ok(self.saved(py, with_seed)?.to_string())
    }

    /// The same record as one line of JSON, which `from_record` reads too.
    #[pyo3(signature = (*, with_seed=false))]
    fn to_json(&self, py: Python<'_>, with_seed: bool) -> PyResult<String> {
        self.saved(py, with_seed)?.to_json().or_raise()
    }

    /// Read exactly one game from text or bytes, and check every move.
    ///
    /// `data` is a text record, JSON, an export of Sanmill or PlayOK, or a bare list of moves.
    /// Bytes are UTF-8, unless a byte-order mark or `encoding` says otherwise. A ParseError has
    /// the line, the column and the rule that was broken.
    ///
    /// `spec` names the game and its options, and must not contradict the record. If nobody names
    /// the game and several fit, this takes the first and gives a UserWarning that lists them.
    #[staticmethod]
    #[pyo3(signature = (data, spec=None, *, encoding=None))]
    fn from_record(
        py: Python<'_>,
        data: records::Data,
        spec: Option<Text>,
        encoding: Option<Text>,
    ) -> PyResult<Self> {
        let record = records::parse(py, data, spec, encoding)?;
        if let Err(Error::Parse(doubt)) = record.require_known_game() {
            python::call(&python::import(py, "warnings", "warn")?, (doubt.message(),))?;
        }
        Self::wrap(py, record.into_game())
    }
}
