//! A list of legal moves that lives on the stack.

use arrayvec::ArrayVec;
use core::fmt;
use core::ops::{Deref, DerefMut};

/// The most legal moves in any accepted position.
///
/// - Mill: `m` flying men have at most `24 - m` points to go to, so 12 × 12. Play never passes
///   11 × 10, but position text may leave all of the opponent's men in hand.
/// - Sheepfold: a line carries at most one step, and the board has 72 lines.
/// - Wild Kingdom: three hunters, each with 24 marches and four targets, make 84.
const MOST_MOVES: usize = 144;

/// [`MoveList::push_first`] writes a few moves past the last.
const CAPACITY: usize = MOST_MOVES + 4;

/// The legal moves of a position, in ascending order of action id. It never allocates, and it
/// dereferences to a slice.
#[derive(Clone, PartialEq, Eq)]
pub struct MoveList<M>(ArrayVec<M, CAPACITY>);

impl<M> MoveList<M> {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self(ArrayVec::new())
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, mv: M) {
        self.0.push(mv);
    }

    /// Adds the first `count` of the moves, with no branch on that number. There must be room for
    /// all of them.
    #[inline(always)]
    pub(crate) fn push_first<const N: usize>(&mut self, moves: &[M; N], count: usize)
    where
        M: Copy,
    {
        let len = self.0.len() + count.min(N);
        self.0.try_extend_from_slice(moves).expect("the list has room");
        self.0.truncate(len);
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}

impl<M> Default for MoveList<M> {
    #[inline(always)]
    fn default() -> Self {
        Self::new()
    }
}

impl<M> Deref for MoveList<M> {
    type Target = [M];

    #[inline]
    fn deref(&self) -> &[M] {
        &self.0
    }
}

impl<M> DerefMut for MoveList<M> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [M] {
        &mut self.0
    }
}

impl<M: fmt::Debug> fmt::Debug for MoveList<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'a, M> IntoIterator for &'a MoveList<M> {
    type Item = &'a M;
    type IntoIter = core::slice::Iter<'a, M>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<M> IntoIterator for MoveList<M> {
    type Item = M;
    type IntoIter = IntoIter<M>;

    fn into_iter(self) -> IntoIter<M> {
        IntoIter(self.0.into_iter())
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct IntoIter<M>(arrayvec::IntoIter<M, CAPACITY>);

impl<M> Iterator for IntoIter<M> {
    type Item = M;

    #[inline]
    fn next(&mut self) -> Option<M> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<M> DoubleEndedIterator for IntoIter<M> {
    fn next_back(&mut self) -> Option<M> {
        self.0.next_back()
    }
}

impl<M> ExactSizeIterator for IntoIter<M> {}
