//! What a search is asked for, and what it provides.

use super::budget::Budget;
use super::score::Candidate;
use super::{Analysis, Limits};
use crate::error::Error;
use crate::traits::Rules;
use crate::values::Move;

/// Why the caller asks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Only the first move matters, so an only move needs no thought.
    Choose,
    Analyse,
    /// This move is searched in full beside the best, and without the level's mistakes.
    Judge(Move),
}

/// What the root asks of either search.
#[derive(Clone, Copy)]
pub(super) struct Task {
    /// The most turns to look ahead.
    pub depth: u32,
    /// So many of the best moves are searched in full. It is at least 1.
    pub lines: usize,
    /// Whether any move may end up among them, as under a level's handicap.
    pub scores_all: bool,
}

impl Task {
    /// Those of the ranked candidates that get a line.
    pub fn wanted<R: Rules>(
        self,
        candidates: &[Candidate<R>],
    ) -> impl Iterator<Item = &Candidate<R>> {
        let places = candidates.iter().enumerate();
        places.filter(move |(place, it)| *place < self.lines || it.is_pinned).map(|(_, it)| it)
    }
}

/// A way to rank the moves at the root ever deeper. It can pause at any node and go on from there,
/// so its result does not depend on the pauses.
pub(super) trait Method<R: Rules>: Send + Sync {
    /// Searches on, and says whether it came to its own end before the budget stopped it.
    fn deepen(
        &mut self,
        candidates: &mut [Candidate<R>],
        budget: &mut Budget,
    ) -> Result<bool, Error>;

    /// Ranks a copy of the candidates by what is known so far, and gives the depth that is finished.
    fn conclude(&self, candidates: &mut [Candidate<R>]) -> u32;
}

/// The root of a search in a game of any kind.
pub(super) trait Think: Send + Sync {
    fn step(&mut self, limits: &Limits) -> Result<bool, Error>;

    fn analysis(&self) -> Result<Analysis, Error>;
}
