//! One game of a batch.

use alloc::vec::Vec;

use crate::bits::Random;
use crate::bits::cpu::Cpu;
use crate::history::{Played, Repetitions, outcome};
use crate::traits::{MoveSet, Rules};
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
    seen: Repetitions,
}

impl<R: Rules> Row<R> {
    pub fn new(start: &R) -> Self {
        let mut row = Self {
            position: *start,
            moves: 0,
            is_over: false,
            anchor: None,
            since: Vec::new(),
            seen: Repetitions::default(),
        };
        row.settle();
        row
    }

    /// The game as the board has it, which knows nothing of a resignation.
    pub fn of(game: &Played<R>) -> Self {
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
            game.play(mv).expect("the row played these moves");
        }
        game
    }

    /// The most memory that a row takes when it remembers so many positions.
    pub fn bytes_for(remembered: u64) -> u128 {
        let moves = if remembered == 0 { 0 } else { u128::from(remembered).next_power_of_two() };
        size_of::<Self>() as u128
            + moves * size_of::<R::Move>() as u128
            + Repetitions::bytes_for(remembered)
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
            is_repeated = self.seen.push(repetition);
        }
        let outcome = outcome(&self.position, is_repeated);
        self.is_over = outcome.is_some();
        outcome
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
