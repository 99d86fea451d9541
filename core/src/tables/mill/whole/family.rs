//! The positions that share the defender's men, and the cubes that hold them.
//!
//! A *family* has a *row* with no barred mill for the defender, and one for each bar that can bind
//! these men. A row has a *main* cube, in which the attacker has no barred mill, and one for each
//! bar that the attacker can be under. Without `reform_delay` a family is just one cube.
//!
//! A bar settles what stands on some points, so they are no axes of its cubes. The attacker's bar
//! has men on its lines and none on its gap. The defender's has no attacker on its gap, as it would
//! then bar nothing.

use alloc::vec::Vec;
use core::iter;

use super::arrangements::Arrangements;
use super::cube::Cube;
use super::stage::Stage;
use super::vector::Vector;
use crate::bits::Random;
use crate::mill::point_sets::Points;
use crate::tables::mill::numbering::place_among;
use crate::tables::mill::rulebook::{ALL, MOST_BARS, POINTS, Rulebook, Side};

/// The arrangements that one cube has, and where it is in its family.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// The points that are its axes.
    pub free: Points,
    /// The other points on which the attacker has men.
    pub fixed: Points,
    /// The most men of the attacker, with the fixed ones.
    pub most: u8,
    /// The attacker's bar, by its place in the rulebook's list.
    pub bar: u8,
    /// Its first vector.
    pub start: u32,
}

impl Frame {
    #[inline(always)]
    pub fn cube(self) -> Cube {
        Cube { axes: self.free.count_ones() as usize, most: self.on_axes(self.most) }
    }

    /// How many of so many men stand on the axes.
    #[inline(always)]
    pub fn on_axes(self, men: u8) -> u8 {
        men.saturating_sub(self.fixed.count_ones() as u8)
    }

    #[inline(always)]
    pub fn axis(self, point: usize) -> usize {
        place_among(point, self.free) as usize
    }

    #[inline(always)]
    pub fn of(self, family: &[Vector]) -> &[Vector] {
        &family[self.start as usize..][..self.cube().len()]
    }

    #[inline(always)]
    pub fn of_mut(self, family: &mut [Vector]) -> &mut [Vector] {
        &mut family[self.start as usize..][..self.cube().len()]
    }

    /// The place of an arrangement's bit in the family.
    #[inline(always)]
    pub fn place(self, men: Points) -> usize {
        256 * self.start as usize + Arrangements::on(self.free).index(men)
    }

    pub fn end(self) -> usize {
        self.start as usize + self.cube().len()
    }
}

/// The cubes of a family in the order in which they are stored, each with the defender's side. The
/// files depend on it.
pub(super) fn frames(
    book: &Rulebook,
    stage: Stage,
    men: Points,
    has_bars: bool,
) -> impl Iterator<Item = (Side, Frame)> {
    let bars = move || {
        let possible = if has_bars { book.possible_bars() } else { &[] };
        possible.iter().map(|&bar| (bar, book.bars()[usize::from(bar)]))
    };
    let barred = bars().filter(move |(_, bar)| bar.barred & men == bar.men);
    let barred = barred.map(move |(_, bar)| Side { men, ..bar }).filter(|&side| book.binds(side));
    let (most, mut start) = (*stage.attackers(book).end(), 0);
    let cubes = iter::once(Side::unbarred(men)).chain(barred).flat_map(move |side| {
        let free = ALL ^ men ^ side.gap();
        let fitting = bars().filter(move |(_, bar)| bar.barred & !free == 0);
        iter::once((0, Side::unbarred(0))).chain(fitting).map(move |(bar, it)| {
            (side, Frame { free: free ^ it.barred, fixed: it.men, most, bar, start: 0 })
        })
    });
    cubes.map(move |(side, frame)| {
        let frame = Frame { start, ..frame };
        start = frame.end() as u32;
        (side, frame)
    })
}

/// About how many vectors the families of a stage have on average, from a sample of them.
pub(in crate::tables::mill) fn usual_family_len(book: &Rulebook, stage: Stage) -> usize {
    let (samples, mut random) = (if stage.has_bars(book) { 500 } else { 1 }, Random::stream(0, 0));
    let mut len = || {
        let mut men: Points = 0;
        while men.count_ones() < stage.men.into() {
            men |= 1 << random.below(POINTS as u32);
        }
        Family::new(book, stage, men, stage.has_bars(book)).len
    };
    (0..samples).map(|_| len()).sum::<usize>() / samples
}

/// The attacker's men and bar, as one number.
#[derive(Clone, Copy, Default)]
pub(super) struct Attackers(u32);

impl Attackers {
    #[inline(always)]
    pub fn new(men: Points, bar: u8) -> Self {
        Self(men | u32::from(bar) << 24)
    }

    #[inline(always)]
    pub fn of(book: &Rulebook, side: Side) -> Self {
        Self::new(side.men, book.bar_of(side) as u8)
    }

    #[inline(always)]
    pub fn men(self) -> Points {
        self.0 & ALL
    }

    #[inline(always)]
    pub fn bar(self) -> u8 {
        (self.0 >> 24) as u8
    }

    #[inline(always)]
    pub fn side(self, book: &Rulebook) -> Side {
        Side { men: self.men(), barred: book.bars()[usize::from(self.bar())].barred }
    }
}

pub(super) struct Row {
    pub side: Side,
    /// The main cube comes first. Those that differ only in their gap are next to each other.
    pub frames: Vec<Frame>,
    /// For each bar its place among the `frames`, or one beyond them.
    places: [u8; MOST_BARS],
}

impl Row {
    #[inline(always)]
    pub fn main(&self) -> Frame {
        self.frames[0]
    }

    #[inline(always)]
    pub fn frame(&self, bar: u8) -> Option<Frame> {
        self.frames.get(usize::from(self.places[usize::from(bar)])).copied()
    }

    /// The place of the attackers' bit in the family, if their bar fits this row.
    #[inline(always)]
    pub fn place(&self, attackers: Attackers) -> Option<usize> {
        Some(self.frame(attackers.bar())?.place(attackers.men()))
    }
}

pub(super) struct Family {
    /// The one with no bar comes first.
    pub rows: Vec<Row>,
    /// Its vectors.
    pub len: usize,
}

impl Family {
    pub fn new(book: &Rulebook, stage: Stage, men: Points, has_bars: bool) -> Self {
        let (mut rows, mut len) = (Vec::<Row>::with_capacity(1), 0);
        for (side, frame) in frames(book, stage, men, has_bars) {
            if frame.bar == 0 {
                rows.push(Row { side, frames: Vec::with_capacity(1), places: [!0; MOST_BARS] });
            }
            if let Some(row) = rows.last_mut() {
                row.places[usize::from(frame.bar)] = row.frames.len() as u8;
                row.frames.push(frame);
            }
            len = frame.end();
        }
        Self { rows, len }
    }

    pub fn keep_unbarred(&mut self) {
        self.len = self.rows.get(1).map_or(self.len, |row| row.main().start as usize);
        self.rows.truncate(1);
    }

    #[inline(always)]
    pub fn men(&self) -> Points {
        self.rows[0].side.men
    }

    /// The number of the row for a side with these men. A bar that does not bind counts as none.
    pub fn row_of(&self, side: Side) -> usize {
        self.rows.iter().position(|row| row.side == side).unwrap_or(0)
    }

    /// The indexes of the vectors that count.
    pub fn vectors(&self) -> impl Iterator<Item = usize> {
        let frames = self.rows.iter().flat_map(|row| &row.frames);
        frames.flat_map(|frame| frame.cube().vectors().map(|index| frame.start as usize + index))
    }

    /// Fills the family's bits as if the defender never fell.
    pub fn hold_everywhere(&self, bits: &mut [Vector]) {
        for frame in self.rows.iter().flat_map(|row| &row.frames) {
            frame.cube().fill(frame.of_mut(bits));
        }
    }
}
