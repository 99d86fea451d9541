//! What a game implements, so that everything above the games is written once.

mod configure;
mod declare;
mod encoding;
mod erasure;
mod evaluation;
mod foreign;
mod masks;
mod move_set;
mod rules;
#[cfg(feature = "serde")]
pub(crate) mod serial;
mod successors;

pub use move_set::{MoveSet, Moves};
pub use rules::Rules;

pub(crate) use configure::{Access, Configure, Settings};
pub(crate) use declare::{Form, choice, options};
pub(crate) use encoding::{Encode, Fact, flag, longest_game, spread};
pub(crate) use erasure::decode;
pub(crate) use evaluation::Evaluate;
pub(crate) use foreign::ForeignNotation;
pub(crate) use masks::Masks;
pub(crate) use rules::{
    Begin, Describe, Engine, Notation, Refuse, Repetition, debug_position, require,
};
pub(crate) use successors::successors;
