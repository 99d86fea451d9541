//! Tables for a spec or a game of any kind.

use alloc::string::String;

use super::catalogue::Listed;
use super::game::Game;
use crate::error::Error;
use crate::language::TablesFault;
use crate::tables::{Build, Ruleset, TableSizes, Tables, TablesOptions, Verdict};
use crate::traits::Rules;
use crate::{mill, sheepfold};

/// Building and probing.
impl Tables {
    /// Solves the endgames or the whole of the game that a spec names.
    ///
    /// What the folder already has is kept, so a build that was stopped goes on from its last
    /// finished part. A damaged table is made again. Too little memory or disk is refused before
    /// any work. The files are the same for any number of threads.
    pub fn build(spec: &str, options: &TablesOptions) -> Result<Self, Error> {
        Self::build_with(spec, options, |_, _| {})
    }

    /// Like [`build`](Self::build), and calls `progress` with the work done and the work in all. It
    /// is called on this thread, about ten times a second and once at the end.
    pub fn build_with(
        spec: &str,
        options: &TablesOptions,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<Self, Error> {
        Build::plan(ruleset(spec)?, options)?.run(&mut progress)
    }

    /// The memory and the disk that [`build`](Self::build) would need. Nothing is written.
    pub fn sizes(spec: &str, options: &TablesOptions) -> Result<TableSizes, Error> {
        Ok(Build::plan(ruleset(spec)?, options)?.sizes())
    }

    /// The [`spec`](Self::spec) of the tables that serve a game: its own, without the options
    /// that tables ignore.
    pub fn spec_for(spec: &str) -> Result<String, Error> {
        ruleset(spec).map(Ruleset::spec)
    }

    /// The value for the player whose turn it is, in the middle of a turn too.
    ///
    /// It is `None` for another game or other rules, beyond the tables, and where they prove no
    /// value. Fails if a table that it needs is damaged or cannot be read.
    #[inline]
    pub fn probe(&self, game: &Game) -> Result<Option<Verdict>, Error> {
        match (mill::Position::typed(&game.0), sheepfold::Position::typed(&game.0)) {
            (Some(game), _) => self.probe_mill(game),
            (_, Some(game)) => self.probe_sheepfold(game.position()),
            _ => Ok(None),
        }
    }
}

fn ruleset(spec: &str) -> Result<Ruleset, Error> {
    let game = Game::new(spec)?;
    match (mill::Position::typed(&game.0), sheepfold::Position::typed(&game.0)) {
        (Some(game), _) => Ok(Ruleset::of_mill(game.position().options())),
        (_, Some(_)) => Ok(Ruleset::Sheepfold),
        _ => Err(TablesFault::Unsolved(game.spec()).into()),
    }
}
