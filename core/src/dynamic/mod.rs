//! The catalogue of games, and the one dynamic face that both bindings use.

mod catalogue;
mod face;
mod game;
mod input;
mod setup;
mod spec;

pub use catalogue::games;
pub use game::Game;
pub use input::IntoMove;
pub use setup::Setup;
