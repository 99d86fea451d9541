//! What the tables prove of a game, and whether the draw rules leave time for it.

use alloc::vec::Vec;
use std::collections::HashMap;

use super::endgame::Distance;
use super::probe::{Miss, covered};
use super::store::Store;
use crate::error::Error;
use crate::history::Played;
use crate::mill::Position;
use crate::tables::verdict::Verdict;
use crate::traits::{Engine, Rules, successors};
use crate::values::GameValue;

/// The positions of an endgame that are tried before a win counts as not sure to be in time.
const MOST_TRIED: usize = 500;

impl Store {
    /// The verdict on a position that has no past.
    #[inline]
    pub fn verdict(&self, position: &Position) -> Result<Option<Verdict>, Error> {
        match self.first_verdict(position)? {
            Some(verdict) if !verdict.in_time => self.timed(position, verdict, &[]).map(Some),
            verdict => Ok(verdict),
        }
    }

    /// The verdict on a game, whose earlier positions may come back.
    pub fn verdict_on(&self, game: &Played<Position>) -> Result<Option<Verdict>, Error> {
        match self.first_verdict(game.position())? {
            Some(verdict) if verdict.value != GameValue::Draw => {
                if game.outcome().is_some_and(|outcome| outcome.is_draw()) {
                    return Ok(Some(Verdict { in_time: false, ..verdict }));
                }
                self.timed(game.position(), verdict, &drawing_positions(game)).map(Some)
            }
            verdict => Ok(verdict),
        }
    }

    /// A verdict on a position with no past, which is in time only where that is plain at once.
    #[inline]
    pub fn first_verdict(&self, position: &Position) -> Result<Option<Verdict>, Error> {
        match self.endgame_verdict(position)? {
            None if self.book.moves_like(position.options()) => {
                covered(self.whole_verdict(position))
            }
            verdict => Ok(verdict),
        }
    }

    #[inline]
    pub fn endgame_verdict(&self, position: &Position) -> Result<Option<Verdict>, Error> {
        if !self.book.moves_like(position.options()) {
            return Ok(None);
        }
        let Some(distance) = covered(self.distance(position))? else { return Ok(None) };
        let Some(turns) = distance.turns() else { return Ok(Some(Verdict::DRAW)) };
        Ok(Some(Verdict {
            value: if distance.is_win() { GameValue::Win } else { GameValue::Loss },
            turns: Some(turns.into()),
            in_time: has_time_for(position, turns.into()),
        }))
    }

    fn whole_verdict(&self, position: &Position) -> Result<Verdict, Miss> {
        let mover = position.whose_turn();
        let value = match (self.defends(position, mover)?, self.defends(position, mover ^ 1)?) {
            (true, true) => return Ok(Verdict::DRAW),
            _ if self.has_only_bounds => return Err(Miss::NotCovered),
            (true, false) => GameValue::Win,
            (false, _) => GameValue::Loss,
        };
        Ok(Verdict { value, turns: None, in_time: false })
    }
}

/// The two ways to be in time. Each is given a win or a loss, and the earlier positions that would
/// draw the game by coming back. A way's measure falls with every turn, so only those can come back
/// from which the same player won sooner than now.
impl Store {
    fn timed(
        &self,
        position: &Position,
        verdict: Verdict,
        drawing: &[Position],
    ) -> Result<Verdict, Error> {
        let in_time = self.fastest_is_in_time(position, verdict, drawing)?
            || self.soonest_is_in_time(position, verdict, drawing)?;
        Ok(Verdict { in_time, ..verdict })
    }

    /// The shortest way to the end of an endgame.
    pub(super) fn fastest_is_in_time(
        &self,
        position: &Position,
        verdict: Verdict,
        drawing: &[Position],
    ) -> Result<bool, Error> {
        if verdict.turns.is_none() {
            return Ok(false);
        }
        for earlier in drawing {
            if let Some(then) = self.endgame_verdict(earlier)?
                && then.turns.is_some_and(|turns| Some(turns) < verdict.turns)
                && winner(earlier, then) == winner(position, verdict)
            {
                return Ok(false);
            }
        }
        let fits = |it| self.beats_quiet_limit(position, it, &mut HashMap::new());
        Ok(covered(self.distance(position).and_then(fits))? == Some(true))
    }

    /// A distance does not say when the next removal comes, so the shortest ways are played out
    /// until the rest of each fits even with no removal.
    fn beats_quiet_limit(
        &self,
        position: &Position,
        distance: Distance,
        tried: &mut HashMap<Position, bool>,
    ) -> Result<bool, Miss> {
        if has_time_for(position, distance.turns().unwrap_or(0).into()) {
            return Ok(true);
        }
        if tried.len() >= MOST_TRIED || tried.contains_key(position) || position.outcome().is_some()
        {
            return Ok(tried.get(position) == Some(&true));
        }
        tried.insert(*position, false);
        // One way in time is enough for the winner, and one that is not for the loser.
        let (wanted, mut is_found) = (distance.is_win(), false);
        for (_, next) in successors(*position) {
            let left = self.distance(&next)?;
            let worth = if next.starts_turn() { left.a_turn_earlier() } else { left };
            is_found = (distance.is_loss() || worth == distance)
                && self.beats_quiet_limit(&next, left, tried)? == wanted;
            if is_found {
                break;
            }
        }
        tried.insert(*position, is_found == wanted);
        Ok(is_found == wanted)
    }

    /// The way of the least delays, through the whole game.
    fn soonest_is_in_time(
        &self,
        position: &Position,
        verdict: Verdict,
        drawing: &[Position],
    ) -> Result<bool, Error> {
        let (options, winner) = (position.options(), winner(position, verdict));
        if options.quiet_limit == 0 && options.repetitions == 0 {
            return Ok(true);
        }
        if !self.has_delays {
            return Ok(false);
        }
        let Some(delay) = self.delay(position, winner)? else { return Ok(false) };
        for earlier in drawing {
            if self.delay(earlier, winner)?.is_some_and(|then| then < delay) {
                return Ok(false);
            }
        }
        let longest_wait = 2 * u16::from(self.book.rounds_in_time) + 1;
        let later_waits_fit = options.quiet_limit == 0
            || delay.turns == 0
            || (!delay.is_late && longest_wait <= options.quiet_limit);
        Ok(later_waits_fit && has_time_for(position, delay.turns))
    }
}

fn winner(position: &Position, verdict: Verdict) -> usize {
    position.whose_turn() ^ usize::from(verdict.value == GameValue::Loss)
}

/// Whether the quiet limit lets so many turns be played, counting the current one.
#[inline]
fn has_time_for(position: &Position, turns: u32) -> bool {
    let limit = u32::from(position.options().quiet_limit);
    let quiet = if position.starts_turn() {
        position.quiet_turns() + turns
    } else {
        turns.saturating_sub(1)
    };
    limit == 0 || turns == 0 || quiet <= limit
}

/// The earlier positions that would draw the game by coming back.
pub(super) fn drawing_positions(game: &Played<Position>) -> Vec<Position> {
    let now = game.position();
    // The removal that is due leaves all earlier positions behind.
    let quiet = if now.starts_turn() { now.quiet_turns() } else { 0 };
    let earlier = game.earlier_positions().take(quiet as usize);
    earlier.filter(|it| would_draw(game, it)).copied().collect()
}

pub(super) fn would_draw(game: &Played<Position>, position: &Position) -> bool {
    position.repetition().is_some_and(|seen| game.would_repeat(seen))
}
