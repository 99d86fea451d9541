//! Why Wild Kingdom refuses a move.

use super::board::{RANGE, direction, distance, step};
use super::legal::thrown;
use super::march::March;
use super::position::Due;
use super::{Move, Position};
use crate::language::{Voice, Why};
use crate::traits::{Refuse, Rules, require};
use crate::values::{Die, Refusal, Square};

/// The rule of Wild Kingdom that forbids a move. It converts into its [`Refusal`] code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Voice::default().say(&self.why().into()))]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game is over.
    GameOver,
    /// The board is too small for the square.
    OffBoard(Square),
    /// A figure stands on the goal.
    Occupied(Square),
    /// No figure stands on the square.
    NoPiece(Square),
    /// The figure is a predator or another player's hunter.
    NotYourPiece(Square),
    /// Only a roll can be played now.
    DieDue,
    /// No roll can be played now.
    NoDieDue,
    /// The squares share no file, rank or diagonal.
    NotStraight(Square, Square),
    /// The march has only this many squares left.
    MarchTooLong(u8),
    /// The hunter has already gone his part.
    AlreadyMarched(Square),
    /// A figure stands on the way.
    PathBlocked(Square),
    /// The way leads through the den.
    HunterInDen,
    /// The way leads through another player's live camp.
    ForeignCamp(Square),
    /// The other hunters could not go the remaining squares.
    MarchCannotBeCompleted,
    /// A march has begun.
    MarchInProgress,
    /// A whole march exists, so there is no passing.
    MarchPossible,
    /// The die has been thrown for a predator.
    PredatorMoveDue,
    /// The die has not been thrown for a predator.
    NoPredatorMoveDue,
    /// No predator stands on the square.
    NoPredator(Square),
    /// This throw does not lead to the goal.
    NotAsThrown(Die),
    /// The predator has a move, so it does not go back to the den.
    PredatorCanMove(Square),
    /// The target is in the den.
    PredatorInDen,
    /// The target is this many squares away.
    OutOfRange(u8),
}

impl From<IllegalMove> for Refusal {
    fn from(error: IllegalMove) -> Self {
        match error {
            IllegalMove::GameOver => Self::GameOver,
            IllegalMove::OffBoard(_) => Self::OffBoard,
            IllegalMove::Occupied(_) => Self::Occupied,
            IllegalMove::NoPiece(_) => Self::NoPiece,
            IllegalMove::NotYourPiece(_) => Self::NotYourPiece,
            IllegalMove::DieDue => Self::DieDue,
            IllegalMove::NoDieDue => Self::NoDieDue,
            IllegalMove::NotStraight(..) => Self::NotStraight,
            IllegalMove::MarchTooLong(_) => Self::MarchTooLong,
            IllegalMove::AlreadyMarched(_) => Self::AlreadyMarched,
            IllegalMove::PathBlocked(_) => Self::PathBlocked,
            IllegalMove::HunterInDen => Self::HunterInDen,
            IllegalMove::ForeignCamp(_) => Self::ForeignCamp,
            IllegalMove::MarchCannotBeCompleted => Self::MarchCannotBeCompleted,
            IllegalMove::MarchInProgress => Self::MarchInProgress,
            IllegalMove::MarchPossible => Self::MarchPossible,
            IllegalMove::PredatorMoveDue => Self::PredatorMoveDue,
            IllegalMove::NoPredatorMoveDue => Self::NoPredatorMoveDue,
            IllegalMove::NoPredator(_) => Self::NoPredator,
            IllegalMove::NotAsThrown(_) => Self::NotAsThrown,
            IllegalMove::PredatorCanMove(_) => Self::PredatorCanMove,
            IllegalMove::PredatorInDen => Self::PredatorInDen,
            IllegalMove::OutOfRange(_) => Self::OutOfRange,
        }
    }
}

impl Refuse for IllegalMove {
    const GAME_OVER: Self = Self::GameOver;

    fn why(self) -> Why {
        match self {
            Self::GameOver => Why::GameOver,
            Self::OffBoard(square) => Why::OffBoard(square),
            Self::Occupied(square) => Why::Occupied(square),
            Self::NoPiece(square) => Why::NoPiece(square),
            Self::NotYourPiece(square) => Why::NotYourHunter(square),
            Self::DieDue => Why::DieDue,
            Self::NoDieDue => Why::NoDieDue,
            Self::NotStraight(from, to) => Why::NotStraight(from, to),
            Self::MarchTooLong(squares) => Why::MarchTooLong(squares),
            Self::AlreadyMarched(square) => Why::AlreadyMarched(square),
            Self::PathBlocked(square) => Why::PathBlocked(square),
            Self::HunterInDen => Why::HunterInDen,
            Self::ForeignCamp(square) => Why::ForeignCamp(square),
            Self::MarchCannotBeCompleted => Why::MarchCannotBeCompleted,
            Self::MarchInProgress => Why::MarchInProgress,
            Self::MarchPossible => Why::MarchPossible,
            Self::PredatorMoveDue => Why::PredatorMoveDue,
            Self::NoPredatorMoveDue => Why::NoPredatorMoveDue,
            Self::NoPredator(square) => Why::NoPredator(square),
            Self::NotAsThrown(die) => Why::NotAsThrown(die),
            Self::PredatorCanMove(square) => Why::PredatorCanMove(square),
            Self::PredatorInDen => Why::PredatorInDen,
            Self::OutOfRange(squares) => Why::OutOfRange(squares),
        }
    }
}

use IllegalMove::*;

impl Position {
    pub(super) fn judge(&self, mv: Move) -> Result<(), IllegalMove> {
        require(self.end_reason().is_none(), GameOver)?;
        if let Move::March { from, to } | Move::Predator { from, to } | Move::Shot { from, to } = mv
        {
            require(self.grid().contains(from), OffBoard(from))?;
            require(self.grid().contains(to), OffBoard(to))?;
        }
        match (self.due, mv) {
            (Due::Throw | Due::Shot { .. }, Move::Roll(_)) => Ok(()),
            (Due::Throw | Due::Shot { .. }, _) => Err(DieDue),
            (_, Move::Roll(_)) => Err(NoDieDue),
            (Due::Predator(die), Move::Predator { from, to }) => self.judge_predator(die, from, to),
            (Due::Predator(_), _) => Err(PredatorMoveDue),
            (_, Move::Predator { .. }) => Err(NoPredatorMoveDue),
            (Due::March(march), Move::March { from, to }) => self.judge_march(march, from, to),
            (Due::TURN, Move::Shot { from, to }) => self.judge_shot(from, to),
            (Due::March(march), Move::Pass) if self.due == Due::TURN => {
                require(self.march_parts(march) == [0; 3], MarchPossible)
            }
            (Due::March(_), _) => Err(MarchInProgress),
        }
    }

    /// The index of the mover's hunter on a square.
    fn own_hunter(&self, square: Square) -> Result<usize, IllegalMove> {
        let index = self.own_hunters().iter().position(|&hunter| hunter == square);
        index.ok_or_else(|| {
            if self.is_occupied(square) { NotYourPiece(square) } else { NoPiece(square) }
        })
    }

    fn judge_march(&self, march: March, from: Square, to: Square) -> Result<(), IllegalMove> {
        let hunter = self.own_hunter(from)?;
        require(!march.has_marched(hunter), AlreadyMarched(from))?;
        require(from != to, Occupied(to))?;
        let (direction, length) =
            (direction(from, to).ok_or(NotStraight(from, to))?, distance(from, to));
        require(length <= march.left, MarchTooLong(march.left))?;
        for square in (1..=length).map(|distance| step(from, direction, distance)) {
            require(square != self.grid().den(), HunterInDen)?;
            let is_foreign = self.trapper(square).is_some_and(|owner| owner != self.whose_turn());
            require(!is_foreign, ForeignCamp(square))?;
            let in_the_way = if square == to { Occupied(to) } else { PathBlocked(square) };
            require(!self.is_occupied(square), in_the_way)?;
        }
        let mut next = *self;
        next.play_unchecked(Move::March { from, to });
        match next.due {
            Due::March(rest) => require(next.march_parts(rest) != [0; 3], MarchCannotBeCompleted),
            _ => Ok(()),
        }
    }

    pub(super) fn judge_shot(&self, from: Square, to: Square) -> Result<(), IllegalMove> {
        self.own_hunter(from)?;
        require(self.has_predator_on(to), NoPredator(to))?;
        require(to != self.grid().den(), PredatorInDen)?;
        require(direction(from, to).is_some(), NotStraight(from, to))?;
        require(distance(from, to) <= RANGE, OutOfRange(distance(from, to)))
    }

    fn judge_predator(&self, die: Die, from: Square, to: Square) -> Result<(), IllegalMove> {
        require(self.has_predator_on(from), NoPredator(from))?;
        let goals = thrown(die, self.options.edges).map(|direction| step(from, direction, 2));
        let is_a_stride = distance(from, to) == 2 && direction(from, to).is_some();
        if goals.contains(&to) || (self.goes_any_way(from) && is_a_stride) {
            require(self.may_land(to), Occupied(to))
        } else if to == self.grid().den() && self.grid().is_on_edge(from) {
            require(!goals.into_iter().any(|goal| self.may_land(goal)), PredatorCanMove(from))
        } else {
            Err(NotAsThrown(die))
        }
    }
}
