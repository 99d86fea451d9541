//! The tables as a program sees them.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use std::path::Path;

use super::build::Build;
use super::file::{TableFile, shown};
use super::folder::Found;
use super::options::TablesOptions;
use super::resources::TableSizes;
use super::rulebook::without_draw_rules;
use super::store::Store;
use super::verdict::Verdict;
use super::verify::Quota;
use crate::error::Error;
use crate::history::Played;
use crate::language::TablesFault;
use crate::mill::{Options, Position};
use crate::traits::Configure;

/// Exact values of Mill positions under one set of options: the endgames, or the whole game.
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
pub struct Tables(pub(super) Arc<Store>);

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
        self.0.files.values().try_fold(Vec::new(), |mut bytes, file| {
            bytes.extend_from_slice(&file.whole()?);
            Ok(bytes)
        })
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
        if let Some(file) = found.files.first() {
            return Ok(Self(Arc::new(Store::new(file.header.options, found)?)));
        }
        let place = found.folder.as_deref().map_or("<bytes>".into(), shown);
        Err(found.damaged.pop_first().map_or(TablesFault::NoTables(place).into(), |(_, why)| why))
    }

    pub(crate) fn spec_of_rules(rules: Options) -> String {
        without_draw_rules(rules).spec(false)
    }

    pub(crate) fn sizes_for(rules: Options, options: &TablesOptions) -> Result<TableSizes, Error> {
        Ok(Build::plan(rules, options)?.sizes())
    }

    pub(crate) fn build_for(
        rules: Options,
        options: &TablesOptions,
        progress: &mut dyn FnMut(u64, u64),
    ) -> Result<Self, Error> {
        Ok(Self(Arc::new(Build::plan(rules, options)?.run(options, progress)?)))
    }
}

/// What they cover.
impl Tables {
    /// The canonical spec of their rules, with the two draw rules at their defaults.
    pub fn spec(&self) -> String {
        self.0.book.options.spec(false)
    }

    /// They have every endgame with at most this many men a side. It is 0 if they have none.
    pub fn up_to(&self) -> u8 {
        self.0.up_to
    }

    /// Whether they have the whole game.
    pub fn is_whole(&self) -> bool {
        self.0.is_whole
    }

    /// Their folder, unless they live in memory.
    pub fn folder(&self) -> Option<&Path> {
        self.0.folder.as_deref()
    }

    /// The names of the files that were found damaged or could not be read, on opening or since.
    /// Bots go on without them, and [`build`](Self::build) makes them again.
    pub fn damaged(&self) -> Vec<String> {
        self.0.damaged().keys().map(|part| part.file_name()).collect()
    }
}

/// Using them.
impl Tables {
    /// Like [`probe`](Self::probe), for a position with no past.
    #[inline]
    pub fn probe_position(&self, position: &Position) -> Result<Option<Verdict>, Error> {
        self.0.verdict(position)
    }

    pub(crate) fn probe_played(&self, game: &Played<Position>) -> Result<Option<Verdict>, Error> {
        self.0.verdict_on(game)
    }

    /// Tests every checksum, and tests stored values against their successors through the real
    /// generator: all of them in the smallest tables, up to twenty million, and ten million at
    /// random in the rest. Returns the number of positions tested.
    ///
    /// Of `options` it uses `threads` and `cancel`. `progress` is as in
    /// [`build_with`](Self::build_with).
    pub fn verify(
        &self,
        options: &TablesOptions,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<u64, Error> {
        self.0.verify(Quota::USUAL, options, &mut progress)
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
