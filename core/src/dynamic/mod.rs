//! The catalogue of games, and `Game` and `Batch`, which hold whichever of them a spec names.

mod batch;
mod catalogue;
mod game;
mod players;
mod setup;
mod snapshot;
#[cfg(feature = "tables")]
mod solving;
mod spec;
mod svg;
mod thinking;

pub use batch::Batch;
pub use catalogue::{games, games_in};
pub use game::Game;
pub use setup::Setup;

#[cfg(feature = "serde")]
pub(crate) use catalogue::Listed;
pub(crate) use catalogue::{AnyBatch, AnyGame, each};
pub(crate) use players::name_fault;
pub(crate) use spec::{foreign_spec, same_name};
