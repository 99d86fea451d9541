//! The input is a spec and a position, a line each.
#![no_main]

use deskovky::Game;
use deskovky_fuzz::{check_error, check_game};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((spec, position)) = text.split_once('\n') else { return };
    match Game::setup(spec).position(position).start() {
        Ok(game) => {
            assert!(game.svg().ends_with("</svg>\n"));
            check_game(&game);
        }
        Err(error) => check_error(&error),
    }
});
