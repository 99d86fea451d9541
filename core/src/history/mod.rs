//! A played game: undo, redo, repetition and dice.

mod dice;
mod played;
mod plies;
mod repetitions;

pub use played::Played;
pub use plies::{History, Ply};

pub(crate) use played::outcome;
pub(crate) use plies::Plies;
pub(crate) use repetitions::Repetitions;
