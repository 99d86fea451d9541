//! Making the parts that a store lacks, one after another.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::endgame;
use super::part::Part;
use super::rulebook::FEWEST_MEN;
use super::store::Store;
use super::whole::{self, Delays, Layer, Stage, Wins};
use crate::error::Error;
use crate::tables::file::Cells;
use crate::tables::options::TablesOptions;
use crate::tables::progress::Progress;

/// The table that the last placing stage led to. The next stage's removals lead there too.
type Loaded = Option<(Layer, Wins)>;

impl Store {
    pub fn build(
        mut self,
        missing: &[Part],
        options: &TablesOptions,
        report: &mut dyn FnMut(u64, u64),
    ) -> Result<Self, Error> {
        let total = missing.iter().map(|part| part.effort(&self.book)).sum::<u64>().max(1);
        Progress::run(options, total, report, |progress| {
            let mut loaded = None;
            for &part in missing {
                progress.go_on()?;
                match part {
                    // It came with the one before.
                    _ if self.files.has(part) => {}
                    Part::Endgame(mover, waiter) => self.solve_endgame(mover, waiter, progress)?,
                    Part::Whole(stage) => self.solve_stage(stage, &mut loaded, progress)?,
                    Part::Delays(men) | Part::Late(Stage { hand: 0, men, .. }) => {
                        loaded = None;
                        self.solve_delays(Stage::moving(men), progress)?;
                    }
                    Part::Late(stage) => self.solve_late(stage, &mut loaded, progress)?,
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

    fn solve_stage(
        &mut self,
        stage: Stage,
        loaded: &mut Loaded,
        progress: &Progress,
    ) -> Result<(), Error> {
        progress.begin_step(Part::Whole(stage).effort(&self.book));
        let solved = if stage.hand == 0 {
            let smaller = self.smaller(stage, Wins::All, progress)?;
            let rows = Arc::clone(self.rows_of(stage));
            whole::solve_moving(&self.book, stage, rows, smaller, progress)?
        } else {
            self.solve_placing(stage, Wins::All, loaded, progress)?
        };
        self.store(Part::Whole(stage), &solved.bits, progress)
    }

    fn solve_placing(
        &self,
        stage: Stage,
        wins: Wins,
        loaded: &mut Loaded,
        progress: &Progress,
    ) -> Result<Layer, Error> {
        let (book, next) = (&self.book, stage.next());
        let smaller = match loaded.take().filter(|it| Some(it.0.stage) == next.smaller()) {
            Some((layer, counted)) if counted == wins => Some(layer),
            _ => self.smaller(next, wins, progress)?,
        };
        let rows = [self.rows_of(stage), self.rows(next.men, stage.bars(book))].map(Arc::clone);
        let (next, _) = loaded.insert((self.layer_with(next, wins, progress)?, wins));
        whole::solve_placing(book, stage, rows, (next, smaller), progress)
    }

    /// Finds the delays of a stage with empty hands, together with its late wins.
    fn solve_delays(&mut self, stage: Stage, progress: &Progress) -> Result<(), Error> {
        let part = Part::Delays(stage.men);
        progress.begin_step(part.effort(&self.book));
        let solved = self.layer(stage, progress)?;
        let smaller = |wins| self.smaller(stage, wins, progress);
        let (delays, late) = whole::solve_delays(&self.book, &solved, &smaller, progress)?;
        let len = Delays::len(solved.bits.len());
        drop(solved);
        let get = &|block| delays.cells(block).into();
        self.files.add_in_blocks(part.into(), Cells { len, get }, progress)?;
        self.store(Part::Late(stage), &late, progress)
    }

    /// A win with men in hand is late if the defender holds once no late win counts.
    fn solve_late(
        &mut self,
        stage: Stage,
        loaded: &mut Loaded,
        progress: &Progress,
    ) -> Result<(), Error> {
        progress.begin_step(Part::Late(stage).effort(&self.book));
        let mut leads_to_late = false;
        for next in [Some(stage.next()), stage.next().smaller()].into_iter().flatten() {
            leads_to_late |= !self.late(next)?.is_empty();
        }
        let mut late = Vec::new();
        if leads_to_late {
            let in_time = self.solve_placing(stage, Wins::InTime, loaded, progress)?;
            late = self.layer(stage, progress)?.differences(&in_time.bits);
        }
        self.store(Part::Late(stage), &late, progress)
    }

    /// The table after the defender has lost a man, unless that loses the game.
    fn smaller(
        &self,
        stage: Stage,
        wins: Wins,
        progress: &Progress,
    ) -> Result<Option<Layer>, Error> {
        stage.smaller().map(|stage| self.layer_with(stage, wins, progress)).transpose()
    }
}
