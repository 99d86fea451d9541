//! The list of games, and the enums that hold any one of them. A new game needs one row here.

use crate::error::Error;
use crate::history::Played;
use crate::language::{LANGUAGES, Language};
use crate::learning::Games;
use crate::text::Field;
use crate::traits::{Configure, Encode, Evaluate, ForeignNotation, Rules, Settings};
use crate::values::GameInfo;
use crate::{mill, sheepfold, wild_kingdom};

macro_rules! catalogue {
    ($($(#[$condition:meta])* $name:ident: $rules:ty,)+) => {
        pub(super) static CATALOGUE: &[Row] = &[$($(#[$condition])* Row::of::<$rules>()),+];

        #[derive(Clone)]
        pub(crate) enum AnyGame { $($(#[$condition])* $name(Played<$rules>),)+ }

        #[derive(Clone)]
        pub(crate) enum AnyBatch { $($(#[$condition])* $name(Games<$rules>),)+ }

        $($(#[$condition])* impl Listed for $rules {
            const GAME: fn(Played<Self>) -> AnyGame = AnyGame::$name;
            const BATCH: fn(Games<Self>) -> AnyBatch = AnyBatch::$name;

            #[inline]
            fn typed(game: &AnyGame) -> Option<&Played<Self>> {
                if let AnyGame::$name(game) = game { Some(game) } else { None }
            }
        })+

        /// The one `match`: `each!(&self.0, |game| game.turn())` runs the same code on whichever
        /// typed game is there. `each!(AnyBatch: ...)` does so for a batch.
        macro_rules! each {
            ($any:ident: $value:expr, |$typed:ident| $body:expr) => {
                match $value {
                    $($(#[$condition])* $crate::dynamic::$any::$name($typed) => $body,)+
                }
            };
            ($value:expr, |$typed:ident| $body:expr) => {
                each!(AnyGame: $value, |$typed| $body)
            };
        }
        pub(crate) use each;
    };
}

catalogue! {
    Mill: mill::Position,
    Sheepfold: sheepfold::Position,
    WildKingdom: wild_kingdom::Position,
    #[cfg(test)]
    Noughts: crate::noughts::Position,
}

/// A game of the catalogue: all that it must provide, and its place in the enums.
pub(crate) trait Listed: Evaluate + Encode + ForeignNotation<<Self as Rules>::Move> {
    const GAME: fn(Played<Self>) -> AnyGame;
    const BATCH: fn(Games<Self>) -> AnyBatch;

    fn typed(game: &AnyGame) -> Option<&Played<Self>>;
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
type Start = fn(&Settings, Field<'_>, Option<&str>, u64) -> Result<AnyGame, Error>;

pub(super) struct Row {
    pub info: &'static GameInfo,
    pub infos: &'static [GameInfo; LANGUAGES],
    pub foreign_names: &'static [(&'static str, &'static str)],
    pub start: Start,
}

impl Row {
    const fn of<R: Listed>() -> Self {
        Self {
            info: R::Options::INFO,
            infos: R::Options::INFOS,
            foreign_names: R::FOREIGN_NAMES,
            start: |settings, spec, position, seed| {
                let options = R::Options::from_settings(settings).map_err(|why| spec.fault(why))?;
                let start =
                    position.map_or_else(|| R::new(options), |text| R::parse(options, text))?;
                Ok(R::GAME(Played::with_seed(start, seed)))
            },
        }
    }
}
