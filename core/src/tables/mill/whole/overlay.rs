//! Laying one cube over another that has other points for its axes.

use alloc::vec::Vec;
use core::mem;

use arrayvec::ArrayVec;

use super::arrangements::Arrangements;
use super::cube::Cube;
use super::family::{Frame, Row};
use super::reorder::{Order, reorder};
use super::vector::{VECTOR_AXES, Vector, get, set};
use crate::bits::cpu::{prefetch, with_wide_vectors};
use crate::tables::mill::numbering::spread;
use crate::tables::mill::rulebook::{POINTS, Rulebook, each};

/// A cube to be read, and the symmetry that takes the reader's board to its own.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub bits: &'a [Vector],
    pub frame: Frame,
    pub symmetry: usize,
}

impl<'a> Source<'a> {
    pub fn unmirrored(bits: &'a [Vector], frame: Frame) -> Self {
        Self { bits, frame, symmetry: 0 }
    }
}

pub(super) struct Overlay<'a> {
    pub book: &'a Rulebook,
    pub spare: [Vec<Vector>; 2],
}

impl Overlay<'_> {
    /// [`add`](Self::add) for each cube of a row. The bits are those of whole families.
    pub fn add_row(
        &mut self,
        (source, bits, symmetry): (&Row, &[Vector], usize),
        row: &Row,
        out: &mut [Vector],
    ) {
        for &frame in &row.frames {
            if let Some(theirs) = source.frame(self.book.mirror_bar(symmetry, frame.bar)) {
                self.add(
                    Source { bits: theirs.of(bits), frame: theirs, symmetry },
                    frame,
                    frame.of_mut(out),
                );
            }
        }
    }

    /// [`add`](Self::add) from one cube of a family to a later one.
    pub fn add_within(&mut self, source: Frame, frame: Frame, family: &mut [Vector]) {
        let (earlier, own) = family.split_at_mut(frame.start as usize);
        self.add(Source::unmirrored(source.of(earlier), source), frame, own);
    }

    /// Adds the bits of `source` to `out`, in the arrangements that both cubes have.
    #[inline(never)]
    pub fn add(&mut self, source: Source<'_>, frame: Frame, out: &mut [Vector]) {
        let Source { bits, frame: theirs, symmetry } = source;
        let (book, [first, second]) = (self.book, &mut self.spare);
        let (mut smaller, mut larger) = (&mut first[..], &mut second[..]);
        with_wide_vectors!({
            let there = |points| book.mirror_points(symmetry, points);
            let back = |points| book.mirror_points(book.inverse(symmetry), points);
            let (free, fixed) = (back(theirs.free), back(theirs.fixed));
            let shared = Frame { free: frame.free & free, fixed: frame.fixed | fixed, ..frame };
            let clash = frame.fixed & !(free | fixed) | fixed & !(frame.free | frame.fixed);
            if clash != 0 || shared.fixed.count_ones() > frame.most.into() {
                return;
            }
            let (mut cube, axes) = (shared.cube(), Arrangements::on(theirs.free));
            if cube.axes < VECTOR_AXES {
                for men in (0..1 << cube.axes).map(|it| spread(it, shared.free) | shared.fixed) {
                    if get(bits, axes.index(there(men))) {
                        set(out, Arrangements::on(frame.free).index(men), true);
                    }
                }
                return;
            }

            // The source is read without the axes that it lacks, which are then put in one by one.
            let mut order = Order::new();
            for point in each(frame.free) {
                order.push(theirs.axis(book.mirror_point(symmetry, point)));
            }
            let (mut lacking, mut left) = (ArrayVec::<_, POINTS>::new(), frame.free & !free);
            while let Some(point) = left.checked_ilog2() {
                left ^= 1 << point;
                lacking.push((frame.axis(point as usize), fixed >> point & 1 == 1));
                order.swap_remove(frame.axis(point as usize));
            }
            let dropped = axes.index(!there(frame.free));
            let men = axes.index(there(frame.fixed));
            // In the order of `reorder` the processor would not see the next reads coming.
            for index in theirs.cube().vectors() {
                if (index ^ men >> VECTOR_AXES) & dropped >> VECTOR_AXES == 0 {
                    prefetch(&bits[index]);
                }
            }
            reorder(bits, order, [dropped, men], cube.most, smaller);
            if lacking.is_empty() {
                cube.add(smaller, out);
            }
            while let Some((axis, has_man)) = lacking.pop() {
                let grown = Cube { axes: cube.axes + 1, most: cube.most + u8::from(has_man) };
                if !lacking.is_empty() {
                    grown.clear(larger);
                }
                cube.insert(axis, has_man, smaller, if lacking.is_empty() { out } else { larger });
                mem::swap(&mut smaller, &mut larger);
                cube = grown;
            }
        });
    }
}
