//! Mill for a client: geometry, events and clicks.

use alloc::format;
use alloc::vec::Vec;

use super::board::{each, neighbours};
use super::{Move, PLAYER_NAMES, Point, Position};
use crate::traits::{Describe, Rules};
use crate::values::{Board, Cause, Counter, CounterKind, Event, Piece, PieceKind, Square};

fn man(player: usize, point: Point) -> Piece {
    Piece { kind: PieceKind::Man, owner: Some(player), square: point.square() }
}

fn hand(player: usize, men: u8) -> Counter {
    Counter { kind: CounterKind::Hand, owner: Some(player), value: men.into() }
}

impl Describe<Move> for Position {
    fn player_names(&self) -> &'static [&'static str] {
        &PLAYER_NAMES
    }

    fn board(&self) -> Board {
        let joined =
            |a: Square, b: Square| neighbours(Point::on(a).bit()) & Point::on(b).bit() != 0;
        Board::of_points(Point::reading_order(), joined, Vec::new())
    }

    fn pieces(&self) -> Vec<Piece> {
        let sides = self.sides().into_iter().enumerate();
        sides.flat_map(|(player, side)| each(side.men()).map(move |at| man(player, at))).collect()
    }

    fn counters(&self) -> Vec<Counter> {
        self.sides().iter().enumerate().map(|(player, side)| hand(player, side.hand())).collect()
    }

    fn narrate(&self, mv: Move, events: &mut Vec<Event>) {
        let player = self.whose_turn();
        let name = PLAYER_NAMES[player];
        let mut next = *self;
        next.play_unchecked(mv);
        let mover = next.sides()[player];
        let note_mill = |cause, (first, last), verb: &str, tail: &str| {
            let text = format!("{name} {verb} the mill {first}-{last}{tail}.");
            Event::note(cause, Some(player), text).between(first, last)
        };
        let arrival = match mv {
            Move::Remove(point) => {
                let text = format!("{name} removes the man on {point}.");
                return events.push(Event::remove(Cause::Removed, man(player ^ 1, point), text));
            }
            Move::Place(point) => {
                let text = format!("{name} places a man on {point}.");
                events.push(Event::put(Cause::Placed, man(player, point), text));
                let text = format!("{name} has {} in hand.", mover.hand());
                events.push(Event::count(Cause::Placed, hand(player, mover.hand()), text));
                point
            }
            Move::Slide { from, to } => {
                let (cause, verb) = match neighbours(from.bit()) & to.bit() {
                    0 => (Cause::Flew, "flies"),
                    _ => (Cause::Slid, "slides"),
                };
                let text = format!("{name} {verb} from {from} to {to}.");
                events.push(Event::moved(cause, man(player, from), to.square(), text));
                events.extend(mover.barred_mills().iter().map(|mill| {
                    note_mill(
                        Cause::MillBarred,
                        mill.ends(),
                        "breaks",
                        ", which is barred for a turn",
                    )
                }));
                to
            }
        };
        let mills = arrival.mills(mover.men()).iter();
        events.extend(mills.map(|mill| note_mill(Cause::MillFormed, mill.ends(), "completes", "")));
        if arrival.is_in_mill(mover.men()) && !next.removal_due {
            let text = "No opposing man may be removed.".into();
            events.push(Event::note(Cause::NothingToRemove, Some(player), text));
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
