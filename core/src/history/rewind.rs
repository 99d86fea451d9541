//! Undo, redo and seeking.

use alloc::format;
use alloc::vec::Vec;

use super::Concession;
use super::played::{Played, Step};
use crate::error::Error;
use crate::traits::Rules;

/// What one undo of a [`Game`](crate::Game) takes back.
#[derive(Clone, Copy)]
pub(crate) enum Act<M> {
    Move(M),
    Concession(Concession),
}

impl<R: Rules> Played<R> {
    /// Takes back the last move, and returns it. Any [`Concession`] since then goes with it.
    pub fn undo(&mut self) -> Result<R::Move, Error> {
        let &Step { before, mv, turn } = self.past.last().ok_or(Error::NothingToUndo)?;
        while self.retract().is_some() {}
        self.past.pop();
        if self.position.repetition().is_some() {
            self.repetitions.pop();
        }
        self.id_cache.forget_after(self.past.len());
        self.rolls -= u64::from(before.is_chance());
        (self.position, self.turn, self.stopped) = (before, turn, None);
        self.undone.push(mv);
        Ok(mv)
    }

    /// Takes back the turn in progress, or the last whole turn if none is. Returns its moves in
    /// the order in which they were played.
    pub fn undo_turn(&mut self) -> Result<Vec<R::Move>, Error> {
        let mut moves = alloc::vec![self.undo()?];
        while !self.position.starts_turn() && !self.past.is_empty() {
            moves.insert(0, self.undo()?);
        }
        Ok(moves)
    }

    /// Plays the last undone move again, and returns it. Any [`Concession`] before it comes too.
    pub fn redo(&mut self) -> Result<R::Move, Error> {
        let mv = self.undone.pop().ok_or(Error::NothingToRedo)?;
        while self.concede_again().is_some() {}
        self.advance(mv);
        Ok(mv)
    }

    /// Goes back to the start position, with the same seed and nothing to redo.
    pub fn reset(&mut self) {
        let voice = core::mem::take(&mut self.voice);
        *self = Self { voice, ..Self::with_seed(self.start, self.seed) };
    }

    pub(crate) fn undo_act(&mut self) -> Result<Act<R::Move>, Error> {
        self.retract().map_or_else(|| self.undo().map(Act::Move), |it| Ok(Act::Concession(it)))
    }

    /// Takes back the last concession alone if no move has followed it, and else a turn.
    pub(crate) fn undo_acts(&mut self) -> Result<Vec<Act<R::Move>>, Error> {
        match self.retract() {
            Some(concession) => Ok(alloc::vec![Act::Concession(concession)]),
            None => Ok(self.undo_turn()?.into_iter().map(Act::Move).collect()),
        }
    }

    pub(crate) fn redo_act(&mut self) -> Result<Act<R::Move>, Error> {
        let again = self.concede_again();
        again.map_or_else(|| self.redo().map(Act::Move), |it| Ok(Act::Concession(it)))
    }

    /// The number of moves, the undone ones included.
    pub(crate) fn length(&self) -> usize {
        self.past.len() + self.undone.len()
    }

    /// Goes to just before the move with this index.
    pub(crate) fn seek(&mut self, moves: usize) -> Result<(), Error> {
        let length = self.length();
        if moves > length {
            let message = format!("moves must be from 0 to {length}, not {moves}");
            return Err(Error::InvalidArgument(message));
        }
        while self.past.len() > moves {
            self.undo()?;
        }
        while self.past.len() < moves {
            self.redo()?;
        }
        while self.concede_again().is_some() {}
        Ok(())
    }

    #[inline]
    pub(super) fn forget_undone(&mut self) {
        self.undone.clear();
        self.retracted.clear();
    }
}
