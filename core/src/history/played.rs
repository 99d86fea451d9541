//! A game with a past.

use alloc::vec::Vec;
use core::fmt;

use super::dice::nth_roll;
use super::plies::{History, Plies, Ply};
use super::repetitions::Repetitions;
use crate::bits::fresh_seed;
use crate::error::{Error, IllegalMove};
use crate::traits::{MoveSet, Refuse, Repetition, Rules};
use crate::values::{Cause, EndReason, Event, MoveList, Outcome, Phase, Refusal};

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
    position: R,
    past: Vec<Step<R>>,
    /// The undone moves, the next one to redo last.
    undone: Vec<R::Move>,
    repetitions: Repetitions,
    drawn_by_repetition: bool,
    turn: u32,
    seed: u64,
    rolls: u64,
}

#[derive(Clone, Copy)]
struct Step<R: Rules> {
    before: R,
    mv: R::Move,
    turn: u32,
}

impl<R: Rules> Played<R> {
    /// A game from this position, with a seed from the operating system (0 without `std`).
    pub fn new(start: R) -> Self {
        Self::with_seed(start, fresh_seed())
    }

    /// A game from this position, whose dice follow from `seed`.
    pub fn with_seed(start: R, seed: u64) -> Self {
        let mut game = Self {
            position: start,
            past: Vec::new(),
            undone: Vec::new(),
            repetitions: Repetitions::default(),
            drawn_by_repetition: false,
            turn: 0,
            seed,
            rolls: 0,
        };
        game.count_appearance();
        game
    }

    /// The current position. It knows nothing of repetition, so ask the game for the outcome.
    #[inline]
    pub fn position(&self) -> &R {
        &self.position
    }

    /// The position that the game began with.
    pub fn start_position(&self) -> &R {
        self.past.first().map_or(&self.position, |step| &step.before)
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
        self.position.to_move().filter(|_| !self.drawn_by_repetition)
    }

    /// The turn that the next move belongs to, counting every player's turns from 0.
    pub fn turn(&self) -> usize {
        self.turn as usize
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> Phase {
        if self.drawn_by_repetition { Phase::Over } else { self.position.phase() }
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        outcome(&self.position, self.drawn_by_repetition)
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
        if !self.drawn_by_repetition {
            self.position.moves().for_each(
                #[inline(always)]
                |mv| list.push(make(mv)),
            );
        }
        list
    }

    /// Says which rule forbids the move, if one does.
    #[inline]
    pub fn check(&self, mv: R::Move) -> Result<(), R::IllegalMove> {
        if self.drawn_by_repetition { Err(Refuse::GAME_OVER) } else { self.position.check(mv) }
    }

    /// Whether the move may be played.
    pub fn is_legal(&self, mv: R::Move) -> bool {
        self.check(mv).is_ok()
    }

    /// Plays the move if it is legal, and otherwise changes nothing. Undone moves are forgotten.
    #[inline]
    pub fn play(&mut self, mv: R::Move) -> Result<(), R::IllegalMove> {
        self.check(mv)?;
        self.undone.clear();
        self.advance(mv);
        Ok(())
    }

    /// Throws the seeded die and plays it. The `n`-th roll of a game, physical ones counted,
    /// depends only on the seed and `n`.
    pub fn roll(&mut self) -> Result<R::Move, Error> {
        let refuse =
            |reason, why| IllegalMove::new(reason, format_args!("cannot roll: {why}")).into();
        if self.outcome().is_some() {
            return Err(refuse(Refusal::GameOver, "the game is over"));
        }
        let roll = self.position.decode_action(nth_roll(self.seed, self.rolls).action());
        let roll = roll.filter(|_| self.position.is_chance());
        let roll = roll.ok_or_else(|| refuse(Refusal::NoDieDue, "no die is due"))?;
        self.undone.clear();
        self.advance(roll);
        Ok(roll)
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Result<R::Move, Error> {
        let Step { before, mv, turn } = self.past.pop().ok_or(Error::NothingToUndo)?;
        if self.position.repetition().is_some() {
            self.repetitions.pop();
        }
        self.drawn_by_repetition = false;
        self.rolls -= u64::from(before.is_chance());
        (self.position, self.turn) = (before, turn);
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

    /// Plays the last undone move again, and returns it.
    pub fn redo(&mut self) -> Result<R::Move, Error> {
        let mv = self.undone.pop().ok_or(Error::NothingToRedo)?;
        self.advance(mv);
        Ok(mv)
    }

    /// Goes back to the start position, with the same seed and nothing to redo.
    pub fn reset(&mut self) {
        *self = Self::with_seed(*self.start_position(), self.seed);
    }

    /// The moves played so far, without the undone ones.
    pub fn history(&self) -> History<'_, R::Move> {
        History::new(self, self.past.len())
    }

    /// The moves of the last turn that has any, each with the position before it.
    pub(crate) fn latest_turn(&self) -> impl Iterator<Item = (&R, R::Move)> {
        let turn = self.past.chunk_by(|a, b| a.turn == b.turn).next_back();
        turn.into_iter().flatten().map(|step| (&step.before, step.mv))
    }

    /// What a move would do, without playing it.
    pub fn preview(&self, mv: R::Move) -> Result<Vec<Event>, R::IllegalMove> {
        self.check(mv)?;
        Ok(self.preview_legal(&[mv]))
    }

    /// What these legal moves of one turn would do.
    pub(crate) fn preview_legal(&self, moves: &[R::Move]) -> Vec<Event> {
        let (mut position, mut events) = (self.position, Vec::new());
        for &mv in moves {
            position.narrate(mv, &mut events);
            position.play_unchecked(mv);
        }
        let repeats = position.repetition().is_some_and(|seen| self.would_repeat(seen));
        events.extend(outcome(&position, repeats).map(|outcome| self.farewell(outcome)));
        events
    }

    /// What the last move of the history did.
    pub fn last_events(&self) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some(step) = self.past.last() {
            step.before.narrate(step.mv, &mut events);
            events.extend(self.outcome().map(|outcome| self.farewell(outcome)));
        }
        events
    }

    /// Whether one more appearance of a position would draw the game.
    #[inline]
    pub(crate) fn would_repeat(&self, Repetition { key, limit, .. }: Repetition) -> bool {
        self.repetitions.appearances(key) + 1 >= limit
    }

    fn farewell(&self, outcome: Outcome) -> Event {
        Event::note(Cause::GameOver, None, outcome.sentence(self.position.player_names()))
    }

    #[inline]
    fn advance(&mut self, mv: R::Move) {
        self.past.push(Step { before: self.position, mv, turn: self.turn });
        self.rolls += u64::from(self.position.is_chance());
        self.position.play_unchecked(mv);
        self.turn += u32::from(self.position.starts_turn());
        self.count_appearance();
    }

    #[inline]
    fn count_appearance(&mut self) {
        let repetition = self.position.repetition();
        self.drawn_by_repetition = repetition.is_some_and(|seen| self.repetitions.push(seen));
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
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}
