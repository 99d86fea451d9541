//! Starting and copying a game.

use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict};

use super::Game;
use crate::arguments::{self, Integer, Text};
use crate::errors::OrRaise;
use crate::python;

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (spec, *, position=None, seed=None, **options))]
    fn new(
        py: Python<'_>,
        spec: Text,
        position: Option<Text>,
        seed: Option<Integer>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        Self::wrap(py, start(&spec, position.as_ref(), seed, options)?)
    }

    /// An independent copy. With a new seed it has other dice from here on.
    #[pyo3(signature = (seed=None))]
    fn copy(&self, py: Python<'_>, seed: Option<Integer>) -> PyResult<Self> {
        let seed = arguments::seed(seed)?;
        Self::wrap(py, self.with(py, |game| game.copy_with_seed(seed.unwrap_or(game.seed()))))
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
        self.copy(py, None)
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, py: Python<'_>, _memo: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.copy(py, None)
    }
}

fn start(
    spec: &Text,
    position: Option<&Text>,
    seed: Option<Integer>,
    options: Option<&Bound<'_, PyDict>>,
) -> PyResult<deskovky::Game> {
    let mut settings = Vec::new();
    for (name, value) in options.into_iter().flatten() {
        let text = python::str(&value)?.extract::<Text>()?.0;
        let text = if value.is_instance_of::<PyBool>() { text.to_lowercase() } else { text };
        settings.push((name.extract::<Text>()?.0, text));
    }
    let mut setup = deskovky::Game::setup(&spec.0);
    for (name, value) in &settings {
        setup = setup.option(name, value);
    }
    if let Some(position) = position {
        setup = setup.position(&position.0);
    }
    if let Some(seed) = arguments::seed(seed)? {
        setup = setup.seed(seed);
    }
    setup.start().or_raise()
}
