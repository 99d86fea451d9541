//! What is being played, and where it stands.

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::Game;
use crate::codes::Member;
use crate::values::{self, Object};

#[pymethods]
impl Game {
    /// The game's row of the catalogue, in its language, with the rules under its options.
    #[getter]
    fn info<'py>(&self, py: Python<'py>) -> Object<'py> {
        let (info, rules) = self.with(py, |game| (game.info(), game.rules()));
        values::game_info(py, info, rules)
    }

    /// The canonical spec: the base game with its non-default options.
    #[getter]
    fn spec(&self, py: Python<'_>) -> String {
        self.with(py, |game| game.spec())
    }

    /// The spec with every option written out, which is the one to store.
    #[getter]
    fn full_spec(&self, py: Python<'_>) -> String {
        self.with(py, |game| game.full_spec())
    }

    /// The number of players, who are numbered from 0 in turn order.
    #[getter]
    fn players(&self, py: Python<'_>) -> usize {
        self.with(py, |game| game.players())
    }

    /// A stable English name for each player. `names` are the ones to show.
    #[getter]
    fn player_names<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.with(py, |game| game.player_names()))
    }

    /// The seed of the dice.
    #[getter]
    fn seed(&self, py: Python<'_>) -> u64 {
        self.with(py, |game| game.seed())
    }

    /// The number of action ids.
    #[getter]
    fn num_actions(&self, py: Python<'_>) -> usize {
        self.with(py, |game| game.num_actions())
    }

    /// The position text.
    #[getter]
    fn position(&self, py: Python<'_>) -> String {
        self.with(py, |game| game.position())
    }

    /// The text of the position that the game began with.
    #[getter]
    fn start_position(&self, py: Python<'_>) -> String {
        self.with(py, |game| game.start_position())
    }

    /// The squares, lines and zones. Only the owners of zones change during a game.
    #[getter]
    fn board<'py>(&self, py: Python<'py>) -> Object<'py> {
        values::board(py, self.with(py, |game| game.board()))
    }

    /// The pieces on the board.
    #[getter]
    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        values::tuple(py, self.with(py, |game| game.pieces()), values::piece)
    }

    /// The numbers beside the board. A game always has the same ones, in the same order.
    #[getter]
    fn counters<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        values::tuple(py, self.with(py, |game| game.counters()), values::counter)
    }

    /// The player who decides next: None when a die is due or the game is over.
    #[getter]
    fn to_move(&self, py: Python<'_>) -> Option<usize> {
        self.with(py, |game| game.to_move())
    }

    /// The player whose turn it is, also while a die is due. At the end: who would be next.
    #[getter]
    fn whose_turn(&self, py: Python<'_>) -> usize {
        self.with(py, |game| game.whose_turn())
    }

    /// The turn that the next move belongs to, counting every player's turns from 0.
    #[getter]
    fn turn(&self, py: Python<'_>) -> usize {
        self.with(py, |game| game.turn())
    }

    /// Whether a die is due.
    #[getter]
    fn is_chance(&self, py: Python<'_>) -> bool {
        self.with(py, |game| game.is_chance())
    }

    /// What the game is waiting for. `prompt` says it to a player.
    #[getter]
    fn phase<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.with(py, |game| game.phase()).member(py)
    }

    /// How the game ended, or None while it goes on.
    #[getter]
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.with(py, |game| game.outcome()).map(|outcome| values::outcome(py, outcome)).transpose()
    }

    fn __repr__(&self, py: Python<'_>) -> String {
        self.with(py, |game| format!("Game('{}', position='{}')", game.spec(), game.position()))
    }
}
