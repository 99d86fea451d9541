//! Turning sets of moves into a list.
//!
//! A loop over the set bits ends after a number of rounds that the processor cannot foresee, and
//! that costs more than the listing itself. So every four bits are looked up in a table, and no
//! branch depends on the set.

use super::Move;
use super::board::Points;
use super::moves::{FIRST_DIAGONAL_STEP, FIRST_REMOVAL, FIRST_SLIDE, FIRST_SLIDE_STEP, TABLES};
use crate::values::MoveList;

#[inline(always)]
pub(super) fn placements(points: Points, list: &mut MoveList<Move>) {
    static PLACEMENTS: Runs<6> = Runs::new(&TABLES.moves, 0);
    PLACEMENTS.append(points.into(), list);
}

#[inline(always)]
pub(super) fn removals(points: Points, list: &mut MoveList<Move>) {
    static REMOVALS: Runs<6> = Runs::new(&TABLES.moves, FIRST_REMOVAL);
    REMOVALS.append(points.into(), list);
}

/// In three parts, each short enough for the compiler to unroll, and so to see that it has room.
#[inline(always)]
pub(super) fn slides(slides: u64, list: &mut MoveList<Move>) {
    static CLOCKWISE: Runs<6> = Runs::new(&TABLES.moves, FIRST_SLIDE);
    static ANTICLOCKWISE: Runs<6> = Runs::new(&TABLES.moves, FIRST_SLIDE + 24);
    static ALONG_SPOKES: Runs<4> = Runs::new(&TABLES.moves, FIRST_SLIDE + 48);
    CLOCKWISE.append(slides, list);
    ANTICLOCKWISE.append(slides >> 24, list);
    ALONG_SPOKES.append(slides >> 48, list);
}

#[inline(always)]
pub(super) fn steps(steps: u128, list: &mut MoveList<Move>) {
    static DIAGONALS: Runs<6> = Runs::new(&TABLES.steps, FIRST_DIAGONAL_STEP);
    placements(steps as Points, list);
    slides((steps >> FIRST_SLIDE_STEP) as u64, list);
    DIAGONALS.append((steps >> FIRST_DIAGONAL_STEP) as u64, list);
}

/// For each four bits of a set and each of their values, the moves, filled up to four.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Runs<const NIBBLES: usize>([[[Move; 4]; 16]; NIBBLES]);

impl<const NIBBLES: usize> Runs<NIBBLES> {
    /// Bit 0 stands for `moves[first]`, and so on.
    const fn new(moves: &[Move], first: usize) -> Self {
        let mut runs = [[[moves[first]; 4]; 16]; NIBBLES];
        let mut entry = 0;
        while entry < 16 * NIBBLES {
            let (nibble, value) = (entry / 16, entry % 16);
            let (mut rest, mut len) = (value, 0);
            while rest != 0 {
                runs[nibble][value][len] =
                    moves[first + 4 * nibble + rest.trailing_zeros() as usize];
                rest &= rest - 1;
                len += 1;
            }
            entry += 1;
        }
        Self(runs)
    }

    #[inline(always)]
    fn append(&self, set: u64, list: &mut MoveList<Move>) {
        for (nibble, runs) in self.0.iter().enumerate() {
            let value = (set >> (4 * nibble)) as usize % 16;
            list.push_first(&runs[value], value.count_ones() as usize);
        }
    }
}
