//! A played game: undo, redo, repetition and dice.

mod dice;
mod played;
mod repetitions;

pub use played::{Played, Ply};
