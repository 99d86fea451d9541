//! Walking the game tree: counting it, and sampling it at random.

mod perft;
mod playouts;

pub use perft::MAX_PERFT_DEPTH;
pub use playouts::{PlayoutOptions, Playouts};
