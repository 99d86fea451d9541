//! A game as a record, and as a pickle.

use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use super::Game;
use crate::arguments::{Integer, Text};
use crate::errors::{self, OrRaise};
use crate::moves::Table;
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

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (&str,), State) {
        let game = self.snapshot(py);
        (py.get_type::<Self>(), (game.info().name,), state(game))
    }

    #[pyo3(signature = (state, /))]
    fn __setstate__(&self, py: Python<'_>, state: &Bound<'_, PyTuple>) -> PyResult<()> {
        let restored = restore(state)?;
        Table::prepare(py, &restored)?;
        self.with(py, |game| *game = restored);
        Ok(())
    }
}

/// Of what a pickle holds. Every released version must keep loading.
const VERSION: u64 = 1;

/// The version, the full spec, the start position, the seed, the moves with the undone ones, and
/// how many of them are played.
type State = (u64, String, String, u64, String, usize);

fn state(mut game: deskovky::Game) -> State {
    let played = game.history().len();
    while game.redo().is_ok() {}
    let moves: Vec<String> = game.history().map(|ply| ply.mv.to_string()).collect();
    (VERSION, game.full_spec(), game.start_position(), game.seed(), moves.join(" "), played)
}

fn restore(state: &Bound<'_, PyTuple>) -> PyResult<deskovky::Game> {
    let version = state.get_item(0)?;
    if !version.eq(VERSION)? {
        return Err(errors::invalid(format!(
            "this pickle has version {version:?}, and this release reads version {VERSION}"
        )));
    }
    let (_, spec, start, seed, moves, played): (Integer, Text, Text, Integer, Text, Integer) =
        state.extract()?;
    let mut game = deskovky::Game::setup(&spec.0)
        .position(&start.0)
        .seed(seed.count("seed")?)
        .start()
        .or_raise()?;
    moves.0.split_whitespace().try_for_each(|mv| game.play(mv)).or_raise()?;
    let all = game.history().len();
    for _ in played.within("the redo cursor", 0..=all)?..all {
        game.undo().or_raise()?;
    }
    Ok(game)
}
