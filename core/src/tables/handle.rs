//! The tables as a program sees them.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use std::path::Path;

use super::file::{TableFile, shown};
use super::files::Files;
use super::folder::Found;
use super::options::TablesOptions;
use super::ruleset::Ruleset;
use super::verdict::Verdict;
use super::{mill, sheepfold};
use crate::error::Error;
use crate::history::Played;
use crate::language::TablesFault;

/// Exact values of positions: those of Mill under one set of options, or the sheep's wins in
/// Sheepfold.
///
/// Clones share the tables, and any number of threads may probe them. A table is read and checked
/// when it is first needed, so a probe can fail too.
///
/// ```
/// use deskovky::{Game, Tables, TablesOptions, GameValue};
///
/// let mut options = TablesOptions::default();
/// options.up_to = Some(3);
/// let tables = Tables::build("nine-mens-morris", &options)?;
///
/// assert_eq!(tables.probe(&Game::new("nine-mens-morris")?)?, None);
///
/// let position = "WW./.../.../B.B..W/.../.../.B. w 0 0 - - - 0";
/// let game = Game::setup("nine-mens-morris").position(position).start()?;
/// let verdict = tables.probe(&game)?.expect("three against three is covered");
/// assert_eq!((verdict.value, verdict.turns), (GameValue::Win, Some(1)));
/// # Ok::<(), deskovky::Error>(())
/// ```
#[derive(Clone)]
pub struct Tables(pub(super) Arc<Solved>);

pub(super) enum Solved {
    Mill(Box<mill::Store>),
    Sheepfold(Box<sheepfold::Store>),
}

type Answer = Result<Option<Verdict>, Error>;

/// Opening and keeping.
impl Tables {
    /// Opens the tables in a folder, also those of a build that is not finished.
    ///
    /// Files with other names are ignored. A table that is cut short or damaged is left out, and
    /// [`damaged`](Self::damaged) names it. Fails if no table is left, or if they are not all for
    /// the same rules.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self, Error> {
        Self::of(Found::in_folder(folder.as_ref())?)
    }

    /// All the files laid end to end, for a host that keeps tables in its own way.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        self.files().to_bytes()
    }

    /// Tables in memory, from what [`to_bytes`](Self::to_bytes) gave.
    pub fn from_bytes(mut bytes: &[u8]) -> Result<Self, Error> {
        let mut files = Vec::new();
        while !bytes.is_empty() {
            files.push(TableFile::take_from(&mut bytes)?);
        }
        Self::of(Found { files, ..Found::default() })
    }

    fn of(mut found: Found) -> Result<Self, Error> {
        if let Some(rules) = found.files.first().map(|file| file.header.rules) {
            let files = Files::new(rules, found)?;
            return Ok(Self(Arc::new(match rules {
                Ruleset::Mill(options) => Solved::Mill(mill::Store::new(options, files).into()),
                Ruleset::Sheepfold => Solved::Sheepfold(sheepfold::Store::new(files).into()),
            })));
        }
        let place = found.folder.as_deref().map_or("<bytes>".into(), shown);
        Err(found.damaged.pop_first().map_or(TablesFault::NoTables(place).into(), |(_, why)| why))
    }

    fn files(&self) -> &Files {
        match &*self.0 {
            Solved::Mill(store) => &store.files,
            Solved::Sheepfold(store) => &store.files,
        }
    }

    #[inline]
    pub(super) fn mill(&self) -> Option<&mill::Store> {
        if let Solved::Mill(store) = &*self.0 { Some(store) } else { None }
    }

    pub(super) fn sheepfold(&self) -> Option<&sheepfold::Store> {
        if let Solved::Sheepfold(store) = &*self.0 { Some(store) } else { None }
    }
}

/// What they cover.
impl Tables {
    /// The canonical spec of their rules, with the two draw rules at their defaults.
    pub fn spec(&self) -> String {
        self.files().rules.spec()
    }

    /// They have every endgame with at most this many men a side, or in Sheepfold this many sheep.
    /// It is 0 if they have none.
    pub fn up_to(&self) -> u8 {
        match &*self.0 {
            Solved::Mill(store) => store.up_to,
            Solved::Sheepfold(store) => store.up_to,
        }
    }

    /// Whether they have the whole game.
    pub fn is_whole(&self) -> bool {
        match &*self.0 {
            Solved::Mill(store) => store.is_whole,
            Solved::Sheepfold(store) => store.is_whole(),
        }
    }

    /// Their folder, unless they live in memory.
    pub fn folder(&self) -> Option<&Path> {
        self.files().folder.as_deref()
    }

    /// The names of the files that were found damaged or could not be read, on opening or since.
    /// Bots go on without them, and [`build`](Self::build) makes them again.
    pub fn damaged(&self) -> Vec<String> {
        self.files().damaged().keys().map(|label| label.file_name()).collect()
    }
}

/// Using them.
impl Tables {
    /// Like [`probe`](Self::probe), for a position of Mill with no past.
    #[inline]
    pub fn probe_position(&self, position: &crate::mill::Position) -> Answer {
        self.mill().map_or(Ok(None), |store| store.verdict(position))
    }

    pub(crate) fn probe_mill(&self, game: &Played<crate::mill::Position>) -> Answer {
        self.mill().map_or(Ok(None), |store| store.verdict_on(game))
    }

    pub(crate) fn probe_sheepfold(&self, position: &crate::sheepfold::Position) -> Answer {
        self.sheepfold().map_or(Ok(None), |store| store.verdict(position))
    }

    /// Tests every checksum, and tests some millions of stored values against their successors
    /// through the real generator. Sheepfold's whole tables also give a winning strategy from the
    /// start, which is played against every reply. Returns the number of positions tested.
    ///
    /// Of `options` it uses `threads` and `cancel`. `progress` is as in
    /// [`build_with`](Self::build_with).
    pub fn verify(
        &self,
        options: &TablesOptions,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<u64, Error> {
        if let Some(error) = self.files().damaged().values().next() {
            return Err(error.clone());
        }
        match &*self.0 {
            Solved::Mill(store) => store.verify(mill::Quota::USUAL, options, &mut progress),
            Solved::Sheepfold(store) => store.verify(options, &mut progress),
        }
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables")
            .field("spec", &self.spec())
            .field("up_to", &self.up_to())
            .field("is_whole", &self.is_whole())
            .field("folder", &self.folder())
            .finish()
    }
}
