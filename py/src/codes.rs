//! The core's code tables as `str` enums.

use deskovky::{
    BoardStyle, Cause, Code, CounterKind, EndReason, EventKind, GameValue, HighlightKind, MoveKind,
    Offer, Phase, PieceKind, Refusal, Subject, ZoneKind,
};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::python;

/// A code that has a member in a Python enum.
pub trait Member: Code {
    fn member(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>>;
}

pub fn optional<C: Member>(py: Python<'_>, code: Option<C>) -> PyResult<Option<Bound<'_, PyAny>>> {
    code.map(|code| code.member(py)).transpose()
}

fn make_enum<'py, C: Code>(py: Python<'py>, name: &str, doc: &str) -> PyResult<Bound<'py, PyAny>> {
    let rows: Vec<_> =
        C::ALL.iter().map(|code| (code.name(), code.number(), code.description())).collect();
    python::call(&python::import(py, "deskovky._code", "make_enum")?, (name, doc, rows))
}

macro_rules! enums {
    ($($set:ident: $doc:literal,)+) => {
        pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
            $(module.add(stringify!($set), make_enum::<$set>(module.py(), stringify!($set), $doc)?)?;)+
            Ok(())
        }

        $(impl Member for $set {
            fn member(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
                static MEMBERS: PyOnceLock<Vec<Py<PyAny>>> = PyOnceLock::new();
                let members = MEMBERS.get_or_try_init(py, || {
                    let class = python::import(py, "deskovky._native", stringify!($set))?;
                    python::iterate(&class)?.map(|member| Ok(member?.unbind())).collect::<PyResult<_>>()
                })?;
                let index = Self::ALL.iter().take_while(|&&code| code != self).count();
                Ok(members[index].bind(py).clone())
            }
        })+
    };
}

enums! {
    BoardStyle: "How a board is drawn.",
    Cause: "Why an event happens.",
    CounterKind: "What a counter counts.",
    EndReason: "Why a game ended.",
    EventKind: "What an event does to the picture.",
    GameValue: "What a position is worth to the player whose turn it is.",
    HighlightKind: "What a highlight marks.",
    MoveKind: "What sort of move a move is.",
    Offer: "What a player proposes to the others through a referee.",
    Phase: "What the game is waiting for.",
    PieceKind: "What a piece is.",
    Refusal: "The rule that forbids a move.",
    Subject: "The sort of text that a ParseError is about.",
    ZoneKind: "What a marked area of the board is.",
}
