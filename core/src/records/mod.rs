//! Saved games: text and JSON to a game, and back.
//!
//! Reading goes from bytes to decoded `lines`, which the `scanner` cuts into one `draft` for each
//! game. `identify` decides what is being played, and `replay` checks every move.

mod draft;
mod encoding;
mod identify;
#[cfg(feature = "serde")]
mod json;
mod limits;
mod lines;
mod objects;
#[cfg(feature = "std")]
mod reader;
mod record;
mod replay;
mod scanner;
mod score;
mod tags;
#[cfg(feature = "serde")]
mod typed;
mod words;
mod writer;

#[cfg(feature = "std")]
pub use reader::{Records, read_records};
pub use record::Record;
