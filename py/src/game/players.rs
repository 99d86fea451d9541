//! A game's players: their language, their names, and giving up.

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::Game;
use super::pictures::{each, text};
use crate::arguments::{Integer, Text};
use crate::errors::OrRaise;
use crate::values;

#[pymethods]
impl Game {
    /// The language of every sentence, label and picture of this game: "en" unless set, or "cs".
    ///
    /// A locale such as "cs-CZ" may be assigned too.
    #[getter]
    fn language(&self, py: Python<'_>) -> &'static str {
        self.with(py, |game| game.language().tag())
    }

    #[setter]
    fn set_language(&self, py: Python<'_>, language: Text) -> PyResult<()> {
        let language = language.0.parse().or_raise()?;
        self.with(py, |game| game.set_language(language));
        Ok(())
    }

    /// What sentences and pictures call each player.
    ///
    /// Assign one name for each. An empty name, or no names, brings back the game's own.
    #[getter]
    fn names<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let names: Vec<String> =
            self.with(py, |game| game.names().into_iter().map(Into::into).collect());
        PyTuple::new(py, names)
    }

    #[setter]
    fn set_names(&self, py: Python<'_>, names: Option<&Bound<'_, PyAny>>) -> PyResult<()> {
        let names = each("names", names, text)?;
        self.with(py, |game| game.set_names(&names).or_raise())
    }

    /// What to ask of the player whose turn it is.
    #[getter]
    fn prompt(&self, py: Python<'_>) -> String {
        self.with(py, |game| game.prompt())
    }

    /// A few words for each of `counters`, such as "coins 5" or "5 mincí".
    #[getter]
    fn counter_texts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.with(py, |game| game.counter_texts()))
    }

    /// Who must do what, or how the game ended.
    #[getter]
    fn status(&self, py: Python<'_>) -> String {
        self.with(py, |game| game.status())
    }

    /// Give up for a player, at any moment of an unfinished game. `undo` takes it back.
    ///
    /// With `timed_out`, the player loses on the host's clock. When one other player is left,
    /// that one wins at once, and otherwise the others play on.
    #[pyo3(signature = (player, *, timed_out=false))]
    fn resign(&self, py: Python<'_>, player: Integer, timed_out: bool) -> PyResult<()> {
        self.with(py, |game| {
            game.resign(player.within("player", 0..=game.players() - 1)?, timed_out).or_raise()
        })
    }

    /// End the game with no winner, as all players agree. `undo` takes it back.
    ///
    /// If somebody has resigned, the others share the win.
    fn agree_draw(&self, py: Python<'_>) -> PyResult<()> {
        self.with(py, |game| game.agree_draw().or_raise())
    }

    /// The resignations, losses on time and agreed draw so far. They are not in `history`.
    #[getter]
    fn concessions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        values::tuple(py, self.with(py, |game| game.concessions()), values::concession)
    }

    /// An id for each of `pieces`, which lasts through moves, undo, redo and reloading.
    #[getter]
    fn piece_ids<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.with(py, |game| game.piece_ids()))
    }

    /// What a board should mark: the mill just closed, barred mills, the wolves that must jump, the
    /// hunters that have marched, and a shot.
    #[getter]
    fn highlights<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        values::tuple(py, self.with(py, |game| game.highlights()), values::highlight)
    }

    /// What players call the game, in its language. A preset has a title of its own.
    #[getter]
    fn title(&self, py: Python<'_>) -> &'static str {
        self.with(py, |game| game.title())
    }

    /// The rules in brief under this game's options, in its language: a paragraph on each line.
    #[getter]
    fn rules(&self, py: Python<'_>) -> String {
        self.with(py, |game| game.rules())
    }

    /// The position as 64 bits, the same on every platform and in every release.
    ///
    /// It leaves out the quiet count, the history and the options. With `canonical`, positions
    /// that are each other's mirror images have the same key.
    #[pyo3(signature = (canonical=false))]
    fn key(&self, py: Python<'_>, canonical: bool) -> u64 {
        self.with(py, |game| game.key(canonical))
    }
}
