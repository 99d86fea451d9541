//! Mill as other programs and people write it.

use alloc::vec;
use alloc::vec::Vec;

use super::{Move, Point, Position};
use crate::text::signed_squares;
use crate::traits::ForeignNotation;
use crate::values::Square;

/// PlayOK numbers the points from 1, in reading order.
fn named_or_numbered(name: &str) -> Option<Square> {
    match name.parse::<usize>() {
        Ok(number) => Point::reading_order().get(number.checked_sub(1)?).copied(),
        Err(_) => Square::from_name(name),
    }
}

impl ForeignNotation<Move> for Position {
    const FOREIGN_NAMES: &'static [(&'static str, &'static str)] = &[
        // PlayOK's `GameType`.
        ("70", "nine-mens-morris"),
        ("70,0", "nine-mens-morris"),
        // What people call it.
        ("9 Men's Morris", "nine-mens-morris"),
        ("Mühle", "nine-mens-morris"),
    ];

    fn read_foreign(&self, word: &str) -> Option<Vec<Move>> {
        let squares = signed_squares(word, named_or_numbered)?;
        let points = squares.into_iter().map(|(sign, square)| Some((sign, Point::new(square)?)));
        let points: Vec<_> = points.collect::<Option<_>>()?;
        let (removal, arrival) = match points[..] {
            [ref arrival @ .., (Some('x'), point)] => (Some(Move::Remove(point)), arrival),
            ref arrival => (None, arrival),
        };
        let mut moves = match *arrival {
            [] if removal.is_some() => Vec::new(),
            [(None | Some('@'), point)] => vec![Move::Place(point)],
            [(None, from), (None | Some('-' | '>'), to)] => vec![Move::Slide { from, to }],
            _ => return None,
        };
        moves.extend(removal);
        Some(moves)
    }
}
