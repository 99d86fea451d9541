//! The table of one stage, and the place of each position in it.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::iter;
use core::ops::Range;

use super::family::{Family, frames};
use super::stage::Stage;
use super::vector::{Vector, get, set};
use crate::tables::mill::numbering::Rows;
use crate::tables::mill::rulebook::{Rulebook, Side};

/// A table is the families of its `rows`, laid end to end.
#[derive(Clone)]
pub(in crate::tables::mill) struct Layout {
    pub stage: Stage,
    pub rows: Arc<Rows>,
    /// If the families have cubes for barred mills: where each starts, and then where the last ends.
    pub starts: Option<Arc<[usize]>>,
}

impl Layout {
    /// The `starts` of a stage with barred mills.
    pub fn starts_with_bars(book: &Rulebook, stage: Stage, rows: &Rows) -> Arc<[usize]> {
        let ends = rows.sides().iter().scan(0, |end, side| {
            *end += frames(book, stage, side.men, true).last()?.1.end();
            Some(*end)
        });
        iter::once(0).chain(ends).collect()
    }

    fn start(&self, family: usize) -> usize {
        self.starts.as_ref().map_or(family * self.stage.main_len(), |starts| starts[family])
    }

    /// The vectors of a family.
    pub fn span(&self, family: usize) -> Range<usize> {
        self.start(family)..self.start(family + 1)
    }

    pub fn len(&self) -> usize {
        self.start(self.rows.sides().len())
    }

    /// The family that has this vector.
    pub(super) fn family_at(&self, vector: usize) -> usize {
        let search = |starts: &Arc<[usize]>| starts.partition_point(|&start| start <= vector) - 1;
        self.starts.as_ref().map_or(vector / self.stage.main_len(), search)
    }

    /// Some vectors of a family, with the bit of every position set.
    pub(super) fn all_positions(
        &self,
        book: &Rulebook,
        family: usize,
        wanted: Range<usize>,
    ) -> Vec<Vector> {
        let mut all = Vec::with_capacity(wanted.len());
        for (_, frame) in
            frames(book, self.stage, self.rows.sides()[family].men, self.starts.is_some())
        {
            let (cube, start) = (frame.cube(), frame.start as usize);
            let shared = start.max(wanted.start)..frame.end().min(wanted.end);
            all.extend(shared.map(|index| cube.arrangements(index - start)));
        }
        all
    }

    pub(super) fn family(&self, book: &Rulebook, number: usize) -> Family {
        Family::new(book, self.stage, self.rows.sides()[number].men, self.starts.is_some())
    }

    pub(super) fn families(&self, book: &Rulebook) -> Vec<Family> {
        (0..self.rows.sides().len()).map(|number| self.family(book, number)).collect()
    }

    /// The place of a position's bit. There is none for bars that no game leads to.
    #[inline]
    pub fn locate(&self, book: &Rulebook, defender: Side, attacker: Side) -> Option<u64> {
        let is_bound = defender.gap() & !attacker.men != 0 && book.binds(defender);
        let unbarred = Side::unbarred(defender.men);
        let (family, symmetry) = self.rows.find(book, unbarred);
        let defender = book.mirror(symmetry, if is_bound { defender } else { unbarred });
        let attacker = book.mirror(symmetry, attacker);
        let (_, frame) = frames(book, self.stage, defender.men, self.starts.is_some())
            .find(|(side, it)| *side == defender && it.fixed == attacker.men & attacker.barred)?;
        Some(256 * self.start(family) as u64 + frame.place(attacker.men) as u64)
    }

    /// Likewise in a table of bounds, which has a row for each of the defender's barred sides, and
    /// takes no notice of the attacker's bar.
    pub fn locate_bound(&self, book: &Rulebook, defender: Side, attacker: Side) -> Option<u64> {
        let (row, symmetry) = self.rows.find(book, defender);
        let (_, frame) = frames(book, self.stage, self.rows.sides()[row].men, false).next()?;
        let men = book.mirror_points(symmetry, attacker.men);
        Some(256 * self.start(row) as u64 + frame.place(men) as u64)
    }
}

pub(in crate::tables::mill) struct Layer {
    pub layout: Layout,
    pub bits: Vec<Vector>,
}

impl Layer {
    pub fn family(&self, number: usize) -> &[Vector] {
        &self.bits[self.layout.span(number)]
    }

    pub fn holds(&self, place: u64) -> bool {
        get(&self.bits, place as usize)
    }

    /// The places of the bits in which `other` differs.
    pub fn differences(&self, other: &[Vector]) -> Vec<u64> {
        let differences = self.bits.iter().zip(other).map(|(&own, &other)| own ^ other);
        let differences = differences.enumerate().filter(|&(_, bits)| bits != Vector::NONE);
        differences.flat_map(|(index, bits)| bits.ones(index)).map(|bit| bit as u64).collect()
    }

    /// Lets the defender hold in these places too. Says whether the table has them all.
    pub fn add(&mut self, places: &[u64]) -> bool {
        let fits = places.iter().all(|&place| place / 256 < self.bits.len() as u64);
        for &place in places.iter().filter(|_| fits) {
            set(&mut self.bits, place as usize, true);
        }
        fits
    }
}
