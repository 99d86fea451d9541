//! The catalogue of games, and the one dynamic face that both bindings use.

mod batch;
mod catalogue;
mod face;
mod foreign;
mod game;
mod input;
mod key;
mod players;
mod setup;
mod snapshot;
#[cfg(feature = "tables")]
mod solving;
mod spec;
mod stepper;
mod svg;
mod thinking;
#[cfg(feature = "serde")]
mod view;

pub use batch::Batch;
pub use catalogue::{games, games_in};
pub use game::Game;
pub use input::IntoMove;
pub use setup::Setup;

pub(crate) use foreign::foreign_spec;
