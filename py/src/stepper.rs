//! The engine of `deskovky.Batch`, which checks and allocates the arrays.

use deskovky::{Batch, BatchOptions, Transitions, Views};
use numpy::{Element, PyArrayDyn, PyArrayMethods, PyReadonlyArray1, PyReadwriteArrayDyn};
use pyo3::prelude::*;

use crate::arguments::{self, Integer};
use crate::arrays::{indexes, require_numpy};
use crate::errors::{self, OrRaise};
use crate::game::Game;
use crate::values::Object;

type Array<'py, T> = Bound<'py, PyArrayDyn<T>>;

/// Observations, masks and movers. Booleans come as bytes, since `numpy.empty` holds any bits.
type ViewArrays<'py> = (Array<'py, f32>, Array<'py, u8>, Array<'py, u8>);

/// Rewards, terminated and truncated.
type TransitionArrays<'py> = (Array<'py, f32>, Array<'py, u8>, Array<'py, u8>);

type Lent<'py, T> = PyReadwriteArrayDyn<'py, T>;

fn lend<'py>(arrays: &ViewArrays<'py>) -> PyResult<(Lent<'py, f32>, Lent<'py, u8>, Lent<'py, u8>)> {
    fn one<'py, T: Element>(array: &Array<'py, T>) -> PyResult<Lent<'py, T>> {
        let refuse =
            |_| errors::invalid("the arrays of out overlap, or another step is using them".into());
        array.try_readwrite().map_err(refuse)
    }
    Ok((one(&arrays.0)?, one(&arrays.1)?, one(&arrays.2)?))
}

/// Private: use `deskovky.Batch`.
#[pyclass(module = "deskovky._native")]
pub struct Stepper(Batch);

#[pymethods]
impl Stepper {
    #[new]
    fn new(
        game: &Bound<'_, Game>,
        games: Integer,
        seed: Option<Integer>,
        max_moves: Integer,
        max_bytes: Integer,
    ) -> PyResult<Self> {
        require_numpy(game.py())?;
        let mut options = BatchOptions::default();
        options.seed = arguments::seed(seed)?;
        options.max_moves = max_moves.within("max_moves", 1..=u64::MAX)?;
        options.max_bytes = max_bytes.count("max_bytes")?;
        let (start, games) = (Game::snapshot(game)?, games.within("games", 1..=usize::MAX)?);
        game.py().detach(|| Batch::new(&start, games, &options)).map(Self).or_raise()
    }

    fn position(&self, index: Integer) -> PyResult<String> {
        self.0.position(index.within("index", 0..=self.0.games() - 1)?).or_raise()
    }

    fn random_actions<'py>(&mut self, py: Python<'py>) -> Object<'py> {
        indexes(py, py.detach(|| self.0.random_actions()))
    }

    fn view(&self, py: Python<'_>, views: ViewArrays<'_>) -> PyResult<()> {
        let mut lent = lend(&views)?;
        let views = slices(&mut lent)?;
        py.detach(|| self.0.view(views)).or_raise()
    }

    fn step(
        &mut self,
        py: Python<'_>,
        actions: PyReadonlyArray1<'_, u64>,
        views: ViewArrays<'_>,
        transitions: TransitionArrays<'_>,
    ) -> PyResult<()> {
        // A copy, so that no other thread can change an action between its check and its use.
        let actions: Vec<usize> = actions
            .as_array()
            .iter()
            .map(|&action| action.try_into().unwrap_or(usize::MAX))
            .collect();
        let (mut views, mut out) = (lend(&views)?, lend(&transitions)?);
        let views = slices(&mut views)?;
        let transitions = Transitions {
            rewards: out.0.as_slice_mut()?,
            terminated: out.1.as_slice_mut()?,
            truncated: out.2.as_slice_mut()?,
        };
        py.detach(|| self.0.step(&actions, views, transitions)).or_raise()
    }
}

fn slices<'a>(lent: &'a mut (Lent<'_, f32>, Lent<'_, u8>, Lent<'_, u8>)) -> PyResult<Views<'a>> {
    Ok(Views {
        observations: lent.0.as_slice_mut()?,
        masks: lent.1.as_slice_mut()?,
        to_move: lent.2.as_slice_mut()?,
    })
}
