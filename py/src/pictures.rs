//! The arguments of `Game.svg`.

use deskovky::Square;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::arguments::Text;
use crate::errors::{self, OrRaise};
use crate::moves::Move;

/// The items of any iterable. A `str` is refused, since its letters are never what is meant.
pub fn each<'py, T>(
    name: &str,
    items: Option<&Bound<'py, PyAny>>,
    read: impl Fn(&Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let Some(items) = items else { return Ok(Vec::new()) };
    if items.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err(format!("{name} must be a list, not a str")));
    }
    items.try_iter()?.map(|item| read(&item?)).collect()
}

pub fn text(object: &Bound<'_, PyAny>) -> PyResult<String> {
    Ok(object.extract::<Text>()?.0)
}

/// A square's name, or a `Square` of the board.
pub fn square(object: &Bound<'_, PyAny>) -> PyResult<Square> {
    text(object.str()?.as_any())?.parse().or_raise()
}

/// A pair of squares, a `Move` or move text. A move with one square rings it.
pub fn arrow(game: &deskovky::Game, object: &Bound<'_, PyAny>) -> PyResult<(Square, Square)> {
    if !object.is_instance_of::<Move>() && !object.is_instance_of::<PyString>() {
        let [from, to] = object.extract::<[Bound<'_, PyAny>; 2]>()?;
        return Ok((square(&from)?, square(&to)?));
    }
    let mv = game.parse_move(&text(object.str()?.as_any())?).or_raise()?;
    let (from, to) = (mv.from_square(), mv.to_square());
    (from.or(to).zip(to.or(from)))
        .ok_or_else(|| errors::invalid(format!("the move {mv} has no square to point at")))
}
