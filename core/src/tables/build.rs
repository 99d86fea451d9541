//! Making the parts that a store lacks, one after another.

use alloc::format;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::endgame;
use super::folder::{Found, lock};
use super::options::TablesOptions;
use super::part::Part;
use super::progress::Progress;
use super::resources::TableSizes;
use super::rulebook::{FEWEST_MEN, MOST_MEN};
use super::store::Store;
use super::whole::{self, Stage};
use crate::error::Error;
use crate::language::TablesFault;
use crate::mill::Options;

/// A build that has not begun.
pub(super) struct Build {
    store: Store,
    plan: Vec<Part>,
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
        let found = options.folder.as_deref().map(Found::in_folder).transpose()?;
        let store = Store::new(rules, found.unwrap_or_default())?;
        Ok(Self { store, plan: Part::plan(rules.men, options.up_to) })
    }

    fn missing(&self) -> Vec<Part> {
        self.plan.iter().copied().filter(|part| !self.store.files.contains_key(part)).collect()
    }

    pub fn sizes(&self) -> TableSizes {
        TableSizes::of(&self.store.book, &self.plan, &self.missing(), self.store.folder.is_some())
    }

    pub fn run(
        mut self,
        options: &TablesOptions,
        report: &mut dyn FnMut(u64, u64),
    ) -> Result<Store, Error> {
        for &part in &self.plan {
            self.store.drop_if_damaged(part, &options.cancel)?;
        }
        let (missing, sizes, mut store) = (self.missing(), self.sizes(), self.store);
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
