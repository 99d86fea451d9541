#![no_main]

use deskovky::Game;
use deskovky_fuzz::{check_error, check_game};

libfuzzer_sys::fuzz_target!(|spec: &str| match Game::new(spec) {
    Ok(game) => check_game(&game),
    Err(error) => check_error(&error),
});
