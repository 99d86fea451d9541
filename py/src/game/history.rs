//! A game's past, and going back and forth in it.

use std::mem;
use std::sync::{Mutex, PoisonError};

use deskovky::Ply;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::Game;
use crate::arguments::{self, Integer};
use crate::errors::{OrRaise, exception_in};
use crate::moves::Move;
use crate::values;

#[pymethods]
impl Game {
    /// The moves played so far, each as (move, player, turn). Later moves leave the tuple alone.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        // Making an object may let another thread run, so the old ones are taken out meanwhile.
        let mut made = self.plies.swap(Vec::new());
        let (same, new): (_, Vec<_>) = self.with(py, |game| {
            let pairs = made.iter().zip(game.history());
            let same = pairs.take_while(|((old, _), new)| old == new).count();
            (same, game.history().skip(same).collect())
        });
        made.truncate(same);
        for ply in new {
            let object = values::make(py, "Ply", (Move::shared(py, ply.mv), ply.player, ply.turn))?;
            made.push((ply, object.unbind()));
        }
        let tuple = PyTuple::new(py, made.iter().map(|(_, object)| object));
        self.plies.swap(made);
        tuple
    }

    /// What the last move of the history did, or the concession after it.
    #[getter]
    fn last_events<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        values::events(py, self.with(py, |game| game.last_events()))
    }

    /// Take back the last move, and return it.
    ///
    /// A concession since that move is taken back instead. What is returned then has the kind
    /// resign, time_out or agree_draw, and cannot be played.
    fn undo(&self, py: Python<'_>) -> PyResult<Py<Move>> {
        let mv = self
            .with(py, |game| game.undo().map_err(|error| exception_in(&error, game.language())))?;
        Move::or_concession(py, mv)
    }

    /// Take back the turn in progress, or the last whole turn if none is. Return its moves.
    fn undo_turn(&self, py: Python<'_>) -> PyResult<Vec<Py<Move>>> {
        let moves = self.with(py, |game| {
            game.undo_turn().map_err(|error| exception_in(&error, game.language()))
        })?;
        moves.into_iter().map(|mv| Move::or_concession(py, mv)).collect()
    }

    /// Play the last undone move or concession again, and return it.
    fn redo(&self, py: Python<'_>) -> PyResult<Py<Move>> {
        let mv = self
            .with(py, |game| game.redo().map_err(|error| exception_in(&error, game.language())))?;
        Move::or_concession(py, mv)
    }

    /// Undo or redo until the history has this many moves. The rest can still be redone.
    fn seek(&self, py: Python<'_>, moves: Integer) -> PyResult<()> {
        let moves = moves.within("moves", 0..=usize::MAX)?;
        self.with(py, |game| game.seek(moves).or_raise())
    }

    /// Go back to the start position with nothing to redo. The dice are new, or those of `seed`.
    #[pyo3(signature = (seed=None))]
    fn reset(&self, py: Python<'_>, seed: Option<Integer>) -> PyResult<()> {
        let seed = arguments::seed(seed)?;
        self.with(py, |game| match seed {
            Some(seed) => game.reset_with_seed(seed),
            None => game.reset(),
        });
        Ok(())
    }
}

type Made = Vec<(Ply, Py<PyAny>)>;

/// The `Ply` objects of the last reading of `history`, which programs read after every move. Each
/// is compared with the game before it is used again, so playing and undoing need not tell of a
/// change.
#[derive(Default)]
pub struct Plies(Mutex<Made>);

impl Plies {
    fn swap(&self, made: Made) -> Made {
        mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), made)
    }
}
