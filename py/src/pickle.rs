//! What a pickled game holds. Every released version must keep loading.

use deskovky::Game;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::arguments::{Integer, Text};
use crate::errors::{self, OrRaise};

const VERSION: u64 = 1;

/// The version, the full spec, the start position, the seed, the moves with the undone ones, and
/// how many of them are played.
pub type State = (u64, String, String, u64, String, usize);

pub fn state(game: &Game) -> State {
    let mut whole = game.clone();
    while whole.redo().is_ok() {}
    let moves: Vec<String> = whole.history().map(|ply| ply.mv.to_string()).collect();
    (
        VERSION,
        game.full_spec(),
        game.start_position(),
        game.seed(),
        moves.join(" "),
        game.history().len(),
    )
}

pub fn restore(state: &Bound<'_, PyTuple>) -> PyResult<Game> {
    let version = state.get_item(0)?;
    if !version.eq(VERSION)? {
        return Err(errors::invalid(format!(
            "this pickle has version {version:?}, and this release reads version {VERSION}"
        )));
    }
    let (_, spec, start, seed, moves, played): (Integer, Text, Text, Integer, Text, Integer) =
        state.extract()?;
    let mut game =
        Game::setup(&spec.0).position(&start.0).seed(seed.count("seed")?).start().or_raise()?;
    moves.0.split_whitespace().try_for_each(|mv| game.play(mv)).or_raise()?;
    let all = game.history().len();
    for _ in played.within("the redo cursor", 0..=all)?..all {
        game.undo().or_raise()?;
    }
    Ok(game)
}
