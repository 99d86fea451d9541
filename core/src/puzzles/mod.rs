//! Positions with exactly one winning move.
//!
//! `sparring` plays games, `find` looks through them, `prove` decides whether a position is a
//! puzzle, and `sheet` lays puzzles out for printing.

mod find;
mod prove;
mod puzzle;
mod sheet;
mod sparring;

pub use find::{PuzzleOptions, puzzles, puzzles_in, puzzles_with};
pub use puzzle::{Answer, Puzzle};
pub use sheet::puzzle_sheet;
