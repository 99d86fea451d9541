//! Making the parts that a store lacks, one after another.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::endgame;
use super::part::Part;
use super::rulebook::FEWEST_MEN;
use super::store::Store;
use super::whole::{self, Stage};
use crate::error::Error;
use crate::tables::options::TablesOptions;
use crate::tables::progress::Progress;

impl Store {
    pub fn build(
        mut self,
        missing: &[Part],
        options: &TablesOptions,
        report: &mut dyn FnMut(u64, u64),
    ) -> Result<Self, Error> {
        let total = missing.iter().map(|part| part.effort(&self.book)).sum::<u64>().max(1);
        Progress::run(options, total, report, |progress| {
            for &part in missing {
                progress.go_on()?;
                match part {
                    // It came with its mirror image.
                    _ if self.files.has(part) => {}
                    Part::Endgame(mover, waiter) => self.solve_endgame(mover, waiter, progress)?,
                    Part::Whole(stage) => self.solve_stage(stage, progress)?,
                }
            }
            Ok(self)
        })
    }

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
