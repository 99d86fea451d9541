//! Flights, counted by the man and not by the turn.
//!
//! A flight lifts a man and lands it anywhere. So all positions that differ only in the lifted man
//! have the same landings to choose from, and what is learnt of a landing is noted once for all of
//! them. Each of them hears only of the first landing that wins, and of the last one that loses.

use crate::mill::point_sets::Points;

/// The mover's men without the one that is in the air.
#[derive(Clone, Copy, Default)]
pub(in crate::tables) struct Lift {
    /// The quiet landings that are not yet known to lose.
    open: Points,
    /// The points that the man can have come from, in the positions that have heard of no win.
    waiting: Points,
}

impl Lift {
    pub fn new(origins: Points, landings: Points) -> Self {
        Self { open: landings, waiting: origins }
    }

    /// Notes that landing on `to` wins. Gives the origins to which that is news.
    #[inline(always)]
    pub fn win(&mut self, to: usize) -> Points {
        // The man that stands there cannot land there.
        let told = self.waiting & !(1 << to);
        self.waiting ^= told;
        told
    }

    /// Notes that landing on `to` loses. Gives the origins whose last open landing that was.
    #[inline(always)]
    pub fn lose(&mut self, to: usize) -> Points {
        self.open ^= 1 << to;
        match self.open.count_ones() {
            0 => self.waiting & !(1 << to),
            1 => self.waiting & self.open,
            _ => 0,
        }
    }
}
