//! Arithmetic that knows nothing of games: sets of bits, processors, hashes and random numbers.

pub(crate) mod cpu;
mod hash;
mod random;
mod sets;

pub(crate) use hash::fingerprint;
pub(crate) use random::{Random, fresh_seed, mix};
pub(crate) use sets::{Bits, locate};
