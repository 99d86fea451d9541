//! Sheepfold (Ovčinec): twenty sheep against two wolves.
//!
//! ```
//! use deskovky::{Rules, sheepfold};
//!
//! let mut position = sheepfold::Position::default();
//! position.play("d4-d5".parse()?)?;
//! assert_eq!(position.to_move(), Some(sheepfold::Side::Wolves.player()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod board;
mod describe;
mod encoding;
mod evaluation;
mod foreign;
mod legal;
mod moves;
mod notation;
mod options;
#[cfg(feature = "tables")]
mod point_sets;
mod position;
mod refusals;
mod setup;

pub use board::Point;
pub use moves::Move;
pub use options::{MissedJump, NoProgress, Options, Side};
pub use position::Position;
pub use refusals::IllegalMove;

#[cfg(feature = "serde")]
crate::traits::serial::serde_forms!();
