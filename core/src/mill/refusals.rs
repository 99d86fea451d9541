//! Why Mill refuses a move.

use super::board::{Lines, neighbours};
use super::{Move, PLAYER_NAMES, Point, Position};
use crate::traits::{Engine, MoveSet, Refuse, require};
use crate::values::{Refusal, Square};

/// The rule of Mill that forbids a move. It converts into its [`Refusal`] code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game is over.
    #[error("the game is over")]
    GameOver,
    /// A man stands on the point.
    #[error("{0} is occupied")]
    Occupied(Point),
    /// No man stands on the point.
    #[error("no man stands on {0}")]
    NoPiece(Point),
    /// The man is the opponent's.
    #[error("the man on {0} is the opponent's")]
    NotYourPiece(Point),
    /// The points are not neighbours, and the mover does not fly.
    #[error("{0} and {1} are not neighbours on a line")]
    NoLine(Point, Point),
    /// The mover still has men in hand.
    #[error("the men in hand must be placed first")]
    MustPlace,
    /// This player has no man left to place.
    #[error("{}'s hand is empty", PLAYER_NAMES[*.0 % 2])]
    HandEmpty(usize),
    /// A mill has earned a removal.
    #[error("an opposing man must be removed first")]
    RemovalDue,
    /// No mill has earned a removal.
    #[error("no mill has earned a removal")]
    NoRemovalDue,
    /// The man to be removed is the mover's.
    #[error("the man on {0} is the mover's own")]
    OwnMan(Point),
    /// The man to be removed stands in a mill.
    #[error("the man on {0} stands in a mill")]
    ManInMill(Point),
    /// The move would complete a mill that the mover broke last turn.
    #[error(
        "it would complete the mill {}-{} that {} broke last turn",
        ends.0, ends.1, PLAYER_NAMES[*player % 2]
    )]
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
}

impl Position {
    #[inline(always)]
    pub(super) fn judge(&self, mv: Move) -> Result<(), IllegalMove> {
        use IllegalMove::*;
        require(!self.moves().is_empty(), GameOver)?;
        let player = self.player.into();
        let is_empty = |point: Point| self.empty() & point.bit() != 0;
        let is_own = |point: Point| self.mover.men() & point.bit() != 0;
        match mv {
            Move::Remove(point) => {
                require(self.removal_due, NoRemovalDue)?;
                require(!is_empty(point), NoPiece(point))?;
                require(!is_own(point), OwnMan(point))?;
                require(self.removable() & point.bit() != 0, ManInMill(point))
            }
            _ if self.removal_due => Err(RemovalDue),
            Move::Place(point) => {
                require(self.mover.hand() > 0, HandEmpty(player))?;
                require(is_empty(point), Occupied(point))
            }
            Move::Slide { from, to } => {
                require(self.mover.hand() == 0, MustPlace)?;
                require(!is_empty(from), NoPiece(from))?;
                require(is_own(from), NotYourPiece(from))?;
                require(is_empty(to), Occupied(to))?;
                let reaches = self.may_fly(&self.mover) || neighbours(from.bit()) & to.bit() != 0;
                require(reaches, NoLine(from, to))?;
                let completed = to.mills(self.mover.men() ^ from.bit() ^ to.bit());
                match Lines(completed.0 & self.mover.barred_mills().0).iter().next() {
                    Some(mill) => Err(BarredMill { player, ends: mill.ends() }),
                    None => Ok(()),
                }
            }
        }
    }
}
