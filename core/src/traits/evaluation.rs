//! What a game tells the search about its positions.

use super::Rules;
use crate::bits::fingerprint;
use crate::values::MAX_PLAYERS;

/// A game's judgement of positions in which it is not over.
pub(crate) trait Evaluate: Rules {
    /// Whether the game has dice or more than two players, which rules out alpha-beta.
    const NEEDS_EXPECTIMAX: bool = false;

    /// How well each player stands. 0 is level, and 1000 is halfway to a certain win.
    fn evaluate(&self) -> [i32; MAX_PLAYERS];

    /// Between two players, how well the mover stands if it takes none of its captures.
    #[inline(always)]
    fn standing(&self) -> i32 {
        let [first, second, ..] = self.evaluate();
        if self.whose_turn() == 0 { first } else { second }
    }

    /// Whether a legal move wins material. Captures are tried first, and past the horizon.
    #[inline(always)]
    fn is_capture(&self, _mv: Self::Move) -> bool {
        false
    }

    /// False only if no legal move is a capture.
    #[inline(always)]
    fn may_capture(&self) -> bool {
        false
    }

    /// Visits the legal moves that are captures, in any order.
    #[inline(always)]
    fn for_each_capture(&self, mut visit: impl FnMut(Self::Move)) {
        self.for_each_move(|mv| {
            if self.is_capture(mv) {
                visit(mv);
            }
        });
    }

    /// Whether a beginner would jump at a legal move. The lowest level never passes one by.
    fn tempts(&self, mv: Self::Move) -> bool {
        self.is_capture(mv)
    }

    /// Whether a legal move neglects what the rules call a duty, at a price. To people that looks
    /// like cheating, so only the top level does it. Some other move always does the duty.
    fn shirks(&self, _mv: Self::Move) -> bool {
        false
    }

    /// A hash for the transposition table. It may leave out a quiet count that is not yet felt.
    #[inline(always)]
    fn key(&self) -> u64 {
        fingerprint(self)
    }
}
