//! Saved games: text and JSON to a game, and back.
//!
//! `read` makes a `draft` of each game in a file, and `load` makes a record of that: `identify`
//! decides what is being played, `replay` checks every move, and `annotate` gives what is said
//! between the moves to the right one.

mod annotate;
mod annotations;
mod branching;
mod concessions;
mod draft;
mod encoding;
mod evaluations;
mod identify;
#[cfg_attr(not(feature = "serde"), path = "json_left_out.rs")]
mod json;
mod json_extent;
#[cfg(feature = "serde")]
mod json_notes;
mod limits;
mod load;
mod notes;
mod numbering;
mod origin;
mod parse;
mod read;
#[cfg(feature = "std")]
mod reader;
mod record;
mod replay;
mod sanmill;
mod score;
mod specs;
mod spelling;
mod tags;
#[cfg(feature = "serde")]
mod typed;
mod writer;

pub(crate) use evaluations::Criticism;
pub use origin::Origin;
pub use parse::ReadOptions;
#[cfg(feature = "std")]
pub use reader::{Records, read_records, read_records_with};
pub use record::Record;
