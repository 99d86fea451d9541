//! Playing on in a record, where nothing that is taken back is lost.
//!
//! Moves that are taken back stay in the game as its undone moves, and their notes stay in place.
//! Playing the next of them again brings it back with its notes. Any other move turns them into a
//! variation. A record in this state is written only after [`Record::keep_undone`].

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::limits::{MAX_DEPTH, MAX_MOVES, TOO_MANY_MOVES};
use super::notes::{MOVE_SIZE, NOTE_SIZE, Variation};
use super::record::Record;
use crate::dynamic::{Game, each};
use crate::error::Error;
use crate::values::Move;

impl Record {
    /// For changes that leave the moves alone.
    pub(crate) fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// Plays legal moves, unless the record has no room for them.
    pub(crate) fn play_on(
        &mut self,
        moves: &[Move],
        mut after_each: impl FnMut(&Game),
    ) -> Result<(), Error> {
        if self.game.history().len() + moves.len() > MAX_MOVES {
            return Err(TOO_MANY_MOVES.into());
        }
        let undone = each!(&self.game.0, |game| game.undone().len());
        self.check_room(3 * NOTE_SIZE + MOVE_SIZE * (undone + moves.len()))?;
        for &mv in moves {
            if each!(&self.game.0, |game| game.undone().next()) == Some(mv) {
                self.game.redo()?;
            } else {
                self.branch_off();
                self.game.play(mv)?;
            }
            after_each(&self.game);
        }
        Ok(())
    }

    /// Goes back to so many moves and concessions. A declared result becomes a comment.
    pub(crate) fn take_back(&mut self, moves: usize, concessions: usize) {
        let played = self.game.history().len();
        if let Some(result) = self.declared_result.take() {
            self.notes.add_comment(played, result);
        }
        let length = played + each!(&self.game.0, |game| game.undone().len());
        let retracted = &self.game.concessions()[concessions..];
        each!(&mut self.game.0, |game| game.take_back(moves, concessions));
        // A variation holds no concession, and the moves after one are not legal without it.
        if retracted.iter().any(|concession| concession.after < length) {
            self.comment_on_undone();
        }
    }

    /// Gives the undone moves a place although no move has replaced them: a variation of the last
    /// move, which goes on with them.
    pub(crate) fn keep_undone(&mut self) {
        let played = self.game.history().len();
        let follows_concession = self.game.concessions().iter().any(|it| it.after == played);
        let Some(last) = self.game.history().next_back().filter(|_| !follows_concession) else {
            return self.comment_on_undone();
        };
        if let Some(mut line) = self.take_undone() {
            line.moves.insert(0, last.mv);
            self.keep(played, line);
        }
    }

    /// Makes the undone moves a variation of the move that is about to be played.
    fn branch_off(&mut self) {
        let Some(mut line) = self.take_undone() else { return };
        let number = self.game.history().len() + 1;
        let others = line.notes.take_variations(number);
        [line].into_iter().chain(others).for_each(|line| self.keep(number, line));
    }

    fn comment_on_undone(&mut self) {
        let played = self.game.history().len();
        if let Some(line) = self.take_undone() {
            self.notes.add_comment(played, as_text(&line, played + 1));
        }
    }

    fn take_undone(&mut self) -> Option<Variation> {
        let moves: Vec<Move> = each!(&self.game.0, |game| game.undone().collect());
        each!(&mut self.game.0, |game| game.forget_undone());
        let next = self.game.history().len() + 1;
        (!moves.is_empty()).then(|| Variation { moves, notes: self.notes.split_off(next) })
    }

    fn keep(&mut self, number: usize, line: Variation) {
        if line.depth() <= MAX_DEPTH {
            self.notes.add_variation(number, line);
        } else {
            self.notes.add_comment(number, as_text(&line, number));
        }
    }
}

/// A line that cannot be a variation, with its notes, for a comment. `first` is its first move's
/// number.
fn as_text(line: &Variation, first: usize) -> String {
    let mut words = Vec::new();
    for number in first - 1..first + line.moves.len() {
        words.extend(number.checked_sub(first).map(|index| line.moves[index].to_string()));
        let Some(note) = line.notes.get(number) else { continue };
        words.extend(note.marks.iter().cloned());
        words.extend(note.comments.iter().map(|comment| format!("[{comment}]")));
        words.extend(note.variations.iter().map(|inner| as_text(inner, number)));
    }
    format!("({})", words.join(" "))
}
