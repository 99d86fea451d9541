//! The round in which each position of a stage has fallen, and the table that is made of that.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::fallen::Fallen;
use super::family::Family;
use super::layer::Layer;
use super::vector::{Vector, get, set};
use crate::tables::cell::Cell;
use crate::tables::mill::rulebook::Rulebook;

/// The binary digits of a delay.
const DIGITS: usize = u8::BITS as usize;

/// The vectors of a stage whose delays fill one block. It has them digit after digit.
const RUN: usize = Vector::PER_BLOCK / DIGITS;

/// The delays of a family, in far less than a byte for each position.
#[derive(Default)]
pub(super) struct Falls {
    /// The rounds in which many positions fell. Each of those has its round's place in this list, in
    /// the binary `digits`.
    rounds: Vec<u8>,
    digits: Vec<Vec<Vector>>,
    /// For each run of vectors, the others: their place in the run, and a byte for the delay.
    few: Vec<Vec<u32>>,
}

impl Falls {
    /// Notes what has `fallen` in a round. If that is many, they are the bits of `many`.
    pub fn note(&mut self, round: u32, family: &Family, fallen: &Fallen, many: &[Vector]) {
        let delay = u8::try_from(round).unwrap_or(u8::MAX);
        if let Fallen::Few(_) = fallen {
            self.few.resize(family.len.div_ceil(RUN), Vec::new());
            return fallen.for_each_place(family, many, &mut |place| {
                let within = (place % (256 * RUN)) as u32;
                self.few[place / (256 * RUN)].push(within << 8 | u32::from(delay));
            });
        }
        let number = self.rounds.len();
        self.rounds.push(delay);
        if number.is_power_of_two() {
            self.digits.push(vec![Vector::NONE; family.len]);
        }
        for (_, bits) in self.digits.iter_mut().enumerate().filter(|it| number >> it.0 & 1 == 1) {
            family.vectors().for_each(|index| bits[index] |= many[index]);
        }
    }

    /// Writes the delays of some vectors of the family into a block, from its vector `first` on.
    /// `fallen` has all of their positions that fell.
    fn write(&self, wanted: Range<usize>, fallen: &[Vector], block: &mut [Vector], first: usize) {
        for (number, &delay) in self.rounds.iter().enumerate() {
            let mut then = fallen.to_vec();
            for (digit, bits) in self.digits.iter().enumerate() {
                let differs = if number >> digit & 1 == 1 { Vector::ALL } else { Vector::NONE };
                then.iter_mut()
                    .zip(&bits[wanted.clone()])
                    .for_each(|(it, &bits)| *it = *it & !(bits ^ differs));
            }
            for digit in (0..DIGITS).filter(|digit| delay >> digit & 1 == 1) {
                block[digit * RUN + first..]
                    .iter_mut()
                    .zip(&then)
                    .for_each(|(it, &bits)| *it |= bits);
            }
        }
        for (run, few) in
            self.few.iter().enumerate().take(wanted.end.div_ceil(RUN)).skip(wanted.start / RUN)
        {
            for &entry in few {
                let place = 256 * RUN * run + (entry >> 8) as usize;
                for digit in (0..DIGITS).filter(|_| wanted.contains(&(place / 256))) {
                    let place = place + 256 * (digit * RUN + first) - 256 * wanted.start;
                    set(block, place, entry >> digit & 1 == 1);
                }
            }
        }
    }
}

/// A solved stage with its delays. They are 0 where the defender holds, and where no move is left.
pub(in crate::tables::mill) struct Delays {
    pub solved: Layer,
    pub(super) falls: Vec<Falls>,
}

impl Delays {
    /// The length of the table, for a stage of so many vectors.
    pub fn len(vectors: usize) -> usize {
        vectors.next_multiple_of(RUN) * DIGITS
    }

    /// The block with the delay of a place in the stage.
    pub fn block_of(place: u64) -> usize {
        (place / (256 * RUN) as u64) as usize
    }

    /// That delay.
    pub fn read(block: &[Vector], place: u64) -> u8 {
        let place = (place % (256 * RUN) as u64) as usize;
        (0..DIGITS).map(|digit| u8::from(get(&block[digit * RUN..], place)) << digit).sum()
    }

    pub fn block(&self, book: &Rulebook, number: usize) -> Vec<Vector> {
        let (Layer { layout, bits }, mut block) =
            (&self.solved, vec![Vector::NONE; Vector::PER_BLOCK]);
        let run = number * RUN..bits.len().min((number + 1) * RUN);
        for family in layout.family_at(run.start)..=layout.family_at(run.end - 1) {
            let span = layout.span(family);
            let shared = span.start.max(run.start)..span.end.min(run.end);
            let wanted = shared.start - span.start..shared.end - span.start;
            let mut fallen = layout.all_positions(book, family, wanted.clone());
            fallen.iter_mut().zip(&bits[shared.clone()]).for_each(|(it, &holds)| *it = *it ^ holds);
            self.falls[family].write(wanted, &fallen, &mut block, shared.start - run.start);
        }
        block
    }
}
