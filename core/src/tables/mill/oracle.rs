//! What a bot is told of a position.

use super::probe::covered;
use super::store::Store;
use crate::bots::Known;
use crate::error::Error;
use crate::mill::Position;
use crate::tables::verdict::Verdict;
use crate::traits::{Engine, Rules};

impl Store {
    pub fn known(
        &self,
        position: &Position,
        verdict: Result<Option<Verdict>, Error>,
    ) -> Result<Option<Known>, Error> {
        verdict?.map_or_else(|| self.bounds(position), |verdict| Ok(Some(verdict.into())))
    }

    /// What the whole game tells of a position that has no verdict, under barred mills.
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
