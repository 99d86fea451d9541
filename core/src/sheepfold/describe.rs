//! Sheepfold for a client: geometry, events and clicks.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::board::{ALL, FOLD, each};
use super::position::{Due, FLOCK, PACK};
use super::{Move, Point, Position, Side};
use crate::traits::{Describe, Rules};
use crate::values::{
    Board, Cause, Counter, CounterKind, Event, Piece, PieceKind, Square, Zone, ZoneKind,
};

fn sheep(point: Point) -> Piece {
    Piece { kind: PieceKind::Sheep, owner: Some(Side::Sheep.player()), square: point.square() }
}

fn wolf(point: Point) -> Piece {
    Piece { kind: PieceKind::Wolf, owner: Some(Side::Wolves.player()), square: point.square() }
}

impl Position {
    fn eaten(&self) -> Counter {
        let value = (FLOCK - self.sheep_left).into();
        Counter { kind: CounterKind::Eaten, owner: Some(Side::Sheep.player()), value }
    }

    fn out(&self) -> Counter {
        let value = u32::from(PACK) - self.wolves.count_ones();
        Counter { kind: CounterKind::Out, owner: Some(Side::Wolves.player()), value }
    }
}

fn count(cause: Cause, counter: Counter, what: &str) -> Event {
    Event::count(cause, counter, format!("{what}: {}.", counter.value))
}

impl Describe<Move> for Position {
    fn player_names(&self) -> &'static [&'static str] {
        &["Sheep", "Wolves"]
    }

    fn board(&self) -> Board {
        let fold = Zone {
            kind: ZoneKind::Fold,
            number: None,
            owner: Some(Side::Sheep.player()),
            squares: each(FOLD).map(Point::square).collect(),
        };
        let joined = |a: Square, b: Square| Point::on(a).neighbours() & Point::on(b).bit() != 0;
        Board::of_points(Point::reading_order(), joined, vec![fold])
    }

    fn pieces(&self) -> Vec<Piece> {
        each(self.sheep).map(sheep).chain(each(self.wolves).map(wolf)).collect()
    }

    fn counters(&self) -> Vec<Counter> {
        vec![self.eaten(), self.out()]
    }

    fn narrate(&self, mv: Move, events: &mut Vec<Event>) {
        let mut next = *self;
        next.play_unchecked(mv);
        let huff = |point: Point, text: String| {
            [
                Event::remove(Cause::Huffed, wolf(point), text),
                count(Cause::Huffed, next.out(), "Wolves out"),
            ]
        };
        match (mv, self.due) {
            (Move::Step { from, to }, due) => {
                let piece = if due == Due::SheepTurn { sheep(from) } else { wolf(from) };
                let text = format!("A {} steps from {from} to {to}.", piece.kind);
                events.push(Event::moved(Cause::Stepped, piece, to.square(), text));
                let stepped = self.wolves ^ from.bit() ^ to.bit();
                if due == Due::WolvesTurn && stepped != next.wolves {
                    let lost = Point::first(stepped ^ next.wolves);
                    events.extend(huff(
                        lost,
                        format!("The wolf on {lost} missed a jump and leaves."),
                    ));
                }
            }
            (Move::Jump { from, to }, _) => {
                let over = from.towards(to);
                let jump = format!("A wolf jumps from {from} to {to}.");
                events.extend([
                    Event::moved(Cause::Jumped, wolf(from), to.square(), jump),
                    Event::remove(
                        Cause::Eaten,
                        sheep(over),
                        format!("The sheep on {over} is eaten."),
                    ),
                    count(Cause::Eaten, next.eaten(), "Sheep eaten"),
                ]);
            }
            (Move::Stop, _) => {
                let lost = Point::first(self.wolves ^ next.wolves);
                events.extend(huff(
                    lost,
                    format!("The wolf on {lost} breaks off its chain and leaves."),
                ));
            }
            (Move::Return(point), _) => events.extend([
                Event::put(Cause::Returned, wolf(point), format!("A wolf comes back on {point}.")),
                count(Cause::Returned, next.out(), "Wolves out"),
            ]),
        }
    }

    fn clicked(&self, first: Square, second: Option<Square>) -> Move {
        match (Point::on(first), second.map(Point::on)) {
            (point, None) => Move::Return(point),
            (from, Some(to)) if from.landings(ALL) & to.bit() != 0 => Move::Jump { from, to },
            (from, Some(to)) => Move::Step { from, to },
        }
    }
}
