//! Sheepfold as people write it.

use alloc::vec;
use alloc::vec::Vec;

use super::{Move, Point, Position};
use crate::text::signed_squares;
use crate::traits::{Describe, ForeignNotation};
use crate::values::Square;

impl ForeignNotation<Move> for Position {
    /// The distance tells a step from a jump, so the sign may be a dash or missing: `c5c3-e3`.
    fn read_foreign(&self, word: &str) -> Option<Vec<Move>> {
        let squares = signed_squares(word, Square::from_name)?;
        let points = squares.into_iter().map(|(sign, square)| Some((sign, Point::new(square)?)));
        let points: Vec<_> = points.collect::<Option<_>>()?;
        let leg = |pair: &[(Option<char>, Point)]| match (pair[0].1, pair[1]) {
            (_, (Some('@'), to)) => Some(Move::Return(to)),
            (from, (Some('x'), to)) => Some(Move::Jump { from, to }),
            (_, (Some('*'), _)) => None,
            (from, (_, to)) => match self.clicked(from.square(), Some(to.square())) {
                // A step in mid-word would be the other player's move.
                Move::Step { .. } if points.len() > 2 => Some(Move::Jump { from, to }),
                mv => Some(mv),
            },
        };
        match points[..] {
            [(None, point)] => Some(vec![Move::Return(point)]),
            [(None, _), _, ..] => points.windows(2).map(leg).collect(),
            _ => None,
        }
    }
}
