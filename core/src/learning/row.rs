//! One game of a batch.

use alloc::vec::Vec;

use crate::bits::cpu::Cpu;
use crate::bits::{Random, mix};
use crate::history::{Played, outcome};
use crate::traits::{Masks, Repetition, Rules};
use crate::values::Outcome;

/// A game with only as much of its past as the rules need, so that it is cheap to copy.
pub(super) struct Row<R: Rules> {
    pub position: R,
    /// All the moves so far, rolls included.
    pub moves: u64,
    /// Whether the game has ended by the rules.
    pub is_over: bool,
    /// The earliest position that could still come back, and the moves since.
    anchor: Option<R>,
    since: Vec<R::Move>,
    /// A fingerprint of each position that has counted since the anchor. A hash table, as `Played`
    /// has, takes five times the memory, and copying it cost two steps.
    seen: Vec<u32>,
}

impl<R: Rules> Row<R> {
    pub fn new(start: &R) -> Self {
        let mut row = Self {
            position: *start,
            moves: 0,
            is_over: false,
            anchor: None,
            since: Vec::new(),
            seen: Vec::new(),
        };
        row.settle();
        row
    }

    /// The game as the board has it. Its move count is left to the caller.
    pub fn of(game: &Played<R>) -> Self {
        // A player who withdraws changes the board between moves, and nothing earlier comes back.
        if !game.concessions().is_empty() {
            return Self::new(game.position());
        }
        let mut row = Self::new(game.start_position());
        for ply in game.history() {
            row.play(ply.mv);
            row.settle();
        }
        row
    }

    /// A game that goes on exactly as this one would. Its history starts at the anchor.
    pub fn game(&self, seed: u64) -> Played<R> {
        let mut game = Played::with_seed(self.anchor.unwrap_or(self.position), seed);
        for &mv in &self.since {
            game.play(mv).expect("the row played these moves, and stopped at the first draw");
        }
        game
    }

    /// The most memory that a row takes when it remembers so many positions.
    pub fn bytes_for(remembered: u64) -> u128 {
        let room = if remembered == 0 { 0 } else { u128::from(remembered).max(4) * 2 };
        size_of::<Self>() as u128 + room * (size_of::<R::Move>() + size_of::<u32>()) as u128
    }

    #[inline(always)]
    pub fn restart(&mut self, start: &R) {
        (self.position, self.moves) = (*start, 0);
        self.forget();
        self.settle();
    }

    /// Plays a legal move and any dice after it.
    #[inline(always)]
    pub fn advance(&mut self, mv: R::Move, dice: &mut Random, cpu: impl Cpu) -> Option<Outcome> {
        let mut next = Some(mv);
        while let Some(mv) = next {
            self.play(mv);
            next = if self.position.is_chance() {
                self.position.moves().pick(dice, cpu)
            } else {
                None
            };
        }
        self.settle()
    }

    #[inline(always)]
    fn play(&mut self, mv: R::Move) {
        self.position.play_unchecked(mv);
        self.moves = self.moves.saturating_add(1);
        if self.anchor.is_some() {
            self.since.push(mv);
        }
    }

    /// Counts the position's appearance, and sees whether it ends the game.
    #[inline(always)]
    fn settle(&mut self) -> Option<Outcome> {
        let mut is_repeated = false;
        if let Some(repetition) = self.position.repetition() {
            if repetition.follows_progress {
                self.forget();
            }
            self.anchor.get_or_insert(self.position);
            is_repeated = self.note(repetition);
        }
        let outcome = outcome(&self.position, is_repeated);
        self.is_over = outcome.is_some();
        outcome
    }

    /// Notes an appearance of the position, and says whether it draws the game.
    #[inline(always)]
    fn note(&mut self, Repetition { key, limit, .. }: Repetition) -> bool {
        let fingerprint = mix(key[0] ^ mix(key[1])) as u32;
        let earlier: u32 = self.seen.iter().map(|&seen| u32::from(seen == fingerprint)).sum();
        self.seen.push(fingerprint);
        earlier + 1 >= limit.into() && self.is_drawn()
    }

    /// Two positions may share a fingerprint, so a draw is confirmed by playing the moves again.
    #[cold]
    fn is_drawn(&self) -> bool {
        self.game(0).outcome().is_some()
    }

    #[inline(always)]
    fn forget(&mut self) {
        self.anchor = None;
        self.since.clear();
        self.seen.clear();
    }
}

impl<R: Rules> Clone for Row<R> {
    fn clone(&self) -> Self {
        Self { since: self.since.clone(), seen: self.seen.clone(), ..*self }
    }

    /// Reuses the memory, which is what makes copying a row cheaper than stepping it.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        (self.position, self.anchor) = (source.position, source.anchor);
        (self.moves, self.is_over) = (source.moves, source.is_over);
        self.since.clone_from(&source.since);
        self.seen.clone_from(&source.seen);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mill;
    use crate::traits::Engine;

    #[test]
    fn equal_fingerprints_alone_are_no_draw() {
        let text = "WWW/WW./.../....../.../BB./BBB w 0 0 - - - 0";
        let start = mill::Position::parse(mill::Options::default(), text).unwrap();
        let mut row = Row::new(&start);
        row.seen = row.seen.repeat(5);
        assert!(!row.note(start.repetition().unwrap()));
    }
}
