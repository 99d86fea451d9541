//! Undo, redo and seeking.

use alloc::format;
use alloc::vec::Vec;

use super::concessions::Concession;
use super::played::{Played, Step};
use crate::bits::{Random, fresh_seed};
use crate::error::Error;
use crate::traits::Rules;
use crate::values::Move;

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

    /// Goes back to the start position with nothing to redo, and with new dice.
    pub fn reset(&mut self) {
        // Without `std` there are no fresh seeds, and the old one still leads to another.
        self.reset_with_seed(fresh_seed() ^ Random::stream(self.seed, u64::MAX).next());
    }

    /// Like [`reset`](Self::reset), with the dice of this seed.
    pub fn reset_with_seed(&mut self, seed: u64) {
        let voice = core::mem::take(&mut self.voice);
        *self = Self { voice, ..Self::with_seed(self.start, seed) };
    }

    /// Takes back the last concession if no move has followed it, and else the last move.
    pub(crate) fn undo_one(&mut self) -> Result<Move, Error> {
        match self.retract() {
            Some(concession) => Ok(self.stand_in(concession)),
            None => self.undo().map(|mv| self.shared(mv)),
        }
    }

    /// Takes back the last concession if no move has followed it, and else a turn.
    pub(crate) fn undo_several(&mut self) -> Result<Vec<Move>, Error> {
        match self.retract() {
            Some(concession) => Ok(alloc::vec![self.stand_in(concession)]),
            None => Ok(self.undo_turn()?.into_iter().map(|mv| self.shared(mv)).collect()),
        }
    }

    pub(crate) fn redo_one(&mut self) -> Result<Move, Error> {
        match self.concede_again() {
            Some(concession) => Ok(self.stand_in(concession)),
            None => self.redo().map(|mv| self.shared(mv)),
        }
    }

    fn stand_in(&self, concession: Concession) -> Move {
        Move::off_the_board(self.position.game_id(), concession.kind())
    }

    /// The undone moves, from the next one to redo.
    pub(crate) fn undone(&self) -> impl ExactSizeIterator<Item = Move> {
        self.undone.iter().rev().map(|&mv| self.shared(mv))
    }

    /// Takes back every move after so many, and every concession but the first `concessions`. The
    /// moves can be redone, and the concessions cannot.
    pub(crate) fn take_back(&mut self, moves: usize, concessions: usize) {
        while self.past.len() > moves && self.undo().is_ok() {}
        while self.conceded.len() > concessions && self.retract().is_some() {}
        self.retracted.clear();
    }

    /// The number of moves, the undone ones included.
    fn length(&self) -> usize {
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
    pub(crate) fn forget_undone(&mut self) {
        self.undone.clear();
        self.retracted.clear();
    }
}
