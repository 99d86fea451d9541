//! Why Mill refuses a move.

use super::board::{Lines, Points};
use super::{Move, Point, Position, ROLES};
use crate::language::{Voice, Why};
use crate::traits::{Engine, Masks, Refuse, require};
use crate::values::{Refusal, Square};

/// The rule of Mill that forbids a move. It converts into its [`Refusal`] code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Voice::default().say(&self.why().into()))]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game is over.
    GameOver,
    /// A man stands on the point.
    Occupied(Point),
    /// No man stands on the point.
    NoPiece(Point),
    /// The man is the opponent's.
    NotYourPiece(Point),
    /// The points are not neighbours, and the mover does not fly.
    NoLine(Point, Point),
    /// The mover still has men in hand, and may not slide yet.
    MustPlace,
    /// This player has no man left to place.
    HandEmpty(usize),
    /// A mill has earned a removal.
    RemovalDue,
    /// No mill has earned a removal.
    NoRemovalDue,
    /// The man to be removed is the mover's.
    OwnMan(Point),
    /// The man to be removed stands in a mill.
    ManInMill(Point),
    /// The move would complete a mill that the mover broke last turn.
    BarredMill {
        /// The mover.
        player: usize,
        /// The mill's end points.
        ends: (Square, Square),
    },
}

impl From<IllegalMove> for Refusal {
    fn from(error: IllegalMove) -> Self {
        match error {
            IllegalMove::GameOver => Self::GameOver,
            IllegalMove::Occupied(_) => Self::Occupied,
            IllegalMove::NoPiece(_) => Self::NoPiece,
            IllegalMove::NotYourPiece(_) => Self::NotYourPiece,
            IllegalMove::NoLine(..) => Self::NoLine,
            IllegalMove::MustPlace => Self::MustPlace,
            IllegalMove::HandEmpty(_) => Self::HandEmpty,
            IllegalMove::RemovalDue => Self::RemovalDue,
            IllegalMove::NoRemovalDue => Self::NoRemovalDue,
            IllegalMove::OwnMan(_) => Self::OwnMan,
            IllegalMove::ManInMill(_) => Self::ManInMill,
            IllegalMove::BarredMill { .. } => Self::BarredMill,
        }
    }
}

impl Refuse for IllegalMove {
    const GAME_OVER: Self = Self::GameOver;

    fn why(self) -> Why {
        match self {
            Self::GameOver => Why::GameOver,
            Self::Occupied(point) => Why::Occupied(point.square()),
            Self::NoPiece(point) => Why::NoMan(point.square()),
            Self::NotYourPiece(point) => Why::OpponentsMan(point.square()),
            Self::NoLine(from, to) => Why::NotNeighbours(from.square(), to.square()),
            Self::MustPlace => Why::MustPlace,
            Self::HandEmpty(player) => Why::HandEmpty(ROLES[player % 2]),
            Self::RemovalDue => Why::RemovalDue,
            Self::NoRemovalDue => Why::NoRemovalDue,
            Self::OwnMan(point) => Why::OwnMan(point.square()),
            Self::ManInMill(point) => Why::ManInMill(point.square()),
            Self::BarredMill { player, ends } => Why::BarredMill(ROLES[player % 2], ends.0, ends.1),
        }
    }
}

impl Position {
    #[inline(always)]
    pub(super) fn judge(&self, mv: Move) -> Result<(), IllegalMove> {
        use IllegalMove::*;
        require(!self.moves().is_empty(), GameOver)?;
        let player = self.player.into();
        let is_empty = |point: Point| self.empty() & point.bit() != 0;
        let is_own = |point: Point| self.mover.men() & point.bit() != 0;
        let completes_no_barred_mill = |point: Point, others: Points| {
            let completed = self.grid().mills_at(point, others | point.bit());
            match Lines(completed.0 & self.mover.barred_mills().0).iter().next() {
                Some(mill) => Err(BarredMill { player, ends: mill.ends() }),
                None => Ok(()),
            }
        };
        match mv {
            Move::Remove(point) => {
                require(self.removal_due, NoRemovalDue)?;
                require(!is_empty(point), NoPiece(point))?;
                require(!is_own(point), OwnMan(point))?;
                require(self.removable() & point.bit() != 0, ManInMill(point))
            }
            _ if self.removal_due => Err(RemovalDue),
            Move::Place(point) => {
                require(self.may_place(&self.mover), HandEmpty(player))?;
                require(is_empty(point), Occupied(point))?;
                completes_no_barred_mill(point, self.mover.men())
            }
            Move::Slide { from, to } => {
                require(self.may_slide(&self.mover), MustPlace)?;
                require(!is_empty(from), NoPiece(from))?;
                require(is_own(from), NotYourPiece(from))?;
                require(is_empty(to), Occupied(to))?;
                let reaches = self.may_fly(&self.mover) || self.grid().joins(from, to);
                require(reaches, NoLine(from, to))?;
                completes_no_barred_mill(to, self.mover.men() ^ from.bit())
            }
        }
    }
}
