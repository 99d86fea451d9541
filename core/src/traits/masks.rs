//! What a game's generator returns.

use crate::bits::Random;
use crate::bits::cpu::Cpu;
use crate::values::MoveList;

/// Legal moves held as bit masks, so that they can be counted and picked without a list.
pub(crate) trait Masks<M>: Copy {
    fn len(&self) -> u32;

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Each `n` below `len` gives another move, in no promised order but alike on every `cpu`.
    fn nth(&self, n: u32, cpu: impl Cpu) -> M;

    fn contains(&self, mv: M) -> bool;

    /// A uniformly random move, if there is any.
    #[inline(always)]
    fn pick(&self, random: &mut Random, cpu: impl Cpu) -> Option<M> {
        match self.len() {
            0 => None,
            len => Some(self.nth(random.below(len), cpu)),
        }
    }

    /// Visits the moves in ascending order of action id.
    fn for_each(&self, visit: impl FnMut(M));

    /// Puts the moves, in the same order, into an empty list.
    #[inline(always)]
    fn append_to(&self, list: &mut MoveList<M>) {
        self.for_each(|mv| list.push(mv));
    }
}
