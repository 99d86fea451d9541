//! A played game: undo, redo, repetition, dice, concessions and events.

mod concessions;
mod dice;
mod events;
mod input;
mod piece_ids;
mod played;
mod plies;
mod repetitions;
mod rewind;
mod turns;

pub use concessions::Concession;
pub use input::IntoMove;
pub use played::Played;
pub use plies::{History, Ply};
pub use turns::MAX_LEGAL_TURNS;

pub(crate) use input::Input;
pub(crate) use played::outcome;
pub(crate) use plies::Plies;
