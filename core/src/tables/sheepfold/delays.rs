//! How many steps to the side each win of a class needs before the sheep advance.
//!
//! That is the round in which the solver found it. It is too much to store, so the class is solved
//! again when it is needed.

use alloc::vec::Vec;

use super::class::{Class, Numbering};
use super::flock::{Flock, Places};
use super::solve::{MOST_ROUNDS, Reader, Solver};
use crate::error::Error;
use crate::tables::memory::allocate;

pub(super) struct Delays {
    numbering: Numbering,
    /// For each flock, a round for each pair of its free places.
    rounds: Vec<u8>,
}

impl Delays {
    pub fn of(class: Class, read: Reader<'_>) -> Result<Self, Error> {
        let numbering = Numbering::of(class);
        let pairs = pairs(numbering.flock(0).free().count_ones());
        let (mut solver, mut rounds) =
            (Solver::new(class, read)?, allocate(numbering.len * pairs)?);
        for round in 0..=MOST_ROUNDS {
            let has_found = solver.round(&mut |number, flock, wins| {
                let free = flock.free();
                if round > 0 {
                    wins.pairs().for_each(|it| rounds[number * pairs + pair(free, it)] = round);
                }
            });
            if !has_found {
                break;
            }
        }
        Ok(Self { numbering, rounds })
    }

    /// For a win at the wolves' turn.
    pub fn get(&self, kept: Flock, wolves: [usize; 2]) -> u32 {
        let free = kept.free();
        let start = self.numbering.number(kept) * pairs(free.count_ones());
        self.rounds[start + pair(free, wolves)].into()
    }
}

fn pairs(places: u32) -> usize {
    (places * places.saturating_sub(1) / 2) as usize
}

/// The number of a pair among those of the free places.
fn pair(free: Places, [one, other]: [usize; 2]) -> usize {
    let below = |place: usize| (free & ((1 << place) - 1)).count_ones();
    pairs(below(one.max(other))) + below(one.min(other)) as usize
}
