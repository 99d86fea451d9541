//! Sheepfold for a client: geometry, events and clicks.

use alloc::vec;
use alloc::vec::Vec;

use super::board::{ALL, FOLD, Points, each};
use super::position::{Due, FLOCK, PACK};
use super::{Move, Point, Position, Side};
use crate::language::{Happening, RawEvent, Role};
use crate::traits::{Describe, Rules};
use crate::values::{
    Board, Cause, Counter, CounterKind, Highlight, HighlightKind, Piece, PieceKind, Square, Zone,
    ZoneKind,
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

impl Describe<Move> for Position {
    fn player_names(&self) -> &'static [&'static str] {
        &["Sheep", "Wolves"]
    }

    fn roles(&self) -> &'static [Role] {
        &[Role::Sheep, Role::Wolves]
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

    fn reserves(&self) -> Vec<Piece> {
        vec![Piece { square: Square::NOWHERE, ..wolf(Point::at(0)) }; self.out().value as usize]
    }

    fn counters(&self) -> Vec<Counter> {
        vec![self.eaten(), self.out()]
    }

    fn highlights(&self) -> Vec<Highlight> {
        let movers = match self.due {
            Due::WolvesTurn => self.wolves,
            Due::Chain(wolf) => wolf.bit(),
            Due::SheepTurn | Due::Return => 0,
        };
        let squares: Vec<Square> =
            each(movers).filter(|&wolf| self.jumps(wolf) != 0).map(Point::square).collect();
        if squares.is_empty() {
            return Vec::new();
        }
        vec![Highlight { kind: HighlightKind::MustJump, owner: Side::Wolves.player(), squares }]
    }

    fn quiet_turns_left(&self) -> Option<u16> {
        self.quiet.left(self.options.quiet_limit)
    }

    fn narrate(&self, mv: Move, events: &mut Vec<RawEvent>) {
        use Happening::*;
        let mut next = *self;
        next.play_unchecked(mv);
        let count_wolves = |cause| RawEvent::count(cause, next.out(), WolvesOut(next.out().value));
        let huff = |wolves: Points, how: fn(Square) -> Happening| {
            let lost = wolf(Point::first(wolves ^ next.wolves));
            [RawEvent::remove(Cause::Huffed, lost, how(lost.square)), count_wolves(Cause::Huffed)]
        };
        match mv {
            Move::Step { from, to } if self.due == Due::SheepTurn => {
                let steps = SheepSteps(from.square(), to.square());
                events.push(RawEvent::moved(Cause::Stepped, sheep(from), to.square(), steps));
            }
            Move::Step { from, to } => {
                let steps = WolfSteps(from.square(), to.square());
                events.push(RawEvent::moved(Cause::Stepped, wolf(from), to.square(), steps));
                let stepped = self.wolves ^ from.bit() ^ to.bit();
                if stepped != next.wolves {
                    events.extend(huff(stepped, WolfMissedJump));
                }
            }
            Move::Jump { from, to } => {
                let (prey, eaten, to) = (sheep(from.towards(to)), next.eaten(), to.square());
                events.extend([
                    RawEvent::moved(Cause::Jumped, wolf(from), to, WolfJumps(from.square(), to)),
                    RawEvent::remove(Cause::Eaten, prey, SheepEaten(prey.square)),
                    RawEvent::count(Cause::Eaten, eaten, SheepEatenSoFar(eaten.value)),
                ]);
            }
            Move::Stop => events.extend(huff(self.wolves, WolfBrokeChain)),
            Move::Return(point) => events.extend([
                RawEvent::put(Cause::Returned, wolf(point), WolfReturns(point.square())),
                count_wolves(Cause::Returned),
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
