//! `Move`, and the shared objects that make listing moves cheap.

use std::iter;
use std::sync::{Arc, OnceLock};

use deskovky::Refusal;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyString};

use crate::arguments::{Integer, Text};
use crate::codes::Member;
use crate::errors::{self, OrRaise};

/// A move. `str(move)` is its text. It can be played in any game with the same board.
///
/// Get one from `Game.legal_moves`, `Game.parse_move` or `Game.find_move`.
#[pyclass(frozen, module = "deskovky")]
pub struct Move {
    mv: deskovky::Move,
    /// A spec of a game that has this move, for pickles. A concession has none.
    spec: Option<Arc<str>>,
}

impl Move {
    /// The object for a move of a game that has been wrapped in a `Game`.
    pub fn shared(py: Python<'_>, mv: deskovky::Move) -> Py<Self> {
        ActionIndex::of(mv.game_id()).moves[mv.action()].clone_ref(py)
    }

    /// Likewise for what undo and redo give, which may stand for a concession and have no action id.
    pub fn or_concession(py: Python<'_>, mv: deskovky::Move) -> PyResult<Py<Self>> {
        match ActionIndex::of(mv.game_id()).moves.get(mv.action()) {
            Some(shared) => Ok(shared.clone_ref(py)),
            None => Py::new(py, Self { mv, spec: None }),
        }
    }
}

#[pymethods]
impl Move {
    /// The action id. It depends only on the game and the board size, and never changes.
    #[getter]
    fn action(&self) -> usize {
        self.mv.action()
    }

    /// What sort of move it is.
    #[getter]
    fn kind<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.mv.kind().member(py)
    }

    /// The square of the piece that moves, shoots or is removed, or None.
    #[getter]
    #[expect(clippy::wrong_self_convention, reason = "it is the square that the move is from")]
    fn from_square(&self) -> Option<String> {
        self.mv.from_square().map(|square| square.to_string())
    }

    /// The square that a piece goes to or a shot aims at, or None.
    #[getter]
    fn to_square(&self) -> Option<String> {
        self.mv.to_square().map(|square| square.to_string())
    }

    /// The number thrown if the move is a roll, or None.
    #[getter]
    fn die(&self) -> Option<u8> {
        self.mv.die().map(deskovky::Die::pips)
    }

    fn __str__(&self) -> String {
        self.mv.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Move {}>", self.mv)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.mv == other.mv
    }

    fn __hash__(&self) -> usize {
        (usize::from(self.mv.game_id()) << 16) | self.mv.action()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (&str, usize))> {
        let no_move = || {
            PyTypeError::new_err(format!(
                "cannot pickle {}, which is no move; pickle its game",
                self.mv
            ))
        };
        let spec = self.spec.as_deref().ok_or_else(no_move)?;
        Ok((py.get_type::<Self>().getattr("_restore")?, (spec, self.mv.action())))
    }

    /// Pickles name this method, so it stays.
    #[staticmethod]
    fn _restore(py: Python<'_>, spec: Text, action: Integer) -> PyResult<Py<Self>> {
        let game = deskovky::Game::new(&spec.0).or_raise()?;
        let mv = game.decode_action(action_id(&game, action)?).or_raise()?;
        ActionIndex::prepare(py, &game)?;
        Ok(Self::shared(py, mv))
    }
}

/// One `Move` and one `int` for every action of a board, made once and shared by all its games.
pub struct ActionIndex {
    game_id: u16,
    pub moves: Vec<Py<Move>>,
    pub actions: Vec<Py<PyInt>>,
    next: OnceLock<Box<ActionIndex>>,
}

/// A list that only grows, so it is read without a lock. There are only a few boards.
static INDEXES: OnceLock<Box<ActionIndex>> = OnceLock::new();

impl ActionIndex {
    #[inline]
    fn find(game_id: u16) -> Option<&'static Self> {
        let mut indexes = iter::successors(INDEXES.get(), |index| index.next.get());
        indexes.find(|index| index.game_id == game_id).map(|index| &**index)
    }

    #[inline]
    pub fn of(game_id: u16) -> &'static Self {
        Self::find(game_id).expect("wrapping a game prepares its index")
    }

    pub fn prepare(py: Python<'_>, game: &deskovky::Game) -> PyResult<()> {
        if Self::find(game.game_id()).is_some() {
            return Ok(());
        }
        let (spec, ids): (Arc<str>, _) = (game.spec().into(), 0..game.num_actions());
        let make = |id| {
            Py::new(py, Move { mv: game.decode_action(id).or_raise()?, spec: Some(spec.clone()) })
        };
        let mut index = Box::new(Self {
            game_id: game.game_id(),
            moves: ids.clone().map(make).collect::<PyResult<_>>()?,
            actions: ids.map(|id| PyInt::new(py, id).unbind()).collect(),
            next: OnceLock::new(),
        });
        let mut link = &INDEXES;
        while let Err(refused) = link.set(index) {
            (index, link) = (refused, &link.wait().next);
        }
        Ok(())
    }
}

/// An argument that names a move.
pub enum MoveLike {
    Move(deskovky::Move),
    Action(Integer),
    Text(String),
}

impl<'py> FromPyObject<'_, 'py> for MoveLike {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if object.is_exact_instance_of::<PyInt>() {
            object.extract().map(Self::Action)
        } else if let Ok(mv) = object.cast_exact::<Move>() {
            Ok(Self::Move(mv.get().mv))
        } else if object.is_instance_of::<PyString>() {
            Ok(Self::Text(object.extract::<Text>()?.0))
        } else {
            object.extract().map(Self::Action).map_err(|_| {
                let found =
                    object.get_type().name().map(|name| name.to_string()).unwrap_or_default();
                PyTypeError::new_err(format!(
                    "expected a Move, an action id or move text, not {found}"
                ))
            })
        }
    }
}

/// An action id for the core, which checks the rest of the range.
#[inline]
pub fn action_id(game: &deskovky::Game, action: Integer) -> PyResult<usize> {
    action.0.and_then(|action| action.try_into().ok()).ok_or_else(|| {
        let message =
            format!("there is no such action: the ids are 0 to {}", game.num_actions() - 1);
        errors::illegal(Refusal::NoSuchAction, message)
    })
}
