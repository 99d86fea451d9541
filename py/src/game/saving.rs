//! A game as a record.

use pyo3::prelude::*;

use super::Game;
use crate::arguments::Text;
use crate::errors::OrRaise;
use crate::records;

#[pymethods]
impl Game {
    /// The text record. Loading it gives this game again, in mid-turn too, with the same dice.
    ///
    /// For tags, a declared result or a record without the seed, see Record. A game of more than
    /// a million moves is refused; pickle has no such limit.
    fn record(&self, py: Python<'_>) -> PyResult<String> {
        self.with(py, |game| game.record().or_raise())
    }

    /// The game's record as one line of JSON, which `from_record` reads.
    fn to_json(&self, py: Python<'_>) -> PyResult<String> {
        self.with(py, |game| game.to_json().or_raise())
    }

    /// Read exactly one game from text or bytes, and check every move.
    ///
    /// `data` is a text record, JSON, an export of Sanmill or PlayOK, or a bare list of moves.
    /// Bytes may be UTF-8, UTF-16 or Windows-1250. `spec` names the game and options for a record
    /// without a Spec tag. A ParseError has the line, the column and the rule that was broken.
    #[staticmethod]
    #[pyo3(signature = (data, spec=None))]
    fn from_record(py: Python<'_>, data: records::Data, spec: Option<Text>) -> PyResult<Self> {
        Self::wrap(py, records::parse(py, data, spec)?.into_game())
    }
}
