//! Perfect play in Mill: endgame tables, and the whole game solved.
//!
//! | To learn | Read |
//! |---|---|
//! | the rules as a solver sees them, and how positions are numbered | `rulebook`, `numbering` |
//! | how distances are found, backwards from the end | `endgame` |
//! | how the whole game is solved, 256 positions at a time | `whole` |
//! | why the results can be trusted | `verify` |
//! | how a position is looked up | `handle`, `probe`, `verdict`, and for bots `oracle` |
//! | how tables are planned and built | `part`, `resources`, `memory`, `build`, `options`, `progress`, `on_demand` |
//! | how they are kept | `store`, `folder`, `file`, `header`, `cell` |

mod build;
mod cell;
mod endgame;
mod file;
mod folder;
mod handle;
mod header;
#[cfg(target_os = "linux")]
mod linux_memory;
mod memory;
mod numbering;
mod on_demand;
mod options;
mod oracle;
mod part;
mod probe;
mod progress;
mod resources;
mod rulebook;
mod store;
#[cfg(test)]
mod tests;
mod verdict;
mod verify;
mod whole;

pub use handle::Tables;
pub use options::TablesOptions;
pub use resources::TableSizes;
pub use verdict::Verdict;
