//! Wild Kingdom (Království divočiny): two to four players hunt four predators, with a die.
//!
//! ```
//! use deskovky::{Die, Rules, wild_kingdom};
//!
//! let mut position = wild_kingdom::Position::default();
//! position.play("b2-e5".parse()?)?;
//! assert!(position.is_chance());
//! position.play(wild_kingdom::Move::Roll(Die::Four))?;
//! assert_eq!(position.legal_moves()[0].to_string(), "g7>i9");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod camps;
mod describe;
mod encoding;
mod evaluation;
mod events;
mod foreign;
mod legal;
mod march;
mod moves;
mod notation;
mod options;
mod play;
mod position;
mod refusals;
mod scoring;
mod setup;

pub use camps::Camps;
pub use moves::Move;
pub use options::{DenExit, Edges, Options, Tiebreak};
pub use position::Position;
pub use refusals::IllegalMove;

use crate::language::Role;

#[cfg(feature = "serde")]
crate::traits::serial::serde_forms!();

const PLAYER_NAMES: [&str; 4] = ["Red", "Blue", "Green", "Yellow"];
const ROLES: [Role; 4] = [Role::Red, Role::Blue, Role::Green, Role::Yellow];
