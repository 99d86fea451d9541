//! Mill as other programs and people write it.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::{Move, Point, Position};
use crate::text::signed_squares;
use crate::traits::Loose;
use crate::values::Square;

/// PlayOK numbers the points from 1, in reading order.
fn named_or_numbered(name: &str) -> Option<Square> {
    match name.parse::<usize>() {
        Ok(number) => Point::reading_order().get(number.checked_sub(1)?).copied(),
        Err(_) => Square::from_name(name),
    }
}

/// Where a point stands in Sanmill's board text, which has the inner square first, each square
/// clockwise from the middle of its top side, and a `/` between two squares.
fn sanmill_index(square: Square) -> usize {
    const CLOCKWISE: [(i8, i8); 8] =
        [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
    let (right, up) = (square.file() as i8 - 3, square.rank() as i8 - 3);
    let ring = usize::from(right.unsigned_abs().max(up.unsigned_abs())) - 1;
    9 * ring + CLOCKWISE.iter().take_while(|&&way| way != (right.signum(), up.signum())).count()
}

impl Loose<Move> for Position {
    const FOREIGN_NAMES: &'static [(&'static str, &'static str)] = &[
        // PlayOK's `GameType`.
        ("70", "nine-mens-morris"),
        ("70,0", "nine-mens-morris"),
        // Sanmill's identifier.
        ("standard_9mm", "nine-mens-morris"),
        ("9 Men's Morris", "nine-mens-morris"),
        ("Mühle", "nine-mens-morris"),
    ];

    fn read_loose(&self, word: &str) -> Option<Vec<Move>> {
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

    /// Sanmill's fields are the board, the side to move, the phase, the action, each side's men on
    /// the board and in hand, and each side's removals due. The rest is history.
    fn read_fen(fen: &str) -> Option<String> {
        let fields: Vec<&str> = fen.split_whitespace().take(10).collect();
        let [board, side, _, _, _, white_hand, _, black_hand, white_due, black_due] = fields[..]
        else {
            return None;
        };
        let due = match (side, white_due, black_due) {
            (_, "0", "0") => '-',
            ("w", "1", "0") | ("b", "0", "1") => 'x',
            _ => return None,
        };
        let board: [u8; 26] = board.as_bytes().try_into().ok()?;
        let man = |&square: &Square| match board[sanmill_index(square)] {
            b'O' => Some('W'),
            b'@' => Some('B'),
            b'*' => Some('.'),
            _ => None,
        };
        let squares = Point::reading_order();
        let ranks = squares.chunk_by(|a, b| a.rank() == b.rank());
        let ranks: Vec<String> =
            ranks.map(|rank| rank.iter().map(man).collect()).collect::<Option<_>>()?;
        Some(format!("{} {side} {white_hand} {black_hand} {due} - - 0", ranks.join("/")))
    }
}
