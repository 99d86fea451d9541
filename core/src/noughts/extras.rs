//! What clients, bots, learning agents and records need beyond the rules.

use alloc::vec::Vec;

use super::position::{ALL, Point, Position};
use crate::bits::Bits;
use crate::language::{Deed, Message, RawEvent, Role};
use crate::traits::{Describe, Encode, Evaluate, ForeignNotation, Rules, spread};
use crate::values::{Board, Cause, Counter, MAX_PLAYERS, Piece, PieceKind, Square};

fn mark(player: usize, point: Point) -> Piece {
    Piece { kind: PieceKind::Man, owner: Some(player), square: point.square() }
}

impl Describe<Point> for Position {
    fn player_names(&self) -> &'static [&'static str] {
        &["White", "Black"]
    }

    fn roles(&self) -> &'static [Role] {
        &[Role::White, Role::Black]
    }

    fn board(&self) -> Board {
        let joined =
            |a: Square, b: Square| a.file().abs_diff(b.file()) + a.rank().abs_diff(b.rank()) == 1;
        Board::of_points(Point::reading_order(), joined, Vec::new())
    }

    fn pieces(&self) -> Vec<Piece> {
        (0..2)
            .flat_map(|player| Bits(self.0[player]).map(move |at| mark(player, Point::at(at))))
            .collect()
    }

    fn reserves(&self) -> Vec<Piece> {
        let unplaced = |player| Piece { square: Square::NOWHERE, ..mark(player, Point::at(0)) };
        [unplaced(0), unplaced(1)].repeat(9)
    }

    fn counters(&self) -> Vec<Counter> {
        Vec::new()
    }

    fn narrate(&self, point: Point, events: &mut Vec<RawEvent>) {
        let player = self.whose_turn();
        let places = Message::Deed(self.roles()[player], Deed::Places(point.square()));
        events.push(RawEvent::put(Cause::Placed, mark(player, point), places));
    }

    fn clicked(&self, first: Square, _: Option<Square>) -> Point {
        Point::on(first)
    }
}

/// The search sees to the end, so no judgement is needed.
impl Evaluate for Position {
    fn evaluate(&self) -> [i32; MAX_PLAYERS] {
        [0; MAX_PLAYERS]
    }
}

impl Encode for Position {
    fn layout(&self) -> (usize, usize) {
        (2, 0)
    }

    fn plane(&self) -> Vec<Square> {
        Bits(ALL).map(|at| Point::at(at).square()).collect()
    }

    fn observe(&self, observer: usize, out: &mut [f32]) {
        spread(self.0[observer] | (self.0[observer ^ 1] << 9), out);
    }

    fn longest_game(&self) -> Option<u64> {
        Some(9)
    }
}

impl ForeignNotation<Point> for Position {}
