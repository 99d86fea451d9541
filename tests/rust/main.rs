//! Tests of the public Rust API.

mod bots;
mod clients;
mod faults;
mod input;
mod languages;
mod perfect_play;
mod pictures;
mod puzzles;
mod records;
mod referee;
mod refusals;
mod review;
mod sheep_tables;
mod stability;
mod tables;
mod typed;
mod variants;
mod vectors;

use deskovky::Game;

/// A file of `tests/data`.
fn data(name: &str) -> String {
    std::fs::read_to_string(format!("{}/data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A game from a position, or from the start if that is empty, after some moves.
fn game(spec: &str, position: &str, moves: &str) -> Game {
    let setup = Game::setup(spec).seed(7);
    let mut game =
        if position.is_empty() { setup } else { setup.position(position) }.start().unwrap();
    moves.split_whitespace().for_each(|mv| game.play(mv).unwrap());
    game
}

/// The legal moves, sorted as text.
fn legal(game: &Game) -> String {
    let mut moves: Vec<String> = game.legal_moves().iter().map(ToString::to_string).collect();
    moves.sort();
    moves.join(" ")
}
