//! The core's plain data as the frozen dataclasses of `deskovky._values`.

use deskovky::{
    Board, Concession, Counter, Event, GameInfo, Highlight, Language, OptionInfo, OptionValue,
    OptionValues, Outcome, Piece, Playouts, Square, Zone,
};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyRange, PyTuple};

use crate::arguments::Text;
use crate::codes::{Member, optional};
use crate::errors::OrRaise;
use crate::python;

pub type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// An instance of a class of `deskovky._values`.
pub fn make<'py>(
    py: Python<'py>,
    name: &str,
    fields: impl IntoPyObject<'py, Target = PyTuple>,
) -> Object<'py> {
    static MODULE: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let import = || python::import(py, "deskovky", "_values").map(Bound::unbind);
    python::call(&MODULE.get_or_try_init(py, import)?.bind(py).getattr(name)?, fields)
}

pub fn tuple<'py, T>(
    py: Python<'py>,
    items: impl IntoIterator<Item = T>,
    convert: impl Fn(Python<'py>, T) -> Object<'py>,
) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, items.into_iter().map(|item| convert(py, item)).collect::<PyResult<Vec<_>>>()?)
}

fn name(square: Square) -> String {
    square.to_string()
}

pub fn outcome(py: Python<'_>, outcome: Outcome) -> Object<'_> {
    let (winners, returns) =
        (PyTuple::new(py, outcome.winners())?, PyTuple::new(py, outcome.returns())?);
    let coins = outcome.coins().map(|coins| PyTuple::new(py, coins)).transpose()?;
    make(py, "Outcome", (outcome.reason().member(py)?, winners, returns, coins))
}

pub fn events(py: Python<'_>, events: Vec<Event>) -> PyResult<Vec<Bound<'_, PyAny>>> {
    let convert = |event: Event| {
        let fields = (
            event.kind.member(py)?,
            event.cause.member(py)?,
            optional(py, event.piece)?,
            event.owner,
            event.from_square.map(name),
            event.to_square.map(name),
            optional(py, event.counter)?,
            event.value,
            event.text,
            event.piece_id,
        );
        make(py, "Event", fields)
    };
    events.into_iter().map(convert).collect()
}

pub fn concession(py: Python<'_>, concession: Concession) -> Object<'_> {
    make(py, "Concession", (concession.reason.member(py)?, concession.player, concession.after))
}

pub fn piece(py: Python<'_>, piece: Piece) -> Object<'_> {
    make(py, "Piece", (piece.kind.member(py)?, piece.owner, name(piece.square)))
}

pub fn counter(py: Python<'_>, counter: Counter) -> Object<'_> {
    make(py, "Counter", (counter.kind.member(py)?, counter.owner, counter.value))
}

pub fn highlight(py: Python<'_>, it: Highlight) -> Object<'_> {
    let squares = PyTuple::new(py, it.squares.into_iter().map(name))?;
    make(py, "Highlight", (it.kind.member(py)?, it.owner, squares))
}

fn zone(py: Python<'_>, zone: Zone) -> Object<'_> {
    let squares = PyTuple::new(py, zone.squares.into_iter().map(name))?;
    make(py, "Zone", (zone.kind.member(py)?, zone.number, zone.owner, squares))
}

pub fn board(py: Python<'_>, board: Board) -> Object<'_> {
    let squares =
        tuple(py, board.squares, |py, at| make(py, "Square", (name(at), at.file(), at.rank())))?;
    let lines = PyTuple::new(py, board.lines.into_iter().map(|(a, b)| (name(a), name(b))))?;
    let zones = tuple(py, board.zones, zone)?;
    make(py, "Board", (board.style.member(py)?, board.files, board.ranks, squares, lines, zones))
}

pub fn playouts(py: Python<'_>, totals: Playouts) -> Object<'_> {
    let wins = PyTuple::new(py, totals.wins)?;
    make(py, "Playouts", (totals.games, totals.moves, wins, totals.draws, totals.truncated))
}

fn option_value(py: Python<'_>, value: OptionValue) -> Object<'_> {
    match value {
        OptionValue::Number(number) => number.into_bound_py_any(py),
        OptionValue::Flag(flag) => flag.into_bound_py_any(py),
        _ => value.to_string().into_bound_py_any(py),
    }
}

fn option<'py>(py: Python<'py>, option: &OptionInfo) -> Object<'py> {
    let values = match option.values {
        OptionValues::Range { min, max } => {
            PyRange::new(py, min as isize, max as isize + 1)?.into_any()
        }
        values => tuple(py, values.iter(), option_value)?.into_any(),
    };
    let &OptionInfo { name, title, description, .. } = option;
    let (default, titles) =
        (option_value(py, option.default)?, PyTuple::new(py, option.value_titles)?);
    make(py, "OptionInfo", (name, values, default, description, title, titles))
}

pub fn game_info<'py>(py: Python<'py>, info: &GameInfo, rules: String) -> Object<'py> {
    let options = tuple(py, info.options, option)?;
    let presets =
        tuple(py, info.presets, |py, it| make(py, "Preset", (it.name, it.title, it.spec)))?;
    make(
        py,
        "GameInfo",
        (info.name, info.title, info.czech_title, info.description, options, presets, rules),
    )
}

/// The catalogue: every game, with its options and presets, worded in this language.
#[pyfunction]
#[pyo3(signature = (language=Text("en".into())), text_signature = "(language='en')")]
pub fn games(py: Python<'_>, language: Text) -> PyResult<Vec<Bound<'_, PyAny>>> {
    let language = language.0.parse().or_raise()?;
    let described = |info: &GameInfo| {
        let mut game = deskovky::Game::new(info.name).or_raise()?;
        game.set_language(language);
        game_info(py, info, game.rules())
    };
    deskovky::games_in(language).map(described).collect()
}

/// The tag of every language that games speak. Later releases may add more.
#[pyfunction]
pub fn languages() -> Vec<&'static str> {
    Language::ALL.iter().map(|language| language.tag()).collect()
}
