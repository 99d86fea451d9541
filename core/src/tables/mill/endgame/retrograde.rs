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
//! The quiet turns of a mover who flies count as one, and `flights.rs` finds its value.
//!
//! A turn does not move the waiting player's men, so step 3 stays inside one row. Rows are thus
//! independent within each step, and the result does not depend on the threads.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::distance::Distance;
use super::flights::Flights;
use super::layout::{Endgame, Layout};
use crate::bits::Bits;
use crate::bits::cpu::with_wide_vectors;
use crate::error::Error;
use crate::mill::point_sets::Points;
use crate::tables::memory::allocate;
use crate::tables::mill::numbering::Numbering;
use crate::tables::mill::rulebook::{ALL, Rulebook, SYMMETRIES, Side, each};
use crate::tables::parallel::{self, no_tools};
use crate::tables::progress::Progress;

/// In place of a count of open turns: the mover has a way not to lose.
const SAFE: u8 = u8::MAX;

/// Solves one table with as many men on both sides, or two that mirror each other. Each comes with
/// the table that its mover's removals lead to, unless they end the game.
pub(in crate::tables::mill) fn solve(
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
                flights: None,
                longest: 0,
                news: &boards[table].news[row],
                other_table: &boards[tables.len() - 1 - table],
            });
        }
    }

    parallel::for_each(rows.iter_mut(), no_tools, |(), row| {
        progress.go_on().and_then(|()| row.prepare())
    })?;
    let mut step = |work: &(dyn Fn(&mut Row<'_>) + Sync)| {
        parallel::for_each(rows.iter_mut(), no_tools, |(), row| {
            progress.go_on().map(|()| work(row))
        })?;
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
    /// For each row, the symmetries that leave its side as it is, a bit each. The first is left out.
    symmetries: Vec<u32>,
}

impl<'a> Noticeboard<'a> {
    fn new(book: &Rulebook, layout: &'a Layout) -> Self {
        let blank = |row: &Numbering| (0..row.len().div_ceil(64)).map(|_| 0.into()).collect();
        let keeping = |&side| {
            (1..SYMMETRIES)
                .filter(|&it| book.mirror(it, side) == side)
                .map(|it| 1 << it)
                .sum::<u32>()
        };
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
        self.mark(book, row, has_moved);
        for symmetry in each(self.symmetries[row]) {
            self.mark(book, row, book.mirror(symmetry, has_moved));
        }
    }

    #[inline(always)]
    fn mark(&self, book: &Rulebook, row: usize, side: Side) {
        let column = self.layout.columns[row].number(book, side);
        self.news[row][column / 64].fetch_or(1 << (column % 64), Relaxed);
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
    /// Where the quiet turns count as one.
    flights: Option<Flights>,
    /// No distance in the row is longer.
    longest: u16,
    news: &'a [AtomicU64],
    other_table: &'a Noticeboard<'a>,
}

impl Row<'_> {
    /// Where no man may be removed, a mill is a quiet turn, and one that a bar may forbid. Such a
    /// row counts every turn, as do those of a mover who slides.
    fn prepare(&mut self) -> Result<(), Error> {
        let (book, men) = (self.book, self.columns.men());
        if book.flies(men) && self.removable != 0 {
            let flights = with_wide_vectors!({ Flights::new(book, men, ALL ^ self.waiter.men) });
            self.flights = Some(flights?);
        }
        Ok(())
    }

    fn begin(&mut self) {
        let mut removals = vec![None; self.columns.len()];
        with_wide_vectors!({
            let mut side = self.columns.ascending(self.book);
            for column in 0..self.columns.len() {
                let (best, quiet) = self.survey(side(column), &mut removals);
                let open = if self.flights.is_some() { quiet.min(1) } else { quiet };
                self.set(column, best, if best.is_loss() { open } else { SAFE });
            }
        });
    }

    /// The value of the mover's best turn with a removal, and the number of quiet turns.
    ///
    /// Many turns close the same mill with the same men, so `removals` keeps their value.
    #[inline(always)]
    fn survey(&self, mover: Side, removals: &mut [Option<Distance>]) -> (Distance, u8) {
        let book = self.book;
        let empty = ALL ^ mover.men ^ self.waiter.men;
        let gaps = if self.removable == 0 { 0 } else { book.gaps(mover.men) };
        let (mut best, mut quiet) = (Distance::LOST, 0);
        for from in each(mover.men) {
            let goals = book.goals(mover, from, empty);
            quiet += goals.count_ones() as u8;
            for to in each(goals & gaps) {
                if book.mills_at(to, mover.men ^ 1 << from) != 0 {
                    let after = book.moved(mover, from, to);
                    let known = &mut removals[self.columns.number(book, after)];
                    if known.is_none() {
                        *known = Some(self.best_removal(after));
                    }
                    best = best.max(known.unwrap_or(best));
                    quiet -= 1;
                }
            }
        }
        (best, quiet)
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
            let mut side = self.columns.ascending(self.book);
            for (chunk, distances) in self.distances.chunks(STRIDE).enumerate() {
                if !distances.iter().fold(false, |found, &it| found | (it == distance)) {
                    continue;
                }
                for (column, &found) in (chunk * STRIDE..).zip(distances) {
                    if found == distance && matches!(self.open[column], 0 | SAFE) {
                        self.other_table.post(self.book, side(column), self.waiter);
                    }
                }
            }
        });
    }

    /// `reply` is the distance of every announced position.
    fn follow_news(&mut self, reply: Distance) {
        let (book, news, worth) = (self.book, self.news, reply.a_turn_earlier());
        let mut flights = self.flights.take();
        with_wide_vectors!({
            let mut side = self.columns.ascending(book);
            for (word, bits) in news.iter().enumerate().filter(|(_, bits)| bits.load(Relaxed) != 0)
            {
                for bit in Bits(bits.swap(0, Relaxed)) {
                    let after = side(64 * word + bit as usize);
                    // A man in a mill would have earned a removal, and one in a barred mill stayed.
                    let in_mills = if self.removable == 0 { 0 } else { book.in_mills(after.men) };
                    for to in each(after.men & !in_mills & !after.barred) {
                        self.follow_back(flights.as_mut(), after, to, worth);
                    }
                }
            }
        });
        self.flights = flights;
    }

    /// Tells the positions from which a quiet turn to `to` makes `after` what that turn is worth.
    #[inline(always)]
    fn follow_back(
        &mut self,
        flights: Option<&mut Flights>,
        after: Side,
        to: usize,
        worth: Distance,
    ) {
        let (book, empty) = (self.book, ALL ^ after.men ^ self.waiter.men);
        match flights {
            Some(flights) => flights.learn(
                book,
                (after, to),
                worth.is_win(),
                #[inline(always)]
                |men| {
                    book.for_each_bar(
                        men,
                        #[inline(always)]
                        |before| self.learn(before, worth),
                    )
                },
            ),
            None => book.unmove(
                after,
                to,
                empty,
                #[inline(always)]
                |before| self.learn(before, worth),
            ),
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
