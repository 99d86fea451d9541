//! The arrangements of a row in which the defender has just fallen.

use alloc::vec::Vec;

use super::cube::Cube;
use super::vector::Vector;
use crate::bits::Bits;
use crate::mill::point_sets::Points;
use crate::tables::mill::numbering::spread;

/// A few are followed up one by one. From about one to a vector, it is quicker to work whole rows
/// out anew.
pub(super) enum Fallen {
    /// The attacker's men in each.
    Few(Vec<Points>),
    Many,
}

impl Default for Fallen {
    fn default() -> Self {
        Self::Few(Vec::new())
    }
}

impl Fallen {
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Few(few) if few.is_empty())
    }

    /// Copies `holds` to `row`, and leaves in `holds` the bits that `row` has thereby lost.
    #[inline(always)]
    pub fn by_storing(cube: Cube, free: Points, holds: &mut [Vector], row: &mut [Vector]) -> Self {
        let (mut count, most) = (0, cube.len());
        for index in cube.vectors() {
            let now = holds[index] & Vector::with_fewer_than(cube.most + 1, index);
            (holds[index], row[index]) = (row[index] & !now, now);
            if count <= most {
                count += holds[index].count();
            }
        }
        if count > most {
            return Self::Many;
        }
        let mut few = Vec::with_capacity(count);
        for index in cube.vectors().filter(|&index| count > 0 && holds[index] != Vector::NONE) {
            for (word, bits) in (4 * index as u32..).zip(holds[index].0) {
                for bit in Bits(bits) {
                    few.push(spread(64 * word + bit, free));
                }
            }
        }
        Self::Few(few)
    }
}
