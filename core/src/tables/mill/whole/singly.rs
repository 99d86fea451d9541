//! The turns of `defend`, `attack` and `removal` once more, for a few positions of a family.
//!
//! Each function clears bits, and returns the positions of those that were set.

use alloc::vec::Vec;

use super::defend::{Moved, Step};
use super::fallen::{Fallen, Spot};
use super::family::{Attackers, Family, Row};
use super::vector::{Vector, get, set};
use crate::bits::cpu::with_wide_vectors;
use crate::tables::mill::rulebook::{Rulebook, each};

/// Like `Vec::retain`, but with no branch, so that many reads of memory can be under way at once.
macro_rules! retain {
    ($items:ident, |$item:pat_param| $passes:expr) => {{
        let (items, mut kept) = (&mut $items[..], 0);
        for index in 0..items.len() {
            let item @ $item = items[index];
            items[kept] = item;
            kept += usize::from($passes);
        }
        $items.truncate(kept);
    }};
}

/// The attackers against whom one of the `steps` has just stopped holding.
#[inline(always)]
fn doubts(book: &Rulebook, steps: &[Step], moved: &[Moved<'_>]) -> Vec<Attackers> {
    let mut doubts = Vec::new();
    for step in steps {
        let Fallen::Few(news) = step.news(moved) else { continue };
        let (back, first) = (book.inverse(step.symmetry.into()), doubts.len());
        doubts.resize(first + news.len(), Attackers::default());
        let (added, mut kept) = (&mut doubts[first..], 0);
        for &(row, it) in news {
            let men = book.mirror_points(back, it.men());
            added[kept] = Attackers::new(men, book.mirror_bar(back, it.bar()));
            // The defender cannot have come from under an attacker.
            kept += usize::from((row == step.row) & (men >> step.from & 1 == 0));
        }
        doubts.truncate(first + kept);
        // The move may have made a bar void.
        for index in (first..first + kept).filter(|_| book.options.reform_delay) {
            let it = doubts[index];
            for bar in book.bars_at(step.to.into(), it.men()).filter(|_| it.bar() == 0) {
                doubts.push(Attackers::new(it.men(), bar as u8));
            }
        }
    }
    doubts
}

/// The defender falls in those of the [`doubts`], in any row, in which no move holds.
pub(super) fn defend(
    book: &Rulebook,
    (family, own): (&Family, &mut [Vector]),
    steps: &[Step],
    moved: &[Moved<'_>],
) -> Vec<Spot> {
    let (mut fallen, mut open) = (Vec::new(), Vec::new());
    with_wide_vectors!({
        let doubts = doubts(book, steps, moved);
        for (number, row) in (0..).zip(&family.rows) {
            open.extend_from_slice(&doubts);
            // Clearing the bits for a moment also drops the doubts that came more than once.
            retain!(open, |it| it.men() & row.side.gap() == 0 && change(row, own, it, false));
            for &it in &open {
                change(row, own, it, true);
            }
            for &step in steps.iter().filter(|step| step.is_open_to(book, row.side)) {
                if open.is_empty() {
                    break;
                }
                let (next, bits) = Moved::after(moved, step);
                retain!(open, |it| {
                    let men = book.mirror_points(step.symmetry.into(), it.men());
                    let after = Attackers::new(men, step.bar_after(book, it.bar()));
                    (it.men() >> step.to & 1 == 1) | !holds(next, bits, after)
                });
            }
            for it in open.drain(..) {
                change(row, own, it, false);
                fallen.push((number, it));
            }
        }
    });
    fallen
}

/// The attacker breaks through wherever a move with no removal leads to one of the `fallen`.
pub(super) fn attack(book: &Rulebook, moved: &mut Moved<'_>, fallen: &[Spot]) -> Vec<Spot> {
    let (rows, mut broken) = (&moved.family.rows[..], Vec::with_capacity(16 * fallen.len()));
    let can_remove = book.removable(moved.family.men()) != 0;
    with_wide_vectors!({
        for &(own, attackers) in fallen {
            let after = attackers.side(book);
            for to in each(after.men & !if can_remove { book.in_mills(after.men) } else { 0 }) {
                for (number, row) in (0..).zip(rows) {
                    // A man on the gap of the defender's bar leads to the row with no bar.
                    if number == own || (own == 0 && row.side.gap() == 1 << to) {
                        book.unmove(
                            after,
                            to,
                            row.main().free & !after.men,
                            #[inline(always)]
                            |before| broken.push((number, Attackers::of(book, before))),
                        );
                    }
                }
            }
        }
        retain!(broken, |(row, it)| change(&rows[usize::from(row)], moved.plain, it, false));
    });
    broken.shrink_to_fit();
    broken
}

/// The defender's mill is of no help once every removal leads to a position that is `broken`.
pub(super) fn remove(book: &Rulebook, moved: &mut Moved<'_>, broken: &[Spot]) -> Vec<Spot> {
    let (Moved { family, plain, with_removal, .. }, mut doubts) = (moved, Vec::new());
    let row = |number: u8| &family.rows[usize::from(number)];
    with_wide_vectors!({
        for &(number, attackers) in broken {
            doubts.push((number, attackers));
            let (main, after) = (row(number).main(), attackers.side(book));
            for man in each(if after.count() < main.most { main.free & !after.men } else { 0 }) {
                book.for_each_bar(
                    after.men | 1 << man,
                    #[inline(always)]
                    |before| {
                        if book.without(before, man) == after {
                            doubts.push((number, Attackers::of(book, before)));
                        }
                    },
                );
            }
        }
        retain!(doubts, |(number, it)| holds(row(number), with_removal, it));
        retain!(doubts, |(number, it)| {
            let (row, side, removable) = (row(number), it.side(book), book.removable(it.men()));
            let mut is_held = removable == 0 && holds(row, plain, it);
            for man in each(removable) {
                is_held |= holds(row, plain, Attackers::of(book, book.without(side, man)));
            }
            !is_held && change(row, with_removal, it, false)
        });
    });
    doubts.shrink_to_fit();
    doubts
}

#[inline(always)]
fn holds(row: &Row, bits: &[Vector], attackers: Attackers) -> bool {
    let Some(place) = row.place(attackers) else { return false };
    get(bits, place)
}

/// Returns what the bit was.
#[inline(always)]
fn change(row: &Row, bits: &mut [Vector], attackers: Attackers, value: bool) -> bool {
    let Some(place) = row.place(attackers) else { return false };
    set(bits, place, value)
}
