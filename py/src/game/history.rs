//! A game's past, and going back and forth in it.

use std::mem;
use std::sync::{Mutex, PoisonError};

use deskovky::Ply;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::Game;
use crate::errors::OrRaise;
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

    /// What the last move of the history did.
    #[getter]
    fn last_events<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        values::events(py, self.with(py, |game| game.last_events()))
    }

    /// Take back the last move, and return it.
    fn undo(&self, py: Python<'_>) -> PyResult<Py<Move>> {
        Ok(Move::shared(py, self.with(py, |game| game.undo().or_raise())?))
    }

    /// Take back the turn in progress, or the last whole turn if none is. Return its moves.
    fn undo_turn(&self, py: Python<'_>) -> PyResult<Vec<Py<Move>>> {
        let moves = self.with(py, |game| game.undo_turn().or_raise())?;
        Ok(moves.into_iter().map(|mv| Move::shared(py, mv)).collect())
    }

    /// Play the last undone move again, and return it.
    fn redo(&self, py: Python<'_>) -> PyResult<Py<Move>> {
        Ok(Move::shared(py, self.with(py, |game| game.redo().or_raise())?))
    }

    /// Go back to the start position, with the same seed and nothing to redo.
    fn reset(&self, py: Python<'_>) {
        self.with(py, |game| game.reset());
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
