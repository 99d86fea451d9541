//! What a search found.

use alloc::vec::Vec;

use crate::values::Move;

/// A bot's view of a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// Every legal move, the best first. With one line, the first is the move that `choose` gives.
    pub moves: Vec<RankedMove>,
    /// One for each of the first [`Limits::lines`](crate::Limits::lines) of `moves`, which were
    /// searched in full. The scores of the moves after them are only estimates.
    pub lines: Vec<RankedLine>,
    /// The moves of the first of `lines`.
    pub line: Vec<Move>,
    /// The mover's win or loss, if the search has proved one.
    pub forced: Option<Forced>,
    /// The turns that the deepest finished search looked ahead.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
}

/// A move and its score.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RankedMove {
    /// The move.
    pub mv: Move,
    /// From -1 to 1 for the mover. Only a proved loss or win reaches either end.
    pub score: f64,
}

/// A move that was searched in full.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RankedLine {
    /// The move, and the play that is expected after it, which stops where a die is due. A proved
    /// line goes on to the end of the game, with any throws that it needs.
    pub moves: Vec<Move>,
    /// From -1 to 1 for the mover. Only a proved loss or win reaches either end.
    pub score: f64,
    /// The mover's win or loss after this move, if the search has proved one.
    pub forced: Option<Forced>,
}

/// A result that the mover can force, or cannot avoid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Forced {
    /// Whether it is a win for the mover. Otherwise it is a loss.
    pub wins: bool,
    /// With best play it comes within this many turns, counting everybody's and the current one.
    pub turns: u32,
}
