#![doc = include_str!("../README.md")]
#![no_std]
#![deny(unsafe_code)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

// The floors, from the bottom up, with a blank line between two. A module imports only from the
// floors before its own, and `conformance::floors` holds it to that.
mod bits;
mod values;

mod language;

mod error;

mod text;

mod common;
mod traits;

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

#[cfg(feature = "tables")]
mod tables;

mod dynamic;

mod records;

mod referee;
mod review;

mod puzzles;

#[cfg(test)]
mod conformance;

pub use bots::{Analysis, Bot, Forced, Limits, RankedLine, RankedMove, Thinking};
pub use dynamic::{Batch, Game, Setup, games, games_in};
pub use error::{Error, IllegalMove, ParseError, TablesError};
pub use explore::{MAX_PERFT_DEPTH, PlayoutOptions, Playouts};
pub use history::{Concession, History, IntoMove, MAX_LEGAL_TURNS, Played, Ply};
pub use language::Language;
pub use learning::{BatchOptions, FinalObservation, Symmetry, Transitions, Views};
pub use picture::{SvgOptions, figure_definitions};
pub use puzzles::{Answer, Puzzle, PuzzleOptions, puzzle_sheet, puzzles, puzzles_in, puzzles_with};
pub use records::{Origin, ReadOptions, Record};
#[cfg(feature = "std")]
pub use records::{Records, read_records, read_records_with};
pub use referee::{Click, OpenOffer, Referee, RefereeOptions, Seat};
pub use review::{Hint, ReviewOptions, hint, hint_with, review, review_with};
#[cfg(feature = "tables")]
pub use tables::{TableSizes, Tables, TablesOptions, Verdict};
pub use traits::{MoveSet, Moves, Rules};
pub use values::{
    Board, BoardStyle, CancelToken, Cause, Code, Counter, CounterKind, Die, EndReason, Event,
    EventKind, GameInfo, GameValue, Highlight, HighlightKind, Move, MoveKind, MoveList, Offer,
    OptionInfo, OptionValue, OptionValues, Outcome, Phase, Piece, PieceKind, Preset, Refusal,
    Square, Subject, Zone, ZoneKind,
};
