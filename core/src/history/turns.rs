//! Whole turns, and what a board should mark or warn of.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::played::{Played, outcome};
use crate::error::Error;
use crate::language::Ruling;
use crate::traits::{Repetition, Rules};
use crate::values::{Cause, EndReason, Highlight, Move, MoveKind};

/// The most turns that [`Game::legal_turns`](crate::Game::legal_turns) lists.
pub const MAX_LEGAL_TURNS: usize = 100_000;

/// Players are told of the quiet limit from so many turns before it.
const QUIET_NOTICE: u16 = 10;

/// Whether the player who has just moved goes on choosing.
pub(super) fn turn_goes_on(position: &impl Rules) -> bool {
    !position.starts_turn() && !position.is_chance()
}

impl<R: Rules> Played<R> {
    pub(crate) fn legal_turns(&self) -> Result<Vec<String>, Error> {
        let mut turns = Vec::new();
        if self.outcome().is_none() {
            list_turns(&self.position, "", &mut turns)?;
        }
        Ok(turns)
    }

    pub(crate) fn highlights(&self) -> Vec<Highlight> {
        let latest = self.latest_turn().flat_map(|(before, mv)| before.highlights_of(mv));
        let standing = self.outcome().is_none().then(|| self.position.highlights());
        latest.chain(standing.into_iter().flatten()).collect()
    }

    /// What a player may not have meant by these legal moves of one turn.
    pub(crate) fn warning(&self, moves: &[R::Move]) -> Option<Ruling> {
        let (events, position) = self.foresee(moves);
        if events.iter().any(|raw| raw.event.cause == Cause::Huffed) {
            return Some(Ruling::LosesWolf);
        }
        let repeats = position.repetition().is_some_and(|seen| self.would_repeat(seen));
        match outcome(&position, repeats)?.reason() {
            EndReason::Repetition => Some(Ruling::EndsByRepetition),
            EndReason::NoProgress => Some(Ruling::EndsByQuietLimit),
            _ => None,
        }
    }

    /// That the game is about to end for going nowhere.
    #[cfg_attr(not(feature = "serde"), expect(dead_code, reason = "only views tell of it"))]
    pub(crate) fn notice(&self) -> Option<Ruling> {
        let left = self.position.quiet_turns_left().filter(|&left| left <= QUIET_NOTICE);
        let has_repeated = |seen: Repetition| seen.limit > 2 && self.would_repeat(seen);
        let repeats = self.position.repetition().is_some_and(has_repeated);
        let notice =
            left.map(Ruling::QuietTurnsLeft).or(repeats.then_some(Ruling::NextRepetitionDraws));
        notice.filter(|_| self.outcome().is_none())
    }
}

/// Adds every way to finish a turn that has begun with the text `begun`.
fn list_turns<R: Rules>(position: &R, begun: &str, turns: &mut Vec<String>) -> Result<(), Error> {
    for &mv in &position.legal_moves() {
        let (text, mut next) = (joined(begun, Move::of(position, mv)), *position);
        next.play_unchecked(mv);
        if !position.is_chance() && turn_goes_on(&next) {
            list_turns(&next, &text, turns)?;
        } else if turns.len() < MAX_LEGAL_TURNS {
            turns.push(text);
        } else {
            let message = format!("the position has more than {MAX_LEGAL_TURNS} legal turns");
            return Err(Error::InvalidArgument(message));
        }
    }
    Ok(())
}

/// Players write a capture on to the move before it, as in `a1-a4xg7` and `c5xc3xe3`.
fn joined(begun: &str, mv: Move) -> String {
    match (mv.kind(), mv.to_square()) {
        _ if begun.is_empty() => format!("{mv}"),
        (MoveKind::Remove, _) => format!("{begun}{mv}"),
        (MoveKind::Jump, Some(landing)) => format!("{begun}x{landing}"),
        _ => format!("{begun} {mv}"),
    }
}
