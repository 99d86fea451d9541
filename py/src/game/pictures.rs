//! A game as a picture.

use deskovky::{Square, SvgOptions};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use super::Game;
use crate::arguments::{Integer, Text};
use crate::errors::{self, OrRaise};
use crate::moves::Move;
use crate::python;

#[pymethods]
impl Game {
    /// The game as an SVG image, `width` pixels wide.
    ///
    /// `arrows` are moves or pairs of squares, and `marks` are squares to ring. `names` replace
    /// the players' names, and `caption` the line that says who is to move or who won.
    /// `last_move` traces the latest turn, and `legend` is all that stands below the board.
    #[pyo3(
        signature = (
            *, width=None, coordinates=true, last_move=true, legend=true,
            arrows=None, marks=None, names=None, caption=None
        ),
        text_signature = "($self, *, width=480, coordinates=True, last_move=True, legend=True, \
            arrows=(), marks=(), names=(), caption=None)"
    )]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn svg(
        &self,
        py: Python<'_>,
        width: Option<Integer>,
        coordinates: bool,
        last_move: bool,
        legend: bool,
        arrows: Option<&Bound<'_, PyAny>>,
        marks: Option<&Bound<'_, PyAny>>,
        names: Option<&Bound<'_, PyAny>>,
        caption: Option<Text>,
    ) -> PyResult<String> {
        let mut options = SvgOptions::default();
        options.width =
            width.map_or(Ok(options.width), |width| width.within("width", 16..=16384))?;
        (options.coordinates, options.last_move, options.legend) = (coordinates, last_move, legend);
        options.arrows = each("arrows", arrows, |item| arrow(self, item))?;
        options.marks = each("marks", marks, square)?;
        options.names = each("names", names, text)?;
        options.caption = caption.map(|caption| caption.0);
        self.with(py, |game| game.svg_with(&options).or_raise())
    }

    /// The picture that a notebook shows.
    fn _repr_svg_(&self, py: Python<'_>) -> String {
        self.with(py, |game| game.svg())
    }

    fn __str__(&self, py: Python<'_>) -> String {
        self.with(py, |game| game.to_string())
    }
}

/// The items of any iterable. A `str` is refused, since its letters are never what is meant.
pub(super) fn each<'py, T>(
    name: &str,
    items: Option<&Bound<'py, PyAny>>,
    read: impl Fn(&Bound<'py, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let Some(items) = items else { return Ok(Vec::new()) };
    if items.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err(format!("{name} must be a list, not a str")));
    }
    python::iterate(items)?.map(|item| read(&item?)).collect()
}

pub(super) fn text(object: &Bound<'_, PyAny>) -> PyResult<String> {
    Ok(object.extract::<Text>()?.0)
}

/// A square's name, or a `Square` of the board.
fn square(object: &Bound<'_, PyAny>) -> PyResult<Square> {
    text(&python::str(object)?)?.parse().or_raise()
}

/// A pair of squares, a `Move` or move text. A move with one square rings it.
fn arrow(game: &Game, object: &Bound<'_, PyAny>) -> PyResult<(Square, Square)> {
    if !object.is_instance_of::<Move>() && !object.is_instance_of::<PyString>() {
        let [from, to] = object.extract::<[Bound<'_, PyAny>; 2]>()?;
        return Ok((square(&from)?, square(&to)?));
    }
    let name = text(&python::str(object)?)?;
    let mv = game.with(object.py(), |game| game.parse_move(&name).or_raise())?;
    let (from, to) = (mv.from_square(), mv.to_square());
    (from.or(to).zip(to.or(from)))
        .ok_or_else(|| errors::invalid(format!("the move {mv} has no square to point at")))
}
