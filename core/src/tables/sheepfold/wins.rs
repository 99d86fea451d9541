//! A finished class as it is stored. Most rows have no win, and are left out.

use alloc::vec::Vec;

use super::class::{Class, Numbering};
use super::flock::{Flock, Places};
use super::placements::{Placements, all_if, rows};
use crate::bits::Bits;

/// The two moments of a game for which wins are stored. All others follow from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Moment {
    /// The wolves' turn begins.
    WolvesTurn,
    /// The row's wolf has just landed from a jump.
    Landed,
}

impl Moment {
    pub const BOTH: [Self; 2] = [Self::WolvesTurn, Self::Landed];
}

/// A class's wins at one moment.
pub(super) struct Wins {
    numbering: Numbering,
    /// For each flock the places whose row has a win, and then all those rows.
    words: Vec<Places>,
    /// Where each flock's rows start.
    starts: Vec<u32>,
}

impl Wins {
    /// The words for the wins of each flock in turn.
    #[inline(always)]
    pub fn pack(flocks: usize, wins_of: impl Fn(usize) -> Placements) -> Vec<Places> {
        let mut words = alloc::vec![0; flocks];
        for number in 0..flocks {
            let wins = wins_of(number);
            let marks = rows!(|place| all_if(wins.0[place] != 0) & 1 << place);
            let places = marks.0.iter().fold(0, |places, mark| places | mark);
            words[number] = places;
            for place in Bits(places.into()) {
                words.push(wins.0[place as usize]);
            }
        }
        words
    }

    /// It is `None` unless the words are as many as they say.
    pub fn unpack(class: Class, words: Vec<Places>) -> Option<Self> {
        let numbering = Numbering::of(class);
        let mut end = numbering.len as u32;
        let start = |places: &Places| {
            let start = end;
            end += places.count_ones();
            start
        };
        let starts = words.get(..numbering.len)?.iter().map(start).collect();
        (end as usize == words.len()).then_some(Self { numbering, words, starts })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.words) + size_of_val(&*self.starts)
    }

    /// One row of a kept flock.
    #[inline(always)]
    pub fn row(&self, kept: Flock, place: usize) -> Places {
        let number = self.numbering.number(kept);
        let places = self.words[number];
        if places >> place & 1 == 0 {
            return 0;
        }
        self.words[(self.starts[number] + (places & ((1 << place) - 1)).count_ones()) as usize]
    }

    /// Adds all the wins of a kept flock to `wins`.
    #[inline(always)]
    pub fn add_to(&self, kept: Flock, wins: &mut Placements) {
        let number = self.numbering.number(kept);
        let rows = &self.words[self.starts[number] as usize..];
        for (place, row) in Bits(self.words[number].into()).zip(rows) {
            wins.0[place as usize % 32] |= row;
        }
    }
}
