//! The public values that every game shares: codes, squares, moves, outcomes, events and geometry.

mod cancel;
mod catalogue;
mod codes;
mod die;
mod event;
mod geometry;
mod move_list;
mod moves;
mod outcome;
mod square;

pub use cancel::CancelToken;
pub use catalogue::{GameInfo, OptionInfo, OptionValue, OptionValues, Preset};
pub use codes::{
    BoardStyle, Cause, Code, CounterKind, EndReason, EventKind, GameValue, HighlightKind, MoveKind,
    Offer, Phase, PieceKind, Refusal, Subject, ZoneKind,
};
pub use die::Die;
pub use event::Event;
pub use geometry::{Board, Counter, Highlight, Piece, Zone};
pub use move_list::MoveList;
pub use moves::Move;
pub use outcome::Outcome;
pub use square::Square;

#[cfg(feature = "serde")]
pub(crate) use codes::with_code_sets;
pub(crate) use moves::MoveParts;
pub(crate) use outcome::MAX_PLAYERS;
