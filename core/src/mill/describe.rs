//! Mill for a client: geometry, events and clicks.

use alloc::vec::Vec;
use core::iter::repeat_n;

use super::board::{Line, Lines, each};
use super::{Move, PLAYER_NAMES, Point, Position, ROLES};
use crate::bits::sort_by_key;
use crate::language::{Deed, Happening, Message, RawEvent, Role};
use crate::traits::{Describe, Rules};
use crate::values::{
    Board, Cause, Counter, CounterKind, Highlight, HighlightKind, Piece, PieceKind, Square,
};

fn man(player: usize, point: Point) -> Piece {
    Piece { kind: PieceKind::Man, owner: Some(player), square: point.square() }
}

fn hand(player: usize, men: u8) -> Counter {
    Counter { kind: CounterKind::Hand, owner: Some(player), value: men.into() }
}

fn marked(kind: HighlightKind, owner: usize, mills: Lines) -> impl Iterator<Item = Highlight> {
    mills.iter().map(move |mill: Line| {
        let mut squares: Vec<Square> = each(mill.points()).map(Point::square).collect();
        sort_by_key(&mut squares, |at| at.order());
        Highlight { kind, owner, squares }
    })
}

impl Describe<Move> for Position {
    fn player_names(&self) -> &'static [&'static str] {
        &PLAYER_NAMES
    }

    fn roles(&self) -> &'static [Role] {
        &ROLES
    }

    fn board(&self) -> Board {
        let joined = |a: Square, b: Square| self.grid().joins(Point::on(a), Point::on(b));
        Board::of_points(Point::reading_order(), joined, Vec::new())
    }

    fn pieces(&self) -> Vec<Piece> {
        let sides = self.sides().into_iter().enumerate();
        sides.flat_map(|(player, side)| each(side.men()).map(move |at| man(player, at))).collect()
    }

    fn reserves(&self) -> Vec<Piece> {
        let in_hand = |player| Piece { square: Square::NOWHERE, ..man(player, Point::at(0)) };
        let sides = self.sides().into_iter().enumerate();
        sides.flat_map(|(player, side)| repeat_n(in_hand(player), side.hand().into())).collect()
    }

    fn counters(&self) -> Vec<Counter> {
        self.sides().iter().enumerate().map(|(player, side)| hand(player, side.hand())).collect()
    }

    fn highlights(&self) -> Vec<Highlight> {
        let sides = self.sides().into_iter().enumerate();
        sides
            .flat_map(|(player, side)| {
                marked(HighlightKind::BarredMill, player, side.barred_mills())
            })
            .collect()
    }

    fn highlights_of(&self, mv: Move) -> Vec<Highlight> {
        let (Move::Place(arrival) | Move::Slide { to: arrival, .. }) = mv else {
            return Vec::new();
        };
        let (player, mut next) = (self.whose_turn(), *self);
        next.play_unchecked(mv);
        let closed = self.grid().mills_at(arrival, next.sides()[player].men());
        marked(HighlightKind::Mill, player, closed).collect()
    }

    fn quiet_turns_left(&self) -> Option<u16> {
        self.quiet.left(self.options().quiet_limit)
    }

    fn narrate(&self, mv: Move, events: &mut Vec<RawEvent>) {
        let player = self.whose_turn();
        let does = |deed| Message::Deed(ROLES[player], deed);
        let mut next = *self;
        next.play_unchecked(mv);
        let mover = next.sides()[player];
        let note_mill = |cause, (first, last), deed: fn(Square, Square) -> Deed| {
            RawEvent::note(cause, Some(player), does(deed(first, last))).between(first, last)
        };
        let arrival = match mv {
            Move::Remove(point) => {
                let removes = does(Deed::Removes(point.square()));
                return events.push(RawEvent::remove(
                    Cause::Removed,
                    man(player ^ 1, point),
                    removes,
                ));
            }
            Move::Place(point) => {
                let (man, hand) = (man(player, point), hand(player, mover.hand()));
                events.push(RawEvent::put(Cause::Placed, man, does(Deed::Places(man.square))));
                events.push(RawEvent::count(
                    Cause::Placed,
                    hand,
                    does(Deed::HasInHand(hand.value)),
                ));
                point
            }
            Move::Slide { from, to } => {
                let (cause, deed) = match self.grid().joins(from, to) {
                    true => (Cause::Slid, Deed::Slides(from.square(), to.square())),
                    false => (Cause::Flew, Deed::Flies(from.square(), to.square())),
                };
                events.push(RawEvent::moved(cause, man(player, from), to.square(), does(deed)));
                for mill in mover.barred_mills().iter() {
                    events.push(note_mill(Cause::MillBarred, mill.ends(), Deed::BreaksMill));
                }
                to
            }
        };
        let completed = self.grid().mills_at(arrival, mover.men());
        for mill in completed.iter() {
            events.push(note_mill(Cause::MillFormed, mill.ends(), Deed::CompletesMill));
        }
        if completed != Lines::NONE && !next.removal_due {
            events.push(RawEvent::note(
                Cause::NothingToRemove,
                Some(player),
                Happening::NothingToRemove,
            ));
        }
    }

    fn clicked(&self, first: Square, second: Option<Square>) -> Move {
        match (Point::on(first), second.map(Point::on)) {
            (from, Some(to)) => Move::Slide { from, to },
            (point, None) if self.removal_due => Move::Remove(point),
            (point, None) => Move::Place(point),
        }
    }
}
