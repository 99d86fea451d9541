//! The defender's removal, for all positions of a family at once.

use core::iter;

use super::family::{Family, Frame};
use super::mills::Mills;
use super::overlay::Source;
use super::vector::Vector;
use super::workbench::{Workbench, emptied};
use crate::bits::cpu::with_wide_vectors;
use crate::tables::mill::rulebook::each;

impl Workbench<'_> {
    /// After a mill the defender holds if any removal does.
    pub fn remove(&mut self, family: &Family, plain: &[Vector]) {
        let Self { book, falls, overlay, spare } = self;
        let falls = emptied(falls, family.len);
        let [has_loose_man, by_loose_man, by_any_man, fewer] =
            spare.each_mut().map(|it| &mut it[..]);
        with_wide_vectors!({
            for (row, &frame) in family.rows.iter().flat_map(|it| iter::repeat(it).zip(&it.frames))
            {
                let (cube, own) = (frame.cube(), frame.of(plain));
                cube.clear(has_loose_man);
                cube.clear(by_loose_man);
                cube.clear(by_any_man);
                for man in each(frame.free | frame.fixed) {
                    let (is_free, mills) =
                        (frame.free >> man & 1 == 1, Mills::through(book, man, frame, 0));
                    let there =
                        if is_free { Vector::with_man_on(frame.axis(man)) } else { Vector::ALL };
                    let mut take = |index: usize, holds: Vector| {
                        let loose = there & !mills.at(index);
                        has_loose_man[index] |= loose;
                        by_loose_man[index] |= holds & loose;
                        by_any_man[index] |= holds;
                    };
                    if is_free {
                        cube.put(frame.axis(man), own, take);
                        continue;
                    }
                    // Without this man a barred mill is gone, so the position is in another cube.
                    let left = book.without(book.bars()[usize::from(frame.bar)], man);
                    cube.clear(fewer);
                    if let Some(other) = row.frame(book.bar_of(left) as u8) {
                        let without = Frame { fixed: left.men, most: frame.most - 1, ..frame };
                        overlay.add(Source::unmirrored(other.of(plain), other), without, fewer);
                    }
                    for index in cube.vectors() {
                        take(index, fewer[index]);
                    }
                }
                // With no attacker on the board, the turn just ends.
                by_any_man[0] |= own[0] & Vector::with_fewer_than(frame.on_axes(1), 0);
                let all_in_mills = if book.removes_from_mills() { &*by_any_man } else { own };
                let falls = frame.of_mut(falls);
                for index in cube.vectors() {
                    falls[index] =
                        !(by_loose_man[index] | all_in_mills[index] & !has_loose_man[index]);
                }
            }
        });
    }
}
