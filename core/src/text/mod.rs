//! Reading and writing the stable text forms: specs, positions, moves and squares.

mod fields;
#[cfg(feature = "serde")]
pub(crate) mod serial;
mod squares;

pub(crate) use fields::{Field, write_joined, write_ranks};
pub(crate) use squares::signed_squares;
