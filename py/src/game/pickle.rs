//! A game as a pickle. Every released version must keep loading.
//!
//! Version 1 holds the full spec, the start position, the seed, the moves with the undone ones, and
//! how many of them are played. Version 2 adds the concessions with the undone ones, how many of
//! those are in force, the language and the names.

use deskovky::{Code, EndReason};
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use super::Game;
use crate::arguments::{Integer, Text};
use crate::errors::{self, OrRaise};
use crate::moves::ActionIndex;

#[pymethods]
impl Game {
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let game = self.snapshot(py);
        Ok((py.get_type::<Self>(), (game.info().name,), state(py, game)?))
    }

    #[pyo3(signature = (state, /))]
    fn __setstate__(&self, py: Python<'_>, state: &Bound<'_, PyTuple>) -> PyResult<()> {
        let restored = restore(state)?;
        ActionIndex::prepare(py, &restored)?;
        self.with(py, |game| *game = restored);
        Ok(())
    }
}

type Reduced<'py> = (Bound<'py, PyType>, (&'static str,), Bound<'py, PyTuple>);

/// A concession's reason, its player and the moves before it.
type Conceded = (Text, Option<Integer>, Integer);

/// What version 2 adds.
type Extras = (Vec<Conceded>, Integer, Text, Vec<Text>);

fn state(py: Python<'_>, mut game: deskovky::Game) -> PyResult<Bound<'_, PyTuple>> {
    let (played, in_force) = (game.history().len(), game.concessions().len());
    while game.redo().is_ok() {}
    let moves: Vec<String> = game.history().map(|ply| ply.mv.to_string()).collect();
    let (spec, start, seed) = (game.full_spec(), game.start_position(), game.seed());
    let concessions = game.concessions().into_iter();
    let concessions: Vec<_> =
        concessions.map(|it| (it.reason.name(), it.player, it.after)).collect();
    let (language, names) = (game.language(), own_names(game));
    let extras = (concessions, in_force, language.tag(), names);
    (2, spec, start, seed, moves.join(" "), played, extras).into_pyobject(py)
}

/// The names that were set. The others stay empty, so that they go on following the language.
fn own_names(mut game: deskovky::Game) -> Vec<String> {
    let shown: Vec<String> = game.names().into_iter().map(Into::into).collect();
    game.set_names(&[""; 0]).expect("no names are always allowed");
    let pairs = shown.into_iter().zip(game.names());
    pairs.map(|(name, usual)| if name == usual { String::new() } else { name }).collect()
}

fn restore(state: &Bound<'_, PyTuple>) -> PyResult<deskovky::Game> {
    let version = state.get_item(0)?;
    let (concessions, in_force, language, names): Extras = if version.eq(1)? {
        (Vec::new(), Integer(Some(0)), Text("en".into()), Vec::new())
    } else if version.eq(2)? {
        state.get_item(6)?.extract()?
    } else {
        return Err(errors::invalid(format!(
            "this pickle has version {version:?}, and this release reads versions 1 and 2"
        )));
    };
    let (spec, start, seed, moves, played): (Text, Text, Integer, Text, Integer) =
        state.get_slice(1, 6).extract()?;
    let setup = deskovky::Game::setup(&spec.0).position(&start.0).seed(seed.count("seed")?);
    let mut game = setup.start().or_raise()?;
    game.set_language(language.0.parse().or_raise()?);
    game.set_names(&names.into_iter().map(|name| name.0).collect::<Vec<_>>()).or_raise()?;

    let moves: Vec<&str> = moves.0.split_whitespace().collect();
    let mut next = 0;
    for (reason, player, after) in concessions {
        let after = after.within("a concession's place", next..=moves.len())?;
        moves[next..after].iter().try_for_each(|mv| game.play(mv)).or_raise()?;
        concede(&mut game, &reason.0, player)?;
        next = after;
    }
    moves[next..].iter().try_for_each(|mv| game.play(mv)).or_raise()?;

    game.seek(played.within("the redo cursor", 0..=game.history().len())?).or_raise()?;
    let made = game.concessions().len();
    for _ in in_force.within("the concessions in force", 0..=made)?..made {
        game.undo().or_raise()?;
    }
    Ok(game)
}

fn concede(game: &mut deskovky::Game, reason: &str, player: Option<Integer>) -> PyResult<()> {
    let player = player.map(|it| it.within("player", 0..=game.players() - 1)).transpose()?;
    match (EndReason::ALL.iter().find(|known| known.name() == reason), player) {
        (Some(EndReason::Resigned), Some(player)) => game.resign(player, false).or_raise(),
        (Some(EndReason::TimedOut), Some(player)) => game.resign(player, true).or_raise(),
        (Some(EndReason::Agreed), None) => game.agree_draw().or_raise(),
        _ => Err(errors::invalid("this pickle has a concession that this release lacks".into())),
    }
}
