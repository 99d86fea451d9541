//! Computer opponents, written once against the traits.

mod alpha_beta;
mod analysis;
mod bot;
mod budget;
mod deepening;
mod expectimax;
mod first_look;
mod handicap;
mod level;
mod oracle;
mod ordering;
mod path;
mod perfect;
mod root;
mod score;
mod task;
mod thinking;
mod transpositions;

pub use analysis::{Analysis, Forced, RankedLine, RankedMove};
pub use bot::Bot;
pub use budget::Limits;
pub use thinking::Thinking;

#[cfg(feature = "tables")]
pub(crate) use oracle::{Known, Oracle};
pub(crate) use task::Purpose;
