//! What knows nothing of games: sets of bits, processors, hashes, random numbers and the clock.

pub(crate) mod cpu;
mod hash;
mod in_place;
mod random;
mod sets;
mod sorting;

pub(crate) use hash::fingerprint;
pub(crate) use random::{Random, fresh_seed, mix};
pub(crate) use sets::{Bits, locate};
pub(crate) use sorting::sort_by_key;

// The clock. The standard library's panics in a browser.
pub(crate) use in_place::filled;
#[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
pub(crate) use std::time;
#[cfg(all(feature = "std", target_family = "wasm", target_os = "unknown"))]
pub(crate) use web_time as time;
