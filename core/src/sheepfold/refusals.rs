//! Why Sheepfold refuses a move.

use super::board::ALL;
use super::position::Due;
use super::{MissedJump, Move, Point, Position};
use crate::language::{Voice, Why};
use crate::traits::{Engine, Masks, Refuse, require};
use crate::values::Refusal;

/// The rule of Sheepfold that forbids a move. It converts into its [`Refusal`] code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Voice::default().say(&self.why().into()))]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game is over.
    GameOver,
    /// A piece stands on the point.
    Occupied(Point),
    /// No piece stands on the point.
    NoPiece(Point),
    /// The piece is the opponent's.
    NotYourPiece(Point),
    /// No line of the move's length joins the points.
    NoLine(Point, Point),
    /// The step leads to a lower rank.
    SheepCannotGoBack,
    /// Only wolves jump.
    SheepCannotJump,
    /// The point jumped over is empty or holds a wolf.
    NoSheepToJump(Point),
    /// With `missed_jump=illegal`, the wolf on this point has a jump.
    JumpCompulsory(Point),
    /// The wolf on this point is in the middle of a chain.
    ChainInProgress(Point),
    /// No chain is in progress.
    NoChain,
    /// A wolf must come back.
    ReturnDue,
    /// No wolf is due to come back.
    NoReturnDue,
}

impl From<IllegalMove> for Refusal {
    fn from(error: IllegalMove) -> Self {
        match error {
            IllegalMove::GameOver => Self::GameOver,
            IllegalMove::Occupied(_) => Self::Occupied,
            IllegalMove::NoPiece(_) => Self::NoPiece,
            IllegalMove::NotYourPiece(_) => Self::NotYourPiece,
            IllegalMove::NoLine(..) => Self::NoLine,
            IllegalMove::SheepCannotGoBack => Self::SheepCannotGoBack,
            IllegalMove::SheepCannotJump => Self::SheepCannotJump,
            IllegalMove::NoSheepToJump(_) => Self::NoSheepToJump,
            IllegalMove::JumpCompulsory(_) => Self::JumpCompulsory,
            IllegalMove::ChainInProgress(_) => Self::ChainInProgress,
            IllegalMove::NoChain => Self::NoChain,
            IllegalMove::ReturnDue => Self::ReturnDue,
            IllegalMove::NoReturnDue => Self::NoReturnDue,
        }
    }
}

impl Refuse for IllegalMove {
    const GAME_OVER: Self = Self::GameOver;

    fn why(self) -> Why {
        match self {
            Self::GameOver => Why::GameOver,
            Self::Occupied(point) => Why::Occupied(point.square()),
            Self::NoPiece(point) => Why::NoPiece(point.square()),
            Self::NotYourPiece(point) => Why::OpponentsPiece(point.square()),
            Self::NoLine(from, to) => Why::NoLine(from.square(), to.square()),
            Self::SheepCannotGoBack => Why::SheepCannotGoBack,
            Self::SheepCannotJump => Why::SheepCannotJump,
            Self::NoSheepToJump(point) => Why::NoSheepToJump(point.square()),
            Self::JumpCompulsory(point) => Why::JumpCompulsory(point.square()),
            Self::ChainInProgress(point) => Why::ChainInProgress(point.square()),
            Self::NoChain => Why::NoChain,
            Self::ReturnDue => Why::ReturnDue,
            Self::NoReturnDue => Why::NoReturnDue,
        }
    }
}

impl Position {
    #[inline(always)]
    pub(super) fn judge(&self, mv: Move) -> Result<(), IllegalMove> {
        use IllegalMove::*;
        require(!self.moves().is_empty(), GameOver)?;
        let may_miss = self.options.missed_jump == MissedJump::Huff;
        match (self.due, mv) {
            (Due::Return, Move::Return(point)) => self.require_empty(point),
            (Due::Return, _) => Err(ReturnDue),
            (Due::Chain(wolf), Move::Stop) => require(may_miss, JumpCompulsory(wolf)),
            (Due::Chain(wolf), Move::Jump { from, to }) if from == wolf => {
                self.judge_jump(from, to)
            }
            (Due::Chain(wolf), _) => Err(ChainInProgress(wolf)),
            (_, Move::Return(_)) => Err(NoReturnDue),
            (_, Move::Stop) => Err(NoChain),
            (due, Move::Jump { from, to }) => {
                self.require_own(from)?;
                require(due == Due::WolvesTurn, SheepCannotJump)?;
                self.judge_jump(from, to)
            }
            (due, Move::Step { from, to }) => {
                self.require_own(from)?;
                require(from.neighbours() & to.bit() != 0, NoLine(from, to))?;
                require(due == Due::WolvesTurn || to.rank() >= from.rank(), SheepCannotGoBack)?;
                self.require_empty(to)?;
                if due == Due::SheepTurn || may_miss {
                    return Ok(());
                }
                let jumper = self.huffed(from);
                require(jumper == 0, JumpCompulsory(Point::first(jumper)))
            }
        }
    }

    fn judge_jump(&self, from: Point, to: Point) -> Result<(), IllegalMove> {
        require(from.landings(ALL) & to.bit() != 0, IllegalMove::NoLine(from, to))?;
        let over = from.towards(to);
        require(self.sheep & over.bit() != 0, IllegalMove::NoSheepToJump(over))?;
        self.require_empty(to)
    }

    fn require_empty(&self, point: Point) -> Result<(), IllegalMove> {
        require(self.empty() & point.bit() != 0, IllegalMove::Occupied(point))
    }

    fn require_own(&self, point: Point) -> Result<(), IllegalMove> {
        let own = if self.due == Due::SheepTurn { self.sheep } else { self.wolves };
        require(self.empty() & point.bit() == 0, IllegalMove::NoPiece(point))?;
        require(own & point.bit() != 0, IllegalMove::NotYourPiece(point))
    }
}
