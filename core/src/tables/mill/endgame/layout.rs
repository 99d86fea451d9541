//! An endgame's table, and the place of each position in it.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use super::distance::Distance;
use crate::tables::mill::numbering::{Numbering, Rows};
use crate::tables::mill::rulebook::{ALL, Rulebook, Side};

/// Where each position of a table is.
pub(in crate::tables::mill) struct Layout {
    pub(super) rows: Arc<Rows>,
    pub(super) columns: Vec<Numbering>,
    /// The index of each row's first position, and then the count of all.
    starts: Vec<usize>,
}

impl Layout {
    /// For a mover with this many men, and the waiting player's sides as `rows`.
    pub fn new(book: &Rulebook, mover: u8, rows: Arc<Rows>) -> Self {
        let columns: Vec<Numbering> = (rows.sides().iter())
            .map(|waiter| Numbering::new(mover, ALL ^ waiter.men, book.bars()))
            .collect();
        let mut starts = vec![0_usize];
        for (row, columns) in columns.iter().enumerate() {
            starts.push(starts[row].saturating_add(columns.len()));
        }
        Self { rows, columns, starts }
    }

    pub fn len(&self) -> usize {
        self.starts[self.columns.len()]
    }

    #[inline(always)]
    pub fn index(&self, book: &Rulebook, mover: Side, waiter: Side) -> usize {
        let (row, symmetry) = self.rows.find(book, waiter);
        self.starts[row] + self.columns[row].number(book, book.mirror(symmetry, mover))
    }

    /// The mover's side and the waiting player's.
    pub fn sides(&self, book: &Rulebook, index: usize) -> [Side; 2] {
        let row = self.starts.partition_point(|&start| start <= index) - 1;
        [self.columns[row].side(book, index - self.starts[row]), self.rows.sides()[row]]
    }
}

pub(in crate::tables::mill) struct Endgame {
    pub layout: Layout,
    pub distances: Vec<Distance>,
}

impl Endgame {
    #[inline(always)]
    pub fn get(&self, book: &Rulebook, mover: Side, waiter: Side) -> Distance {
        self.distances[self.layout.index(book, mover, waiter)]
    }
}
