//! Off the board: resignations, losses on time and agreed draws.

use alloc::format;
use alloc::vec::Vec;

use super::played::Played;
use crate::error::{Error, IllegalMove};
use crate::language::{Deed, Fault, Happening, Message, RawEvent, Why};
use crate::traits::Rules;
use crate::values::{Cause, EndReason, MoveKind, Outcome, Refusal};

/// A resignation, a loss on time or an agreed draw. It is not a move, so it is not in the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Concession {
    /// `Resigned`, `TimedOut` or `Agreed`.
    pub reason: EndReason,
    /// Who gave up. A draw is everybody's.
    pub player: Option<usize>,
    /// The number of moves that were played before it.
    pub after: usize,
}

impl Concession {
    pub(crate) fn kind(self) -> MoveKind {
        match self.reason {
            EndReason::Resigned => MoveKind::Resign,
            EndReason::TimedOut => MoveKind::TimeOut,
            _ => MoveKind::AgreeDraw,
        }
    }
}

/// A concession in a game's past, with what undoing it restores.
#[derive(Clone, Copy)]
pub(super) struct Conceded<R> {
    pub concession: Concession,
    pub before: R,
    pub turn: u32,
    /// Whether others play on without the player.
    goes_on: bool,
}

impl<R: Rules> Conceded<R> {
    /// Tells what the concession does, and returns the position after it.
    pub fn narrate(&self, events: &mut Vec<RawEvent>) -> R {
        let mut position = self.before;
        let Some(player) = self.concession.player else {
            events.push(RawEvent::note(Cause::Agreed, None, Happening::DrawAgreed));
            return position;
        };
        let (cause, deed) = match self.concession.reason {
            EndReason::TimedOut => (Cause::TimedOut, Deed::TimesOut),
            _ => (Cause::Resigned, Deed::Resigns),
        };
        events.push(RawEvent::note(
            cause,
            Some(player),
            Message::Deed(position.roles()[player], deed),
        ));
        if self.goes_on {
            position.withdraw(player, events);
        }
        position
    }
}

impl<R: Rules> Played<R> {
    pub(crate) fn resign(&mut self, player: usize, timed_out: bool) -> Result<(), Error> {
        let Some(&role) = self.position.roles().get(player) else {
            let last = self.position.players() - 1;
            let message = format!("player must be from 0 to {last}, not {player}");
            return Err(Error::InvalidArgument(message));
        };
        let refuse =
            |reason, why| Err(IllegalMove::saying(reason, Fault::CannotResign(why)).into());
        if self.outcome().is_some() {
            return refuse(Refusal::GameOver, Why::GameOver);
        }
        if self.contenders() & (1 << player) == 0 {
            return refuse(Refusal::AlreadyResigned, Why::AlreadyResigned(role));
        }
        let reason = if timed_out { EndReason::TimedOut } else { EndReason::Resigned };
        self.forget_undone();
        self.concede(Concession { reason, player: Some(player), after: self.past.len() });
        Ok(())
    }

    pub(crate) fn agree_draw(&mut self) -> Result<(), Error> {
        if self.outcome().is_some() {
            let fault = Fault::CannotAgree(Why::GameOver);
            return Err(IllegalMove::saying(Refusal::GameOver, fault).into());
        }
        self.forget_undone();
        self.concede(Concession {
            reason: EndReason::Agreed,
            player: None,
            after: self.past.len(),
        });
        Ok(())
    }

    pub(crate) fn concessions(&self) -> Vec<Concession> {
        self.conceded.iter().map(|conceded| conceded.concession).collect()
    }

    /// Whether a concession has ended the game, which the position cannot know.
    pub(crate) fn is_conceded(&self) -> bool {
        self.stopped.is_some_and(|reason| reason != EndReason::Repetition)
    }

    /// Carries out a concession that is allowed.
    pub(super) fn concede(&mut self, concession: Concession) {
        let goes_on = concession.player.is_some() && self.contenders().count_ones() > 2;
        let conceded = Conceded { concession, before: self.position, turn: self.turn, goes_on };
        self.conceded.push(conceded);
        self.turn += u32::from(goes_on && concession.player == Some(self.position.whose_turn()));
        self.position = conceded.narrate(&mut Vec::new());
        self.stopped = (!goes_on).then_some(concession.reason);
    }

    /// Takes back the last concession, if no move has followed it.
    pub(super) fn retract(&mut self) -> Option<Concession> {
        let moves = self.past.len();
        let Conceded { concession, before, turn, .. } =
            self.conceded.pop_if(|last| last.concession.after == moves)?;
        (self.position, self.turn, self.stopped) = (before, turn, None);
        self.retracted.push(concession);
        Some(concession)
    }

    /// Redoes a concession, if one comes before the next undone move.
    pub(super) fn concede_again(&mut self) -> Option<Concession> {
        let moves = self.past.len();
        let concession = self.retracted.pop_if(|next| next.after == moves)?;
        self.concede(concession);
        Some(concession)
    }

    #[cold]
    pub(super) fn conceded_outcome(&self, reason: EndReason) -> Outcome {
        // When they agree a draw and nobody has resigned, all win, which is no win.
        self.position.settle(Outcome::new(reason, self.position.players(), self.contenders()))
    }

    /// One bit for each player who has not resigned.
    pub(crate) fn contenders(&self) -> u8 {
        let resigned = self.conceded.iter().filter_map(|conceded| conceded.concession.player);
        resigned.fold((1 << self.position.players()) - 1, |left, player| left & !(1 << player))
    }
}
