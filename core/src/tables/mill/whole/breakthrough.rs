//! The attacker's placements, slides and flights in one row, as if none of them were barred.
//!
//! They are worked out from the *replies*: the bits of the same family with the defender to move. A
//! turn *breaks through* if it leads to a reply that does not hold.

use alloc::vec::Vec;
use core::mem;

use super::cube::Cube;
use super::family::{Family, Frame, Row};
use super::mills::Mills;
use super::overlay::{Overlay, Source};
use super::vector::Vector;
use crate::bits::cpu::with_wide_vectors;
use crate::mill::point_sets::Points;
use crate::tables::mill::rulebook::{ALL, Rulebook, each};

/// Some of the attacker's turns, and the replies to them.
#[derive(Clone, Copy)]
pub(super) struct Turns<'a> {
    pub family: &'a Family,
    pub replies: &'a [Vector],
    pub kind: Kind,
    /// Whether they are those that complete a mill, or those that do not.
    pub close_mills: bool,
    pub origins: Points,
    pub goals: Points,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Placements,
    Slides,
    SlidesAndFlights,
}

impl<'a> Turns<'a> {
    /// All that complete no mill.
    pub fn quiet(family: &'a Family, replies: &'a [Vector], kind: Kind) -> Self {
        Self { family, replies, kind, close_mills: false, origins: ALL, goals: ALL }
    }

    pub fn closing(family: &'a Family, replies: &'a [Vector], kind: Kind) -> Self {
        Self { close_mills: true, ..Self::quiet(family, replies, kind) }
    }

    /// The arrangements of a cube in which the defender falls if one of these turns has just brought
    /// a man to `point`. There is no answer if none can.
    #[inline(always)]
    fn falls(
        self,
        book: &Rulebook,
        frame: Frame,
        point: usize,
    ) -> Option<impl Fn(usize) -> Vector> {
        let (mills, replies) = (Mills::through(book, point, frame, 0), frame.of(self.replies));
        let others = if self.close_mills { Vector::NONE } else { Vector::ALL };
        (!self.close_mills || !mills.is_empty()).then_some(
            #[inline(always)]
            move |index: usize| !replies[index] & (mills.at(index) ^ others),
        )
    }
}

/// Each of its methods adds the arrangements of a main cube in which some turns break through.
pub(super) struct Breakthrough<'a, 'b> {
    pub book: &'a Rulebook,
    pub overlay: &'a mut Overlay<'b>,
    pub spare: &'a mut [Vec<Vector>; 4],
}

impl Breakthrough<'_, '_> {
    pub fn add(&mut self, row: usize, turns: Turns<'_>, broken: &mut [Vector]) {
        let (unbarred, row) = (&turns.family.rows[0], &turns.family.rows[row]);
        self.within(row, turns, broken);
        // A man on the gap of the defender's bar leads to the row with no bar.
        let goals = turns.goals & row.side.gap();
        if goals != 0 {
            let (whole, mut onto_gap) = (unbarred.main(), mem::take(&mut self.spare[3]));
            whole.cube().clear(&mut onto_gap);
            self.within(unbarred, Turns { goals, ..turns }, &mut onto_gap);
            self.overlay.add(Source::unmirrored(&onto_gap, whole), row.main(), broken);
            self.spare[3] = onto_gap;
        }
    }

    /// The turns that stay in one row.
    #[inline(never)]
    fn within(&mut self, row: &Row, turns: Turns<'_>, broken: &mut [Vector]) {
        with_wide_vectors!({
            if turns.kind == Kind::Placements {
                return self.place(row, turns, broken);
            }
            self.slide(row, turns, broken);
            if turns.kind == Kind::SlidesAndFlights {
                self.fly(row, turns, broken);
            }
            self.open_mills(row, turns, broken);
        });
    }

    #[inline(always)]
    fn place(&mut self, row: &Row, turns: Turns<'_>, broken: &mut [Vector]) {
        let (main, lifted) = (row.main(), &mut self.spare[0][..]);
        for to in each(main.free) {
            let Some(falls) = turns.falls(self.book, main, to) else { continue };
            main.cube().lift(main.axis(to), falls, lifted);
            Frame { most: main.most - 1, ..main }.cube().add(lifted, broken);
        }
    }

    /// The man is lifted from his goal and put back on a neighbour.
    #[inline(always)]
    fn slide(&mut self, row: &Row, turns: Turns<'_>, broken: &mut [Vector]) {
        let (book, main, lifted) = (self.book, row.main(), &mut self.spare[0][..]);
        for to in each(main.free & turns.goals) {
            let origins = book.neighbours(to) & main.free & turns.origins;
            let Some(falls) = turns.falls(book, main, to).filter(|_| origins != 0) else {
                continue;
            };
            main.cube().lift(main.axis(to), falls, lifted);
            for from in each(origins) {
                let opened = bars_made(book, row, from, 1 << to);
                main.cube().put(
                    main.axis(from),
                    lifted,
                    #[inline(always)]
                    |index, bits| broken[index] |= bits & !opened.at(index),
                );
            }
        }
    }

    /// A man in the air may land anywhere but where he came from, so it is enough to know whether
    /// none, one or more of the landings break through.
    #[inline(always)]
    fn fly(&mut self, row: &Row, turns: Turns<'_>, broken: &mut [Vector]) {
        let (book, main) = (self.book, row.main());
        let [lifted, once, twice, _] = self.spare.each_mut().map(|it| &mut it[..]);
        let cube = Frame { most: main.most.min(book.options.fly_at), ..main }.cube();
        let in_the_air = Cube { most: cube.most.saturating_sub(1), ..cube };
        cube.clear(once);
        cube.clear(twice);
        let mut any = Vector::NONE;
        for to in each(main.free & turns.goals) {
            let Some(falls) = turns.falls(book, main, to) else { continue };
            cube.lift(main.axis(to), falls, lifted);
            for index in in_the_air.vectors() {
                let landing = lifted[index] & Vector::with_fewer_than(cube.most, index);
                twice[index] |= once[index] & landing;
                once[index] |= landing;
                any |= landing;
            }
        }
        for from in each(if any == Vector::NONE { 0 } else { main.free & turns.origins }) {
            // `twice` only ever adds to `once` where staying is one of the landings.
            let by_staying = turns.falls(book, main, from).filter(|_| turns.goals >> from & 1 == 1);
            let opened = bars_made(book, row, from, 0);
            for (landings, unless) in [(&*once, by_staying.as_ref()), (&*twice, None)] {
                cube.put(
                    main.axis(from),
                    landings,
                    #[inline(always)]
                    |index, bits| {
                        let stays =
                            if let Some(falls) = unless { falls(index) } else { Vector::NONE };
                        broken[index] |= bits & !stays & !opened.at(index);
                    },
                );
                if by_staying.is_none() {
                    break;
                }
            }
        }
    }

    /// The slides and flights out of a mill, which lead to the cube of its bar.
    #[inline(always)]
    fn open_mills(&mut self, row: &Row, turns: Turns<'_>, broken: &mut [Vector]) {
        let (book, [lifted, opened, ..]) = (self.book, self.spare.each_mut().map(|it| &mut it[..]));
        for same_lines in row.frames[1..].chunk_by(|one, other| one.free == other.free) {
            let mut any = Vector::NONE;
            same_lines[0].cube().clear(opened);
            for &frame in same_lines {
                let gap = book.bars()[usize::from(frame.bar)].gap();
                let (from, flies) = (gap.ilog2() as usize, turns.kind == Kind::SlidesAndFlights);
                let reach = if flies { ALL } else { book.neighbours(from) };
                let further = Mills::through(book, from, frame, frame.fixed);
                for to in each(if turns.origins & gap == 0 {
                    0
                } else {
                    reach & frame.free & turns.goals
                }) {
                    let Some(falls) = turns.falls(book, frame, to) else { continue };
                    let slides = book.neighbours(from) >> to & 1 == 1;
                    let most =
                        if slides { frame.most } else { frame.most.min(book.options.fly_at) };
                    let cube = Frame { most, ..frame }.cube();
                    cube.lift(frame.axis(to), falls, lifted);
                    for index in (Cube { most: cube.most.saturating_sub(1), ..cube }).vectors() {
                        let counts = Vector::with_fewer_than(cube.most, index);
                        opened[index] |= lifted[index] & counts & !further.at(index);
                        any |= opened[index];
                    }
                }
            }
            if any != Vector::NONE {
                let fixed = book.bars()[usize::from(same_lines[0].bar)].barred;
                let source = Source::unmirrored(opened, Frame { fixed, ..same_lines[0] });
                self.overlay.add(source, row.main(), broken);
            }
        }
    }
}

/// The arrangements in which a move away from a point bars a mill. The points to `avoid` are empty.
#[inline(always)]
fn bars_made(book: &Rulebook, row: &Row, from: usize, avoid: Points) -> Mills {
    if row.frames.len() > 1 {
        Mills::through(book, from, row.main(), avoid)
    } else {
        Mills::default()
    }
}
