//! Solving the waves that a store lacks, one after another, and what that takes.

use super::class::{Class, Numbering};
use super::solve::{MOST_ROUNDS, Solver};
use super::store::{Finished, Store};
use super::wave::Wave;
use super::wins::Moment;
use crate::error::Error;
use crate::tables::options::TablesOptions;
use crate::tables::parallel::{self, no_tools};
use crate::tables::progress::Progress;

/// The working memory and the packed bytes of a build that has yet to make these waves. Both are
/// above what was measured.
pub(in crate::tables) fn sizes(missing: &[Wave], options: &TablesOptions) -> (u64, u64) {
    /// For each flock of a class that is being solved: four matrices, and the classes that it reads.
    const SOLVING: u64 = 1200;
    let threads = options.threads.unwrap_or_else(rayon::current_num_threads) as u64;
    // The more sheep, the more wins there are to store.
    let packed = |wave: &Wave| wave.flocks() * (12 * u64::from(wave.sheep - 11) + 3).min(70);
    let working = |wave: &Wave| {
        let largest = wave.classes().iter().map(|&class| Numbering::of(class).len as u64).max();
        let solving = largest.unwrap_or(0).saturating_mul(threads).min(wave.flocks());
        SOLVING * solving + 4 * packed(wave)
    };
    (missing.iter().map(working).max().unwrap_or(0), missing.iter().map(packed).sum())
}

impl Store {
    pub fn build(
        mut self,
        missing: &[Wave],
        options: &TablesOptions,
        report: &mut dyn FnMut(u64, u64),
    ) -> Result<Self, Error> {
        let total = missing.iter().map(|wave| wave.flocks()).sum::<u64>().max(1);
        Progress::run(options, total, report, |progress| {
            for &wave in missing {
                let classes = wave.classes().iter();
                let finished =
                    parallel::map(classes, no_tools, |(), &it| self.solve(it, progress))?;
                self.add(wave, finished, progress)?;
            }
            Ok(self)
        })
    }

    fn solve(&self, class: Class, progress: &Progress) -> Result<Finished, Error> {
        let read = |class, moment| progress.go_on().and_then(|()| self.wins(class, moment));
        let (mut solver, mut rounds) = (Solver::new(class, &read)?, 0);
        for round in 0..=MOST_ROUNDS {
            progress.go_on()?;
            if !solver.round(&mut |_, _, _| rounds = round) {
                break;
            }
        }
        progress.advance(Numbering::of(class).len as u64);
        Ok(Finished { words: Moment::BOTH.map(|moment| solver.words(moment)), rounds })
    }
}
