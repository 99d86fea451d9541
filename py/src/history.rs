//! `Game.history`, which programs read again after every move.

use std::mem;
use std::sync::{Mutex, PoisonError};

use deskovky::{Game, Ply};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::moves::Table;
use crate::values;

type Made = Vec<(Ply, Py<PyAny>)>;

/// The `Ply` objects of the last reading. Each is compared with the game before it is used again,
/// so playing and undoing need not tell of a change.
#[derive(Default)]
pub struct Plies(Mutex<Made>);

impl Plies {
    pub fn read<'py>(
        &self,
        py: Python<'py>,
        game: &Game,
        table: &Table,
    ) -> PyResult<Bound<'py, PyTuple>> {
        // Making an object may let another thread run, so the lock is not held meanwhile.
        let mut made = self.swap(Vec::new());
        let same = made.iter().zip(game.history()).take_while(|((old, _), new)| old == new).count();
        made.truncate(same);
        for ply in game.history().skip(same) {
            let object = values::make(py, "Ply", (table.get(py, ply.mv), ply.player, ply.turn))?;
            made.push((ply, object.unbind()));
        }
        let tuple = PyTuple::new(py, made.iter().map(|(_, object)| object));
        self.swap(made);
        tuple
    }

    fn swap(&self, made: Made) -> Made {
        mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), made)
    }
}
