//! The attacker's turn, for all positions of a family at once.
//!
//! It is worked out from the *replies*: the bits of the same family with the defender to move. A
//! turn *breaks through* if it leads to a reply that does not hold.

use alloc::vec;
use alloc::vec::Vec;

use super::cube::Cube;
use super::family::{Family, Frame, Row};
use super::layer::Layer;
use super::mills::Mills;
use super::overlay::{Overlay, Source};
use super::vector::Vector;
use super::workbench::{Workbench, emptied};
use crate::bits::cpu::with_wide_vectors;
use crate::mill::point_sets::Points;
use crate::tables::mill::rulebook::{ALL, POINTS, Rulebook, Side, each};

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
        let mut attack = Attack { book, overlay, spare };
        for (number, row) in family.rows.iter().enumerate() {
            let main = row.main();
            let (broken, barred) = falls[main.start as usize..].split_at_mut(main.cube().len());
            let place = |frame: Frame| frame.start as usize - main.end()..;
            if row.frames.len() == 1 || !turns.close_mills {
                attack.add(number, turns, broken);
                for &frame in &row.frames[1..] {
                    attack.overlay.add(
                        Source::unmirrored(broken, main),
                        frame,
                        &mut barred[place(frame)],
                    );
                }
                continue;
            }

            // A bar forbids the mills at one gap, so it matters whether they break through at two.
            let (cube, len) = (main.cube(), broken.len());
            let mut room = vec![Vector::NONE; (POINTS + 2) * len];
            let (by_goal, room) = room.split_at_mut(POINTS * len);
            let (twice, allowed) = room.split_at_mut(len);
            for goal in each(ALL ^ family.men()) {
                let here = &mut by_goal[goal * len..][..len];
                attack.add(number, Turns { goals: 1 << goal, ..turns }, here);
                for index in cube.vectors() {
                    twice[index] |= broken[index] & here[index];
                    broken[index] |= here[index];
                }
            }
            for &frame in &row.frames[1..] {
                let bar = book.bars()[usize::from(frame.bar)];
                let at_gap = &by_goal[bar.gap().ilog2() as usize * len..][..len];
                for index in cube.vectors() {
                    allowed[index] = twice[index] | broken[index] & !at_gap[index];
                }
                let exempt = each(bar.men).filter(|&from| book.forbidden(bar, from) == 0);
                let origins = exempt.fold(0, |origins, from| origins | 1 << from);
                attack.add(number, Turns { origins, goals: bar.gap(), ..turns }, allowed);
                attack.overlay.add(
                    Source::unmirrored(allowed, main),
                    frame,
                    &mut barred[place(frame)],
                );
            }
        }
    }
}

/// Each of its methods adds the arrangements of a main cube in which some turns break through.
struct Attack<'a, 'b> {
    book: &'a Rulebook,
    overlay: &'a mut Overlay<'b>,
    spare: &'a mut [Vec<Vector>; 4],
}

impl Attack<'_, '_> {
    fn add(&mut self, row: usize, turns: Turns<'_>, broken: &mut [Vector]) {
        let (unbarred, row) = (&turns.family.rows[0], &turns.family.rows[row]);
        self.within(row, turns, broken);
        // A man on the gap of the defender's bar leads to the row with no bar.
        let goals = turns.goals & row.side.gap();
        if goals != 0 {
            let (whole, mut onto_gap) = (unbarred.main(), core::mem::take(&mut self.spare[3]));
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
