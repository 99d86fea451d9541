//! Serde for the typed face, by way of the dynamic one.

use alloc::format;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::dynamic::Game;
use crate::error::Error;
use crate::history::Played;
use crate::traits::serial::FromSpec;
use crate::traits::{Configure, Rules};

fn typed<R: Rules>(game: Game) -> Result<Played<R>, Error> {
    Played::try_from(game).map_err(|other| {
        let (expected, found) = (R::Options::INFO.name, other.info().name);
        Error::InvalidArgument(format!("expected {expected}, found {found}"))
    })
}

impl<R: Rules> FromSpec for R {
    fn from_spec(spec: &str, position: Option<&str>) -> Result<Self, Error> {
        let setup = Game::setup(spec).seed(0);
        let setup = position.into_iter().fold(setup, |setup, position| setup.position(position));
        Ok(*typed(setup.start()?)?.position())
    }
}

/// As its [`Record`](crate::Record).
impl<R: Rules> Serialize for Played<R>
where
    Game: From<Self>,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Game::from(self.clone()).serialize(serializer)
    }
}

/// From a [`Record`](crate::Record) of this game.
impl<'de, R: Rules> Deserialize<'de> for Played<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        typed(Game::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
