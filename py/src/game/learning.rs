//! A game as a learning agent sees it.

use pyo3::prelude::*;

use super::Game;
use crate::arguments::Integer;
use crate::arrays::{array, symmetry};
use crate::errors::OrRaise;
use crate::values::Object;

#[pymethods]
impl Game {
    /// A number of moves that this game cannot exceed, or None with quiet_limit=0.
    #[getter]
    fn longest_game(&self, py: Python<'_>) -> Option<u64> {
        self.with(py, |game| game.longest_game())
    }

    /// The length of an observation, which depends only on the spec.
    #[getter]
    fn observation_size(&self, py: Python<'_>) -> usize {
        self.with(py, |game| game.observation_size())
    }

    /// The whole position as a float32 array of numbers from 0 to 1. Needs numpy.
    ///
    /// It is seen from the side of `player`, by default the one whose turn it is.
    #[pyo3(signature = (player=None))]
    fn observation<'py>(&self, py: Python<'py>, player: Option<Integer>) -> Object<'py> {
        let observation = self.with(py, |game| {
            let player =
                player.map(|it| it.within("player", 0..=game.players() - 1)).transpose()?;
            game.observation(player.unwrap_or(game.whose_turn())).or_raise()
        });
        array(py, observation?)
    }

    /// A bool array that is true for the legal action ids. Needs numpy.
    fn mask<'py>(&self, py: Python<'py>) -> Object<'py> {
        array(py, self.with(py, |game| game.mask()))
    }

    /// The board's symmetries, the identity first. Needs numpy.
    fn symmetries<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.with(py, |game| game.symmetries()).into_iter().map(|it| symmetry(py, it)).collect()
    }
}
