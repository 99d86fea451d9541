//! The engine of `deskovky.Batch`, which checks and allocates the arrays.

use std::sync::{Mutex, TryLockError};

use deskovky::{Batch, BatchOptions, Transitions, Views};
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;

use crate::arguments::{self, Integer};
use crate::arrays::{indexes, require_numpy};
use crate::errors::{self, OrRaise};
use crate::game::Game;
use crate::loan::{Array, Loan};
use crate::values::Object;

/// Observations, masks and movers. Booleans come as bytes, since `numpy.empty` holds any bits.
type ViewArrays<'py> = (Array<'py, f32>, Array<'py, u8>, Array<'py, u8>);

/// Rewards, terminated and truncated.
type TransitionArrays<'py> = (Array<'py, f32>, Array<'py, u8>, Array<'py, u8>);

type Loans<'py> = (Loan<'py, f32>, Loan<'py, u8>, Loan<'py, u8>);

fn lend<'py>(arrays: &ViewArrays<'py>) -> PyResult<Loans<'py>> {
    Ok((Loan::new(&arrays.0)?, Loan::new(&arrays.1)?, Loan::new(&arrays.2)?))
}

/// Private: use `deskovky.Batch`.
#[pyclass(frozen, module = "deskovky._native")]
pub struct Stepper(Mutex<Batch>);

impl Stepper {
    /// The one way to the batch, without the GIL. A second thread is refused and not made to wait,
    /// since its actions were chosen for games that the first is changing.
    fn with<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Batch) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        py.detach(|| match self.0.try_lock() {
            Ok(mut batch) => work(&mut batch),
            Err(TryLockError::Poisoned(batch)) => work(&mut batch.into_inner()),
            Err(TryLockError::WouldBlock) => Err(errors::invalid(
                "another thread is using this Batch: give each thread its own".into(),
            )),
        })
    }
}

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
        let (start, games) =
            (game.get().snapshot(game.py()), games.within("games", 1..=usize::MAX)?);
        let batch = game.py().detach(|| Batch::new(&start, games, &options)).or_raise()?;
        Ok(Self(Mutex::new(batch)))
    }

    fn position(&self, py: Python<'_>, index: Integer) -> PyResult<String> {
        self.with(py, |batch| {
            batch.position(index.within("index", 0..=batch.games() - 1)?).or_raise()
        })
    }

    fn random_actions<'py>(&self, py: Python<'py>) -> Object<'py> {
        indexes(py, self.with(py, |batch| Ok(batch.random_actions()))?)
    }

    fn view(&self, py: Python<'_>, views: ViewArrays<'_>) -> PyResult<()> {
        let mut lent = lend(&views)?;
        let views = slices(&mut lent)?;
        self.with(py, |batch| batch.view(views).or_raise())
    }

    fn step(
        &self,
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
            rewards: out.0.slice()?,
            terminated: out.1.slice()?,
            truncated: out.2.slice()?,
        };
        self.with(py, |batch| batch.step(&actions, views, transitions).or_raise())
    }
}

fn slices<'a>(lent: &'a mut Loans<'_>) -> PyResult<Views<'a>> {
    Ok(Views { observations: lent.0.slice()?, masks: lent.1.slice()?, to_move: lent.2.slice()? })
}
