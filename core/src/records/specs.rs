//! What records need to know of a spec.

use alloc::format;
use alloc::string::String;

use crate::dynamic::Game;
use crate::error::Error;

/// The options that end a game which goes nowhere. At 0 they are off.
const DRAW_RULES: [&str; 2] = ["quiet_limit", "repetitions"];

/// The game of a spec, at its start.
pub(super) fn start(spec: &str) -> Result<Game, Error> {
    Game::setup(spec).seed(0).start()
}

/// Whether the game started from another position than its usual one.
pub(super) fn is_set_up(game: &Game) -> bool {
    start(&game.full_spec()).is_ok_and(|usual| usual.position() != game.start_position())
}

/// The name of the game's preset if it is one, and otherwise its spec.
pub(super) fn name_of(game: &Game) -> String {
    let spec = game.spec();
    game.info().presets.iter().find(|it| it.spec == spec).map_or(spec, |preset| preset.name.into())
}

/// The game's full spec with no rule that draws it.
pub(super) fn without_draw_rules(game: &Game) -> String {
    let mut changed = String::new();
    for part in game.full_spec().split_inclusive(['(', ',', ')']) {
        match part.split_once('=').filter(|(name, _)| DRAW_RULES.contains(name)) {
            Some((name, value)) => changed += &format!("{name}=0{}", &value[value.len() - 1..]),
            None => changed += part,
        }
    }
    changed
}
