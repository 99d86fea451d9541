//! Computer opponents, written once against the traits.

mod alpha_beta;
mod analysis;
mod bot;
mod budget;
mod expectimax;
mod level;
mod ordering;
mod root;
mod score;
mod table;

pub use analysis::{Analysis, Forced, RankedMove};
pub use bot::Bot;
pub use budget::Limits;

pub(crate) use root::Purpose;
