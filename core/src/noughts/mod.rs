//! Noughts and crosses, in tests only. It shows what a new game takes: this folder, a row of the
//! catalogue and its words in each language. Every test that walks the catalogue runs on it.

mod extras;
mod position;

pub(crate) use position::Position;

use crate::{Bot, EndReason, Game};

#[test]
fn the_counts_are_the_known_ones() {
    let game = Game::new("noughts").unwrap();
    assert_eq!([5, 6, 9].map(|depth| game.perft(depth).unwrap()), [15_120, 54_720, 127_872]);
}

#[test]
fn two_bots_draw_and_the_game_can_be_saved_drawn_and_undone() {
    let (mut game, mut bot) = (Game::new("Piškvorky").unwrap(), Bot::new(5).unwrap());
    while game.outcome().is_none() {
        game.play(bot.choose(&game).unwrap()).unwrap();
    }
    assert_eq!(game.outcome().unwrap().reason(), EndReason::NoProgress);
    let mut loaded = Game::from_record(game.record().unwrap(), None).unwrap();
    assert_eq!(loaded.svg(), game.svg());
    while loaded.undo().is_ok() {}
    assert_eq!(loaded.position(), ".../.../...");
}
