//! What the mover gains and loses along a line, read from its events.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::adviser::Adviser;
use crate::bots::Analysis;
use crate::dynamic::Game;
use crate::error::Error;
use crate::language::Stake;
use crate::values::{
    Cause, CounterKind, Event, EventKind, Move, Phase, PieceKind, Square, ZoneKind,
};

/// What lasts, the most important first. A mill counts only until its man is removed.
pub(super) const LASTING: [Stake; 6] =
    [Stake::Man, Stake::Wolf, Stake::Sheep, Stake::Fold, Stake::Predator, Stake::Coin];

/// A smaller difference is not worth a sentence. It is under one throw in twelve.
pub(super) const NOTICEABLE: f64 = 0.08;

/// The nodes for each move that a line lacks.
const GUESS: u64 = 1_000;

/// Something that happens along a line.
#[derive(Clone, Copy)]
struct Change {
    stake: Stake,
    is_gain: bool,
    /// How likely it is. It is negative where an earlier change is undone.
    weight: f64,
}

/// The changes in each turn of a line, from the mover's own. Where a die is due the line goes on
/// with all six throws, so the dice that really followed play no part.
pub(super) struct Outlook {
    turns: Vec<Vec<Change>>,
    /// The empty neighbours of the mover's men or wolves at the end, unless they fly.
    room: usize,
    /// Whether the opponent can close a mill at once, even if the line does so later.
    pub allows_mill: bool,
    mover: usize,
    first_turn: usize,
    fold: Vec<Square>,
}

impl Outlook {
    /// How many turns of an analysis's lines can be trusted. Each player gets as many, so that no
    /// exchange is cut in half. Every turn with a die has six times the lines of the one before.
    pub fn reach(game: &Game, analysis: &Analysis) -> usize {
        if game.has_dice() { 2 } else { analysis.depth.clamp(2, 8) as usize / 2 * 2 }
    }

    /// Follows a line for so many turns. The adviser's guesses go on where it stops.
    pub fn of(
        adviser: &mut Adviser,
        game: &Game,
        line: &[Move],
        turns: usize,
    ) -> Result<Self, Error> {
        let fold = game.board().zones.into_iter().filter(|zone| zone.kind == ZoneKind::Fold);
        let mut outlook = Self {
            turns: vec![Vec::new(); turns],
            room: 0,
            allows_mill: false,
            mover: game.whose_turn(),
            first_turn: game.turn(),
            fold: fold.flat_map(|zone| zone.squares).collect(),
        };
        outlook.follow(adviser, &mut game.clone(), line, 1.0)?;
        Ok(outlook)
    }

    /// How much of a stake the mover can expect to gain in these turns.
    pub fn gained(&self, stake: Stake, turns: Range<usize>) -> f64 {
        self.sum(stake, true, turns)
    }

    pub fn lost(&self, stake: Stake, turns: Range<usize>) -> f64 {
        self.sum(stake, false, turns)
    }

    pub fn is_more_cramped_than(&self, other: &Self) -> bool {
        self.room + 2 <= other.room
    }

    fn sum(&self, stake: Stake, is_gain: bool, turns: Range<usize>) -> f64 {
        let changes = self.turns.iter().take(turns.end).skip(turns.start).flatten();
        changes.filter(|it| (it.stake, it.is_gain) == (stake, is_gain)).map(|it| it.weight).sum()
    }

    fn follow(
        &mut self,
        adviser: &mut Adviser,
        game: &mut Game,
        line: &[Move],
        weight: f64,
    ) -> Result<(), Error> {
        let turn = game.turn() - self.first_turn;
        if turn >= self.turns.len() || game.outcome().is_some() {
            self.room = room(game, self.mover);
            return Ok(());
        }
        if turn == 1 && !self.allows_mill {
            self.allows_mill = on_offer(game, game.whose_turn())? == Some(Stake::Mill);
        }
        let (moves, rest) = match line.split_first() {
            _ if game.is_chance() => (game.legal_moves().to_vec(), &[][..]),
            Some((&mv, rest)) => (vec![mv], rest),
            None => (vec![adviser.glance(game, GUESS)?.line[0]], line),
        };
        let weight = weight / moves.len() as f64;
        for mv in moves {
            for event in game.preview(mv)? {
                let change = self.change(&event, weight);
                self.turns[turn].extend(change);
            }
            game.play(mv)?;
            self.follow(adviser, game, rest, weight)?;
            game.undo()?;
        }
        Ok(())
    }

    fn change(&self, event: &Event, weight: f64) -> Option<Change> {
        let in_fold = |square: Option<Square>| square.is_some_and(|at| self.fold.contains(&at));
        let enters_fold = in_fold(event.to_square) && !in_fold(event.from_square);
        // The stake, and whether the event is good for its owner.
        let (stake, is_good) = match (event.kind, event.piece, event.counter) {
            _ if event.cause == Cause::MillFormed => (Stake::Mill, true),
            (EventKind::Remove, Some(PieceKind::Man), _) => (Stake::Man, false),
            (EventKind::Remove, Some(PieceKind::Sheep), _) => (Stake::Sheep, false),
            (EventKind::Remove | EventKind::Put, Some(PieceKind::Wolf), _) => (Stake::Wolf, false),
            (EventKind::Move, Some(PieceKind::Sheep), _) if enters_fold => (Stake::Fold, true),
            (_, _, Some(CounterKind::Predators)) => (Stake::Predator, true),
            // What another player pays for a shot is that player's own choice.
            (_, _, Some(CounterKind::Coins))
                if event.cause == Cause::Eaten || event.owner == Some(self.mover) =>
            {
                (Stake::Coin, false)
            }
            _ => return None,
        };
        let is_gain = is_good == (event.owner == Some(self.mover));
        let weight = if event.cause == Cause::Returned { -weight } else { weight };
        Some(Change { stake, is_gain, weight })
    }
}

/// What a player can take with the next move, if it is that player's.
pub(super) fn on_offer(game: &Game, player: usize) -> Result<Option<Stake>, Error> {
    for mv in game.legal_moves().into_iter().filter(|_| game.to_move() == Some(player)) {
        for event in game.preview(mv)? {
            match event.cause {
                Cause::MillFormed => return Ok(Some(Stake::Mill)),
                Cause::Jumped => return Ok(Some(Stake::Sheep)),
                _ => {}
            }
        }
    }
    Ok(None)
}

/// An expected amount as a number of pieces. Less than one is a matter of chance.
pub(super) fn whole(amount: f64) -> u32 {
    (amount + NOTICEABLE) as u32
}

fn room(game: &Game, player: usize) -> usize {
    let pieces = game.pieces();
    let at = |square| pieces.iter().find(|piece| piece.square == square);
    let can_go = |from, to| {
        let is_own =
            at(from).is_some_and(|it| it.owner == Some(player) && it.kind != PieceKind::Sheep);
        is_own && at(to).is_none()
    };
    let lines = game.board().lines.into_iter().filter(|_| game.phase() != Phase::Fly);
    lines.filter(|&(a, b)| can_go(a, b) || can_go(b, a)).count()
}
