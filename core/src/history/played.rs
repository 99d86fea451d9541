//! A game with a past.

use alloc::vec::Vec;
use core::fmt;

use super::concessions::{Conceded, Concession};
use super::dice::nth_roll;
use super::piece_ids::PieceIdCache;
use super::plies::{History, Plies, Ply};
use super::repetitions::Repetitions;
use crate::bits::fresh_seed;
use crate::error::{Error, IllegalMove};
use crate::language::{Fault, Voice, Why};
use crate::traits::{Masks, Refuse, Repetition, Rules};
use crate::values::{EndReason, MoveList, Outcome, Phase, Refusal};

/// A played game with typed moves: a position, its history, the repetition rule and the dice.
///
/// It converts into a dynamic [`Game`](crate::Game) with `From`, and back with `TryFrom`.
///
/// ```
/// use deskovky::{Game, Played, mill};
///
/// let mut game = Played::new(mill::Position::default());
/// game.play(mill::Move::Place("d2".parse()?))?;
/// assert_eq!(Game::from(game).undo()?.to_string(), "d2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Played<R: Rules> {
    pub(super) start: R,
    pub(super) position: R,
    pub(super) past: Vec<Step<R>>,
    pub(super) conceded: Vec<Conceded<R>>,
    /// The undone moves and concessions, the next one to redo last.
    pub(super) undone: Vec<R::Move>,
    pub(super) retracted: Vec<Concession>,
    pub(super) repetitions: Repetitions,
    /// An end that the position does not know of: a repetition or a concession.
    pub(super) stopped: Option<EndReason>,
    pub(super) turn: u32,
    pub(crate) seed: u64,
    pub(super) rolls: u64,
    pub(super) id_cache: PieceIdCache,
    pub(crate) voice: Voice,
}

#[derive(Clone, Copy)]
pub(super) struct Step<R: Rules> {
    pub before: R,
    pub mv: R::Move,
    pub turn: u32,
}

impl<R: Rules> Played<R> {
    /// A game from this position, with a seed from the operating system (0 without `std`).
    pub fn new(start: R) -> Self {
        Self::with_seed(start, fresh_seed())
    }

    /// A game from this position, whose dice follow from `seed`.
    pub fn with_seed(start: R, seed: u64) -> Self {
        let mut game = Self {
            start,
            position: start,
            past: Vec::new(),
            conceded: Vec::new(),
            undone: Vec::new(),
            retracted: Vec::new(),
            repetitions: Repetitions::default(),
            stopped: None,
            turn: 0,
            seed,
            rolls: 0,
            id_cache: PieceIdCache::default(),
            voice: Voice::default(),
        };
        game.count_appearance();
        game
    }

    /// The current position. It knows nothing of repetition or concessions, so ask the game for
    /// the outcome.
    #[inline]
    pub fn position(&self) -> &R {
        &self.position
    }

    /// The position that the game began with.
    pub fn start_position(&self) -> &R {
        &self.start
    }

    /// The seed of the dice.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// A copy whose dice follow from another seed from here on.
    #[must_use]
    pub fn copy_with_seed(&self, seed: u64) -> Self {
        Self { seed, ..self.clone() }
    }

    /// The player who decides next: `None` when a die is due or the game is over.
    #[inline]
    pub fn to_move(&self) -> Option<usize> {
        self.position.to_move().filter(|_| self.stopped.is_none())
    }

    /// Whether a die is due.
    #[inline]
    pub(crate) fn is_chance(&self) -> bool {
        self.position.is_chance() && self.stopped.is_none()
    }

    /// The turn that the next move belongs to, counting every player's turns from 0.
    pub fn turn(&self) -> usize {
        self.turn as usize
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> Phase {
        if self.stopped.is_some() { Phase::Over } else { self.position.phase() }
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        match self.stopped {
            None | Some(EndReason::Repetition) => outcome(&self.position, self.stopped.is_some()),
            Some(reason) => Some(self.conceded_outcome(reason)),
        }
    }

    /// The legal moves, in ascending order of action id.
    #[inline]
    pub fn legal_moves(&self) -> MoveList<R::Move> {
        self.list(|mv| mv)
    }

    /// Something made of each legal move.
    #[inline(always)]
    pub(crate) fn list<T>(&self, make: impl Fn(R::Move) -> T) -> MoveList<T> {
        let mut list = MoveList::new();
        self.list_into(&mut list, make);
        list
    }

    /// Likewise, in place of what the list holds.
    #[inline(always)]
    pub(crate) fn list_into<T>(&self, list: &mut MoveList<T>, make: impl Fn(R::Move) -> T) {
        list.clear();
        if self.stopped.is_none() {
            self.position.moves().for_each(
                #[inline(always)]
                |mv| list.push(make(mv)),
            );
        }
    }

    /// Says which rule forbids the move, if one does.
    #[inline]
    pub fn check(&self, mv: R::Move) -> Result<(), R::IllegalMove> {
        if self.stopped.is_some() { Err(Refuse::GAME_OVER) } else { self.position.check(mv) }
    }

    /// Whether the move may be played.
    pub fn is_legal(&self, mv: R::Move) -> bool {
        self.check(mv).is_ok()
    }

    /// Plays the move if it is legal, and otherwise changes nothing. Undone moves are forgotten.
    #[inline]
    pub fn play(&mut self, mv: R::Move) -> Result<(), R::IllegalMove> {
        self.check(mv)?;
        self.forget_undone();
        self.advance(mv);
        Ok(())
    }

    /// Throws the seeded die and plays it. The `n`-th roll of a game, physical ones counted,
    /// depends only on the seed and `n`.
    pub fn roll(&mut self) -> Result<R::Move, Error> {
        let roll = self.next_roll()?;
        self.forget_undone();
        self.advance(roll);
        Ok(roll)
    }

    pub(crate) fn next_roll(&self) -> Result<R::Move, Error> {
        let refuse = |reason, why| IllegalMove::saying(reason, Fault::CannotRoll(why)).into();
        if self.outcome().is_some() {
            return Err(refuse(Refusal::GameOver, Why::GameOver));
        }
        let roll = self.position.decode_action(nth_roll(self.seed, self.rolls).action());
        let roll = roll.filter(|_| self.position.is_chance());
        roll.ok_or_else(|| refuse(Refusal::NoDieDue, Why::NoDieDue))
    }

    /// The moves played so far, without the undone ones.
    pub fn history(&self) -> History<'_, R::Move> {
        History::new(self, self.past.len())
    }

    /// The moves of the last turn that has any, each with the position before it.
    pub(crate) fn latest_turn(&self) -> impl ExactSizeIterator<Item = (&R, R::Move)> {
        let turn = self.past.chunk_by(|a, b| a.turn == b.turn).next_back();
        turn.unwrap_or_default().iter().map(|step| (&step.before, step.mv))
    }

    /// Whether one more appearance of a position would draw the game.
    #[inline]
    pub(crate) fn would_repeat(&self, Repetition { key, limit, .. }: Repetition) -> bool {
        self.repetitions.appearances(key) + 1 >= limit
    }

    #[inline]
    pub(super) fn advance(&mut self, mv: R::Move) {
        self.past.push(Step { before: self.position, mv, turn: self.turn });
        self.rolls += u64::from(self.position.is_chance());
        self.position.play_unchecked(mv);
        self.turn += u32::from(self.position.starts_turn());
        self.count_appearance();
    }

    #[inline]
    fn count_appearance(&mut self) {
        let repetition = self.position.repetition();
        let is_drawn = repetition.is_some_and(|seen| self.repetitions.push(seen));
        self.stopped = is_drawn.then_some(EndReason::Repetition);
    }
}

impl<R: Rules> Plies<R::Move> for Played<R> {
    fn ply(&self, index: usize) -> Ply<R::Move> {
        let Step { before, mv, turn } = self.past[index];
        Ply { mv, player: (!before.is_chance()).then(|| before.whose_turn()), turn: turn as usize }
    }
}

/// Every other reason for the end comes before repetition.
#[inline]
pub(crate) fn outcome(position: &impl Rules, repeated: bool) -> Option<Outcome> {
    let repetition = || repeated.then(|| Outcome::draw(EndReason::Repetition, position.players()));
    position.outcome().or_else(repetition)
}

impl<R: Rules> fmt::Debug for Played<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Played")
            .field("position", &self.position)
            .field("moves", &self.past.len())
            .finish_non_exhaustive()
    }
}
