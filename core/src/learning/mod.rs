//! For learning agents: observations, symmetries, and many games stepped at once.

mod arrays;
mod batch;
mod choices;
mod observation;
mod row;
mod step;
mod symmetry;
mod tree;
mod workers;

pub use arrays::{FinalObservation, Transitions, Views};
pub use batch::BatchOptions;
pub use symmetry::Symmetry;

pub(crate) use batch::{Games, Stepping};
pub(crate) use observation::{Layout, observation_size, planes_shape};
pub(crate) use symmetry::symmetries;
