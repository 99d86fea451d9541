//! Exploring the game tree, without the GIL.

use deskovky::{MAX_PERFT_DEPTH, PlayoutOptions};
use pyo3::prelude::*;

use super::Game;
use crate::arguments::{self, Integer};
use crate::interrupt::{CancelToken, interruptible};
use crate::values::{self, Object};

#[pymethods]
impl Game {
    /// The number of move sequences of exactly this length. The repetition rule does not apply.
    #[pyo3(signature = (depth, *, cancel=None))]
    fn perft(&self, py: Python<'_>, depth: Integer, cancel: Option<&CancelToken>) -> PyResult<u64> {
        let (game, depth) = (self.snapshot(py), depth.within("depth", 0..=MAX_PERFT_DEPTH)?);
        interruptible(py, cancel, |cancel| game.perft_until(depth, &cancel))
    }

    /// Play uniformly random games from here on one thread, and return their totals.
    ///
    /// The repetition rule does not apply. A game that reaches `max_moves` counts as truncated.
    #[pyo3(
        signature = (games, seed=None, *, max_moves=None, cancel=None),
        text_signature = "($self, games, seed=None, *, max_moves=10000, cancel=None)"
    )]
    fn playouts<'py>(
        &self,
        py: Python<'py>,
        games: Integer,
        seed: Option<Integer>,
        max_moves: Option<Integer>,
        cancel: Option<&CancelToken>,
    ) -> Object<'py> {
        let (game, games) = (self.snapshot(py), games.count("games")?);
        let mut options = PlayoutOptions::default();
        options.seed = arguments::seed(seed)?;
        options.max_moves =
            max_moves.map_or(Ok(options.max_moves), |most| most.count("max_moves"))?;
        let totals = interruptible(py, cancel, |cancel| {
            options.cancel = cancel;
            game.playouts_with(games, &options)
        })?;
        values::playouts(py, totals)
    }
}
