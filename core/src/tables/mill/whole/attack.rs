//! The two players' turns, for all positions of a row at once.
//!
//! In every row a set bit means that the defender holds.

use alloc::vec;
use alloc::vec::Vec;

use arrayvec::ArrayVec;

use super::arrangements::Arrangements;
use super::cube::Cube;
use super::fallen::Fallen;
use super::reorder::{Order, reorder};
use super::stage::{Layer, Stage};
use super::vector::{VECTOR_AXES, Vector};
use crate::bits::cpu::with_wide_vectors;
use crate::mill::point_sets::Points;
use crate::tables::mill::numbering::{Rows, place_among};
use crate::tables::mill::rulebook::{ALL, FEWEST_MEN, Rulebook, Side, each};

/// A row as the defender's move leaves it, with the attacker to move next.
#[derive(Default)]
pub(super) struct Moved {
    pub plain: Vec<Vector>,
    /// After a move that completes a mill, with the best removal still to come. It is empty if the
    /// defender has no mill.
    pub with_removal: Vec<Vector>,
}

impl Moved {
    #[inline(always)]
    pub fn after(&self, step: &Step) -> &[Vector] {
        if step.closes_mill { &self.with_removal } else { &self.plain }
    }
}

/// One move of the defender, up to the removal that it may earn.
pub(super) struct Step {
    pub from: Option<usize>,
    pub to: usize,
    pub closes_mill: bool,
    /// The row that it leads to, and the symmetry that takes the board there.
    pub row: usize,
    pub symmetry: usize,
    pub after: Points,
}

/// The defender's placements or moves, as if the attacker had no men in the way.
pub(super) fn steps(book: &Rulebook, side: Side, hand: u8, rows: &Rows) -> Vec<Step> {
    let step = |from, to, after: Side| {
        let (row, symmetry) = rows.find(book, after);
        let closes_mill = book.mills_at(to, after.men) != 0;
        Step { from, to, closes_mill, row, symmetry, after: after.men }
    };
    let free = ALL ^ side.men;
    if hand > 0 {
        return each(free).map(|to| step(None, to, Side::unbarred(side.men | 1 << to))).collect();
    }
    let moves = each(side.men)
        .flat_map(|from| each(book.goals(side, from, free)).map(move |to| (from, to)));
    moves.map(|(from, to)| step(Some(from), to, book.moved(side, from, to))).collect()
}

/// One thread's room to work out rows.
pub(super) struct Workbench<'a> {
    book: &'a Rulebook,
    spare: [Vec<Vector>; 4],
}

impl<'a> Workbench<'a> {
    /// For rows in which the defender has at least this many men.
    pub fn new(book: &'a Rulebook, men: u8) -> Self {
        let len = Stage::moving(men).row_len();
        Self { book, spare: [(); 4].map(|()| vec![Vector::NONE; len]) }
    }

    /// The defender holds if any move does. `moved` gives the rows that the steps lead to.
    pub fn defend<M: core::ops::Deref<Target = Moved>>(
        &mut self,
        side: Side,
        stage: Stage,
        steps: &[Step],
        moved: impl Fn(usize) -> M,
        out: &mut [Vector],
    ) -> Fallen {
        let (book, cube, free) = (self.book, stage.cube(self.book), ALL ^ side.men);
        let [holds, half, ..] = &mut self.spare;
        let (holds, half) = (&mut holds[..], &mut half[..]);
        with_wide_vectors!({
            cube.clear(holds);
            for step in steps {
                let next = moved(step.row);
                let source = next.after(step);

                // No attacker stands on the point that the man goes to, nor on the one he leaves.
                let axes = Axes::of(book, step.after, step.symmetry);
                let (mut order, to) = (axes.order(free), place_among(step.to, free) as usize);
                order.swap_remove(to);
                reorder(source, order, step.from.map(|from| axes.axis(from)), cube.most, half);
                cube.add_where_empty(to, half, holds);
            }
            finish(cube, stage.attacker_hand, free, holds, out)
        })
    }

    /// Adds the arrangements that fell in the last call of [`defend`](Self::defend).
    pub fn add_fallen(&self, stage: Stage, out: &mut [Vector]) {
        for index in stage.cube(self.book).vectors() {
            out[index] |= self.spare[0][index];
        }
    }

    /// What is left when the attacker has completed a mill: the defender must hold after every
    /// removal. `smaller` has a man fewer, unless that loses. With no man to take, there is no row.
    pub fn after_losing_a_man(
        &mut self,
        side: Side,
        stage: Stage,
        smaller: Option<&Layer>,
    ) -> Option<Vec<Vector>> {
        let (book, cube) = (self.book, stage.cube(self.book));
        let removable = Some(book.removable(side.men)).filter(|&men| men != 0)?;
        let Some(smaller) = smaller else { return Some(vec![Vector::NONE; cube.len()]) };
        let (mut holds, one) = (vec![Vector::ALL; cube.len()], &mut self.spare[0][..]);
        with_wide_vectors!({
            for man in each(removable) {
                let after = book.without(side, man);
                let (row, symmetry) = smaller.rows.find(book, after);
                let axes = Axes::of(book, after.men, symmetry);
                let order = axes.order(ALL ^ side.men);
                reorder(smaller.row(row), order, Some(axes.axis(man)), cube.most, one);
                for index in cube.vectors() {
                    holds[index] = holds[index] & one[index];
                }
            }
        });
        Some(holds)
    }

    /// The defender holds unless some turn of the attacker, who has `hand` men in hand, breaks
    /// through. `replies` has the rows after such a turn.
    pub fn attack(&mut self, replies: &Replies<'_>, hand: u8, out: &mut Moved) -> Fallen {
        let book = self.book;
        let cube = Stage { attacker_hand: hand, ..replies.stage }.cube(book);
        let [broken, lifted, once, twice] = self.spare.each_mut().map(|row| &mut row[..]);
        out.plain.resize(cube.len(), Vector::NONE);
        with_wide_vectors!({
            cube.clear(broken);
            if hand > 0 {
                place(book, replies, lifted, broken);
            } else {
                slide(book, replies, lifted, broken);
                fly(book, replies, [lifted, once, twice], broken);
            }
            for index in cube.vectors() {
                broken[index] = !broken[index];
            }
            finish(cube, hand, ALL ^ replies.men, broken, &mut out.plain)
        })
    }

    /// After a mill the defender holds if any removal does.
    pub fn remove(&mut self, men: Points, stage: Stage, moved: &mut Moved) -> Fallen {
        let (book, cube, free) = (self.book, stage.cube(self.book), ALL ^ men);
        moved.with_removal.resize(cube.len(), Vector::NONE);
        let [has_loose_man, by_loose_man, by_any_man, _] =
            self.spare.each_mut().map(|row| &mut row[..]);
        let (plain, out) = (&moved.plain[..], &mut moved.with_removal[..]);
        with_wide_vectors!({
            cube.clear(has_loose_man);
            cube.clear(by_loose_man);
            cube.clear(by_any_man);
            for (axis, man) in each(free).enumerate() {
                let (there, mills) = (Vector::with_man_on(axis), Mills::through(book, man, free));
                cube.put(
                    axis,
                    plain,
                    #[inline(always)]
                    |index, holds| {
                        let loose = there & !mills.at(index);
                        has_loose_man[index] |= loose;
                        by_loose_man[index] |= holds & loose;
                        by_any_man[index] |= holds;
                    },
                );
            }
            // With no attacker on the board, the turn just ends.
            by_any_man[0] |= plain[0] & Vector::with_fewer_than(1, 0);
            let all_in_mills = if book.removes_from_mills() { &*by_any_man } else { plain };
            for index in cube.vectors() {
                by_loose_man[index] |= all_in_mills[index] & !has_loose_man[index];
            }
            Fallen::by_storing(cube, free, by_loose_man, out)
        })
    }
}

/// Stores a row, in which an attacker who is down to two men has lost.
#[inline(always)]
fn finish(cube: Cube, hand: u8, free: Points, holds: &mut [Vector], out: &mut [Vector]) -> Fallen {
    let too_few = FEWEST_MEN.saturating_sub(hand);
    for index in (Cube { most: too_few.saturating_sub(1), ..cube }).vectors() {
        holds[index] |= Vector::with_fewer_than(too_few, index);
    }
    Fallen::by_storing(cube, free, holds, out)
}

/// The rows in which the defender answers a turn of the attacker.
pub(super) struct Replies<'a> {
    pub men: Points,
    pub stage: Stage,
    pub plain: &'a [Vector],
    /// See [`Workbench::after_losing_a_man`].
    pub after_mill: Option<&'a [Vector]>,
}

impl Replies<'_> {
    /// The arrangements in which the defender falls if an attacker has just arrived at `point`.
    #[inline(always)]
    fn falls(&self, book: &Rulebook, point: usize) -> impl Fn(usize) -> Vector {
        let mills = Mills::through(book, point, ALL ^ self.men);
        let (plain, after_mill) = (self.plain, self.after_mill.unwrap_or(self.plain));
        #[inline(always)]
        move |index| !plain[index].unless(mills.at(index), after_mill[index])
    }
}

/// Adds the arrangements in which a placement breaks through.
#[inline(always)]
fn place(book: &Rulebook, replies: &Replies<'_>, lifted: &mut [Vector], broken: &mut [Vector]) {
    let cube = replies.stage.cube(book);
    let before = Cube { most: cube.most - 1, ..cube };
    for (axis, to) in each(ALL ^ replies.men).enumerate() {
        cube.lift(axis, replies.falls(book, to), lifted);
        for index in before.vectors() {
            broken[index] |= lifted[index];
        }
    }
}

/// Adds those in which a slide does: the man is lifted from his goal and put back on a neighbour.
#[inline(always)]
fn slide(book: &Rulebook, replies: &Replies<'_>, lifted: &mut [Vector], broken: &mut [Vector]) {
    let (cube, free) = (replies.stage.cube(book), ALL ^ replies.men);
    for (axis, to) in each(free).enumerate().filter(|&(_, to)| book.neighbours(to) & free != 0) {
        cube.lift(axis, replies.falls(book, to), lifted);
        for from in each(book.neighbours(to) & free) {
            cube.put(place_among(from, free) as usize, lifted, |index, bits| broken[index] |= bits);
        }
    }
}

/// Adds those in which a flight does. A man in the air may land anywhere but where he came from, so
/// it is enough to know whether none, one or more of the landings break through.
#[inline(always)]
fn fly(book: &Rulebook, replies: &Replies<'_>, spare: [&mut [Vector]; 3], broken: &mut [Vector]) {
    if book.options.fly_at < FEWEST_MEN {
        return;
    }
    let [lifted, once, twice] = spare;
    let (all, free) = (replies.stage.cube(book), ALL ^ replies.men);
    let cube = Cube { most: all.most.min(book.options.fly_at), ..all };
    let in_the_air = Cube { most: cube.most - 1, ..cube };
    cube.clear(once);
    cube.clear(twice);
    for (axis, to) in each(free).enumerate() {
        cube.lift(axis, replies.falls(book, to), lifted);
        for index in in_the_air.vectors() {
            let landing = lifted[index] & Vector::with_fewer_than(cube.most, index);
            twice[index] |= once[index] & landing;
            once[index] |= landing;
        }
    }
    for (axis, from) in each(free).enumerate() {
        let by_staying = replies.falls(book, from);
        cube.put(axis, twice, |index, bits| broken[index] |= bits);
        cube.put(
            axis,
            once,
            #[inline(always)]
            |index, bits| broken[index] |= bits & !by_staying(index),
        );
    }
}

/// The arrangements in which a man on some point would stand in a mill.
///
/// For each of its free lines: the axes beyond a vector's own that must be set in the vector's
/// index, and the bits if they are not and if they are.
struct Mills(ArrayVec<(usize, [Vector; 2]), 3>);

impl Mills {
    #[inline(always)]
    fn through(book: &Rulebook, point: usize, free: Points) -> Self {
        let mut lines = ArrayVec::new();
        for line in book.lines_through(point).iter().filter(|&line| line & !free == 0) {
            let axes = Arrangements::on(free).index(line ^ 1 << point);
            let bits =
                each(axes as u32).fold(Vector::ALL, |all, axis| all & Vector::with_man_on(axis));
            lines.push((axes >> VECTOR_AXES, [Vector::NONE, bits]));
        }
        Self(lines)
    }

    #[inline(always)]
    fn at(&self, index: usize) -> Vector {
        let mut mills = Vector::NONE;
        for (axes, bits) in &self.0 {
            mills |= bits[usize::from(index & axes == *axes)];
        }
        mills
    }
}

/// The axes that points have in the row to which a symmetry takes the defender's men.
struct Axes<'a> {
    book: &'a Rulebook,
    symmetry: usize,
    free: Points,
}

impl<'a> Axes<'a> {
    #[inline(always)]
    fn of(book: &'a Rulebook, men: Points, symmetry: usize) -> Self {
        Self { book, symmetry, free: ALL ^ book.mirror_points(symmetry, men) }
    }

    #[inline(always)]
    fn axis(&self, point: usize) -> usize {
        (self.free & (self.book.mirror_points(self.symmetry, 1 << point) - 1)).count_ones() as usize
    }

    #[inline(always)]
    fn order(&self, points: Points) -> Order {
        let mut order = Order::new();
        for point in each(points) {
            order.push(self.axis(point));
        }
        order
    }
}
