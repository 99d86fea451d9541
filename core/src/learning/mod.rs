//! For learning agents: observations, symmetries, and many games stepped at once.

mod batch;
mod observation;

pub use batch::{BatchOptions, Transitions, Views};
pub use observation::Symmetry;

pub(crate) use batch::{Games, Stepper};
pub(crate) use observation::{observation, observation_size, symmetries};
