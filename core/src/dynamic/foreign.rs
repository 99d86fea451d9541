//! What records need of a game to read the notation of others.

use super::catalogue::CATALOGUE;
use super::game::Game;
use super::spec::same_name;
use crate::error::Error;

/// The spec of the game that another program calls `name`.
pub(crate) fn foreign_spec(name: &str) -> Option<&'static str> {
    let mut names = CATALOGUE.iter().flat_map(|row| row.foreign_names);
    names.find(|(known, _)| same_name(name, known)).map(|&(_, spec)| spec)
}

impl Game {
    /// Plays a word of a record. If it is several moves, a failure leaves the first ones played.
    pub(crate) fn play_foreign(&mut self, word: &str) -> Result<(), Error> {
        self.0.play_foreign(word)
    }
}
