//! A game as a learning agent sees it.

use pyo3::prelude::*;

use super::Game;
use crate::arguments::Integer;
use crate::arrays::{array, shaped, symmetry};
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
        array(py, self.with(py, |game| game.observation(observer(game, player)?).or_raise())?)
    }

    /// The planes, files and ranks of `planes`, which depend only on the spec.
    #[getter]
    fn planes_shape(&self, py: Python<'_>) -> (usize, usize, usize) {
        self.with(py, |game| game.planes_shape()).into()
    }

    /// The observation laid on the board's grid: float32 (planes, files, ranks). Needs numpy.
    ///
    /// Each of the observation's single values fills the board's squares in a plane of its own.
    #[pyo3(signature = (player=None))]
    fn planes<'py>(&self, py: Python<'py>, player: Option<Integer>) -> Object<'py> {
        let planes = self.with(py, |game| game.planes(observer(game, player)?).or_raise())?;
        shaped(py, planes, self.planes_shape(py).into())
    }

    /// A bool array that is true for the legal action ids. Needs numpy.
    fn mask<'py>(&self, py: Python<'py>) -> Object<'py> {
        array(py, self.with(py, |game| game.mask()))
    }

    /// The board's symmetries, the identity first. Needs numpy.
    fn symmetries<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let (all, shape) = self.with(py, |game| (game.symmetries(), game.planes_shape()));
        all.into_iter().map(|it| symmetry(py, it, shape)).collect()
    }
}

fn observer(game: &deskovky::Game, player: Option<Integer>) -> PyResult<usize> {
    player.map_or(Ok(game.whose_turn()), |it| it.within("player", 0..=game.players() - 1))
}
