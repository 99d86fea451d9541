//! The attacker's turn, for all positions of a family at once.

use alloc::vec;
use alloc::vec::Vec;

use super::breakthrough::{Breakthrough, Turns};
use super::family::{Family, Row};
use super::layer::Layer;
use super::overlay::Source;
use super::vector::Vector;
use super::workbench::{Workbench, emptied};
use crate::tables::mill::rulebook::{ALL, POINTS, Side, each};

impl Workbench<'_> {
    /// The replies to a mill of the attacker, where the defender must hold after every removal.
    /// `smaller` has a man fewer, unless that loses. There are none if no man can be taken.
    pub fn after_losing_a_man(
        &mut self,
        family: &Family,
        smaller: Option<&Layer>,
    ) -> Option<Vec<Vector>> {
        let Self { book, falls, overlay, .. } = self;
        let removable = Some(book.removable(family.men())).filter(|&men| men != 0)?;
        let Some(smaller) = smaller else { return Some(vec![Vector::NONE; family.len]) };
        let mut holds = vec![Vector::ALL; family.len];
        for man in each(removable) {
            let (number, symmetry) =
                smaller.layout.rows.find(book, Side::unbarred(family.men() ^ 1 << man));
            let (next, bits) = (smaller.layout.family(book, number), smaller.family(number));
            let without = emptied(falls, family.len);
            for row in &family.rows {
                let next =
                    &next.rows[next.row_of(book.mirror(symmetry, book.without(row.side, man)))];
                overlay.add_row((next, bits, symmetry), row, without);
            }
            holds.iter_mut().zip(without).for_each(|(all, one)| *all = *all & *one);
        }
        Some(holds)
    }

    /// The defender falls where one of the `turns` breaks through, unless it is barred. The positions
    /// before them are those of `family`, which has the same rows as theirs, or only the first.
    pub fn attack(&mut self, family: &Family, turns: Turns<'_>) {
        let Self { book, falls, overlay, spare } = self;
        let falls = emptied(falls, family.len);
        let mut breakthrough = Breakthrough { book, overlay, spare };
        for (number, row) in family.rows.iter().enumerate() {
            if row.frames.len() > 1 && turns.close_mills {
                breakthrough.unless_barred((number, row), turns, falls);
                continue;
            }
            breakthrough.add(number, turns, row.main().of_mut(falls));
            for &frame in &row.frames[1..] {
                breakthrough.overlay.add_within(row.main(), frame, falls);
            }
        }
    }
}

impl Breakthrough<'_, '_> {
    /// Fills a row for turns that complete mills. A bar forbids those at one gap, so it matters
    /// whether they break through at two.
    fn unless_barred(
        &mut self,
        (number, row): (usize, &Row),
        turns: Turns<'_>,
        falls: &mut [Vector],
    ) {
        let (book, main) = (self.book, row.main());
        let (cube, len) = (main.cube(), main.cube().len());
        let mut room = vec![Vector::NONE; (POINTS + 2) * len];
        let (by_goal, room) = room.split_at_mut(POINTS * len);
        let (twice, allowed) = room.split_at_mut(len);
        for goal in each(ALL ^ row.side.men) {
            let (once, here) = (main.of_mut(falls), &mut by_goal[goal * len..][..len]);
            self.add(number, Turns { goals: 1 << goal, ..turns }, here);
            for index in cube.vectors() {
                twice[index] |= once[index] & here[index];
                once[index] |= here[index];
            }
        }
        for &frame in &row.frames[1..] {
            let bar = book.bars()[usize::from(frame.bar)];
            let (once, at_gap) = (main.of(falls), &by_goal[bar.gap().ilog2() as usize * len..]);
            for index in cube.vectors() {
                allowed[index] = twice[index] | once[index] & !at_gap[index];
            }
            let exempt = each(bar.men).filter(|&from| book.forbidden(bar, from) == 0);
            let origins = exempt.fold(0, |origins, from| origins | 1 << from);
            self.add(number, Turns { origins, goals: bar.gap(), ..turns }, allowed);
            self.overlay.add(Source::unmirrored(allowed, main), frame, frame.of_mut(falls));
        }
    }
}
