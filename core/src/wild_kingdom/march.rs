//! Which parts of a march are legal: those after which the whole march can still be completed.

use super::Position;
use super::board::{Bearing, Marches, march_goal, up_to};
use crate::bits::Bits;
use crate::traits::Rules;
use crate::values::Square;

/// How far a march has come.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct March {
    /// The squares still to go.
    pub left: u8,
    /// One bit for each of the mover's hunters that has already gone his part.
    pub marched: u8,
}

impl March {
    #[inline(always)]
    pub fn has_marched(self, hunter: usize) -> bool {
        self.marched & (1 << hunter) != 0
    }
}

/// Whether a hunter has two directions in which to go `length` squares. Another hunter's part
/// ends on one square, so it can close only one of them.
#[inline(always)]
fn has_room(paths: Marches, length: u8) -> bool {
    let directions = (paths >> (8 * (length - 1))) as u8;
    directions & directions.wrapping_sub(1) != 0
}

impl Position {
    /// The legal parts of each of the mover's hunters.
    #[inline(always)]
    pub(super) fn march_parts(&self, march: March) -> [Marches; 3] {
        let paths = self.clear_paths(march);
        if march.left == 1 {
            return paths;
        }
        // With two such hunters, whoever goes first leaves another who can finish alone.
        let roomy = paths.iter().map(|&paths| u8::from(has_room(paths, march.left - 1)));
        if roomy.sum::<u8>() >= 2 { paths } else { self.crowded_parts(march, paths) }
    }

    /// Where each hunter who has yet to march can go, whatever comes after.
    #[inline(always)]
    fn clear_paths(&self, march: March) -> [Marches; 3] {
        let hunters = self.own_hunters();
        let mut blocked = [0; 3];
        let mut avoid = |figures: &[Square]| {
            for &figure in figures {
                for hunter in 0..3 {
                    blocked[hunter] |= Bearing::of(hunters[hunter], figure).blocks();
                }
            }
        };
        avoid(&self.predators);
        for others in &self.hunters[..self.players()] {
            avoid(others);
        }
        let foreign = self.live_camps & !(1 << self.options.camps.of(self.whose_turn()).0);
        let is_foreign =
            [0, 1, 2, 3].map(|camp| 0_u32.wrapping_sub(u32::from(foreign >> camp) & 1));
        let mut paths = [0; 3];
        for hunter in 0..3 {
            let terrain = self.grid().terrain(hunters[hunter]);
            let closed =
                (0..4).fold(0, |all, camp| all | (terrain.into_camp[camp] & is_foreign[camp]));
            let left = march.left * u8::from(!march.has_marched(hunter));
            paths[hunter] = terrain.open & !closed & !blocked[hunter] & up_to(left);
        }
        paths
    }

    /// Looks ahead for each part that is not plainly safe.
    #[inline(never)]
    fn crowded_parts(&self, march: March, paths: [Marches; 3]) -> [Marches; 3] {
        let mut parts = paths;
        for hunter in 0..3 {
            let others = [paths[(hunter + 1) % 3], paths[(hunter + 2) % 3]];
            for length in 1..march.left {
                if others.iter().any(|&other| has_room(other, march.left - length)) {
                    continue;
                }
                for bit in Bits((paths[hunter] & up_to(length) & !up_to(length - 1)).into()) {
                    let mut next = *self;
                    let square = &mut next.hunters[self.whose_turn()][hunter];
                    *square = march_goal(*square, bit);
                    let rest =
                        March { left: march.left - length, marched: march.marched | (1 << hunter) };
                    if next.march_parts(rest) == [0; 3] {
                        parts[hunter] ^= 1 << bit;
                    }
                }
            }
        }
        parts
    }
}
