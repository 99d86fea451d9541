//! The whole game, one bit a position: does one player, the *defender*, avoid losing? Asked of both
//! players, that gives win, draw or loss.
//!
//! A row is one side of the defender, up to symmetry, with the defender to move. Its bits are all
//! arrangements of the *attacker's* men on the free points, of every number at once. So the
//! attacker's turns stay inside a row, where they are shifts and masks.
//!
//! Barred mills bind only the defender here. Whoever holds against an attacker who is free of that
//! rule holds in the real game too. So with `reform_delay` a set bit is a proof, but a clear bit is
//! none.

mod cube;
mod reorder;
mod solve;
mod turns;
mod vector;

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use cube::Cube;
pub(super) use solve::{solve_moving, solve_placing};
pub(super) use vector::Vector;

use super::numbering::{Rows, place_among};
use super::rulebook::{ALL, FEWEST_MEN, POINTS, Rulebook, Side, each};
use crate::mill::point_sets::Points;

/// What the positions of one table share: the defender's men on the board, and both hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Stage {
    pub hand: u8,
    pub attacker_hand: u8,
    pub men: u8,
}

impl Stage {
    /// The stages of a game with this many men, each after those that it leads to.
    pub fn all(men: u8) -> impl Iterator<Item = Self> {
        // White moves with as many men in hand as Black, and Black with one more than White.
        let placing = (1..=men).flat_map(|hand| [(hand, hand - 1), (hand, hand)]);
        [(0, 0)].into_iter().chain(placing).flat_map(move |(hand, attacker_hand)| {
            (FEWEST_MEN.saturating_sub(hand)..=men - hand).map(move |men| Self {
                hand,
                attacker_hand,
                men,
            })
        })
    }

    /// The stage after a turn of each player, if the defender loses no man.
    pub fn next(self) -> Self {
        match self.hand {
            0 => self,
            hand => Self {
                hand: hand - 1,
                attacker_hand: self.attacker_hand.saturating_sub(1),
                men: self.men + 1,
            },
        }
    }

    /// The stage after the defender has lost a man, unless that loses the game.
    pub fn smaller(self) -> Option<Self> {
        (self.men + self.hand > FEWEST_MEN).then(|| Self { men: self.men - 1, ..self })
    }

    /// The bars that the defender can be under. Only a move bars a mill, so none with men in hand.
    pub fn bars(self, book: &Rulebook) -> &[Side] {
        if self.hand == 0 { book.bars() } else { &book.bars()[..1] }
    }

    /// The numbers of men that the attacker can have on the board while the game goes on.
    pub fn attackers(self, book: &Rulebook) -> RangeInclusive<u8> {
        FEWEST_MEN.saturating_sub(self.attacker_hand)..=self.cube(book).most
    }

    /// The vectors of a row.
    pub fn row_len(self) -> usize {
        Cube { axes: POINTS - usize::from(self.men), most: 0 }.len()
    }

    #[inline(always)]
    fn cube(self, book: &Rulebook) -> Cube {
        Cube { axes: POINTS - usize::from(self.men), most: book.options.men - self.attacker_hand }
    }

    /// The vector that holds a position's bit, and the bit's place in it.
    #[inline]
    pub fn locate(
        self,
        book: &Rulebook,
        rows: &Rows,
        defender: Side,
        attacker: Points,
    ) -> (usize, usize) {
        let (row, symmetry) = rows.find(book, defender);
        let free = ALL ^ rows.sides()[row].men;
        let bit = arrangement(book.mirror_points(symmetry, attacker), free);
        (row * self.row_len() + bit / 256, bit % 256)
    }
}

/// The index in a row of the arrangement with these men.
#[inline(always)]
fn arrangement(men: Points, free: Points) -> usize {
    each(men).map(|man| 1 << place_among(man, free)).sum()
}

/// The table of one stage.
pub(super) struct Layer {
    pub stage: Stage,
    pub rows: Arc<Rows>,
    pub bits: Vec<Vector>,
}

impl Layer {
    #[inline(always)]
    fn row(&self, row: usize) -> &[Vector] {
        &self.bits[row * self.stage.row_len()..][..self.stage.row_len()]
    }

    #[inline]
    pub fn holds(&self, book: &Rulebook, defender: Side, attacker: Points) -> bool {
        let (vector, bit) = self.stage.locate(book, &self.rows, defender, attacker);
        self.bits[vector].bit(bit)
    }
}
