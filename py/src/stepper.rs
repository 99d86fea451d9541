//! The engine of `deskovky.Batch`, which checks and allocates the arrays.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, TryLockError};

use deskovky::{Batch, BatchOptions, Error, FinalObservation, Transitions, Views};
use numpy::{IntoPyArray, PyReadonlyArray1};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::arguments::{self, Integer, Text};
use crate::arrays::{array, indexes, require_numpy};
use crate::bot::Bot;
use crate::errors::OrRaise;
use crate::game::Game;
use crate::interrupt::{CancelToken, interruptible};
use crate::output_array::{Array, OutputArray};
use crate::values::Object;

/// Observations, masks and movers, or else rewards, terminated and truncated. Booleans come as
/// bytes, since `numpy.empty` holds any bits.
type Arrays<'py> = (Array<'py, f32>, Array<'py, u8>, Array<'py, u8>);

type Outputs<'py> = (OutputArray<'py, f32>, OutputArray<'py, u8>, OutputArray<'py, u8>);

type Numbers<'py> = PyReadonlyArray1<'py, u64>;

/// Private: use `deskovky.Batch`.
#[pyclass(frozen, module = "deskovky._native")]
pub struct Stepper {
    batch: Mutex<Batch>,
    /// Counts the changes to the games, so that Python can tell whether its arrays are current.
    version: AtomicU64,
}

impl Stepper {
    fn wrap(batch: Batch) -> Self {
        Self { batch: Mutex::new(batch), version: AtomicU64::new(0) }
    }

    /// A second thread is refused and not made to wait, since its actions were chosen for games
    /// that the first is changing.
    fn lock(&self) -> Result<MutexGuard<'_, Batch>, Error> {
        match self.batch.try_lock() {
            Ok(batch) => Ok(batch),
            Err(TryLockError::Poisoned(batch)) => Ok(batch.into_inner()),
            Err(TryLockError::WouldBlock) => Err(Error::InvalidArgument(
                "another thread is using this Batch: give each thread its own".into(),
            )),
        }
    }

    /// Works on the batch without the GIL.
    fn with<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Batch) -> PyResult<T> + Send,
    ) -> PyResult<T> {
        py.detach(|| work(&mut *self.lock().or_raise()?))
    }

    /// Changes the games, and returns the new version.
    fn change(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mut Batch) -> PyResult<()> + Send,
    ) -> PyResult<u64> {
        self.with(py, |batch| {
            work(batch).map(|()| self.version.fetch_add(1, Ordering::Relaxed) + 1)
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
        restart: bool,
        max_moves: Integer,
        max_bytes: Integer,
        planes: bool,
    ) -> PyResult<Self> {
        let py = game.py();
        require_numpy(py)?;
        let mut options = BatchOptions::default();
        options.seed = arguments::seed(seed)?;
        options.restart = restart;
        options.max_moves = max_moves.within("max_moves", 1..=u64::MAX)?;
        options.max_bytes = max_bytes.count("max_bytes")?;
        options.planes = planes;
        let (start, games) = (game.get().snapshot(py), games.within("games", 1..=usize::MAX)?);
        py.detach(|| Batch::new(&start, games, &options)).map(Self::wrap).or_raise()
    }

    #[staticmethod]
    fn from_snapshot(py: Python<'_>, text: Text) -> PyResult<Self> {
        require_numpy(py)?;
        py.detach(|| Batch::from_snapshot(&text.0)).map(Self::wrap).or_raise()
    }

    fn snapshot(&self, py: Python<'_>) -> PyResult<String> {
        self.with(py, |batch| Ok(batch.snapshot()))
    }

    fn copy(&self, py: Python<'_>) -> PyResult<Self> {
        self.with(py, |batch| Ok(Self::wrap(batch.clone())))
    }

    #[getter]
    fn version(&self) -> u64 {
        self.version.load(Ordering::Relaxed)
    }

    fn games(&self, py: Python<'_>) -> PyResult<usize> {
        self.with(py, |batch| Ok(batch.games()))
    }

    fn has_planes(&self, py: Python<'_>) -> PyResult<bool> {
        self.with(py, |batch| Ok(batch.has_planes()))
    }

    fn threads(&self, py: Python<'_>) -> PyResult<usize> {
        self.with(py, |batch| Ok(batch.threads()))
    }

    fn set_threads(&self, py: Python<'_>, threads: Integer) -> PyResult<()> {
        let threads = threads.within("threads", 1..=1024)?;
        self.with(py, |batch| batch.set_threads(threads).or_raise())
    }

    fn reset(&self, py: Python<'_>, seed: Option<Integer>) -> PyResult<u64> {
        let seed = arguments::seed(seed)?;
        self.change(py, |batch| {
            match seed {
                Some(seed) => batch.reset_with_seed(seed),
                None => batch.reset(),
            }
            Ok(())
        })
    }

    fn start(&self, py: Python<'_>) -> PyResult<Game> {
        Game::wrap(py, self.with(py, |batch| Ok(batch.start()))?)
    }

    fn position(&self, py: Python<'_>, index: Integer) -> PyResult<String> {
        self.with(py, |batch| batch.position(row(batch, index)?).or_raise())
    }

    fn game(&self, py: Python<'_>, index: Integer) -> PyResult<Game> {
        Game::wrap(py, self.with(py, |batch| batch.game(row(batch, index)?).or_raise())?)
    }

    fn are_finished<'py>(&self, py: Python<'py>, rows: Numbers<'_>) -> Object<'py> {
        let rows = copied(&rows)?;
        let flags =
            |batch: &mut Batch| rows.iter().map(|&row| batch.is_finished(row).or_raise()).collect();
        array::<bool>(py, self.with(py, flags)?)
    }

    fn set(&self, py: Python<'_>, index: Integer, game: &Game) -> PyResult<u64> {
        let game = game.snapshot(py);
        self.change(py, |batch| batch.set(row(batch, index)?, &game).or_raise())
    }

    fn copy_rows(
        &self,
        py: Python<'_>,
        sources: Numbers<'_>,
        targets: Numbers<'_>,
    ) -> PyResult<u64> {
        let (sources, targets) = (copied(&sources)?, copied(&targets)?);
        self.change(py, |batch| batch.copy_rows(&sources, &targets).or_raise())
    }

    fn random_actions<'py>(&self, py: Python<'py>) -> Object<'py> {
        indexes(py, self.with(py, |batch| Ok(batch.random_actions()))?)
    }

    fn bot_actions<'py>(
        &self,
        py: Python<'py>,
        bot: &Bot,
        rows: Option<Numbers<'_>>,
        cancel: Option<&CancelToken>,
    ) -> Object<'py> {
        let (bot, rows) = (&bot.settings, rows.as_ref().map(copied).transpose()?);
        let choose = |cancel| self.lock()?.bot_actions_with(bot, rows.as_deref(), &cancel);
        indexes(py, interruptible(py, cancel, choose)?)
    }

    /// Returns the version that the arrays show.
    fn view(&self, py: Python<'_>, views: Arrays<'_>) -> PyResult<u64> {
        let mut outputs = claim(&views)?;
        let views = slices(&mut outputs)?;
        self.with(py, |batch| batch.view(views).map(|()| self.version()).or_raise())
    }

    /// Returns the new version, and the rows, movers and observations of the games that restarted.
    fn step<'py>(
        &self,
        py: Python<'py>,
        rows: Option<Numbers<'_>>,
        actions: Numbers<'_>,
        views: Arrays<'_>,
        transitions: Arrays<'_>,
    ) -> PyResult<(u64, Option<Bound<'py, PyAny>>)> {
        let (rows, actions) = (rows.as_ref().map(copied).transpose()?, copied(&actions)?);
        let (mut views, mut out) = (claim(&views)?, claim(&transitions)?);
        let views = slices(&mut views)?;
        let transitions = Transitions {
            rewards: out.0.slice()?,
            terminated: out.1.slice()?,
            truncated: out.2.slice()?,
        };
        let mut ended = Vec::new();
        let version = self.change(py, |batch| {
            let stepped = match rows {
                Some(rows) => batch.step_rows(&rows, &actions, views, transitions),
                None => batch.step(&actions, views, transitions),
            };
            stepped.map(|()| ended = batch.final_observations()).or_raise()
        })?;
        Ok((version, (!ended.is_empty()).then(|| columns(py, ended)).transpose()?))
    }
}

fn columns(py: Python<'_>, ended: Vec<FinalObservation>) -> Object<'_> {
    let (rows, to_move): (Vec<_>, Vec<_>) = ended.iter().map(|it| (it.row, it.to_move)).unzip();
    let observations: Vec<_> = ended.into_iter().map(|it| it.observation).collect();
    (rows, to_move, observations.concat().into_pyarray(py)).into_bound_py_any(py)
}

fn row(batch: &Batch, index: Integer) -> PyResult<usize> {
    index.within("index", 0..=batch.games() - 1)
}

/// A copy, so that no other thread can change a number between its check and its use.
fn copied(numbers: &Numbers<'_>) -> PyResult<Vec<usize>> {
    let index = |&number: &u64| number.try_into().unwrap_or(usize::MAX);
    Ok(numbers.as_slice()?.iter().map(index).collect())
}

fn claim<'py>(arrays: &Arrays<'py>) -> PyResult<Outputs<'py>> {
    Ok((OutputArray::new(&arrays.0)?, OutputArray::new(&arrays.1)?, OutputArray::new(&arrays.2)?))
}

fn slices<'a>(outputs: &'a mut Outputs<'_>) -> PyResult<Views<'a>> {
    Ok(Views {
        observations: outputs.0.slice()?,
        masks: outputs.1.slice()?,
        to_move: outputs.2.slice()?,
    })
}
