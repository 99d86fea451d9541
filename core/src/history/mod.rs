//! A played game: undo, redo, repetition, dice, concessions and events.

mod concessions;
mod dice;
mod events;
mod piece_ids;
mod played;
mod plies;
mod repetitions;
mod rewind;

pub use concessions::Concession;
pub use played::Played;
pub use plies::{History, Ply};

pub(crate) use played::outcome;
pub(crate) use plies::Plies;
pub(crate) use rewind::Act;
