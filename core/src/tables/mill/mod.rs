//! Perfect play in Mill: endgame tables, and the whole game solved.
//!
//! | To learn | Read |
//! |---|---|
//! | the rules as a solver sees them, and how positions are numbered | `rulebook`, `numbering` |
//! | how distances are found, backwards from the end | `endgame` |
//! | how the whole game is solved, 256 positions at a time | `whole` |
//! | how the tables are built and loaded | `part`, `build`, `sizes`, `store` |
//! | how a position is looked up | `probe`, `verdict`, and for bots `oracle` |
//! | how a win is brought home | `whole/moving`, `delay` |
//! | why the results can be trusted | `verify` |

mod build;
mod delay;
mod endgame;
mod numbering;
mod oracle;
mod part;
mod probe;
mod rulebook;
mod sizes;
mod store;
#[cfg(test)]
mod tests;
mod verdict;
mod verify;
mod whole;

pub(super) use part::Part;
pub(super) use rulebook::{FEWEST_MEN, MOST_MEN, without_draw_rules};
pub(super) use sizes::sizes;
pub(super) use store::Store;
pub(super) use verify::Quota;
