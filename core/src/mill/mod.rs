//! Mill (Mlýn), with nine men's, twelve men's and Lasker morris as sets of its options.
//!
//! ```
//! use deskovky::{Rules, mill};
//!
//! let mut position = mill::Position::new(mill::Options::nine_mens_morris())?;
//! position.play(mill::Move::Place("d2".parse()?))?;
//! assert_eq!(position.to_string(), ".../.../.../....../.../.W./... b 8 9 - - - 0");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod describe;
mod encoding;
mod evaluation;
mod foreign;
mod legal;
mod listing;
mod moves;
mod notation;
mod options;
mod packed_options;
#[cfg(feature = "tables")]
pub(crate) mod point_sets;
mod position;
mod prospects;
mod refusals;
mod setup;
mod side;
mod travel;

pub use board::Point;
pub use moves::Move;
pub use options::{Options, RemoveFromMills};
pub use position::Position;
pub use refusals::IllegalMove;

use crate::language::Role;

#[cfg(feature = "serde")]
crate::traits::serial::serde_forms!();

const PLAYER_NAMES: [&str; 2] = ["White", "Black"];
const ROLES: [Role; 2] = [Role::White, Role::Black];
