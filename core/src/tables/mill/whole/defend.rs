//! The defender's turn, for all positions of a family at once.

use alloc::vec::Vec;

use super::arrangements::Arrangements;
use super::fallen::Fallen;
use super::family::{Family, Row};
use super::flights::{Landings, loose};
use super::mills::with_men_on;
use super::overlay::{Overlay, Source};
use super::vector::{VECTOR_AXES, Vector};
use super::workbench::{Workbench, emptied};
use crate::bits::cpu::with_wide_vectors;
use crate::mill::point_sets::Points;
use crate::tables::mill::numbering::Rows;
use crate::tables::mill::rulebook::{ALL, POINTS, Rulebook, Side, each};

/// Where the defender holds in a family once the move is made, with the attacker to move next.
pub(super) struct Moved<'a> {
    pub family: &'a Family,
    pub plain: &'a mut [Vector],
    /// After a move that completes a mill, with the best removal still to come. It is empty if the
    /// defender has no mill.
    pub with_removal: &'a mut [Vector],
    /// What has fallen in each of the two since the defender last looked.
    pub news: [Fallen; 2],
}

impl<'a> Moved<'a> {
    /// Shares out `room`, which must be as long as [`room`](Self::room) says.
    pub fn all(book: &Rulebook, families: &'a [Family], mut room: &'a mut [Vector]) -> Vec<Self> {
        let share = |family: &'a Family| {
            let own = room.split_off_mut(..Self::room(book, family)).unwrap_or_default();
            let (plain, with_removal) = own.split_at_mut(family.len);
            Self { family, plain, with_removal, news: Default::default() }
        };
        families.iter().map(share).collect()
    }

    pub fn room(book: &Rulebook, family: &Family) -> usize {
        family.len << u8::from(book.in_mills(family.men()) != 0)
    }

    pub fn hold_everywhere(&mut self) {
        self.family.hold_everywhere(self.plain);
        self.with_removal.copy_from_slice(&self.plain[..self.with_removal.len()]);
    }

    /// The row that a step leads to, and the bits of its family.
    #[inline(always)]
    pub fn after(all: &'a [Self], step: Step) -> (&'a Row, &'a [Vector]) {
        let Self { family, plain, with_removal, .. } = &all[step.family as usize];
        (&family.rows[usize::from(step.row)], if step.closes_mill { with_removal } else { plain })
    }
}

/// One move of the defender, up to the removal that it may earn.
#[derive(Clone, Copy)]
pub(super) struct Step {
    /// Beyond the board for a placement.
    pub from: u8,
    pub to: u8,
    pub closes_mill: bool,
    /// The family and the row that it leads to, and the symmetry that takes the board there.
    pub family: u32,
    pub row: u8,
    pub symmetry: u8,
}

impl Step {
    /// The defender's placements or moves, as if nothing were barred and no attacker in the way.
    /// They lead to `moved`, whose families have these `rows`.
    pub fn all(
        book: &Rulebook,
        men: Points,
        hand: u8,
        rows: &Rows,
        moved: &[Moved<'_>],
    ) -> Vec<Self> {
        let step = |from: usize, to: usize, after: Side| {
            let (family, symmetry) = rows.find(book, Side::unbarred(after.men));
            Self {
                from: from as u8,
                to: to as u8,
                closes_mill: book.mills_at(to, after.men) != 0,
                family: family as u32,
                row: moved[family].family.row_of(book.mirror(symmetry, after)) as u8,
                symmetry: symmetry as u8,
            }
        };
        let (side, free) = (Side::unbarred(men), ALL ^ men);
        if hand > 0 {
            return each(free).map(|to| step(POINTS, to, Side::unbarred(men | 1 << to))).collect();
        }
        let moves =
            each(men).flat_map(|from| each(book.goals(side, from, free)).map(move |to| (from, to)));
        moves.map(|(from, to)| step(from, to, book.moved(side, from, to))).collect()
    }

    #[inline(always)]
    pub fn is_open_to(self, book: &Rulebook, side: Side) -> bool {
        book.forbidden(side, self.from.into()) != 1 << self.to
    }

    #[inline(always)]
    pub fn news<'a>(self, moved: &'a [Moved<'_>]) -> &'a Fallen {
        &moved[self.family as usize].news[usize::from(self.closes_mill)]
    }

    /// The attacker's bar on the board that the step leads to. A man on its gap makes it void.
    #[inline(always)]
    pub fn bar_after(self, book: &Rulebook, bar: u8) -> u8 {
        let is_void = book.bars()[usize::from(bar)].gap() == 1 << self.to;
        if is_void { 0 } else { book.mirror_bar(self.symmetry.into(), bar) }
    }

    /// Adds to a row the positions in which this step holds.
    pub fn add_to(
        self,
        row: &Row,
        moved: &[Moved<'_>],
        overlay: &mut Overlay<'_>,
        out: &mut [Vector],
    ) {
        let ((next, bits), symmetry) = (Moved::after(moved, self), self.symmetry.into());
        for &frame in &row.frames {
            if let Some(theirs) = next.frame(self.bar_after(overlay.book, frame.bar)) {
                let source = Source { bits: theirs.of(bits), frame: theirs, symmetry };
                overlay.add(source, frame, frame.of_mut(out));
            }
        }
    }
}

impl Workbench<'_> {
    /// The defender holds if any move does. For flights there is a short cut, which needs the
    /// `landings` and the family's own share of `moved`.
    pub fn defend(
        &mut self,
        family: &Family,
        steps: &[Step],
        moved: &[Moved<'_>],
        landings: Option<(&Landings, &Moved<'_>)>,
    ) {
        let Self { book, falls, overlay, .. } = self;
        let (holds, unbarred) = (emptied(falls, family.len), &family.rows[0]);
        let mut flown = 0;
        if let Some((landings, own)) = landings {
            landings.fly(own, overlay, holds);
            flown = loose(book, family.men());
        }
        let steps = || steps.iter().filter(|step| step.closes_mill || flown >> step.from & 1 == 0);
        // The moves that no bar forbids are worked out once for all rows.
        let gaps = family.rows.iter().fold(0, |gaps, row| gaps | row.side.gap());
        let contested = || steps().filter(|step| gaps >> step.to & 1 == 1);
        for step in steps().filter(|step| gaps >> step.to & 1 == 0) {
            step.add_to(unbarred, moved, overlay, holds);
        }
        for row in &family.rows[1..] {
            for &frame in &row.frames {
                if let Some(whole) = unbarred.frame(frame.bar) {
                    overlay.add_within(whole, frame, holds);
                }
            }
            for step in contested().filter(|step| step.is_open_to(book, row.side)) {
                step.add_to(row, moved, overlay, holds);
            }
        }
        for step in contested() {
            step.add_to(unbarred, moved, overlay, holds);
        }
        with_wide_vectors!({
            for bits in holds {
                *bits = !*bits;
            }
        });
    }

    /// The defender falls at once where attackers stand on every point that a move could go to.
    pub fn block(&mut self, family: &Family, steps: &[Step]) {
        let falls = emptied(&mut self.falls, family.len);
        for row in &family.rows {
            let open = steps.iter().filter(|step| step.is_open_to(self.book, row.side));
            let goals = open.fold(0, |goals, step| goals | 1 << step.to);
            for frame in row.frames.iter().filter(|it| goals & !(it.free | it.fixed) == 0) {
                let axes = Arrangements::on(frame.free).index(goals);
                let (beyond, falls) = (axes >> VECTOR_AXES, frame.of_mut(falls));
                for index in frame.cube().vectors().filter(|index| index & beyond == beyond) {
                    falls[index] = with_men_on(axes);
                }
            }
        }
    }
}
