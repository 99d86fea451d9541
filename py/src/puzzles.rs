//! `Puzzle`, and the work behind `deskovky.puzzles`.

use deskovky::PuzzleOptions;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::arguments::{self, Integer, Text};
use crate::errors::OrRaise;
use crate::game::Game;
use crate::interrupt::{CancelToken, watched};
use crate::moves::{ActionIndex, Move};
use crate::tables::{Folder, Tables};
use crate::values::Object;
use crate::{python, records, review};

/// A position in which one move is proved to win, and every other is proved not to.
///
/// Get some from `deskovky.puzzles`, or one from `Puzzle.from_record`.
#[pyclass(frozen, module = "deskovky")]
pub struct Puzzle(deskovky::Puzzle);

impl Puzzle {
    fn wrap(py: Python<'_>, puzzle: deskovky::Puzzle) -> PyResult<Self> {
        ActionIndex::prepare(py, puzzle.game())?;
        Ok(Self(puzzle))
    }
}

#[pymethods]
impl Puzzle {
    /// Read what `record` gave, in the language of its game.
    ///
    /// The moves are checked, and the proof is trusted.
    #[staticmethod]
    fn from_record(record: &Bound<'_, PyAny>) -> PyResult<Self> {
        let puzzle = deskovky::Puzzle::from_record(&records::from_python(record)?).or_raise()?;
        Self::wrap(record.py(), puzzle)
    }

    /// A new game in the position to solve.
    #[getter]
    fn game(&self, py: Python<'_>) -> PyResult<Game> {
        Game::wrap(py, self.0.game().clone())
    }

    /// The grade: how many turns of their own the winner needs against the best defence.
    #[getter]
    fn turns(&self) -> u32 {
        self.0.turns()
    }

    /// The winning move. The rest of its turn follows, such as a removal, if only one way wins.
    #[getter]
    fn solution<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.solution().iter().map(|&mv| Move::shared(py, mv)))
    }

    /// What to ask of the player, such as "White to move and win in three turns."
    #[getter]
    fn task(&self) -> String {
        self.0.task()
    }

    /// The Answer to a Move, or to move text with spaces between the moves of one turn.
    ///
    /// A move that cannot be read or is illegal raises, as in `Game.play`.
    fn check<'py>(&self, answer: &Bound<'py, PyAny>) -> Object<'py> {
        let is_move = answer.is_instance_of::<Move>();
        let text: Text = if is_move { python::str(answer)? } else { answer.clone() }.extract()?;
        let said = self.0.check(&text.0).or_raise()?;
        let class = python::import(answer.py(), "deskovky._puzzles", "Answer")?;
        python::call(&class, (said.is_right, said.is_unfinished, said.text))
    }

    /// The position, the task as a comment, the solution as a tag, and the moves of the whole win.
    fn record<'py>(&self, py: Python<'py>) -> Object<'py> {
        records::to_python(py, self.0.record())
    }

    fn __repr__(&self) -> String {
        format!("<Puzzle of {}: {}>", self.0.game().spec(), self.task())
    }

    fn _repr_svg_(&self) -> String {
        let mut options = deskovky::SvgOptions::default();
        options.caption = Some(self.task());
        self.0.game().svg_with(&options).unwrap_or_default()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Object<'py> {
        let unpickle = python::import(py, "deskovky._puzzles", "unpickle")?;
        (unpickle, (self.record(py)?,)).into_bound_py_any(py)
    }
}

/// The count, the shortest and the longest win, the seed and the language.
type Settings = (Integer, Integer, Integer, Option<Integer>, Option<Text>);

/// `source` is a spec, or a list of games.
#[pyfunction]
pub fn _puzzles(
    source: &Bound<'_, PyAny>,
    settings: Settings,
    tables: Option<&Tables>,
    tables_folder: Option<Folder>,
    progress: Option<Py<PyAny>>,
    cancel: Option<&CancelToken>,
) -> PyResult<Vec<Puzzle>> {
    let (py, (count, shortest, longest, seed, language)) = (source.py(), settings);
    let mut options = PuzzleOptions::default();
    options.count = count.within("count", 1..=usize::MAX)?;
    options.shortest = shortest.within("shortest", 1..=u32::MAX)?;
    options.longest = longest.within("longest", 1..=u32::MAX)?;
    options.seed = arguments::seed(seed)?;
    options.language = review::language(language)?;
    options.tables = tables.map(|tables| tables.0.clone());
    options.tables_folder = tables_folder.map(|folder| folder.0);
    let (mut spec, mut games) = (None, Vec::new());
    if source.is_instance_of::<PyString>() {
        spec = Some(source.extract::<Text>()?.0);
    } else {
        for given in python::iterate(source)? {
            let record = records::from_python(&given?)?;
            record.require_known_game().or_raise()?;
            games.push(record.into_game());
        }
    }
    let found = watched(py, progress.as_ref(), cancel, |cancel, progress| {
        options.cancel = cancel;
        match spec {
            Some(spec) => deskovky::puzzles_with(&spec, &options, progress),
            None => deskovky::puzzles_in(&games, &options, progress),
        }
    })?;
    found.into_iter().map(|puzzle| Puzzle::wrap(py, puzzle)).collect()
}

/// One HTML page to print, with a picture and a task for each puzzle, and then the solutions.
#[pyfunction]
pub fn puzzle_sheet(puzzles: &Bound<'_, PyAny>) -> PyResult<String> {
    let copy = |puzzle: Object<'_>| Ok(puzzle?.cast::<Puzzle>()?.get().0.clone());
    Ok(deskovky::puzzle_sheet(&python::iterate(puzzles)?.map(copy).collect::<PyResult<Vec<_>>>()?))
}
