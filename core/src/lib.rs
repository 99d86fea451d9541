#![doc = include_str!("../README.md")]
#![no_std]
#![deny(unsafe_code)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

// The floors, from the bottom up. A module imports only from those listed before it.
mod vocabulary;

pub mod mill;
#[cfg(test)]
mod noughts;
pub mod sheepfold;
pub mod wild_kingdom;

mod history;

mod bots;
mod explore;
mod learning;
mod picture;

mod dynamic;

mod records;

#[cfg(test)]
mod conformance;

pub use bots::{Analysis, Bot, Forced, Limits, RankedMove};
pub use dynamic::{Batch, Game, IntoMove, Setup, games};
pub use explore::{MAX_PERFT_DEPTH, PlayoutOptions, Playouts};
pub use history::{History, Played, Ply};
pub use learning::{BatchOptions, Symmetry, Transitions, Views};
pub use picture::SvgOptions;
pub use records::Record;
#[cfg(feature = "std")]
pub use records::{Records, read_records};
pub use vocabulary::{
    Board, BoardStyle, CancelToken, Cause, Code, Counter, CounterKind, Die, EndReason, Error,
    Event, EventKind, GameInfo, IllegalMove, Move, MoveKind, MoveList, OptionInfo, OptionValue,
    OptionValues, Outcome, ParseError, Phase, Piece, PieceKind, Preset, Refusal, Rules, Square,
    Subject, Zone, ZoneKind,
};
