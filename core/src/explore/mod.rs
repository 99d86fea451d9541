//! Walking the game tree: counting it, and sampling it at random.

mod key;
mod perft;
mod playouts;

pub(crate) use key::key;
pub use perft::MAX_PERFT_DEPTH;
pub use playouts::{PlayoutOptions, Playouts};
