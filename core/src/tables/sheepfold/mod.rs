//! The sheep's wins in Sheepfold.
//!
//! The whole game is too large, so the sheep are restricted, and the wolves keep every legal reply.
//! Whatever is not solved counts as lost. A win that is found is then a win in the real game, and
//! any other position is unknown.
//!
//! | To learn | Read |
//! |---|---|
//! | how sheep and wolves become bits | `flock`, `placements` |
//! | how the sheep are restricted, and the order of solving | `class`, `wave` |
//! | how one class is solved | `solve` |
//! | how the tables are built and kept | `build`, `store`, `wins` |
//! | how a position is looked up, and how a won game is brought to its end | `probe`, `delays` |
//! | why the results can be trusted | `verify`, and for the start `strategy` and `proof` |

mod build;
mod class;
mod delays;
mod flock;
mod placements;
mod probe;
mod proof;
mod solve;
mod store;
mod strategy;
#[cfg(test)]
mod tests;
mod verify;
mod wave;
mod wins;

pub(super) use build::sizes;
pub(super) use store::Store;
pub(super) use wave::Wave;
