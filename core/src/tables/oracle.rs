//! The tables as a bot sees them.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::any::Any;

use super::handle::{Solved, Tables};
use crate::bots::{Bot, Known, Oracle};
use crate::error::Error;
use crate::history::Played;
use crate::{mill, sheepfold};

/// Perfect play.
impl Bot {
    /// Gives the bot tables, for the games that they cover. With them level 5 never gives away a
    /// value, wins what they call won, and in a draw leaves the opponent the most ways to go wrong.
    /// The lower levels do not look at them.
    #[must_use]
    pub fn with_tables(self, tables: Tables) -> Self {
        match *tables.0 {
            Solved::Mill(_) => self.with_oracle::<mill::Position>(Arc::new(tables)),
            Solved::Sheepfold(_) => self.with_oracle::<sheepfold::Position>(Arc::new(tables)),
        }
    }

    /// Its tables.
    pub fn tables(&self) -> Option<&Tables> {
        let of_mill = self.oracle::<mill::Position>().map(|it| &**it as &dyn Any);
        of_mill.or(self.oracle::<sheepfold::Position>().map(|it| &**it as &dyn Any))?.downcast_ref()
    }
}

/// A table that cannot be read knows nothing, so the bot searches. The files have noted the damage.
fn unless_damaged<T>(answer: Option<Result<Option<T>, Error>>) -> Result<Option<T>, Error> {
    Ok(answer.and_then(Result::ok).flatten())
}

impl Oracle<mill::Position> for Tables {
    fn on_position(&self, position: &mill::Position) -> Result<Option<Known>, Error> {
        unless_damaged(self.mill().map(|store| store.known(position)))
    }

    fn on_game(&self, game: &Played<mill::Position>) -> Result<Option<Known>, Error> {
        unless_damaged(self.mill().map(|store| store.known_on(game)))
    }

    fn onward(&self, game: &Played<mill::Position>) -> Result<Option<Vec<mill::Move>>, Error> {
        unless_damaged(self.mill().map(|store| store.onward(game)))
    }

    fn in_search(&self, position: &mill::Position) -> Result<Option<Known>, Error> {
        unless_damaged(self.mill().map(|store| store.known_in_search(position)))
    }
}

impl Oracle<sheepfold::Position> for Tables {
    fn on_position(&self, position: &sheepfold::Position) -> Result<Option<Known>, Error> {
        unless_damaged(self.sheepfold().map(|store| store.known(position)))
    }

    fn on_game(&self, game: &Played<sheepfold::Position>) -> Result<Option<Known>, Error> {
        self.on_position(game.position())
    }

    fn onward(
        &self,
        game: &Played<sheepfold::Position>,
    ) -> Result<Option<Vec<sheepfold::Move>>, Error> {
        unless_damaged(self.sheepfold().map(|store| store.onward(game.position())))
    }

    fn in_search(&self, _position: &sheepfold::Position) -> Result<Option<Known>, Error> {
        Ok(None)
    }
}
