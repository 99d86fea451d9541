//! The words that every game shares: the rules trait, moves, outcomes, events and geometry.

mod bits;
mod cancel;
mod codes;
pub(crate) mod cpu;
mod die;
mod encoding;
mod error;
mod evaluation;
mod event;
mod fields;
mod geometry;
mod loose;
mod move_list;
mod moves;
mod options;
mod outcome;
mod point;
mod quiet;
mod random;
mod rules;
#[cfg(feature = "serde")]
pub(crate) mod serial;
mod sort;
mod square;

pub use cancel::CancelToken;
pub use codes::{
    BoardStyle, Cause, Code, CounterKind, EndReason, EventKind, MoveKind, Phase, PieceKind,
    Refusal, Subject, ZoneKind,
};
pub use die::Die;
pub use error::{Error, IllegalMove, ParseError};
pub use event::Event;
pub use geometry::{Board, Counter, Piece, Zone};
pub use move_list::MoveList;
pub use moves::Move;
pub use options::{GameInfo, OptionInfo, OptionValue, OptionValues, Preset};
pub use outcome::Outcome;
pub use rules::Rules;
pub use square::Square;

pub(crate) use bits::{Bits, locate};
pub(crate) use encoding::{Encode, flag, longest_game};
pub(crate) use error::Quoted;
pub(crate) use evaluation::{Evaluate, fingerprint};
pub(crate) use fields::{Field, write_joined, write_ranks};
pub(crate) use loose::{Loose, signed_squares};
pub(crate) use moves::{MoveParts, decode};
pub(crate) use options::{Configure, Settings, choice};
pub(crate) use outcome::MAX_PLAYERS;
pub(crate) use point::point_type;
pub(crate) use quiet::Quiet;
pub(crate) use random::{Random, fresh_seed, mix};
pub(crate) use rules::{
    Begin, Describe, Engine, MoveSet, Notation, Refuse, Repetition, debug_position, require,
};
pub(crate) use sort::sort_by_key;
