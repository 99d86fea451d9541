//! The list of games. A new game needs one row here.

use alloc::boxed::Box;
use core::any::Any;

use super::face::Complete;
use super::game::Game;
use super::stepper::Stepper;
use crate::error::Error;
use crate::history::Played;
use crate::language::{LANGUAGES, Language};
use crate::learning::{BatchOptions, Games};
use crate::text::Field;
use crate::traits::{Configure, Settings};
use crate::values::GameInfo;
use crate::{mill, sheepfold, wild_kingdom};

macro_rules! catalogue {
    ($($(#[$condition:meta])* $rules:ty,)+) => {
        pub(super) static CATALOGUE: &[Row] = &[$($(#[$condition])* Row::of::<$rules>()),+];

        /// Kept apart from the rows and from the face, whose every function is linked, so that a
        /// program with no batches has none of their code.
        pub(super) static BATCHES: &[StartBatch] = &[$($(#[$condition])* batch::<$rules>),+];
    };
}

catalogue! {
    mill::Position,
    sheepfold::Position,
    wild_kingdom::Position,
    #[cfg(test)]
    crate::noughts::Position,
}

/// Every game, with its options and presets.
///
/// ```
/// let names: Vec<&str> = deskovky::games().map(|game| game.name).collect();
/// assert_eq!(names[..3], ["mill", "sheepfold", "wild-kingdom"]);
/// ```
pub fn games() -> impl ExactSizeIterator<Item = &'static GameInfo> {
    games_in(Language::English)
}

/// Like [`games`], with the titles, descriptions and rules in this language.
pub fn games_in(language: Language) -> impl ExactSizeIterator<Item = &'static GameInfo> {
    CATALOGUE.iter().map(move |row| &row.infos[language as usize])
}

/// Starts a game. The field is where settings that do not go together are reported.
type Start = fn(&Settings, Field<'_>, Option<&str>, u64) -> Result<Game, Error>;

pub(super) struct Row {
    pub info: &'static GameInfo,
    infos: &'static [GameInfo; LANGUAGES],
    pub foreign_names: &'static [(&'static str, &'static str)],
    pub start: Start,
}

impl Row {
    const fn of<R: Complete>() -> Self {
        Self {
            info: R::Options::INFO,
            infos: R::Options::INFOS,
            foreign_names: R::FOREIGN_NAMES,
            start: |settings, spec, position, seed| {
                let options = R::Options::from_settings(settings).map_err(|why| spec.error(why))?;
                let start =
                    position.map_or_else(|| R::new(options), |text| R::parse(options, text))?;
                Ok(Played::with_seed(start, seed).into())
            },
        }
    }
}

/// Starts a batch, if the game is of this kind.
type StartBatch = fn(&Game, usize, &BatchOptions) -> Option<Started>;
type Started = Result<Box<dyn Stepper>, Error>;

fn batch<R: Complete>(game: &Game, games: usize, options: &BatchOptions) -> Option<Started> {
    let face: &dyn Any = &*game.0;
    let start = *face.downcast_ref::<Played<R>>()?.position();
    Some(Games::new(start, games, options).map(|games| Box::new(games) as _))
}
