//! Wild Kingdom as people write it.

use alloc::vec;
use alloc::vec::Vec;

use super::{Move, Position};
use crate::text::signed_squares;
use crate::traits::{Describe, ForeignNotation, Rules};
use crate::values::{Die, Square};

impl ForeignNotation<Move> for Position {
    /// A throw may be its bare number, a shot may have `x`, and what stands on two squares tells
    /// the move when the sign is a dash or missing.
    fn read_foreign(&self, word: &str) -> Option<Vec<Move>> {
        if self.is_chance()
            && let Some(die) = word.parse().ok().and_then(Die::new)
        {
            return Some(vec![Move::Roll(die)]);
        }
        let [(None, from), (sign, to)] = signed_squares(word, Square::from_name)?[..] else {
            return None;
        };
        let mv = match (sign, self.clicked(from, Some(to))) {
            (Some('x'), _) => Move::Shot { from, to },
            // A march onto a predator is a mistake, and must not become a shot.
            (Some('-'), Move::Shot { .. }) | (Some('>' | '*' | '@'), _) => return None,
            (_, mv) => mv,
        };
        Some(vec![mv])
    }
}
