//! Making the parts that a store lacks, one after another.

use alloc::vec::Vec;
use core::ops::Range;

use super::endgame;
use super::part::Part;
use super::rulebook::FEWEST_MEN;
use super::store::Store;
use super::whole::{self, Delays, Goal, Layer, Removals, Stage, Vector, Wins};
use crate::error::Error;
use crate::tables::cell::Cell;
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
        self.has_only_bounds = false;
        let total = missing.iter().map(|part| part.effort(&self.book)).sum::<u64>().max(1);
        Progress::run(options, total, report, |progress| {
            let mut loaded = None;
            for &part in missing {
                progress.go_on()?;
                match part {
                    // It came with the one before.
                    _ if self.files.has(part) => {}
                    Part::Endgame(mover, waiter) => self.solve_endgame(mover, waiter, progress)?,
                    Part::Lengthy(men)
                    | Part::Whole(Stage { hand: 0, men, .. })
                    | Part::Barred(Stage { hand: 0, men, .. }) => {
                        self.solve_values(men, progress)?
                    }
                    Part::Delays(men) | Part::Late(Stage { hand: 0, men, .. }) => {
                        loaded = None;
                        self.solve_delays(men, progress)?;
                    }
                    Part::Whole(stage) | Part::Barred(stage) => {
                        progress.begin_step(part.effort(&self.book));
                        let solved = self.solve_placing(stage, Wins::All, &mut loaded, progress)?;
                        self.store(part, &solved.bits, progress)?;
                    }
                    Part::Late(stage) => self.solve_late(stage, &mut loaded, progress)?,
                }
            }
            self.measure();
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

    /// Solves a stage with empty hands, together with its lengthy wins.
    fn solve_values(&mut self, men: u8, progress: &Progress) -> Result<(), Error> {
        let stage = Stage::moving(men);
        let part = Part::values(self.book.options, stage);
        progress.begin_step(part.effort(&self.book));
        let long = [stage.smaller().map(|it| Part::Lengthy(it.men))];
        let (Delays { solved, .. }, lengthy) =
            self.solve_moving(stage, Goal::Values, &long, progress)?;
        self.store(part, &solved.bits, progress)?;
        self.store_places(Part::Lengthy(men), &lengthy, progress)
    }

    /// Finds its delays, together with its late wins.
    fn solve_delays(&mut self, men: u8, progress: &Progress) -> Result<(), Error> {
        let (stage, part) = (Stage::moving(men), Part::Delays(men));
        progress.begin_step(part.effort(&self.book));
        let long = [stage.smaller().map(Part::Late), Some(Part::Lengthy(men))];
        let (delays, late) = self.solve_moving(stage, Goal::Delays, &long, progress)?;
        let len = Delays::len(delays.solved.bits.len());
        let get =
            &|cells: Range<usize>| delays.block(&self.book, cells.start / Vector::PER_BLOCK).into();
        self.files.add_in_blocks(part.into(), Cells { len, get }, progress)?;
        self.store_places(Part::Late(stage), &late, progress)
    }

    /// `long` are the lists of wins that its first rounds leave out.
    fn solve_moving(
        &self,
        stage: Stage,
        goal: Goal,
        long: &[Option<Part>],
        progress: &Progress,
    ) -> Result<(Delays, Vec<u64>), Error> {
        let load = &|stage, wins| self.layer_with(stage, wins, progress);
        let removals = Removals { load, have_long_wins: self.has_places(long)? };
        whole::solve_moving(&self.book, self.layout_of(stage), goal, &removals, progress)
    }

    fn solve_placing(
        &self,
        stage: Stage,
        wins: Wins,
        loaded: &mut Loaded,
        progress: &Progress,
    ) -> Result<Layer, Error> {
        let next = stage.next();
        let smaller = match loaded.take().filter(|it| Some(it.0.layout.stage) == next.smaller()) {
            Some((layer, counted)) if counted == wins => Some(layer),
            _ => next.smaller().map(|it| self.layer_with(it, wins, progress)).transpose()?,
        };
        let (next, _) = loaded.insert((self.layer_with(next, wins, progress)?, wins));
        whole::solve_placing(&self.book, self.layout_of(stage), (next, smaller), progress)
    }

    /// A win with men in hand is late if the defender holds once no late win counts.
    fn solve_late(
        &mut self,
        stage: Stage,
        loaded: &mut Loaded,
        progress: &Progress,
    ) -> Result<(), Error> {
        progress.begin_step(Part::Late(stage).effort(&self.book));
        let mut late = Vec::new();
        if self.has_places(
            &[Some(stage.next()), stage.next().smaller()].map(|it| it.map(Part::Late)),
        )? {
            let in_time = self.solve_placing(stage, Wins::NotLate, loaded, progress)?;
            late = self.layer(stage, progress)?.differences(&in_time.bits);
        }
        self.store_places(Part::Late(stage), &late, progress)
    }

    fn has_places(&self, lists: &[Option<Part>]) -> Result<bool, Error> {
        lists.iter().flatten().try_fold(false, |any, &it| Ok(any || !self.places(it)?.is_empty()))
    }
}
