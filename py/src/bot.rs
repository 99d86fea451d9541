//! `Bot`.

use std::sync::{Mutex, MutexGuard};

use deskovky::{Analysis, Error, Forced, Limits};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::arguments::{self, Integer, Real, Text};
use crate::errors::OrRaise;
use crate::game::Game;
use crate::interrupt::{CancelToken, interruptible};
use crate::moves::Move;
use crate::tables::Tables;
use crate::values::{Object, make, tuple};

/// A computer opponent for every game, from level 0, which a child can beat, to level 5.
///
/// `seed` fixes its choice among equal moves and its mistakes, and comes from the operating system
/// if left out. `memory` is the most bytes that a search takes. With `tables`, level 5 plays perfectly
/// wherever they cover the game. Under a node limit, the default one included, its move depends
/// only on the game and on these four. It never looks at the future dice.
#[pyclass(frozen, module = "deskovky")]
pub struct Bot {
    pub settings: deskovky::Bot,
    /// Its tables, or None.
    #[pyo3(get)]
    tables: Option<Py<Tables>>,
}

/// A search that goes on only while you step it, for a game loop. It comes from `Bot.start`.
#[pyclass(frozen, module = "deskovky")]
pub struct Thinking(Mutex<deskovky::Thinking>);

fn limits(
    seconds: Option<Real>,
    nodes: Option<Integer>,
    lines: Option<Integer>,
) -> PyResult<Limits> {
    let mut limits = Limits::default();
    limits.seconds = seconds.map(|seconds| seconds.0);
    limits.nodes = nodes.map(|nodes| nodes.within("nodes", 1..=u64::MAX)).transpose()?;
    limits.lines = lines.map(|lines| lines.within("lines", 1..=usize::MAX)).transpose()?;
    Ok(limits)
}

type Think<T> = fn(&mut deskovky::Bot, &deskovky::Game, &Limits) -> Result<T, Error>;

impl Bot {
    fn think<T: Send>(
        &self,
        think: Think<T>,
        game: &Bound<'_, Game>,
        mut limits: Limits,
        cancel: Option<&CancelToken>,
    ) -> PyResult<T> {
        let copy = game.get().snapshot(game.py());
        interruptible(game.py(), cancel, |cancel| {
            limits.cancel = cancel;
            think(&mut self.settings.clone(), &copy, &limits)
        })
    }
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(
        signature = (level=Integer(Some(5)), seed=None, memory=None, tables=None),
        text_signature = "(level=5, seed=None, memory=16000000, tables=None)"
    )]
    fn new(
        level: Integer,
        seed: Option<Integer>,
        memory: Option<Integer>,
        tables: Option<Py<Tables>>,
    ) -> PyResult<Self> {
        let mut bot = deskovky::Bot::new(level.within("level", 0..=5)?).or_raise()?;
        if let Some(seed) = arguments::seed(seed)? {
            bot = bot.with_seed(seed);
        }
        if let Some(memory) = memory {
            bot = bot.with_memory(memory.within("memory", 0..=usize::MAX)?).or_raise()?;
        }
        if let Some(tables) = &tables {
            bot = bot.with_tables(tables.get().0.clone());
        }
        Ok(Self { settings: bot, tables })
    }

    /// What to call each level in front of a player, from level 0 up.
    #[staticmethod]
    #[pyo3(signature = (language=Text("en".into())), text_signature = "(language='en')")]
    fn level_names(language: Text) -> PyResult<Vec<&'static str>> {
        Ok(deskovky::Bot::level_names(language.0.parse().or_raise()?).to_vec())
    }

    /// The level, 0 to 5.
    #[getter]
    fn level(&self) -> u8 {
        self.settings.level()
    }

    /// The seed.
    #[getter]
    fn seed(&self) -> u64 {
        self.settings.seed()
    }

    /// The most bytes that a search takes.
    #[getter]
    fn memory(&self) -> usize {
        self.settings.memory()
    }

    /// A move. IllegalMoveError says so if a die is due or the game is over.
    ///
    /// `seconds` or `nodes` replaces the level's budget, and its handicap stays. `cancel` stops
    /// the search from another thread, and the best move so far is returned.
    #[pyo3(signature = (game, *, seconds=None, nodes=None, cancel=None))]
    fn choose(
        &self,
        game: &Bound<'_, Game>,
        seconds: Option<Real>,
        nodes: Option<Integer>,
        cancel: Option<&CancelToken>,
    ) -> PyResult<Py<Move>> {
        let mv =
            self.think(deskovky::Bot::choose_with, game, limits(seconds, nodes, None)?, cancel)?;
        Ok(Move::shared(game.py(), mv))
    }

    /// Every move with its score, the best line, and any forced result. See `choose`.
    ///
    /// The best `lines` moves are searched in full, all to the same depth, and each gets its own
    /// line and proof. The scores of the others are only estimates.
    #[pyo3(
        signature = (game, *, seconds=None, nodes=None, lines=None, cancel=None),
        text_signature = "($self, game, *, seconds=None, nodes=None, lines=1, cancel=None)"
    )]
    fn analyse<'py>(
        &self,
        game: &Bound<'py, Game>,
        seconds: Option<Real>,
        nodes: Option<Integer>,
        lines: Option<Integer>,
        cancel: Option<&CancelToken>,
    ) -> Object<'py> {
        let limits = limits(seconds, nodes, lines)?;
        analysis(game.py(), self.think(deskovky::Bot::analyse_with, game, limits, cancel)?)
    }

    /// Begin what `analyse` does, as a `Thinking` that you step. It keeps no hold on the game.
    ///
    /// `seconds` counts the time in this call and in the steps, and not the time between them.
    #[pyo3(
        signature = (game, *, seconds=None, nodes=None, lines=None, cancel=None),
        text_signature = "($self, game, *, seconds=None, nodes=None, lines=1, cancel=None)"
    )]
    fn start(
        &self,
        game: &Bound<'_, Game>,
        seconds: Option<Real>,
        nodes: Option<Integer>,
        lines: Option<Integer>,
        cancel: Option<&CancelToken>,
    ) -> PyResult<Thinking> {
        let mut limits = limits(seconds, nodes, lines)?;
        limits.cancel = cancel.map(|token| token.0.clone()).unwrap_or_default();
        let copy = game.get().snapshot(game.py());
        let thinking = game.py().detach(|| self.settings.start(&copy, &limits)).or_raise()?;
        Ok(Thinking(Mutex::new(thinking)))
    }

    fn __repr__(&self) -> String {
        let memory = match self.memory() {
            deskovky::Bot::DEFAULT_MEMORY => String::new(),
            memory => format!(", memory={memory}"),
        };
        let tables = self.tables.as_ref().map(|it| format!(", tables={}", it.get().__repr__()));
        format!(
            "Bot(level={}, seed={}{memory}{})",
            self.level(),
            self.seed(),
            tables.unwrap_or_default()
        )
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Object<'py> {
        let (class, level, seed, memory) =
            (py.get_type::<Self>(), self.level(), self.seed(), self.memory());
        match &self.tables {
            Some(tables) => (class, (level, seed, memory, tables)).into_bound_py_any(py),
            None => (class, (level, seed, memory)).into_bound_py_any(py),
        }
    }
}

impl Thinking {
    /// Waiting would never end if the caller is a signal handler that has interrupted a step.
    fn lock(&self) -> Result<MutexGuard<'_, deskovky::Thinking>, Error> {
        let is_busy = |_| Error::InvalidArgument("this search is in use by another call".into());
        self.0.try_lock().map_err(is_busy)
    }
}

#[pymethods]
impl Thinking {
    /// Think on for so many `seconds` or `nodes`, and say whether the search is finished.
    #[pyo3(signature = (*, seconds=None, nodes=None))]
    fn step(
        &self,
        py: Python<'_>,
        seconds: Option<Real>,
        nodes: Option<Integer>,
    ) -> PyResult<bool> {
        let mut limits = limits(seconds, nodes, None)?;
        interruptible(py, None, |cancel| {
            limits.cancel = cancel;
            self.lock()?.step(&limits)
        })
    }

    /// The best so far, which has a move even before the first step.
    ///
    /// Under a node limit the finished search gives what `analyse` does, so with one line its
    /// first move is the one that `choose` gives.
    #[getter]
    fn analysis<'py>(&self, py: Python<'py>) -> Object<'py> {
        analysis(py, py.detach(|| self.lock()?.analysis()).or_raise()?)
    }

    fn __repr__(&self) -> &'static str {
        "<Thinking>"
    }
}

fn analysis(py: Python<'_>, found: Analysis) -> Object<'_> {
    let moves = tuple(py, found.moves, |py, it| {
        make(py, "RankedMove", (Move::shared(py, it.mv), it.score))
    })?;
    let lines = tuple(py, found.lines, |py, it| {
        make(py, "RankedLine", (line(py, it.moves)?, it.score, forced(py, it.forced)?))
    })?;
    let (line, forced) = (line(py, found.line)?, forced(py, found.forced)?);
    make(py, "Analysis", (moves, line, forced, found.depth, found.nodes, lines))
}

fn line(py: Python<'_>, moves: Vec<deskovky::Move>) -> Object<'_> {
    tuple(py, moves, |py, mv| Move::shared(py, mv).into_bound_py_any(py))?.into_bound_py_any(py)
}

fn forced(py: Python<'_>, forced: Option<Forced>) -> PyResult<Option<Bound<'_, PyAny>>> {
    forced.map(|it| make(py, "Forced", (it.wins, it.turns))).transpose()
}
