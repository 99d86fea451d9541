//! Sheepfold's moves and their action ids.
//!
//! Points are taken rank by rank from the bottom. Steps and jumps come first, by start and then by
//! goal. Then comes `stop`, and then the 33 returns.

use super::board::{ALL, Point, Points, SHEEP_STEPS, stepping};

/// A move in Sheepfold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// A sheep or a wolf goes to a neighbour: `d4-d5`.
    Step {
        /// Where it stands.
        from: Point,
        /// Where it goes.
        to: Point,
    },
    /// A wolf jumps over a sheep: `c5xc3`.
    Jump {
        /// Where the wolf stands.
        from: Point,
        /// Where it lands.
        to: Point,
    },
    /// The jumping wolf breaks off its chain, and leaves the board: `stop`.
    Stop,
    /// A wolf comes back on this point: `@d4`.
    Return(Point),
}

const STOP: usize = {
    let (mut count, mut rest) = (0, ALL);
    while rest != 0 {
        let from = Point::first(rest);
        count += (from.neighbours() | from.landings(ALL)).count_ones() as usize;
        rest &= rest - 1;
    }
    count
};

pub(super) const NUM_ACTIONS: usize = STOP + 1 + Point::COUNT;

/// The id of a move along the board's lines.
#[inline(always)]
pub(super) fn action(mv: Move) -> usize {
    match mv {
        Move::Step { from, to } | Move::Jump { from, to } => {
            TABLES.travels[from.index()][to.index()].into()
        }
        Move::Stop => STOP,
        Move::Return(point) => TABLES.returns[point.index()].into(),
    }
}

/// The steps of a sheep onto the `empty` points: an id, and a bit for it and each of the next seven.
#[inline(always)]
pub(super) fn sheep_actions(from: Point, empty: Points) -> (usize, u8) {
    /// For each point its first id, and the bits for each set of [`SHEEP_STEPS`].
    static ACTIONS: [(u16, [u8; 32]); 64] = {
        let (mut actions, mut each) = ([(u16::MAX, [0; 32]); 64], 0);
        while each < 64 * 5 * 32 {
            let (from, step, steps) = (each / (5 * 32), each / 32 % 5, each % 32);
            if stepping(ALL & (1 << from), SHEEP_STEPS[step], ALL) != 0 {
                let id = TABLES.travels[from][(from as i32 + SHEEP_STEPS[step]) as usize];
                let (first, bits) = &mut actions[from];
                *first = if id < *first { id } else { *first };
                bits[steps] |= (steps as u8 >> step & 1) << (id - *first);
            }
            each += 1;
        }
        actions
    };
    let ((first, bits), around) = (&ACTIONS[from.index()], empty << 1 >> from.index());
    let steps = (around & 1) | (around >> 1 & 2) | (around >> 6 & 0b11100);
    (usize::from(*first), bits[steps as usize])
}

#[inline]
pub(super) fn decode(action: usize) -> Option<Move> {
    TABLES.moves.get(action).copied()
}

struct Tables {
    moves: [Move; NUM_ACTIONS],
    travels: [[u16; 64]; 64],
    returns: [u16; 64],
}

static TABLES: Tables = {
    let mut tables =
        Tables { moves: [Move::Stop; NUM_ACTIONS], travels: [[0; 64]; 64], returns: [0; 64] };
    let (mut travel, mut comeback, mut starts) = (0, STOP + 1, ALL);
    while starts != 0 {
        let from = Point::first(starts);
        let mut goals = from.neighbours() | from.landings(ALL);
        while goals != 0 {
            let to = Point::first(goals);
            let is_step = from.neighbours() & to.bit() != 0;
            tables.moves[travel] =
                if is_step { Move::Step { from, to } } else { Move::Jump { from, to } };
            tables.travels[from.index()][to.index()] = travel as u16;
            travel += 1;
            goals &= goals - 1;
        }
        tables.moves[comeback] = Move::Return(from);
        tables.returns[from.index()] = comeback as u16;
        comeback += 1;
        starts &= starts - 1;
    }
    tables
};
