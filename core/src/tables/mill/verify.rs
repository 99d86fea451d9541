//! Checking the tables against the real generator.
//!
//! The solvers hold the rules a second time. Here each stored value must be what its successors
//! make it, with the moves taken from [`Position`] and none of the solvers' code.

use alloc::string::ToString;
use alloc::vec::Vec;

use rayon::prelude::*;

use super::numbering::{choose, unrank};
use super::part::Part;
use super::probe::{Defence, covered};
use super::rulebook::{ALL, POINTS, Side};
use super::store::Store;
use super::whole::{Layer, Stage};
use crate::bits::Random;
use crate::error::Error;
use crate::language::Flaw;
use crate::mill::Position;
use crate::tables::options::TablesOptions;
use crate::tables::progress::Progress;

/// How much to check.
#[derive(Clone, Copy)]
pub(in crate::tables) struct Quota {
    /// The smallest tables are checked in full, until that would be more positions than this.
    pub in_full: u64,
    /// The other tables share this many random positions.
    pub at_random: u64,
}

impl Quota {
    pub const USUAL: Self = Self { in_full: 20_000_000, at_random: 10_000_000 };
}

/// The positions between two looks at the cancel token.
const BATCH: u64 = 1 << 10;

/// The positions of one table that are to be checked.
#[derive(Clone, Copy)]
struct Sample {
    part: Part,
    positions: u64,
    checks: u64,
}

impl Store {
    /// Reads every block of every table in use, and returns the number of positions checked.
    pub fn verify(
        &self,
        quota: Quota,
        options: &TablesOptions,
        report: &mut dyn FnMut(u64, u64),
    ) -> Result<u64, Error> {
        let samples = self.samples(quota);
        let total = samples.iter().map(|sample| sample.checks).sum();
        Progress::run(options, total, report, |progress| {
            samples.iter().try_for_each(|&sample| match sample.part {
                Part::Endgame(mover, waiter) => {
                    self.verify_endgame(mover, waiter, sample, progress)
                }
                Part::Whole(stage) => self.verify_stage(stage, sample, progress),
            })?;
            Ok(total)
        })
    }

    fn samples(&self, quota: Quota) -> Vec<Sample> {
        let stages = Stage::all(self.book.options.men).filter(|_| self.is_whole);
        let mut samples: Vec<Sample> = (Part::endgames(self.up_to).chain(stages.map(Part::Whole)))
            .map(|part| {
                let positions = match part {
                    Part::Endgame(mover, waiter) => self.layout(mover, waiter).len() as u64,
                    Part::Whole(stage) => {
                        self.rows_of(stage).sides().len() as u64 * self.row_positions(stage)
                    }
                };
                Sample { part, positions, checks: positions }
            })
            .collect();
        let mut by_size: Vec<&mut Sample> = samples.iter_mut().collect();
        by_size.sort_unstable_by_key(|sample| sample.positions);
        let mut in_full = 0;
        by_size.retain(|sample| {
            in_full += sample.positions;
            in_full > quota.in_full
        });
        let share = quota.at_random.div_ceil(by_size.len().max(1) as u64);
        by_size.into_iter().for_each(|sample| sample.checks = share.min(sample.positions));
        samples
    }

    fn verify_endgame(
        &self,
        mover: u8,
        waiter: u8,
        sample: Sample,
        progress: &Progress,
    ) -> Result<(), Error> {
        // Loaded before the threads begin, or each would load it.
        self.endgame(waiter, mover)?;
        let table = self.endgame(mover, waiter)?;
        self.check(sample, progress, |index| {
            let players =
                table.layout.sides(&self.book, index as usize).map(|side| side.with_hand(0));
            let position = Position::of_point_sets(self.book.options, players);
            Ok((
                position,
                covered(self.distance_by_successors(&position))?
                    == Some(table.distances[index as usize]),
            ))
        })
    }

    /// The attacker starts with no barred mill, and so is as free as the solver takes him to be.
    fn verify_stage(&self, stage: Stage, sample: Sample, progress: &Progress) -> Result<(), Error> {
        let (book, next) = (&self.book, stage.next());
        let stages = [Some(stage), Some(next).filter(|&next| next != stage), next.smaller()];
        let layers: Vec<Layer> = stages
            .into_iter()
            .flatten()
            .map(|stage| self.layer(stage, progress))
            .collect::<Result<_, _>>()?;
        let bit = |stage, defender, attacker| match layers.iter().find(|layer| layer.stage == stage)
        {
            Some(layer) => Ok(layer.holds(book, defender, attacker)),
            None => self.holds(stage, defender, attacker),
        };
        let (defence, per_row) =
            (Defence { store: self, defender: 0, bit }, self.row_positions(stage));
        self.check(sample, progress, |index| {
            let defender = layers[0].rows.sides()[(index / per_row) as usize];
            let attacker = self.nth_attacker(stage, defender, (index % per_row) as u32);
            let players = [defender.with_hand(stage.hand), attacker.with_hand(stage.attacker_hand)];
            let position = Position::of_point_sets(book.options, players);
            let stored = layers[0].holds(book, defender, attacker.men);
            Ok((position, covered(defence.holds_by_successors(&position))? == Some(stored)))
        })
    }

    /// `agrees` gives the position with an index, and whether it agrees with its successors.
    fn check(
        &self,
        sample: Sample,
        progress: &Progress,
        agrees: impl Fn(u64) -> Result<(Position, bool), Error> + Sync,
    ) -> Result<(), Error> {
        (0..sample.checks.div_ceil(BATCH)).into_par_iter().try_for_each(|batch| {
            let mut random = Random::stream(sample.positions, batch);
            let checks = batch * BATCH..sample.checks.min((batch + 1) * BATCH);
            progress.advance(checks.end - checks.start);
            for check in checks {
                let index = if sample.checks == sample.positions {
                    check
                } else {
                    random.next() % sample.positions
                };
                let (position, is_right) = agrees(index)?;
                if !is_right {
                    return Err(self.files.flaw(sample.part, Flaw::WrongAt(position.to_string())));
                }
            }
            progress.go_on()
        })
    }

    fn row_positions(&self, stage: Stage) -> u64 {
        stage.attackers(&self.book).map(|men| u64::from(arrangements(stage, men))).sum()
    }

    fn nth_attacker(&self, stage: Stage, defender: Side, mut nth: u32) -> Side {
        let mut men = *stage.attackers(&self.book).start();
        while let Some(rest) = nth.checked_sub(arrangements(stage, men)) {
            (men, nth) = (men + 1, rest);
        }
        Side::unbarred(unrank(nth, men.into(), ALL ^ defender.men))
    }
}

/// The ways to put so many attackers on the free points.
fn arrangements(stage: Stage, attackers: u8) -> u32 {
    choose(POINTS as u32 - u32::from(stage.men), attackers.into())
}
