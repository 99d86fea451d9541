//! The turns of `turns.rs` once more, for a few arrangements of a row.
//!
//! Each function clears bits, and returns the attacker's men in those that were set.

use alloc::vec::Vec;
use core::ops::Deref;

use super::arrangements::Arrangements;
use super::stage::Stage;
use super::turns::{Moved, Replies, Step};
use super::vector::Vector;
use crate::bits::cpu::with_wide_vectors;
use crate::mill::point_sets::Points;
use crate::tables::mill::rulebook::{ALL, Rulebook, each};

/// Like `Vec::retain`, but with no branch, so that many reads of memory can be under way at once.
macro_rules! retain {
    ($items:ident, |$item:ident| $passes:expr) => {{
        let (items, mut kept) = (&mut $items[..], 0);
        for index in 0..items.len() {
            let $item = items[index];
            items[kept] = $item;
            kept += usize::from($passes);
        }
        $items.truncate(kept);
    }};
}

/// The defender falls in those of the `doubts` in which no move holds.
pub(super) fn defend<M: Deref<Target = Moved>>(
    book: &Rulebook,
    defender: Points,
    steps: &[Step],
    moved: impl Fn(usize) -> M,
    mut doubts: Vec<Points>,
    row: &mut [Vector],
) -> Vec<Points> {
    let all = Arrangements::on(ALL ^ defender);
    with_wide_vectors!({
        // Clearing the bits for a moment also drops the doubts that came more than once.
        retain!(doubts, |men| all.set(row, men, false));
        for &men in &doubts {
            all.set(row, men, true);
        }
        for step in steps {
            if doubts.is_empty() {
                break;
            }
            let next = moved(step.row);
            let mirror = |men| book.mirror_points(step.symmetry, men);
            let (source, there) = (next.after(step), Arrangements::on(ALL ^ mirror(step.after)));
            retain!(doubts, |men| (men & 1 << step.to != 0) | !there.get(source, mirror(men)));
        }
        for &men in &doubts {
            all.set(row, men, false);
        }
    });
    doubts.shrink_to_fit();
    doubts
}

/// The attacker breaks through wherever a move with no removal leads to one of the `fallen`.
pub(super) fn attack(
    book: &Rulebook,
    replies: &Replies<'_>,
    fallen: &[Points],
    out: &mut Moved,
) -> Vec<Points> {
    let (free, mut broken) = (ALL ^ replies.men, Vec::with_capacity(16 * fallen.len()));
    with_wide_vectors!({
        for &men in fallen {
            let flies = book.flies(men.count_ones() as u8);
            let in_mills = if replies.after_mill.is_some() { book.in_mills(men) } else { 0 };
            for to in each(men & !in_mills) {
                let origins = if flies { ALL } else { book.neighbours(to) };
                for from in each(origins & free & !men) {
                    broken.push(men ^ 1 << to ^ 1 << from);
                }
            }
        }
        let (all, plain) = (Arrangements::on(free), &mut out.plain[..]);
        retain!(broken, |men| all.set(plain, men, false));
    });
    broken
}

/// The defender's mill is of no help once every removal leads to an arrangement that is `broken`.
pub(super) fn remove(
    book: &Rulebook,
    defender: Points,
    stage: Stage,
    broken: &[Points],
    moved: &mut Moved,
) -> Vec<Points> {
    let (free, most, mut doubts) = (ALL ^ defender, stage.cube(book).most, Vec::new());
    let (all, Moved { plain, with_removal }) = (Arrangements::on(free), moved);
    with_wide_vectors!({
        for &men in broken {
            doubts.push(men);
            for removed in each(if men.count_ones() < most.into() { free & !men } else { 0 }) {
                doubts.push(men | 1 << removed);
            }
        }
        retain!(doubts, |men| all.get(with_removal, men));
        retain!(doubts, |men| {
            let removable = book.removable(men);
            let mut holds = removable == 0 && all.get(plain, men);
            for man in each(removable) {
                holds |= all.get(plain, men ^ 1 << man);
            }
            !holds && all.set(with_removal, men, false)
        });
    });
    doubts
}
