//! The tables as a bot sees them.

use alloc::sync::Arc;
use core::any::Any;

use super::handle::Tables;
use super::probe::covered;
use super::verdict::Verdict;
use crate::bots::{Bot, Known, Oracle};
use crate::error::Error;
use crate::history::Played;
use crate::mill::Position;
use crate::traits::{Engine, Rules};
use crate::values::GameValue;

/// Perfect play.
impl Bot {
    /// Gives the bot tables, for the games that they cover. With them level 5 never gives away a
    /// value, wins an endgame by the shortest way, and in a draw leaves the opponent the most ways
    /// to go wrong. The lower levels do not look at them.
    #[must_use]
    pub fn with_tables(self, tables: Tables) -> Self {
        self.with_oracle::<Position>(Arc::new(tables))
    }

    /// Its tables.
    pub fn tables(&self) -> Option<&Tables> {
        (&**self.oracle::<Position>()? as &dyn Any).downcast_ref()
    }
}

impl From<Verdict> for Known {
    fn from(Verdict { value, turns, in_time }: Verdict) -> Self {
        let value = i32::from(value == GameValue::Win) - i32::from(value == GameValue::Loss);
        Self { least: value, most: value, turns, in_time }
    }
}

impl Tables {
    fn known(
        &self,
        position: &Position,
        verdict: Result<Option<Verdict>, Error>,
    ) -> Result<Option<Known>, Error> {
        verdict?.map_or_else(|| self.bounds(position), |verdict| Ok(Some(verdict.into())))
    }

    /// What the whole game tells of a position that has no verdict, under barred mills.
    fn bounds(&self, position: &Position) -> Result<Option<Known>, Error> {
        if !self.0.book.moves_like(position.options()) {
            return Ok(None);
        }
        let defends = |player| covered(self.0.defends(position, player));
        let mover = position.whose_turn();
        Ok(defends(mover)?.zip(defends(mover ^ 1)?).map(|(mover, opponent)| Known {
            least: if mover { 0 } else { -1 },
            most: if opponent { 0 } else { 1 },
            turns: None,
            in_time: false,
        }))
    }
}

/// A table that cannot be read knows nothing, so the bot searches. The store has noted the damage.
impl Oracle<Position> for Tables {
    fn on_position(&self, position: &Position) -> Result<Option<Known>, Error> {
        Ok(self.known(position, self.0.verdict(position)).ok().flatten())
    }

    fn on_game(&self, game: &Played<Position>) -> Result<Option<Known>, Error> {
        Ok(self.known(game.position(), self.0.verdict_on(game)).ok().flatten())
    }

    fn in_search(&self, position: &Position) -> Result<Option<Known>, Error> {
        if position.quiet_turns() > 0 || !position.starts_turn() {
            return Ok(None);
        }
        Ok(self.0.endgame_verdict(position).ok().flatten().map(Known::from))
    }
}
