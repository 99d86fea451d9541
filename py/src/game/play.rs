//! Naming moves, and playing them.

use deskovky::{MoveList, Square};
use pyo3::PyTypeInfo;
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::Game;
use crate::arguments::{Integer, Text};
use crate::errors::{OrRaise, exception_in};
use crate::moves::{ActionIndex, Move, MoveLike, action_id};
use crate::values;

#[pymethods]
impl Game {
    /// The legal moves, in ascending order of action id. There are none exactly when the game is
    /// over, and they are the six rolls when a die is due.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        self.list(py, |index| &index.moves)
    }

    /// The action ids of the legal moves, in ascending order.
    fn legal_actions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        self.list(py, |index| &index.actions)
    }

    /// Every way to finish the turn, as text that `play` takes: "a1-a4xg7" or "b2-b4 a3-a4".
    ///
    /// A turn with a die is listed up to its throw. More than 100000 are refused.
    fn legal_turns(&self, py: Python<'_>) -> PyResult<Vec<String>> {
        self.with(py, |game| game.legal_turns().or_raise())
    }

    /// Whether `play` would accept this move, action id or text.
    #[pyo3(signature = (r#move, /))]
    fn is_legal(&self, py: Python<'_>, r#move: MoveLike) -> bool {
        self.with(py, |game| match r#move {
            MoveLike::Move(mv) => game.is_legal(mv),
            MoveLike::Action(id) => action_id(game, id).is_ok_and(|id| game.is_legal(id)),
            MoveLike::Text(text) => game.is_legal(text),
        })
    }

    /// Read one move, which need not be legal now.
    fn parse_move(&self, py: Python<'_>, text: Text) -> PyResult<Py<Move>> {
        Ok(Move::shared(py, self.with(py, |game| game.parse_move(&text.0).or_raise())?))
    }

    /// The move with this action id, which need not be legal now.
    fn decode_action(&self, py: Python<'_>, action: Integer) -> PyResult<Py<Move>> {
        let mv = self.with(py, |game| game.decode_action(action_id(game, action)?).or_raise())?;
        Ok(Move::shared(py, mv))
    }

    /// The legal move that one or two clicked squares ask for. IllegalMoveError says why not.
    ///
    /// A placement, a removal and a wolf's return take one square.
    #[pyo3(signature = (first, second=None))]
    fn find_move(&self, py: Python<'_>, first: Text, second: Option<Text>) -> PyResult<Py<Move>> {
        let mv = self.with(py, |game| {
            let square = |name: Text| {
                name.0
                    .parse::<Square>()
                    .map_err(|error| exception_in(&error.into(), game.language()))
            };
            game.find_move(square(first)?, second.map(square).transpose()?).or_raise()
        })?;
        Ok(Move::shared(py, mv))
    }

    /// What a move would do, without playing it.
    #[pyo3(signature = (r#move, /))]
    fn preview<'py>(&self, py: Python<'py>, r#move: MoveLike) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let events = self.with(py, |game| match r#move {
            MoveLike::Move(mv) => game.preview(mv).or_raise(),
            MoveLike::Action(id) => game.preview(action_id(game, id)?).or_raise(),
            MoveLike::Text(text) => game.preview(text).or_raise(),
        })?;
        values::events(py, events)
    }

    /// Play a Move, an action id or move text. Undone moves are forgotten.
    ///
    /// Text such as "a1-a4xg7" is two moves, played both or not at all.
    #[pyo3(signature = (r#move, /))]
    fn play(&self, py: Python<'_>, r#move: MoveLike) -> PyResult<()> {
        self.with(py, |game| match r#move {
            MoveLike::Move(mv) => game.play(mv).or_raise(),
            MoveLike::Action(id) => game.play(action_id(game, id)?).or_raise(),
            MoveLike::Text(text) => game.play(text).or_raise(),
        })
    }

    /// Throw the seeded die, play it and return it. For a physical die, play "roll4".
    ///
    /// The n-th roll of a game depends only on the seed and n, so undo cannot change it.
    fn roll(&self, py: Python<'_>) -> PyResult<Py<Move>> {
        Ok(Move::shared(py, self.with(py, |game| game.roll().or_raise())?))
    }
}

impl Game {
    /// A list of the shared objects for the legal action ids.
    #[inline(always)]
    fn list<'py, T: PyTypeInfo>(
        &self,
        py: Python<'py>,
        objects: impl FnOnce(&ActionIndex) -> &[Py<T>],
    ) -> PyResult<Bound<'py, PyList>> {
        let mut actions = MoveList::default();
        let game_id = self.with(py, |game| {
            game.legal_actions_into(&mut actions);
            game.game_id()
        });
        let objects = objects(ActionIndex::of(game_id));
        PyList::new(py, actions.iter().map(|&action| &objects[action]))
    }
}
