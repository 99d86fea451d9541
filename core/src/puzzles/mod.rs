//! Positions with exactly one winning move.
//!
//! `find` looks for them in games, `prove` decides whether a position is one, and `sheet` lays them
//! out for printing.

mod find;
mod prove;
mod puzzle;
mod sheet;

pub use find::{PuzzleOptions, puzzles, puzzles_in, puzzles_with};
pub use puzzle::{Answer, Puzzle};
pub use sheet::puzzle_sheet;
