//! What the tables prove of a game, and whether the draw rules leave time for it.

use super::endgame::Distance;
use super::probe::{Miss, covered};
use super::store::Store;
use crate::error::Error;
use crate::history::Played;
use crate::mill::Position;
use crate::tables::verdict::Verdict;
use crate::traits::{Engine, Rules, successors};
use crate::values::GameValue;

impl Store {
    /// The verdict on a position that has no past.
    #[inline]
    pub fn verdict(&self, position: &Position) -> Result<Option<Verdict>, Error> {
        match self.endgame_verdict(position)? {
            None if self.book.moves_like(position.options()) => {
                covered(self.whole_verdict(position))
            }
            verdict => Ok(verdict),
        }
    }

    /// The verdict on a game, whose earlier positions may come back.
    pub fn verdict_on(&self, game: &Played<Position>) -> Result<Option<Verdict>, Error> {
        let Some(mut verdict) = self.verdict(game.position())? else { return Ok(None) };
        if verdict.value != GameValue::Draw && verdict.in_time {
            let is_drawn = game.outcome().is_some_and(|outcome| outcome.is_draw());
            verdict.in_time = !is_drawn && !self.may_repeat(game, verdict)?;
        }
        Ok(Some(verdict))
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
            in_time: self.beats_quiet_limit(position, distance)?,
        }))
    }

    /// The tables do not know when the next removal comes, unless it is in this turn. So all the
    /// other turns are taken to be quiet.
    #[inline]
    fn beats_quiet_limit(&self, position: &Position, distance: Distance) -> Result<bool, Error> {
        let (limit, quiet) = (u32::from(position.options().quiet_limit), position.quiet_turns());
        let turns = u32::from(distance.turns().unwrap_or(0));
        if limit == 0 || turns == 0 || quiet + turns <= limit {
            return Ok(true);
        }
        if !position.starts_turn() {
            return Ok(turns - 1 <= limit);
        }
        if distance.is_win() && quiet < limit && turns - 1 <= limit {
            for (_, next) in successors(position.without_quiet_limit()) {
                if !next.starts_turn() && covered(self.distance(&next))? == Some(distance) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// On the shortest way the distance falls with every turn. So the only positions that can come
    /// back are earlier ones from which the same player won sooner than now.
    fn may_repeat(&self, game: &Played<Position>, verdict: Verdict) -> Result<bool, Error> {
        let now = game.position();
        // The removal that is due leaves all earlier positions behind.
        let quiet = if now.starts_turn() { now.quiet_turns() } else { 0 };
        for earlier in game.earlier_positions().take(quiet as usize) {
            if earlier.repetition().is_some_and(|seen| game.would_repeat(seen))
                && let Some(then) = self.verdict(earlier)?
                && then.turns.is_some_and(|turns| Some(turns) < verdict.turns)
                && (then.value == verdict.value) == (earlier.whose_turn() == now.whose_turn())
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn whole_verdict(&self, position: &Position) -> Result<Verdict, Miss> {
        let (mover, options) = (position.whose_turn(), position.options());
        let value = match (self.defends(position, mover)?, self.defends(position, mover ^ 1)?) {
            (true, true) => return Ok(Verdict::DRAW),
            _ if options.reform_delay => return Err(Miss::NotCovered),
            (true, false) => GameValue::Win,
            (false, _) => GameValue::Loss,
        };
        // With no distance, only a game without a quiet limit or repetitions is sure to last.
        let in_time = options.quiet_limit == 0 && options.repetitions == 0;
        Ok(Verdict { value, turns: None, in_time })
    }
}
