//! Solving an endgame backwards from its decided positions.
//!
//! A turn with a removal leaves the endgame for a smaller one, which is solved already. A *quiet*
//! turn leads from `a` against `b` to `b` against `a`, so those two tables are solved together.
//!
//! 1. Every position gets the value of its best removal, and a count of its quiet turns.
//! 2. For each distance from 0 up, the positions at that distance are announced to the other table.
//! 3. Each announcement is followed back along the quiet turns that lead to it. A turn to a loss
//!    wins. A turn to a win is crossed off, and a position with no turn left is lost.
//! 4. What is still open at the end is a draw.
//!
//! A mover who flies has dozens of turns, so those of one man count as one. `lifts.rs` says how.
//!
//! A turn does not move the waiting player's men, so step 3 stays inside one row. Rows are thus
//! independent within each step, and the result does not depend on the threads.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::distance::Distance;
use super::layout::{Endgame, Layout};
use super::lifts::Lift;
use crate::bits::Bits;
use crate::bits::cpu::with_wide_vectors;
use crate::error::Error;
use crate::mill::point_sets::Points;
use crate::tables::memory::allocate;
use crate::tables::numbering::{Numbering, choose, rank, unrank};
use crate::tables::progress::Progress;
use crate::tables::rulebook::{ALL, Rulebook, SYMMETRIES, Side, each};

/// In place of a count of open turns: the mover has a way not to lose.
const SAFE: u8 = u8::MAX;

/// Solves one table with as many men on both sides, or two that mirror each other. Each comes with
/// the table that its mover's removals lead to, unless they end the game.
pub(in crate::tables) fn solve(
    book: &Rulebook,
    tables: Vec<(Layout, Option<&Endgame>)>,
    progress: &Progress,
) -> Result<Vec<Endgame>, Error> {
    let mut cells = Vec::new();
    for (layout, _) in &tables {
        cells.push((allocate::<Distance>(layout.len())?, allocate::<u8>(layout.len())?));
    }
    let boards: Vec<Noticeboard<'_>> =
        tables.iter().map(|(layout, _)| Noticeboard::new(book, layout)).collect();

    let mut rows = Vec::new();
    for (table, (distances, open)) in cells.iter_mut().enumerate() {
        let (layout, smaller) = &tables[table];
        let (mut distances, mut open) = (&mut distances[..], &mut open[..]);
        for (row, columns) in layout.columns.iter().enumerate() {
            let waiter = layout.rows.sides()[row];
            rows.push(Row {
                book,
                waiter,
                removable: book.removable(waiter.men),
                smaller: *smaller,
                columns,
                distances: distances.split_off_mut(..columns.len()).expect("rows fill the table"),
                open: open.split_off_mut(..columns.len()).expect("rows fill the table"),
                lifts: Vec::new(),
                longest: 0,
                news: &boards[table].news[row],
                other_table: &boards[tables.len() - 1 - table],
            });
        }
    }

    rows.par_iter_mut().try_for_each(|row| progress.go_on().and_then(|()| row.make_lifts()))?;
    let mut step = |work: &(dyn Fn(&mut Row<'_>) + Sync)| {
        rows.par_iter_mut().try_for_each(|row| progress.go_on().map(|()| work(row)))?;
        Ok::<_, Error>(rows.iter().map(|row| row.longest).max().unwrap_or(0))
    };
    let mut longest = step(&|row| row.begin())?;
    let mut turns = 0;
    while turns <= longest {
        progress.round(turns.into());
        step(&|row| row.announce(Distance::of(turns)))?;
        longest = step(&|row| row.follow_news(Distance::of(turns)))?;
        turns += 1;
    }
    step(&|row| row.draw_the_rest())?;

    let solved = iter::zip(tables, cells);
    Ok(solved.map(|((layout, _), (distances, _))| Endgame { layout, distances }).collect())
}

/// Where a table hears of the other's decided positions.
struct Noticeboard<'a> {
    layout: &'a Layout,
    /// A bit for each position: the same men with the other player to move have just been decided.
    /// Symmetric positions announce the same thing, and a bit hears it only once.
    news: Vec<Vec<AtomicU64>>,
    /// For each row, the symmetries that leave its side as it is.
    symmetries: Vec<Vec<usize>>,
}

impl<'a> Noticeboard<'a> {
    fn new(book: &Rulebook, layout: &'a Layout) -> Self {
        let blank = |row: &Numbering| (0..row.len().div_ceil(64)).map(|_| 0.into()).collect();
        let keeping = |&side| (0..SYMMETRIES).filter(|&it| book.mirror(it, side) == side).collect();
        Self {
            layout,
            news: layout.columns.iter().map(blank).collect(),
            symmetries: layout.rows.sides().iter().map(keeping).collect(),
        }
    }

    #[inline(always)]
    fn post(&self, book: &Rulebook, to_move: Side, has_moved: Side) {
        let (row, symmetry) = self.layout.rows.find(book, to_move);
        let has_moved = book.mirror(symmetry, has_moved);
        for &symmetry in &self.symmetries[row] {
            let column = self.layout.columns[row].number(book, book.mirror(symmetry, has_moved));
            self.news[row][column / 64].fetch_or(1 << (column % 64), Relaxed);
        }
    }
}

/// All positions with one side of the waiting player.
struct Row<'a> {
    book: &'a Rulebook,
    waiter: Side,
    removable: Points,
    smaller: Option<&'a Endgame>,
    columns: &'a Numbering,
    /// The best that is known for the mover. A loss is final only when no turn is open.
    distances: &'a mut [Distance],
    /// The quiet turns not yet known to lose, or [`SAFE`].
    open: &'a mut [u8],
    /// For each set of one man fewer. It is empty unless flights are counted by the man.
    lifts: Vec<Lift>,
    /// No distance in the row is longer.
    longest: u16,
    news: &'a [AtomicU64],
    other_table: &'a Noticeboard<'a>,
}

impl Row<'_> {
    /// Where no man may be removed, a mill is a quiet turn that a bar may forbid. The landings then
    /// differ from one position to the next, so such a row counts every turn.
    fn make_lifts(&mut self) -> Result<(), Error> {
        let (book, free) = (self.book, ALL ^ self.waiter.men);
        if book.flies(self.columns.men()) && self.removable != 0 {
            let size = u32::from(self.columns.men() - 1);
            self.lifts = allocate(choose(free.count_ones(), size) as usize)?;
            for (lift, number) in self.lifts.iter_mut().zip(0..) {
                let men = unrank(number, size, free);
                let landings = free & !men & !book.gaps(men);
                // A man that leaves a mill bars it, and so has landings of its own.
                let origins = if book.options.reform_delay { landings } else { free & !men };
                *lift = Lift::new(origins, landings);
            }
        }
        Ok(())
    }

    /// Whether the turns that lead to this side are counted by the man.
    #[inline(always)]
    fn is_lifted(&self, after: Side) -> bool {
        !self.lifts.is_empty() && after.barred == 0
    }

    fn begin(&mut self) {
        // Many turns close the same mill with the same men.
        let mut removals = vec![None; self.columns.len()];
        with_wide_vectors!({
            for column in 0..self.columns.len() {
                let mover = self.columns.side(self.book, column);
                let (best, quiet) = self.survey(mover, &mut removals);
                self.set(column, best, if best.is_loss() { quiet } else { SAFE });
            }
        });
    }

    /// The value of the mover's best turn with a removal, and the count of quiet turns. `removals`
    /// keeps that value for each side that has just closed a mill.
    #[inline(always)]
    fn survey(&self, mover: Side, removals: &mut [Option<Distance>]) -> (Distance, u8) {
        let book = self.book;
        let empty = ALL ^ mover.men ^ self.waiter.men;
        let gaps = book.gaps(mover.men);
        let (mut best, mut quiet) = (Distance::LOST, 0);
        for from in each(mover.men) {
            let mut goals = book.goals(mover, from, empty);
            for to in each(goals & gaps) {
                let after = book.moved(mover, from, to);
                if self.earns_removal(after, to) {
                    let known = &mut removals[self.columns.number(book, after)];
                    best = best.max(*known.get_or_insert_with(
                        #[inline(always)]
                        || self.best_removal(after),
                    ));
                    goals ^= 1 << to;
                }
            }
            quiet += match each(goals).next() {
                Some(to) if self.is_lifted(book.moved(mover, from, to)) => 1,
                _ => goals.count_ones() as u8,
            };
        }
        (best, quiet)
    }

    #[inline(always)]
    fn earns_removal(&self, after: Side, to: usize) -> bool {
        self.removable != 0 && self.book.mills_at(to, after.men) != 0
    }

    #[inline(always)]
    fn best_removal(&self, after: Side) -> Distance {
        let Some(smaller) = self.smaller else { return Distance::LOST.a_turn_earlier() };
        let mut best = Distance::LOST;
        for man in each(self.removable) {
            let reply = smaller.get(self.book, self.book.without(self.waiter, man), after);
            best = best.max(reply.a_turn_earlier());
        }
        best
    }

    fn announce(&self, distance: Distance) {
        /// Few positions are at any one distance, so they are looked for many at a time.
        const STRIDE: usize = 64;
        if distance.turns() > Some(self.longest) {
            return;
        }
        with_wide_vectors!({
            for (chunk, distances) in self.distances.chunks(STRIDE).enumerate() {
                if !distances.iter().fold(false, |found, &it| found | (it == distance)) {
                    continue;
                }
                for (column, &found) in (chunk * STRIDE..).zip(distances) {
                    if found == distance && matches!(self.open[column], 0 | SAFE) {
                        let mover = self.columns.side(self.book, column);
                        self.other_table.post(self.book, mover, self.waiter);
                    }
                }
            }
        });
    }

    /// `reply` is the distance of every announced position.
    fn follow_news(&mut self, reply: Distance) {
        let (book, news, worth) = (self.book, self.news, reply.a_turn_earlier());
        with_wide_vectors!({
            for (word, bits) in news.iter().enumerate().filter(|(_, bits)| bits.load(Relaxed) != 0)
            {
                for bit in Bits(bits.swap(0, Relaxed)) {
                    let after = self.columns.side(book, 64 * word + bit as usize);
                    for to in each(after.men) {
                        if !self.earns_removal(after, to) {
                            self.follow_back(after, to, worth);
                        }
                    }
                }
            }
        });
    }

    /// Tells the positions from which a quiet turn to `to` makes `after` what that turn is worth.
    #[inline(always)]
    fn follow_back(&mut self, after: Side, to: usize, worth: Distance) {
        let (book, free, others) = (self.book, ALL ^ self.waiter.men, after.men ^ 1 << to);
        if !self.is_lifted(after) {
            return book.unmove(
                after,
                to,
                free ^ after.men,
                #[inline(always)]
                |before| self.learn(before, worth),
            );
        }
        let lift = &mut self.lifts[rank(others, free) as usize];
        for from in each(if worth.is_win() { lift.win(to) } else { lift.lose(to) }) {
            book.for_each_bar(
                others | 1 << from,
                #[inline(always)]
                |before| self.learn(before, worth),
            );
        }
    }

    /// Notes what one of a position's quiet turns is worth.
    #[inline(always)]
    fn learn(&mut self, mover: Side, worth: Distance) {
        let column = self.columns.number(self.book, mover);
        if worth.is_win() {
            self.set(column, worth.max(self.distances[column]), SAFE);
            return;
        }
        match self.open[column] {
            SAFE => {}
            // Losses are heard in order, so this last one is the slowest of the quiet turns.
            1 => self.set(column, worth.max(self.distances[column]), 0),
            _ => self.open[column] -= 1,
        }
    }

    #[inline(always)]
    fn set(&mut self, column: usize, distance: Distance, open: u8) {
        (self.distances[column], self.open[column]) = (distance, open);
        self.longest = self.longest.max(distance.turns().unwrap_or(0));
    }

    fn draw_the_rest(&mut self) {
        for (distance, &open) in iter::zip(&mut *self.distances, &*self.open) {
            if !matches!(open, 0 | SAFE) {
                *distance = Distance::DRAW;
            }
        }
    }
}
