//! Solved positions: Mill's endgames and whole game, and the sheep's wins in Sheepfold.
//!
//! | To learn | Read |
//! |---|---|
//! | how a game is solved, looked up and checked | `mill`, `sheepfold` |
//! | what a program and a bot see | `handle`, `verdict`, `oracle` |
//! | how tables are planned and built | `ruleset`, `build`, `resources`, `memory`, `options`, `progress`, `parallel`, `on_demand` |
//! | how they are kept | `files`, `folder`, `file`, `header`, `label`, `cell` |

mod build;
mod cell;
mod file;
mod files;
mod folder;
mod handle;
mod header;
mod label;
#[cfg(target_os = "linux")]
mod linux_memory;
mod memory;
mod mill;
mod on_demand;
mod options;
mod oracle;
mod parallel;
mod progress;
mod resources;
mod ruleset;
mod sheepfold;
mod verdict;

pub(crate) use build::Build;
pub use handle::Tables;
pub use options::TablesOptions;
pub use resources::TableSizes;
pub(crate) use ruleset::Ruleset;
pub use verdict::Verdict;
