//! Wild Kingdom's moves and their action ids.
//!
//! The rolls are 0 to 5 and `pass` is 6. Then come the squares by file and rank, each with those
//! of its 81 slots that the board allows: 24 marches by length and direction, 48 shots by target,
//! 8 predator's moves by direction, and the return to the den.

use super::board::{Bearing, Grid, Marches, TARGETS, direction, distance, march_goal, step};
use crate::bits::Bits;
use crate::bits::cpu::{Cpu, Portable};
use crate::values::{Die, Square};

/// A move in Wild Kingdom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// The die shows this face: `roll4`.
    Roll(Die),
    /// One hunter's part of a march: `b2-e5`.
    March {
        /// Where the hunter stands.
        from: Square,
        /// Where he goes.
        to: Square,
    },
    /// Takes the place of a march that is impossible: `pass`.
    Pass,
    /// A predator moves as thrown, or goes back to the den: `g7>e5`.
    Predator {
        /// Where the predator stands.
        from: Square,
        /// Where it lands.
        to: Square,
    },
    /// A hunter shoots: `e5*e9`.
    Shot {
        /// Where the hunter stands.
        from: Square,
        /// Where the target stands.
        to: Square,
    },
}

const PASS: usize = 6;
const FIRST_SHOT: u32 = 24;
const FIRST_PROWL: u32 = FIRST_SHOT + 48;
const BACK_TO_DEN: u32 = FIRST_PROWL + 8;

/// The moves from one square.
#[derive(Clone, Copy)]
struct Slots {
    first_action: u16,
    /// The slots that the board allows. Halves, as a `u128` would pad the table.
    allowed: [u64; 2],
}

impl Slots {
    #[inline(always)]
    const fn count_below(&self, slot: u32) -> usize {
        let below = (1_u128 << slot) - 1;
        let low = (self.allowed[0] & below as u64).count_ones();
        (low + (self.allowed[1] & (below >> 64) as u64).count_ones()) as usize
    }

    const fn end(&self) -> usize {
        self.first_action as usize + self.count_below(BACK_TO_DEN + 1)
    }
}

static SLOTS: [Slots; Grid::SQUARES] = {
    let mut table = [Slots { first_action: 0, allowed: [0; 2] }; Grid::SQUARES];
    let mut row = 0;
    while row < Grid::SQUARES {
        let (grid, from) = Grid::at_row(row);
        let allowed = allowed_slots(grid, from);
        let first_action = if row == grid.first_row() { PASS + 1 } else { table[row - 1].end() };
        table[row] = Slots {
            first_action: first_action as u16,
            allowed: [allowed as u64, (allowed >> 64) as u64],
        };
        row += 1;
    }
    table
};

const fn allowed_slots(grid: Grid, from: Square) -> u128 {
    let mut allowed = grid.terrain(from).open as u128;
    let mut slot = FIRST_SHOT;
    while slot <= BACK_TO_DEN {
        let to = goal(grid, from, slot);
        let is_allowed = match slot {
            ..FIRST_PROWL => grid.is_on_trail(to) && to.0 != grid.den().0 && from.0 != grid.den().0,
            BACK_TO_DEN => grid.is_on_trail(from) && grid.is_on_edge(from),
            _ => grid.is_on_trail(to),
        };
        allowed |= (is_allowed as u128) << slot;
        slot += 1;
    }
    allowed
}

const fn goal(grid: Grid, from: Square, slot: u32) -> Square {
    match slot {
        ..FIRST_SHOT => march_goal(from, slot),
        FIRST_SHOT..FIRST_PROWL => {
            Square(from.0.wrapping_add_signed(TARGETS[(slot - FIRST_SHOT) as usize]))
        }
        FIRST_PROWL..BACK_TO_DEN => step(from, (slot - FIRST_PROWL) as usize, 2),
        _ => grid.den(),
    }
}

pub(super) fn num_actions(grid: Grid) -> usize {
    SLOTS[grid.first_row() + grid.area() - 1].end()
}

/// The id of a move that the board allows, or `None` for some of the moves that it does not.
#[inline(always)]
pub(super) fn action(grid: Grid, mv: Move) -> Option<usize> {
    let (from, slot) = match mv {
        Move::Roll(die) => return Some(die.action()),
        Move::Pass => return Some(PASS),
        // A figure on a march's goal blocks that march and the longer ones.
        Move::March { from, to } => (from, Bearing::of(from, to).blocks().trailing_zeros()),
        Move::Shot { from, to } => {
            let bearing = Bearing::of(from, to);
            (from, FIRST_SHOT + bearing.is_in_range().then(|| bearing.target())?)
        }
        Move::Predator { from, to } if distance(from, to) == 2 => {
            (from, FIRST_PROWL + direction(from, to)? as u32)
        }
        Move::Predator { from, .. } => (from, BACK_TO_DEN),
    };
    let slots = SLOTS.get(grid.row(from))?;
    Some(usize::from(slots.first_action) + slots.count_below(slot))
}

/// Writes 1 at the ids of these marches, over zeros. The square is any, if there are none.
#[inline(always)]
pub(super) fn mark_marches(grid: Grid, from: Square, marches: Marches, mask: &mut [u8]) {
    let Some(slots) = SLOTS.get(grid.row(from)) else { return };
    let (first, allowed) = (usize::from(slots.first_action), slots.allowed[0]);
    for slot in Bits(marches.into()) {
        mask[first + (allowed & ((1 << slot) - 1)).count_ones() as usize] = 1;
    }
}

#[inline]
pub(super) fn decode(grid: Grid, action: usize) -> Option<Move> {
    match action {
        ..PASS => return Some(Move::Roll(Die::ALL[action])),
        PASS => return Some(Move::Pass),
        _ => {}
    }
    let rows = &SLOTS[grid.first_row()..][..grid.area()];
    let index = rows.partition_point(|slots| usize::from(slots.first_action) <= action) - 1;
    let slots = Some(&rows[index]).filter(|slots| action < slots.end())?;
    let (n, [low, high]) = ((action - usize::from(slots.first_action)) as u32, slots.allowed);
    let slot = match n.checked_sub(low.count_ones()) {
        None => Portable.nth_bit(low, n),
        Some(n) => 64 + Portable.nth_bit(high, n),
    };
    let from = grid.square(index);
    let to = goal(grid, from, slot);
    Some(match slot {
        ..FIRST_SHOT => Move::March { from, to },
        FIRST_SHOT..FIRST_PROWL => Move::Shot { from, to },
        _ => Move::Predator { from, to },
    })
}
