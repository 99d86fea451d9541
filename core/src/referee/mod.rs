//! A game between people, which is safe with input from anybody.
//!
//! `state` holds the referee and what can be read of it. Every change is a `Request`, which
//! `requests` and `offers` check and carry out. The requests are kept with their events, so a
//! `view` can tell what happened since any revision, and a `snapshot` is the start and that list.

mod clicks;
mod offers;
mod requests;
mod seat;
#[cfg(feature = "serde")]
mod snapshot;
mod state;
mod take_back;
#[cfg(feature = "serde")]
mod view;

pub use clicks::Click;
pub use seat::Seat;
pub use state::{OpenOffer, Referee, RefereeOptions};
