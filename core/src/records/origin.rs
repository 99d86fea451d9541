//! What a record remembers of how it came about, which decides what it may write.

use alloc::string::String;
use alloc::vec::Vec;

use crate::dynamic::Game;

/// The bindings keep this in their pickles. It is no part of the stable interface.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct Origin {
    /// Whether to write the seed, if that is settled whatever the game does.
    pub with_seed: Option<bool>,
    /// The seed that the record was read with, which is no secret any more.
    pub read_seed: Option<u64>,
    /// The games that fit, if nobody named one.
    pub candidates: Vec<String>,
    /// The line of its file at which the record starts.
    pub line: usize,
}

impl Origin {
    pub(super) fn writes_seed_of(&self, game: &Game) -> bool {
        let is_secret =
            game.has_dice() && game.outcome().is_none() && self.read_seed != Some(game.seed());
        self.with_seed.unwrap_or(!is_secret)
    }
}
