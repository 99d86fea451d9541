//! The stages of the whole game, and the place of each position in their tables.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::arrangements::Arrangements;
use super::cube::Cube;
use super::vector::Vector;
use crate::mill::point_sets::Points;
use crate::tables::mill::numbering::Rows;
use crate::tables::mill::rulebook::{ALL, FEWEST_MEN, POINTS, Rulebook, Side};

/// What the positions of one table share: the defender's men on the board, and both hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::tables) struct Stage {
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

    /// The stage with empty hands.
    pub fn moving(men: u8) -> Self {
        Self { hand: 0, attacker_hand: 0, men }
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
    pub(in crate::tables::mill) fn bars(self, book: &Rulebook) -> &[Side] {
        if self.hand == 0 { book.bars() } else { &book.bars()[..1] }
    }

    /// The numbers of men that the attacker can have on the board while the game goes on.
    pub(in crate::tables::mill) fn attackers(self, book: &Rulebook) -> RangeInclusive<u8> {
        FEWEST_MEN.saturating_sub(self.attacker_hand)..=self.cube(book).most
    }

    /// The vectors of a row.
    pub fn row_len(self) -> usize {
        Cube { axes: POINTS - usize::from(self.men), most: 0 }.len()
    }

    #[inline(always)]
    pub(super) fn cube(self, book: &Rulebook) -> Cube {
        Cube { axes: POINTS - usize::from(self.men), most: book.options.men - self.attacker_hand }
    }

    /// Fills a row as if the defender never fell.
    pub(super) fn hold_everywhere(self, book: &Rulebook, row: &mut [Vector]) {
        for (index, vector) in row.iter_mut().enumerate() {
            *vector = Vector::with_fewer_than(self.cube(book).most + 1, index);
        }
    }

    /// The vector that holds a position's bit, and the bit's place in it.
    #[inline]
    pub(in crate::tables::mill) fn locate(
        self,
        book: &Rulebook,
        rows: &Rows,
        defender: Side,
        attacker: Points,
    ) -> (usize, usize) {
        let (row, symmetry) = rows.find(book, defender);
        let free = ALL ^ rows.sides()[row].men;
        let bit = Arrangements::on(free).index(book.mirror_points(symmetry, attacker));
        (row * self.row_len() + bit / 256, bit % 256)
    }
}

/// The table of one stage.
pub(in crate::tables::mill) struct Layer {
    pub stage: Stage,
    pub rows: Arc<Rows>,
    pub bits: Vec<Vector>,
}

impl Layer {
    #[inline(always)]
    pub(super) fn row(&self, row: usize) -> &[Vector] {
        &self.bits[row * self.stage.row_len()..][..self.stage.row_len()]
    }

    /// The places of the bits in which `other` differs. With no barred sides they fit 32 bits.
    pub fn differences(&self, other: &[Vector]) -> Vec<u32> {
        let differences = self.bits.iter().zip(other).map(|(&own, &other)| own ^ other);
        let differences = differences.enumerate().filter(|&(_, bits)| bits != Vector::NONE);
        differences.flat_map(|(index, bits)| bits.ones(index)).map(|bit| bit as u32).collect()
    }

    /// Lets the defender hold in these places too. Says whether the table has them all.
    pub fn add(&mut self, places: &[u32]) -> bool {
        places.iter().map(|&place| place as usize).all(|place| {
            self.bits.get_mut(place / 256).map(|vector| vector.set(place, true)).is_some()
        })
    }

    #[inline]
    pub fn holds(&self, book: &Rulebook, defender: Side, attacker: Points) -> bool {
        let (vector, bit) = self.stage.locate(book, &self.rows, defender, attacker);
        self.bits[vector].bit(bit)
    }
}
