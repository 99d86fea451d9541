//! The rules and the notation.

use core::fmt;

use crate::bits::Bits;
use crate::bits::cpu::Cpu;
use crate::common::point_type;
use crate::error::ParseError;
use crate::language::Why;
use crate::text::{Field, write_ranks};
use crate::traits::{Begin, Engine, Masks, Notation, Refuse, Rules, options, require};
use crate::values::{EndReason, MoveKind, MoveParts, Outcome, Phase, Refusal, Square, Subject};

pub(super) const ALL: u64 = 0o777;
const LINES: [u64; 8] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o124, 0o421];

point_type! {
    /// A point, and the move that marks it.
    Point
}

impl Point {
    const SQUARES: [Square; 16] = {
        let mut squares = [Square::NOWHERE; 16];
        let mut index = 0;
        while index < 9 {
            squares[index as usize] = Square::at(index % 3, index / 3);
            index += 1;
        }
        squares
    };
}

impl Notation for Point {
    fn parts(self) -> MoveParts {
        MoveParts::onto(MoveKind::Place, self.square())
    }
}

options! {
    game "noughts";

    pub struct Options {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct IllegalMove(Refusal, Why);

impl From<IllegalMove> for Refusal {
    fn from(error: IllegalMove) -> Self {
        error.0
    }
}

impl Refuse for IllegalMove {
    const GAME_OVER: Self = Self(Refusal::GameOver, Why::GameOver);

    fn why(self) -> Why {
        self.1
    }
}

/// Each player's points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Position(pub(super) [u64; 2]);

impl Position {
    fn empty(&self) -> u64 {
        ALL & !self.0[0] & !self.0[1]
    }
}

impl Begin<Options> for Position {
    fn start(_: Options) -> Self {
        Self::default()
    }

    fn read(_: Options, text: &str) -> Result<Self, ParseError> {
        let sides =
            Field::new(Subject::Position, text).ranks(&Point::reading_order(), ['C', 'N'])?;
        Ok(Self(sides.map(|squares| squares.iter().map(|&at| 1 << Point::on(at).index()).sum())))
    }
}

impl Rules for Position {
    type Options = Options;
    type Move = Point;
    type IllegalMove = IllegalMove;

    fn options(&self) -> Options {
        Options {}
    }

    fn whose_turn(&self) -> usize {
        self.empty().count_ones().is_multiple_of(2).into()
    }

    fn phase(&self) -> Phase {
        if self.outcome().is_some() { Phase::Over } else { Phase::Place }
    }

    /// A real game would add its own reasons to the table of codes.
    fn outcome(&self) -> Option<Outcome> {
        let winner = self.0.iter().position(|marks| LINES.iter().any(|line| line & !marks == 0));
        let draw = (self.empty() == 0).then(|| Outcome::draw(EndReason::NoProgress, 2));
        winner.map(|winner| Outcome::win(EndReason::Blocked, winner)).or(draw)
    }

    fn check(&self, point: Point) -> Result<(), IllegalMove> {
        require(self.outcome().is_none(), IllegalMove::GAME_OVER)?;
        let occupied = IllegalMove(Refusal::Occupied, Why::Occupied(point.square()));
        require(self.empty() & (1 << point.index()) != 0, occupied)
    }

    fn play_unchecked(&mut self, point: Point) {
        self.0[self.whose_turn()] |= 1 << point.index();
    }

    fn num_actions(&self) -> usize {
        9
    }

    fn action(&self, point: Point) -> Option<usize> {
        Some(point.index())
    }

    fn decode_action(&self, action: usize) -> Option<Point> {
        (action < 9).then(|| Point::at(action as u32))
    }
}

impl Masks<Point> for Bits {
    fn len(&self) -> u32 {
        self.0.count_ones()
    }

    fn nth(&self, n: u32, cpu: impl Cpu) -> Point {
        Point::at(cpu.nth_bit(self.0, n))
    }

    fn contains(&self, point: Point) -> bool {
        self.0 >> point.index() & 1 == 1
    }

    fn for_each(&self, visit: impl FnMut(Point)) {
        self.map(Point::at).for_each(visit);
    }
}

impl Engine<Point> for Position {
    type Masks<'a> = Bits;

    fn moves(&self) -> Self::Masks<'_> {
        Bits(if self.outcome().is_some() { 0 } else { self.empty() })
    }

    #[inline(always)]
    fn captures<'a>(&'a self, _moves: Self::Masks<'a>) -> Self::Masks<'a> {
        Bits(0)
    }

    #[inline(always)]
    fn moves_at<'a>(&'a self, moves: Self::Masks<'a>, square: Square) -> Self::Masks<'a> {
        Bits(Point::new(square).map_or(0, |point| moves.0 & 1 << point.index()))
    }

    fn action_of(&self, point: Point) -> usize {
        point.index()
    }

    fn game_id(&self) -> u16 {
        u16::MAX
    }

    fn starts_turn(&self) -> bool {
        true
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_ranks(f, &Point::reading_order(), |square| {
            let holder =
                self.0.iter().position(|marks| marks & (1 << Point::on(square).index()) != 0);
            holder.map_or('.', |player| ['C', 'N'][player])
        })
    }
}
