//! Between a game's own moves and refusals, and those that all games share.

use super::{Notation, Refuse, Rules};
use crate::error::IllegalMove;
use crate::language::Fault;
use crate::values::{Move, Refusal};

impl Move {
    /// The dynamic form of a move that is possible on the board of `position`.
    #[inline(always)]
    pub(crate) fn of<R: Rules>(position: &R, mv: R::Move) -> Self {
        Self::new(position.game_id(), position.action_of(mv), mv.parts())
    }
}

impl IllegalMove {
    /// A game's own refusal of a move.
    #[cold]
    pub(crate) fn of(mv: impl Notation, why: impl Refuse) -> Self {
        Self::saying(why.into(), Fault::CannotPlay(mv.parts(), why.why()))
    }
}

/// The move with an action id, or the refusal of an id that the game does not have.
#[inline(always)]
pub(crate) fn decode<R: Rules>(position: &R, action: usize) -> Result<R::Move, IllegalMove> {
    position.decode_action(action).ok_or_else(|| {
        let last = position.num_actions() - 1;
        let message = alloc::format!("there is no action {action}: the ids are 0 to {last}");
        IllegalMove::new(Refusal::NoSuchAction, message)
    })
}
