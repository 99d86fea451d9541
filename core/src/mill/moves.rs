//! Mill's moves and their action ids.
//!
//! | Ids | Moves |
//! |---|---|
//! | 0 to 23 | placements |
//! | 24 to 47 | removals |
//! | 48 to 111 | slides to a neighbour, in the order of [`slides`] |
//! | 112 to 599 | flights to any other point, by start and then by goal |

use super::board::{ALL, MIDDLES, Point, Points, anticlockwise, clockwise, neighbours};

/// A move in Mill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Puts a man from the hand on a point: `d2`.
    Place(Point),
    /// Slides or flies a man: `d2-d3`.
    Slide {
        /// Where the man stands.
        from: Point,
        /// Where he goes.
        to: Point,
    },
    /// Removes an opposing man after a mill: `xf4`.
    Remove(Point),
}

pub(super) const NUM_ACTIONS: usize = 600;
const FIRST_REMOVAL: usize = Point::COUNT;
const FIRST_SLIDE: usize = 2 * Point::COUNT;

/// The slides from one of `men` to a neighbour among `goals`. The board's 32 lines between
/// neighbours make exactly 64 slides, so each has a bit: 24 clockwise, 24 anticlockwise, and 16
/// along the spokes, outward and inward in turn.
#[inline(always)]
pub(super) const fn slides(men: Points, goals: Points) -> u64 {
    let inward = men & (goals >> 8) & MIDDLES;
    let outward = (men >> 8) & goals & MIDDLES;
    (men & anticlockwise(goals)) as u64
        | (((men & clockwise(goals)) as u64) << 24)
        | (((inward | (outward >> 1)) as u64) << 48)
}

/// The move that a bit of [`slides`] stands for.
#[inline(always)]
pub(super) fn slide(bit: u32) -> Move {
    let (from, to) = TABLES.travels[bit as usize % 64];
    Move::Slide { from, to }
}

#[inline(always)]
pub(super) fn action(mv: Move) -> usize {
    match mv {
        Move::Place(point) => point.index(),
        Move::Remove(point) => FIRST_REMOVAL + point.index(),
        Move::Slide { from, to } => TABLES.actions[from.index()][to.index()].into(),
    }
}

#[inline]
pub(super) fn decode(action: usize) -> Option<Move> {
    match action {
        ..FIRST_REMOVAL => Some(Move::Place(Point::at(action as u32))),
        FIRST_REMOVAL..FIRST_SLIDE => {
            Some(Move::Remove(Point::at((action - FIRST_REMOVAL) as u32)))
        }
        _ => TABLES.travels.get(action - FIRST_SLIDE).map(|&(from, to)| Move::Slide { from, to }),
    }
}

/// Slides and flights, from id to points and back.
struct Tables {
    travels: [(Point, Point); NUM_ACTIONS - FIRST_SLIDE],
    actions: [[u16; 32]; 32],
}

static TABLES: Tables = {
    let mut travels = [(Point::at(0), Point::at(0)); NUM_ACTIONS - FIRST_SLIDE];
    let mut actions = [[0; 32]; 32];
    let mut next_flight = 64;
    let mut pair = 0;
    while pair < 24 * 24 {
        let (from, to) = (Point::at(pair / 24), Point::at(pair % 24));
        pair += 1;
        let index = if neighbours(from.bit()) & to.bit() != 0 {
            slides(from.bit(), to.bit()).trailing_zeros() as usize
        } else if ALL & !from.bit() & to.bit() != 0 {
            next_flight += 1;
            next_flight - 1
        } else {
            continue;
        };
        travels[index] = (from, to);
        actions[from.index()][to.index()] = (FIRST_SLIDE + index) as u16;
    }
    Tables { travels, actions }
};
