//! `Game`. Its methods are in this module's children, by job.

mod explore;
mod history;
mod learning;
mod pickle;
mod pictures;
mod play;
mod players;
mod saving;
mod start;
mod state;

use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;

use self::history::Plies;
use crate::moves::ActionIndex;

/// A played game of any kind.
///
/// `spec` names the game and may set options: "mill", "mill(men=9)", "nine-mens-morris". Options
/// may be keywords too. `position` is position text to start from. `seed` fixes the dice, and
/// comes from the operating system if left out.
///
/// Every way to play checks the move, and a call that fails changes nothing. `str(game)` draws the
/// board. `copy`, `deepcopy` and `pickle` keep everything, the dice and the undone moves too.
/// Threads may share a game: each call sees it between two whole calls of the others.
#[pyclass(frozen, module = "deskovky", weakref)]
pub struct Game {
    /// Only `with` may lock it.
    game: Mutex<deskovky::Game>,
    plies: Plies,
}

impl Game {
    pub fn wrap(py: Python<'_>, game: deskovky::Game) -> PyResult<Self> {
        ActionIndex::prepare(py, &game)?;
        Ok(Self { game: Mutex::new(game), plies: Plies::default() })
    }

    /// The one way to the game: read the arguments before, and make Python objects after.
    ///
    /// Python code could let another thread, or a finalizer, meet the locked game. None can run in
    /// `work`, which is `Send` and so can capture neither a `Python` nor a `Bound`. Nor, without a
    /// `Python`, can it lock a game again.
    #[inline(always)]
    pub fn with<T>(&self, _: Python<'_>, work: impl FnOnce(&mut deskovky::Game) -> T + Send) -> T {
        work(&mut self.game.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// A copy for long work, during which other threads may go on using the game.
    pub fn snapshot(&self, py: Python<'_>) -> deskovky::Game {
        self.with(py, |game| game.clone())
    }
}
