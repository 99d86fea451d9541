//! The bot behind reviews, hints and puzzles.

#[cfg(feature = "tables")]
use std::path::PathBuf;

use crate::bots::{Analysis, Bot, Limits, RankedLine};
use crate::dynamic::Game;
use crate::error::Error;
use crate::language::{Language, Win};
#[cfg(feature = "tables")]
use crate::tables::Tables;
use crate::values::{CancelToken, Move};

/// Only a proof or the tables give a score beyond this.
pub(crate) const DECIDED: f64 = 0.94;

/// How to [`review`](crate::review) a game, or to find a [`hint`](crate::hint). Start from
/// `default()` and set fields.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReviewOptions {
    /// The time for each move. A move that seems a mistake gets a second look, four times as long.
    pub seconds: Option<f64>,
    /// The positions to visit for each move. With neither limit it is the budget of level 5.
    pub nodes: Option<u64>,
    /// The language of the sentences. Without it, that of the game.
    pub language: Option<Language>,
    /// Makes the result exact wherever they cover the game.
    #[cfg(feature = "tables")]
    pub tables: Option<Tables>,
    /// Where a review keeps the endgame tables that it builds. Without it they live in memory.
    #[cfg(feature = "tables")]
    pub tables_folder: Option<PathBuf>,
    /// Makes the call fail with [`Error::Cancelled`].
    pub cancel: CancelToken,
}

/// The top level, with a fixed seed. Unlike a bot, it fails when it is cancelled.
pub(crate) struct Adviser {
    pub bot: Bot,
    pub options: ReviewOptions,
}

impl Adviser {
    pub fn new(options: ReviewOptions) -> Result<Self, Error> {
        let bot = Bot::new(5)?.with_seed(0);
        #[cfg(feature = "tables")]
        let bot = options.tables.iter().cloned().fold(bot, Bot::with_tables);
        Ok(Self { bot, options })
    }

    /// Gets the tables of the small endgames that a game has reached, if it has reached any.
    #[cfg(feature = "tables")]
    pub fn prepare_for(&mut self, game: &Game) -> Result<(), Error> {
        let ReviewOptions { tables, tables_folder, cancel, .. } = &self.options;
        if let Ok(mill) = game.clone().try_into()
            && let Some(tables) =
                Tables::on_demand(&mill, tables.as_ref(), tables_folder.as_deref(), cancel)?
        {
            self.bot = self.bot.clone().with_tables(tables);
        }
        Ok(())
    }

    #[cfg(not(feature = "tables"))]
    pub fn prepare_for(&mut self, _game: &Game) -> Result<(), Error> {
        Ok(())
    }

    pub fn limits(&self) -> Limits {
        let ReviewOptions { seconds, nodes, .. } = self.options;
        Limits { seconds, nodes, cancel: self.options.cancel.clone(), lines: None }
    }

    pub fn analyse(&mut self, game: &Game, limits: &Limits) -> Result<Analysis, Error> {
        let analysis = self.bot.analyse_with(game, limits)?;
        self.go_on().map(|()| analysis)
    }

    /// An analysis under a limit of its own.
    pub fn glance(&mut self, game: &Game, nodes: u64) -> Result<Analysis, Error> {
        self.analyse(game, &Limits { seconds: None, nodes: Some(nodes), ..self.limits() })
    }

    /// An analysis whose first line is the best move's, and whose last is that of `played`.
    pub fn judge(&mut self, game: &Game, played: Move, limits: &Limits) -> Result<Analysis, Error> {
        let analysis = self.bot.judge(game, played, limits)?;
        self.go_on().map(|()| analysis)
    }

    pub fn go_on(&self) -> Result<(), Error> {
        if self.options.cancel.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }
}

/// The win that ends a decided line. Its turns are the winner's alone.
pub(crate) fn win_of(line: &RankedLine) -> Win {
    Win(line.forced.map(|end| (end.turns + u32::from(end.wins)) / 2))
}
