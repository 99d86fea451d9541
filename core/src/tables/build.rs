//! Making the parts that a store lacks, one after another.

use alloc::format;
use alloc::sync::Arc;
use alloc::vec::Vec;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use fs4::{FileExt, TryLockError};

use super::endgame;
use super::file::{cannot_read, cannot_write, shown};
use super::part::Part;
use super::progress::Progress;
use super::resources::TableSizes;
use super::rulebook::{FEWEST_MEN, MOST_MEN};
use super::store::Store;
use super::whole::{self, Stage};
use crate::error::Error;
use crate::language::TablesFault;
use crate::mill::Options;
use crate::values::CancelToken;

/// Settings for building and verifying [`Tables`](crate::Tables). Start from `default()` and set
/// fields.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TablesOptions {
    /// Builds the endgames with at most this many men a side, 3 to 12. Without it, the whole game
    /// is solved.
    pub up_to: Option<u8>,
    /// Where the tables are kept. Without it they live in memory.
    pub folder: Option<PathBuf>,
    /// The threads to work on, 1 to 1024. Without it, one for each core.
    pub threads: Option<usize>,
    /// Makes the call fail with [`Error::Cancelled`]. The parts that are finished stay in the folder.
    pub cancel: CancelToken,
}

/// A build that has not begun.
pub(super) struct Build {
    store: Store,
    missing: Vec<Part>,
    pub sizes: TableSizes,
}

impl Build {
    /// Changes nothing on the disk.
    pub fn plan(rules: Options, options: &TablesOptions) -> Result<Self, Error> {
        match options.up_to {
            None if rules.early_slides => return Err(TablesFault::EarlySlides.into()),
            None | Some(FEWEST_MEN..=MOST_MEN) => {}
            Some(up_to) => {
                let message = format!("up_to must be from {FEWEST_MEN} to {MOST_MEN}, not {up_to}");
                return Err(Error::InvalidArgument(message));
            }
        }
        let folder = options.folder.as_deref().map(absolute).transpose()?;
        let files = folder.as_deref().map_or(Ok(Vec::new()), Store::files_in)?;
        let store = Store::new(rules, folder, files)?;
        let plan = Part::plan(rules.men, options.up_to);
        let missing: Vec<Part> =
            plan.iter().copied().filter(|it| !store.files.contains_key(it)).collect();
        let sizes = TableSizes::of(&store.book, &plan, &missing, store.folder.is_some());
        Ok(Self { store, missing, sizes })
    }

    pub fn run(
        self,
        options: &TablesOptions,
        report: &mut dyn FnMut(u64, u64),
    ) -> Result<Store, Error> {
        let Self { mut store, missing, sizes } = self;
        let folder = store.folder.as_deref().filter(|_| !missing.is_empty());
        sizes.check(folder)?;
        let _lock = folder.map(lock).transpose()?;
        let total = missing.iter().map(|part| part.effort(&store.book)).sum::<u64>().max(1);
        Progress::run(options, total, report, |progress| {
            for &part in &missing {
                progress.go_on()?;
                match part {
                    // It came with its mirror image.
                    _ if store.files.contains_key(&part) => {}
                    Part::Endgame(mover, waiter) => store.solve_endgame(mover, waiter, progress)?,
                    Part::Whole(stage) => store.solve_stage(stage, progress)?,
                }
            }
            Ok(store)
        })
    }
}

/// Files are read long after a call, when the working directory may be another.
pub(super) fn absolute(folder: &Path) -> Result<PathBuf, Error> {
    std::path::absolute(folder).map_err(|why| cannot_read(folder, why))
}

/// Makes the folder, and keeps other builds out of it for as long as the result lives. The system
/// lifts the lock when a process is killed.
fn lock(folder: &Path) -> Result<File, Error> {
    let file = fs::create_dir_all(folder).and_then(|()| File::create(folder.join(".lock")));
    let file = file.map_err(|why| cannot_write(folder, why))?;
    match FileExt::try_lock(&file) {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(TablesFault::Busy(shown(folder)).into()),
        Err(TryLockError::Error(why)) => Err(cannot_write(folder, why)),
    }
}

impl Store {
    /// Solves an endgame together with its mirror image, in which the other player moves.
    fn solve_endgame(&mut self, mover: u8, waiter: u8, progress: &Progress) -> Result<(), Error> {
        let both = [(mover, waiter), (waiter, mover)];
        let both = &both[..if mover == waiter { 1 } else { 2 }];
        progress
            .begin_step(both.iter().map(|&(a, b)| Part::Endgame(a, b).effort(&self.book)).sum());
        let mut tables = Vec::new();
        for &(mover, waiter) in both {
            let smaller = (waiter > FEWEST_MEN).then(|| self.endgame(waiter - 1, mover));
            tables.push((self.layout(mover, waiter), smaller.transpose()?));
        }
        for (&(mover, waiter), solved) in
            both.iter().zip(endgame::solve(&self.book, tables, progress)?)
        {
            self.store(Part::Endgame(mover, waiter), &solved.distances, progress)?;
            self.keep(mover, waiter, solved);
        }
        Ok(())
    }

    fn solve_stage(&mut self, stage: Stage, progress: &Progress) -> Result<(), Error> {
        progress.begin_step(Part::Whole(stage).effort(&self.book));
        let (book, rows, next) = (&self.book, Arc::clone(self.rows_of(stage)), stage.next());
        let smaller = next.smaller().map(|stage| self.layer(stage, progress)).transpose()?;
        let solved = if stage.hand == 0 {
            whole::solve_moving(book, stage, rows, smaller, progress)?
        } else {
            let placed = Arc::clone(self.rows(next.men, stage.bars(book)));
            whole::solve_placing(
                book,
                stage,
                [rows, placed],
                (self.layer(next, progress)?, smaller),
                progress,
            )?
        };
        self.store(Part::Whole(stage), &solved.bits, progress)
    }
}
