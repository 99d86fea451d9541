//! Checking the tables against the real generator.
//!
//! The solvers hold the rules a second time. Here each stored value must be what its successors
//! make it, with the moves taken from [`Position`] and none of the solvers' code.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::numbering::{choose, unrank};
use super::part::Part;
use super::probe::{Defence, covered};
use super::rulebook::{ALL, POINTS, Side};
use super::store::Store;
use super::whole::{Layer, Stage};
use crate::bits::{Random, mix, sort_by_key};
use crate::error::Error;
use crate::language::Flaw;
use crate::mill::Position;
use crate::tables::options::TablesOptions;
use crate::tables::parallel::{self, no_tools};
use crate::tables::progress::Progress;
use crate::traits::Rules;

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

/// The positions that a thread takes at a time.
const BATCH: u64 = 1 << 6;

/// A check of a delay reads dozens of blocks, so each of their tables gets only one random position
/// for so many of the others'.
const PER_DELAY: u64 = 20_000;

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
                Part::Whole(stage) | Part::Barred(stage) => {
                    self.verify_stage(stage, sample, progress)
                }
                Part::Lengthy(men) | Part::Delays(men) => {
                    self.verify_delays(Stage::moving(men), sample, progress)
                }
                Part::Late(stage) => self.verify_delays(stage, sample, progress),
            })?;
            Ok(total)
        })
    }

    fn samples(&self, quota: Quota) -> Vec<Sample> {
        let stages = Stage::all(self.book.options.men).filter(|_| self.is_whole);
        let sample = |part| {
            let positions = match part {
                Part::Endgame(mover, waiter) => self.layout(mover, waiter).len() as u64,
                Part::Whole(stage) | Part::Barred(stage) | Part::Late(stage) => {
                    self.positions(stage)
                }
                Part::Lengthy(men) | Part::Delays(men) => self.positions(Stage::moving(men)),
            };
            Sample { part, positions, checks: positions }
        };
        let mut samples: Vec<Sample> = Part::endgames(self.up_to)
            .chain(stages.map(|it| self.part_of(it)))
            .map(sample)
            .collect();
        let mut by_size: Vec<&mut Sample> = samples.iter_mut().collect();
        sort_by_key(&mut by_size, |sample| [i32::try_from(sample.positions).unwrap_or(i32::MAX)]);
        let mut in_full = 0;
        by_size.retain(|sample| {
            in_full += sample.positions;
            in_full > quota.in_full
        });
        let share = quota.at_random.div_ceil(by_size.len().max(1) as u64);
        by_size.into_iter().for_each(|sample| sample.checks = share.min(sample.positions));

        let delays = Part::of_progress(self.book.options.men).filter(|_| self.has_delays);
        let share = quota.at_random / PER_DELAY;
        samples
            .extend(delays.map(sample).map(|it| Sample { checks: share.min(it.positions), ..it }));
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

    fn verify_stage(&self, stage: Stage, sample: Sample, progress: &Progress) -> Result<(), Error> {
        let next = stage.next();
        let stages = [Some(stage), Some(next).filter(|&next| next != stage), next.smaller()];
        let layers: Vec<Layer> = stages
            .into_iter()
            .flatten()
            .map(|stage| self.layer(stage, progress))
            .collect::<Result<_, _>>()?;
        let bit = |stage, place| match layers.iter().find(|layer| layer.layout.stage == stage) {
            Some(layer) => Ok(layer.holds(place)),
            None => self.holds(stage, place),
        };
        let defence = Defence { store: self, defender: 0, bit };
        self.check(sample, progress, |index| {
            let position = self.nth_position(stage, index);
            let stored = covered(defence.holds(&position))?;
            Ok((
                position,
                stored.is_some() && covered(defence.holds_by_successors(&position))? == stored,
            ))
        })
    }

    /// Each fall must have a delay, within which the attacker can force progress.
    fn verify_delays(
        &self,
        stage: Stage,
        sample: Sample,
        progress: &Progress,
    ) -> Result<(), Error> {
        self.files.read(sample.part, |file| file.check(&|| progress.go_on()))?;
        self.check(sample, progress, |index| {
            let position = self.nth_position(stage, index);
            let is_right = match self.delay(&position, 1)? {
                None => covered(self.defends(&position, 0))? == Some(true),
                Some(_) if position.outcome().is_some() => true,
                Some(stored) => {
                    self.delay_by_successors(&position, 1)?.is_some_and(|found| found <= stored)
                }
            };
            Ok((position, is_right))
        })
    }

    /// `agrees` gives the position with an index, and whether it agrees with its successors.
    fn check(
        &self,
        sample: Sample,
        progress: &Progress,
        agrees: impl Fn(u64) -> Result<(Position, bool), Error> + Sync,
    ) -> Result<(), Error> {
        parallel::for_each(0..sample.checks.div_ceil(BATCH), no_tools, |(), batch| {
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

    pub(super) fn positions(&self, stage: Stage) -> u64 {
        self.layout_of(stage).rows.sides().len() as u64 * self.row_positions(stage)
    }

    /// White defends and is to move. Bars that the numbering leaves out are chosen by lot.
    pub(super) fn nth_position(&self, stage: Stage, index: u64) -> Position {
        let (book, per_row) = (&self.book, self.row_positions(stage));
        let defender = self.layout_of(stage).rows.sides()[(index / per_row) as usize];
        let mut sides = [defender, self.nth_attacker(stage, defender, (index % per_row) as u32)];
        if stage.has_bars(book) && !self.has_only_bounds {
            let (taken, mut lot) = (sides[0].men | sides[1].men, mix(index) as usize);
            for side in &mut sides {
                let mut choices = Vec::new();
                book.for_each_bar(side.men, |it| {
                    choices.extend((it.gap() & taken == 0).then_some(it))
                });
                (*side, lot) = (choices[lot % choices.len()], lot / choices.len());
            }
        }
        let players = [sides[0].with_hand(stage.hand), sides[1].with_hand(stage.attacker_hand)];
        Position::of_point_sets(book.options, players)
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
