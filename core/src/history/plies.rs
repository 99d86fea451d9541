//! Reading a game's history.

use core::fmt;
use core::ops::Range;

use super::Played;
use crate::traits::{Repetition, Rules};
use crate::values::Move;

/// One move of a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ply<M = Move> {
    /// The move.
    pub mv: M,
    /// Who chose it. Nobody chooses a roll.
    pub player: Option<usize>,
    /// The turn that it is part of, counting every player's turns from 0.
    pub turn: usize,
}

/// Whatever can name the moves of a history.
pub(crate) trait Plies<M>: Sync {
    fn ply(&self, index: usize) -> Ply<M>;
}

/// The moves played so far. `len`, `nth` and `last` take constant time.
#[derive(Clone)]
pub struct History<'a, M = Move> {
    source: &'a dyn Plies<M>,
    indexes: Range<usize>,
}

impl<'a, M> History<'a, M> {
    pub(crate) fn new(source: &'a dyn Plies<M>, len: usize) -> Self {
        Self { source, indexes: 0..len }
    }
}

impl<M> Iterator for History<'_, M> {
    type Item = Ply<M>;

    fn next(&mut self) -> Option<Ply<M>> {
        self.indexes.next().map(|index| self.source.ply(index))
    }

    fn nth(&mut self, n: usize) -> Option<Ply<M>> {
        self.indexes.nth(n).map(|index| self.source.ply(index))
    }

    fn last(mut self) -> Option<Ply<M>> {
        self.next_back()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indexes.size_hint()
    }
}

impl<M> DoubleEndedIterator for History<'_, M> {
    fn next_back(&mut self) -> Option<Ply<M>> {
        self.indexes.next_back().map(|index| self.source.ply(index))
    }
}

impl<M> ExactSizeIterator for History<'_, M> {}

impl<M: Clone + fmt::Debug> fmt::Debug for History<'_, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

impl<R: Rules> Played<R> {
    /// The position before each move, the latest first.
    pub(crate) fn earlier_positions(&self) -> impl Iterator<Item = &R> {
        self.past.iter().rev().map(|step| &step.before)
    }

    /// The positions that count towards a repetition and can still come back, the latest first.
    pub(crate) fn recent_repetitions(&self) -> impl Iterator<Item = Repetition> {
        let all = [&self.position].into_iter().chain(self.earlier_positions());
        let seen = all.filter_map(R::repetition);
        seen.scan(false, |is_done, seen| {
            (!core::mem::replace(is_done, seen.follows_progress)).then_some(seen)
        })
    }
}
