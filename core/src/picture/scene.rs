//! Everything that a picture shows.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::history::Played;
use crate::vocabulary::{Board, Counter, Piece, Rules};

/// A game at one moment, as plain data.
pub(crate) struct Scene {
    pub board: Board,
    pub pieces: Vec<Piece>,
    pub counters: Vec<Counter>,
    pub player_names: &'static [&'static str],
    /// Who must do what, or how the game ended.
    pub status: String,
}

impl Scene {
    pub fn of<R: Rules>(game: &Played<R>) -> Self {
        let position = game.position();
        let player_names = position.player_names();
        let status = match game.outcome() {
            Some(outcome) => outcome.sentence(player_names),
            None => format!("{}: {}", player_names[position.whose_turn()], game.phase().prompt()),
        };
        let (board, pieces, counters) = (position.board(), position.pieces(), position.counters());
        Self { board, pieces, counters, player_names, status }
    }
}
