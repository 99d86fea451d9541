//! Mills of the attacker, in all arrangements of a cube.

use arrayvec::ArrayVec;

use super::arrangements::Arrangements;
use super::family::Frame;
use super::vector::{VECTOR_AXES, Vector};
use crate::mill::point_sets::Points;
use crate::tables::mill::rulebook::{Rulebook, each};

/// The arrangements in which a man on some point would stand in a mill.
///
/// For each line that can be one: the axes beyond a vector's own that must be set in the vector's
/// index, and the bits if they are not and if they are.
#[derive(Default)]
pub(super) struct Mills(ArrayVec<(usize, [Vector; 2]), 3>);

impl Mills {
    /// Leaves out the lines through the points to `avoid`.
    #[inline(always)]
    pub fn through(book: &Rulebook, point: usize, frame: Frame, avoid: Points) -> Self {
        let mut lines = ArrayVec::new();
        for others in book.lines_through(point).iter().map(|line| line ^ 1 << point) {
            if others & !(frame.free | frame.fixed) == 0 && others & avoid == 0 {
                let axes = Arrangements::on(frame.free).index(others);
                lines.push((axes >> VECTOR_AXES, [Vector::NONE, with_men_on(axes)]));
            }
        }
        Self(lines)
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline(always)]
    pub fn at(&self, index: usize) -> Vector {
        let mut mills = Vector::NONE;
        for (axes, bits) in &self.0 {
            mills |= bits[usize::from(index & axes == *axes)];
        }
        mills
    }
}

/// The arrangements of a vector with a man on each of these axes, as far as they are its own.
#[inline(always)]
pub(super) fn with_men_on(axes: usize) -> Vector {
    let mut bits = Vector::ALL;
    for axis in each(axes as u32) {
        bits = bits & Vector::with_man_on(axis);
    }
    bits
}
