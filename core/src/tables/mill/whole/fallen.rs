//! The positions of a family in which the defender has just fallen.

use alloc::vec::Vec;

use super::family::{Attackers, Family};
use super::stage::Stage;
use super::vector::Vector;
use crate::bits::Bits;
use crate::bits::cpu::with_wide_vectors;
use crate::tables::mill::numbering::spread;
use crate::tables::mill::rulebook::FEWEST_MEN;

/// A position of a family: the number of its row, and the attackers.
pub(super) type Spot = (u8, Attackers);

/// A few are followed up one by one. From one for every two vectors, it is quicker to work the whole
/// family out anew.
pub(super) enum Fallen {
    Few(Vec<Spot>),
    Many,
}

impl Default for Fallen {
    fn default() -> Self {
        Self::Few(Vec::new())
    }
}

impl Fallen {
    /// Many are as many as can be.
    pub fn len(&self) -> usize {
        if let Self::Few(few) = self { few.len() } else { usize::MAX }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn add(&mut self, more: Self) {
        match (self, more) {
            (Self::Few(few), Self::Few(more)) if !few.is_empty() => few.extend(more),
            (Self::Many, _) => {}
            (all, more) => *all = more,
        }
    }

    /// If they are many, they are the bits of `many`.
    pub fn for_each_place(&self, family: &Family, many: &[Vector], visit: &mut dyn FnMut(usize)) {
        match self {
            Self::Few(few) => few
                .iter()
                .filter_map(|&(row, it)| family.rows[usize::from(row)].place(it))
                .for_each(visit),
            Self::Many => {
                family.vectors().flat_map(|index| many[index].ones(index)).for_each(visit)
            }
        }
    }

    /// Clears the `falls` in `holds`, and leaves only those of them that were set. An attacker who
    /// is down to two men has lost, so there the defender never falls.
    pub fn by_clearing(
        family: &Family,
        stage: Stage,
        falls: &mut [Vector],
        holds: &mut [Vector],
    ) -> Self {
        let (too_few, most) = (FEWEST_MEN.saturating_sub(stage.attacker_hand), family.len / 2);
        with_wide_vectors!({
            let mut count = 0;
            for frame in family.rows.iter().flat_map(|row| &row.frames) {
                let (falls, holds) = (frame.of_mut(falls), frame.of_mut(holds));
                for index in frame.cube().vectors() {
                    let safe = Vector::with_fewer_than(frame.on_axes(too_few), index);
                    falls[index] = falls[index] & holds[index] & !safe;
                    holds[index] = holds[index] ^ falls[index];
                    if count <= most {
                        count += falls[index].count();
                    }
                }
            }
            if count > most {
                return Self::Many;
            }
            let mut few = Vec::with_capacity(count);
            for (number, row) in (0..).zip(&family.rows).filter(|_| count > 0) {
                for frame in &row.frames {
                    let falls = frame.of(falls);
                    for index in frame.cube().vectors().filter(|&it| falls[it] != Vector::NONE) {
                        for (word, bits) in (4 * index as u32..).zip(falls[index].0) {
                            for bit in Bits(bits) {
                                let men = spread(64 * word + bit, frame.free) | frame.fixed;
                                few.push((number, Attackers::new(men, frame.bar)));
                            }
                        }
                    }
                }
            }
            Self::Few(few)
        })
    }
}
