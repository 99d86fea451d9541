//! Mill's moves and their action ids.
//!
//! | Ids | Moves |
//! |---|---|
//! | 0 to 23 | placements |
//! | 24 to 47 | removals |
//! | 48 to 111 | slides to a neighbour, in the order of [`slides`] |
//! | 112 to 599 | flights to any other point, by start and then by goal |
//!
//! The ids are the same under all options, so a slide along a diagonal has the id of a flight.

use super::board::{ALL, CORNERS, Grid, MIDDLES, Point, Points, anticlockwise, clockwise};

/// A move in Mill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
// One load or store then moves it, or four of it.
#[repr(align(4))]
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
pub(super) const FIRST_REMOVAL: usize = Point::COUNT;
pub(super) const FIRST_SLIDE: usize = 2 * Point::COUNT;

/// Where the parts of [`steps`] begin.
pub(super) const FIRST_SLIDE_STEP: usize = 32;
pub(super) const FIRST_DIAGONAL_STEP: usize = FIRST_SLIDE_STEP + 64;

/// The slides from one of `men` to a neighbour among `goals`. The plain board's 32 lines between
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

/// The slides along the diagonals, if the board has them. A corner's own bit is its slide outward,
/// and the next bit its slide inward, which is the order of their ids.
#[inline(always)]
pub(super) const fn diagonal_slides(grid: Grid, men: Points, goals: Points) -> u32 {
    let corners = men & CORNERS & grid.joints();
    (corners & (goals << 8)) | ((corners & (goals >> 8)) << 1)
}

/// Every move onto one of `goals` short of a flight, one bit each in the order of their ids:
/// placements, if they are allowed, then [`slides`], then [`diagonal_slides`].
#[inline(always)]
pub(super) const fn steps(grid: Grid, may_place: bool, men: Points, goals: Points) -> u128 {
    (if may_place { goals as u128 } else { 0 })
        | ((slides(men, goals) as u128) << FIRST_SLIDE_STEP)
        | ((diagonal_slides(grid, men, goals) as u128) << FIRST_DIAGONAL_STEP)
}

/// The move that a bit of [`steps`] stands for.
#[inline(always)]
pub(super) fn step(bit: u32) -> Move {
    TABLES.steps[bit as usize % 128]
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

pub(super) struct Tables {
    /// Slides and flights, from id to points and back.
    travels: [(Point, Point); NUM_ACTIONS - FIRST_SLIDE],
    actions: [[u16; 32]; 32],
    /// The move of each bit of [`steps`].
    pub steps: [Move; 128],
    /// The move of each id short of a flight's.
    pub moves: [Move; FIRST_SLIDE + 64],
}

pub(super) static TABLES: Tables = {
    let mut travels = [(Point::at(0), Point::at(0)); NUM_ACTIONS - FIRST_SLIDE];
    let mut actions = [[0; 32]; 32];
    let mut by_step = [Move::Place(Point::at(0)); 128];
    let mut moves = [Move::Place(Point::at(0)); FIRST_SLIDE + 64];
    let mut next_flight = 64;
    let mut pair = 0;
    while pair < 24 * 24 {
        let (from, to) = (Point::at(pair / 24), Point::at(pair % 24));
        pair += 1;
        by_step[to.index()] = Move::Place(to);
        let step = steps(Grid { diagonals: true }, false, from.bit(), to.bit());
        if step != 0 {
            by_step[step.trailing_zeros() as usize] = Move::Slide { from, to };
        }
        let index = if Grid::PLAIN.joins(from, to) {
            slides(from.bit(), to.bit()).trailing_zeros() as usize
        } else if ALL & !from.bit() & to.bit() != 0 {
            next_flight += 1;
            next_flight - 1
        } else {
            continue;
        };
        travels[index] = (from, to);
        moves[to.index()] = Move::Place(to);
        moves[FIRST_REMOVAL + to.index()] = Move::Remove(to);
        if index < 64 {
            moves[FIRST_SLIDE + index] = Move::Slide { from, to };
        }
        actions[from.index()][to.index()] = (FIRST_SLIDE + index) as u16;
    }
    Tables { travels, actions, steps: by_step, moves }
};
