//! What a game tells learning agents about its positions.

use alloc::vec::Vec;

use super::{Masks, Rules};
use crate::values::Square;

/// A position as numbers from 0 to 1: some planes with a value for each square, then scalars.
/// Trained models depend on the layout, so it never changes.
pub(crate) trait Encode: Rules {
    /// The board's symmetries, the identity included.
    const SYMMETRIES: usize = 1;

    /// The number of planes and the number of scalars.
    fn layout(&self) -> (usize, usize);

    /// The squares of a plane, in order.
    fn plane(&self) -> Vec<Square>;

    /// Writes the whole position, as `observer` sees it, over whatever `out` holds.
    fn observe(&self, observer: usize, out: &mut [f32]);

    /// Writes 1 at the id of each legal action, over zeros. A game may do it for many at once.
    #[inline(always)]
    fn mark_actions(&self, mask: &mut [u8]) {
        self.mark_each(self.moves(), mask);
    }

    /// The same for these moves, one by one.
    #[inline(always)]
    fn mark_each(&self, moves: Self::Masks<'_>, mask: &mut [u8]) {
        moves.for_each(
            #[inline(always)]
            |mv| mask[self.action_of(mv)] = 1,
        );
    }

    /// Where a symmetry takes a square. Symmetry 0 is the identity.
    fn mirror(_symmetry: usize, square: Square) -> Square {
        square
    }

    /// What position text holds beyond the pieces, the counters, the mover and the quiet count.
    fn facts(&self) -> Vec<Fact> {
        Vec::new()
    }

    /// A number of moves that no game from here exceeds, if there is a quiet limit.
    fn longest_game(&self) -> Option<u64>;

    /// The most positions that the repetition rule must remember, if that is bounded.
    fn most_remembered(&self) -> Option<usize> {
        Some(0)
    }
}

/// Something true of a position: a number that means something to its game, and up to two squares
/// in no order. Stored keys depend on the numbers, so they never change.
#[derive(Clone, Copy)]
pub(crate) struct Fact(pub u32, pub [Square; 2]);

impl Fact {
    pub fn plain(number: u32) -> Self {
        Self(number, [Square::NOWHERE; 2])
    }

    pub fn at(number: u32, square: Square) -> Self {
        Self(number, [square, Square::NOWHERE])
    }
}

#[inline(always)]
pub(crate) fn flag(holds: bool) -> f32 {
    u8::from(holds).into()
}

/// A number that can stand for a bit.
pub(crate) trait Digit: Copy + 'static {
    /// The bits of each byte, the lowest first.
    const BYTES: &'static [[Self; 8]; 256];
}

macro_rules! digit {
    ($($type:ty),+) => {$(
        impl Digit for $type {
            const BYTES: &'static [[Self; 8]; 256] = &{
                let (mut bytes, mut bit) = ([[0 as Self; 8]; 256], 0);
                while bit < 256 * 8 {
                    bytes[bit / 8][bit % 8] = (((bit / 8) >> (bit % 8)) & 1) as Self;
                    bit += 1;
                }
                bytes
            };
        }
    )+};
}
digit!(u8, f32);

/// Writes the lowest bits as zeros and ones, as many as `out` holds. No branch depends on them.
#[inline(always)]
pub(crate) fn spread<T: Digit>(bits: u64, out: &mut [T]) {
    for (digits, byte) in out.chunks_mut(8).zip(bits.to_le_bytes()) {
        digits.copy_from_slice(&T::BYTES[usize::from(byte)][..digits.len()]);
    }
}

/// A bound on a game's moves, when progress can be made only so often.
pub(crate) fn longest_game(progress: u64, quiet_limit: u16, moves_a_turn: u64) -> Option<u64> {
    (quiet_limit > 0).then(|| (progress + 1) * (u64::from(quiet_limit) + 1) * moves_a_turn)
}
