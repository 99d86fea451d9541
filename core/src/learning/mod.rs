//! For learning agents: observations, symmetries, and many games stepped at once.

mod batch;
mod observation;
mod row;
mod tree;

pub use batch::{BatchOptions, Transitions, Views};
pub use observation::Symmetry;

pub(crate) use batch::{Games, Stepping};
pub(crate) use observation::{observation, observation_size, symmetries};
