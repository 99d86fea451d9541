//! The work on a stage with empty hands, in which play can go round in circles.
//!
//! The defender is first taken to hold everywhere. Where a position falls, those that lead to it
//! are in doubt and are worked out anew. Bits are only ever cleared, so this ends, and in any order
//! it ends with the same table: all that the attacker cannot force.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock, RwLockWriteGuard};

use super::fallen::Fallen;
use super::singly;
use super::stage::{Layer, Stage};
use super::turns::{Moved, Replies, Workbench, steps};
use super::vector::Vector;
use crate::error::Error;
use crate::tables::mill::numbering::Rows;
use crate::tables::mill::rulebook::Rulebook;
use crate::tables::parallel;
use crate::tables::progress::Progress;

pub(super) struct Rounds<'a> {
    book: &'a Rulebook,
    stage: Stage,
    rows: &'a Rows,
    progress: &'a Progress,
    /// For each row: see [`Workbench::after_losing_a_man`].
    after_mill: Vec<Option<Vec<Vector>>>,
    moved: Vec<RwLock<Moved>>,
    /// For each row, the arrangements in which a move of the defender has stopped holding.
    doubts: Vec<Mutex<Fallen>>,
    /// For each row, the defender's moves that lead to it.
    origins: Vec<Vec<Origin>>,
}

/// A move of the defender, seen from the row that it leads to.
#[derive(Clone, Copy)]
struct Origin {
    row: u32,
    /// Takes the board back to that row.
    symmetry: u8,
    from: u8,
    closes_mill: bool,
}

impl<'a> Rounds<'a> {
    pub fn new(
        book: &'a Rulebook,
        stage: Stage,
        rows: &'a Rows,
        progress: &'a Progress,
    ) -> Result<Self, Error> {
        let sides = rows.sides();
        let mut origins = vec![Vec::new(); sides.len()];
        for (&side, row) in sides.iter().zip(0..) {
            progress.go_on()?;
            for step in steps(book, side, 0, rows) {
                origins[step.row].push(Origin {
                    row,
                    symmetry: book.inverse(step.symmetry) as u8,
                    from: step.from.unwrap_or(0) as u8,
                    closes_mill: step.closes_mill,
                });
            }
        }
        let moved = sides.iter().map(|_| RwLock::default()).collect();
        let doubts = sides.iter().map(|_| Fallen::Many.into()).collect();
        Ok(Self { book, stage, rows, progress, after_mill: Vec::new(), moved, doubts, origins })
    }

    /// Sets the table that the attacker's removals lead to.
    pub fn lead_to(&mut self, smaller: Option<&Layer>) -> Result<(), Error> {
        let mut after_mill = vec![None; self.moved.len()];
        self.after_mill.clear();
        self.for_each(&mut after_mill, &|bench, row, out| {
            out[0] = bench.after_losing_a_man(self.rows.sides()[row], self.stage, smaller);
        })?;
        self.after_mill = after_mill;
        Ok(())
    }

    /// Visits each row with its share of the `items`, on all threads.
    pub fn for_each<T: Send>(
        &self,
        items: &mut [T],
        visit: &(dyn Fn(&mut Workbench<'_>, usize, &mut [T]) + Sync),
    ) -> Result<(), Error> {
        let shares = items.chunks_mut(items.len() / self.moved.len()).enumerate();
        parallel::for_each(
            shares,
            || Workbench::new(self.book, self.stage.men),
            |bench, (row, share)| self.progress.go_on().map(|()| visit(bench, row, share)),
        )
    }

    pub fn moved(&self, row: usize) -> RwLockWriteGuard<'_, Moved> {
        self.moved[row].write().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn doubts(&self, row: usize) -> MutexGuard<'_, Fallen> {
        self.doubts[row].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn has_doubts(&self) -> bool {
        (0..self.doubts.len()).any(|row| !self.doubts(row).is_empty())
    }

    /// Settles a row's doubts.
    pub fn defend(&self, bench: &mut Workbench<'_>, row: usize, own: &mut [Vector]) -> Fallen {
        let doubts = mem::take(&mut *self.doubts(row));
        if doubts.is_empty() {
            return doubts;
        }
        let side = self.rows.sides()[row];
        let steps = steps(self.book, side, 0, self.rows);
        let read = |row: usize| self.moved[row].read().unwrap_or_else(PoisonError::into_inner);
        match doubts {
            Fallen::Many => bench.defend(side, self.stage, &steps, read, own),
            Fallen::Few(few) => {
                Fallen::Few(singly::defend(self.book, side.men, &steps, read, few, own))
            }
        }
    }

    /// Follows what has `fallen` in a row back along the attacker's turns.
    pub fn attack(
        &self,
        bench: &mut Workbench<'_>,
        row: usize,
        own: &[Vector],
        fallen: &Fallen,
    ) -> Fallen {
        let (men, after_mill) = (self.rows.sides()[row].men, self.after_mill[row].as_deref());
        let replies = Replies { men, stage: self.stage, plain: own, after_mill };
        let broken = match fallen {
            Fallen::Many => bench.attack(&replies, 0, &mut self.moved(row)),
            Fallen::Few(few) if few.is_empty() => return Fallen::default(),
            Fallen::Few(few) => {
                Fallen::Few(singly::attack(self.book, &replies, few, &mut self.moved(row)))
            }
        };
        self.cast_doubt(row, false, &broken);
        broken
    }

    /// Follows what is `broken` in a row back along the defender's removals.
    pub fn remove(&self, bench: &mut Workbench<'_>, row: usize, broken: &Fallen) {
        let men = self.rows.sides()[row].men;
        if broken.is_empty() || self.book.in_mills(men) == 0 {
            return;
        }
        let fallen = match broken {
            // Each leads to a doubt for every free point.
            Fallen::Few(few) if few.len() <= self.stage.row_len() / 8 => {
                Fallen::Few(singly::remove(self.book, men, self.stage, few, &mut self.moved(row)))
            }
            _ => bench.remove(men, self.stage, &mut self.moved(row)),
        };
        self.cast_doubt(row, true, &fallen);
    }

    /// Tells the rows whose moves lead to `row`, with a mill or without, what has fallen there.
    fn cast_doubt(&self, row: usize, closes_mill: bool, fallen: &Fallen) {
        let origins = if fallen.is_empty() { &[] } else { &self.origins[row][..] };
        for origin in origins.iter().filter(|it| it.closes_mill == closes_mill) {
            let mut doubts = self.doubts(origin.row as usize);
            match (&mut *doubts, fallen) {
                (Fallen::Few(doubts), Fallen::Few(few))
                    if doubts.len() + few.len() <= 2 * self.stage.row_len() =>
                {
                    let back = |&men| self.book.mirror_points(origin.symmetry.into(), men);
                    let mut len = doubts.len();
                    doubts.resize(len + few.len(), 0);
                    for men in few.iter().map(back) {
                        // The defender cannot have come from under an attacker.
                        doubts[len] = men;
                        len += usize::from(men & 1 << origin.from == 0);
                    }
                    doubts.truncate(len);
                }
                _ => *doubts = Fallen::Many,
            }
        }
    }
}
