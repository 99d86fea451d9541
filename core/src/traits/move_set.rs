//! The generator's masks, as a program sees them.

use core::fmt;
use core::iter::FusedIterator;
use core::ops::Range;

use super::masks::Masks;
use super::rules::{Engine, Rules};
use crate::bits::cpu::AtEachUse;
use crate::values::Square;

/// A position's legal moves, or some of them, held as a few bit masks.
///
/// It is what a search of your own needs: nothing here builds a list or allocates.
/// [`Rules::accelerated`] makes a loop over it faster still.
///
/// ```
/// use deskovky::{Rules, mill};
///
/// let text = "WW./.../.../B.B.../.../.../... w 8 8 - - - 0";
/// let position = mill::Position::parse(mill::Options::default(), text)?;
/// let moves = position.move_set();
/// assert_eq!(moves.len(), 20);
/// assert!(moves.contains("d2".parse()?));
/// assert_eq!(moves.captures().nth(0), Some("g7".parse()?));
/// assert!(moves.at("a7".parse()?).is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct MoveSet<'a, R: Rules> {
    position: &'a R,
    masks: <R as Engine<R::Move>>::Masks<'a>,
}

impl<'a, R: Rules> MoveSet<'a, R> {
    #[inline(always)]
    pub(super) fn of(position: &'a R) -> Self {
        Self { position, masks: position.moves() }
    }

    /// The number of moves.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.masks.len() as usize
    }

    /// Whether there are none. For a position's whole set, that is when the game is over.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.masks.is_empty()
    }

    /// Another move for each `n` below [`len`](Self::len), so a random `n` gives a random move. The
    /// order is the same on every processor, but it may change with a release.
    #[inline(always)]
    pub fn nth(&self, n: usize) -> Option<R::Move> {
        if n < self.len() { Some(self.masks.nth(n as u32, AtEachUse)) } else { None }
    }

    /// Whether the move is one of them.
    #[inline(always)]
    pub fn contains(&self, mv: R::Move) -> bool {
        self.masks.contains(mv)
    }

    /// Visits the moves in ascending order of action id. This is the fastest way through them all.
    #[inline(always)]
    pub fn for_each(&self, visit: impl FnMut(R::Move)) {
        self.masks.for_each(visit);
    }

    /// The moves in the order of [`nth`](Self::nth), for a loop that may stop early.
    #[inline(always)]
    pub fn iter(&self) -> Moves<'a, R> {
        Moves { set: *self, left: 0..self.masks.len() }
    }

    /// Those that take a piece or try to.
    ///
    /// | Game | Captures |
    /// |---|---|
    /// | Mill | removals, and the moves that earn one |
    /// | Sheepfold | jumps |
    /// | Wild Kingdom | shots, and a predator's moves onto a hunter |
    #[inline(always)]
    #[must_use]
    pub fn captures(self) -> Self {
        Self { masks: self.position.captures(self.masks), ..self }
    }

    /// Those that start on a square. A move with one square, such as a placement, starts there.
    #[inline(always)]
    #[must_use]
    pub fn at(self, square: Square) -> Self {
        Self { masks: self.position.moves_at(self.masks, square), ..self }
    }
}

impl<R: Rules> fmt::Debug for MoveSet<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut set = f.debug_set();
        self.for_each(|mv| _ = set.entry(&format_args!("{mv}")));
        set.finish()
    }
}

impl<'a, R: Rules> IntoIterator for MoveSet<'a, R> {
    type Item = R::Move;
    type IntoIter = Moves<'a, R>;

    #[inline(always)]
    fn into_iter(self) -> Moves<'a, R> {
        self.iter()
    }
}

/// An iterator over a [`MoveSet`].
#[derive(Clone, Debug)]
pub struct Moves<'a, R: Rules> {
    set: MoveSet<'a, R>,
    left: Range<u32>,
}

impl<R: Rules> Iterator for Moves<'_, R> {
    type Item = R::Move;

    #[inline(always)]
    fn next(&mut self) -> Option<R::Move> {
        Some(self.set.masks.nth(self.left.next()?, AtEachUse))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl<R: Rules> ExactSizeIterator for Moves<'_, R> {}
impl<R: Rules> FusedIterator for Moves<'_, R> {}
