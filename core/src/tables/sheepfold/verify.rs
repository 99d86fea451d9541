//! Checking the tables against the real generator.
//!
//! The solver holds the rules a second time. Here each stored value must be what its successors
//! make it, with the moves taken from [`Position`] and none of the solver's code.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::class::{Class, Numbering};
use super::flock::{CORNERS, Flock};
use super::probe::Probe;
use super::store::{Cache, Store};
use super::wave::Wave;
use crate::bits::{Bits, Random};
use crate::error::Error;
use crate::language::Flaw;
use crate::sheepfold::{Position, Side};
use crate::tables::options::TablesOptions;
use crate::tables::parallel::{self, no_tools};
use crate::tables::progress::Progress;
use crate::traits::Rules;

/// The random flocks that are checked in one random class of each wave. A class's successors lie in
/// many others, and loading those takes longer than the checks.
const FLOCKS: usize = 64;

impl Store {
    /// Reads every block of every table, and returns the number of positions checked. Whole tables
    /// must also give a strategy that wins from the start.
    pub fn verify(
        &self,
        options: &TablesOptions,
        report: &mut dyn FnMut(u64, u64),
    ) -> Result<u64, Error> {
        let waves: Vec<Wave> = Wave::all().take_while(|&wave| self.files.has(wave)).collect();
        let flocks = waves.iter().map(|wave| wave.flocks()).sum::<u64>().max(1);
        let total = flocks * if self.is_whole() { 2 } else { 1 };
        Progress::run(options, total, report, |progress| {
            let check = |(): &mut (), (seed, &wave): (usize, &Wave)| {
                self.files.read(wave, |file| file.check(&|| progress.go_on()))?;
                let mut random = Random::stream(0, seed as u64);
                let class = wave.classes()[random.next() as usize % wave.classes().len()];
                let checked = self.verify_class(class, &mut random, progress);
                checked.inspect(|_| progress.advance(wave.flocks()))
            };
            let sampled: u64 =
                parallel::map(waves.iter().enumerate(), no_tools, check)?.iter().sum();
            Ok(sampled + if self.is_whole() { self.prove_the_start(progress)? } else { 0 })
        })
    }

    fn verify_class(
        &self,
        class: Class,
        random: &mut Random,
        progress: &Progress,
    ) -> Result<u64, Error> {
        let mut probe = Probe { store: self, cache: &mut Cache::default() };
        let (numbering, mut checked) = (Numbering::of(class), 0);
        let first = random.next() as usize % numbering.len;
        for nth in 0..FLOCKS.min(numbering.len) {
            let number = first + nth * (numbering.len / FLOCKS).max(1);
            for position in positions(numbering.flock(number % numbering.len)) {
                progress.go_on()?;
                if probe.wins(&position)? != probe.wins_by_successors(&position)? {
                    let flaw = Flaw::WrongAt(position.to_string());
                    return Err(self.files.flaw(Wave::of(class), flaw));
                }
                checked += 1;
            }
        }
        Ok(checked)
    }
}

/// The wolves' turn with one or two wolves anywhere, in a game that is not over.
pub(super) fn positions(flock: Flock) -> impl Iterator<Item = Position> {
    let pairs = Bits(flock.empty()).flat_map(move |one| {
        Bits(flock.empty() >> one << one).map(move |other| 1 << one | 1 << other)
    });
    let position = move |wolves| Position::of_point_sets([flock.0 | CORNERS, wolves], Side::Wolves);
    pairs.map(position).filter(|position| position.outcome().is_none())
}
