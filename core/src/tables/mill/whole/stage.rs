//! The stages of the whole game. Each has one table.

use core::ops::RangeInclusive;

use super::cube::Cube;
use crate::tables::mill::rulebook::{FEWEST_MEN, POINTS, Rulebook};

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

    /// Whether mills can be barred. Only a move bars one, so none is with men in hand.
    pub(in crate::tables::mill) fn has_bars(self, book: &Rulebook) -> bool {
        self.hand == 0 && book.options.reform_delay
    }

    /// The numbers of men that the attacker can have on the board while the game goes on.
    pub(in crate::tables::mill) fn attackers(self, book: &Rulebook) -> RangeInclusive<u8> {
        FEWEST_MEN.saturating_sub(self.attacker_hand)..=book.options.men - self.attacker_hand
    }

    /// The vectors of a cube with no barred mill.
    pub fn main_len(self) -> usize {
        Cube { axes: POINTS - usize::from(self.men), most: 0 }.len()
    }
}
