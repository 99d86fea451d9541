//! What a bot is told of a position.

use alloc::vec::Vec;

use super::probe::covered;
use super::store::Store;
use super::verdict::{drawing_positions, would_draw};
use crate::bots::Known;
use crate::error::Error;
use crate::history::Played;
use crate::mill::{Move, Position};
use crate::tables::verdict::Verdict;
use crate::traits::{Engine, Rules};
use crate::values::GameValue;

impl Store {
    pub fn known(&self, position: &Position) -> Result<Option<Known>, Error> {
        let verdict = self.first_verdict(position)?;
        verdict.map_or_else(|| self.bounds(position), |verdict| Ok(Some(verdict.into())))
    }

    pub fn known_on(&self, game: &Played<Position>) -> Result<Option<Known>, Error> {
        let Some(verdict) = self.verdict_on(game)? else { return self.bounds(game.position()) };
        // A win that is in time only by a longer way does not end within its distance.
        let has_other_ways = self.has_delays && verdict.in_time;
        let is_longer = has_other_ways && !self.goes_fastest(game, verdict)?;
        Ok(Some(Known { turns: verdict.turns.filter(|_| !is_longer), ..verdict.into() }))
    }

    /// The winning moves that come soonest to progress, unless the fastest win is in time.
    pub fn onward(&self, game: &Played<Position>) -> Result<Option<Vec<Move>>, Error> {
        let win = self.first_verdict(game.position())?.filter(|it| it.value == GameValue::Win);
        let Some(win) = win.filter(|_| self.has_delays) else { return Ok(None) };
        if self.goes_fastest(game, win)? {
            return Ok(None);
        }
        let is_open = |next: &Position| {
            !would_draw(game, next) && !next.outcome().is_some_and(|end| end.is_draw())
        };
        Ok(Some(self.soonest(game.position(), is_open)?).filter(|moves| !moves.is_empty()))
    }

    fn goes_fastest(&self, game: &Played<Position>, verdict: Verdict) -> Result<bool, Error> {
        self.fastest_is_in_time(game.position(), verdict, &drawing_positions(game))
    }

    /// What tables with only bounds tell of a position that has no verdict.
    fn bounds(&self, position: &Position) -> Result<Option<Known>, Error> {
        if !self.book.moves_like(position.options()) {
            return Ok(None);
        }
        let defends = |player| covered(self.defends(position, player));
        let mover = position.whose_turn();
        Ok(defends(mover)?.zip(defends(mover ^ 1)?).map(|(mover, opponent)| Known {
            least: if mover { 0 } else { -1 },
            most: if opponent { 0 } else { 1 },
            turns: None,
            in_time: false,
        }))
    }

    #[inline]
    pub fn known_in_search(&self, position: &Position) -> Result<Option<Known>, Error> {
        if position.quiet_turns() > 0 || !position.starts_turn() {
            return Ok(None);
        }
        Ok(self.endgame_verdict(position)?.map(Known::from))
    }
}
