//! What a game implements, so that everything above the games is written once.

mod configure;
mod encoding;
mod erasure;
mod evaluation;
mod loose;
mod rules;
#[cfg(feature = "serde")]
pub(crate) mod serial;

pub use rules::Rules;

pub(crate) use configure::{Configure, Settings, choice};
pub(crate) use encoding::{Encode, flag, longest_game};
pub(crate) use erasure::decode;
pub(crate) use evaluation::Evaluate;
pub(crate) use loose::Loose;
pub(crate) use rules::{
    Begin, Describe, Engine, MoveSet, Notation, Refuse, Repetition, debug_position, require,
};
