//! Serde for typed games, by way of `Game`.

use alloc::format;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::dynamic::{Game, Listed};
use crate::error::Error;
use crate::history::Played;
use crate::traits::Configure;
use crate::traits::serial::FromSpec;

fn typed<R: Listed>(game: Game) -> Result<Played<R>, Error> {
    Played::try_from(game).map_err(|other| {
        let (expected, found) = (R::Options::INFO.name, other.info().name);
        Error::InvalidArgument(format!("expected {expected}, found {found}"))
    })
}

impl<R: Listed> FromSpec for R {
    fn from_spec(spec: &str, position: Option<&str>) -> Result<Self, Error> {
        let setup = Game::setup(spec).seed(0);
        let setup = position.into_iter().fold(setup, |setup, position| setup.position(position));
        Ok(*typed(setup.start()?)?.position())
    }
}

/// As its [`Record`](crate::Record).
impl<R: Listed> Serialize for Played<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Game::from(self.clone()).serialize(serializer)
    }
}

/// From a [`Record`](crate::Record) of this game.
impl<'de, R: Listed> Deserialize<'de> for Played<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        typed(Game::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
