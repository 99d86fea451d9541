//! What a game tells learning agents about its positions.

use alloc::vec::Vec;

use super::Rules;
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

    /// Writes the whole position, as `observer` sees it, over zeros.
    fn observe(&self, observer: usize, out: &mut [f32]);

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

/// A bound on a game's moves, when progress can be made only so often.
pub(crate) fn longest_game(progress: u64, quiet_limit: u16, moves_a_turn: u64) -> Option<u64> {
    (quiet_limit > 0).then(|| (progress + 1) * (u64::from(quiet_limit) + 1) * moves_a_turn)
}
