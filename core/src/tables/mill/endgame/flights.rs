//! The quiet turns of a mover who flies, in one row.
//!
//! There are dozens in each position, but few are worth hearing of:
//!
//! - A flight lifts a man and lands it anywhere. So all sets of men that differ only in the lifted
//!   one have the same landings, and what is learnt of a landing is noted once for all of them.
//! - A bar forbids only mills, and where those earn a removal they are not quiet. So all sides with
//!   the same men have the same quiet turns.
//!
//! A position thus hears once: of the first flight that wins, or of the last one that loses.

use alloc::vec::Vec;

use crate::error::Error;
use crate::mill::point_sets::Points;
use crate::tables::memory::allocate;
use crate::tables::mill::numbering::{choose, rank, unrank};
use crate::tables::mill::rulebook::{POINTS, Rulebook, Side, each};

pub(in crate::tables::mill) struct Flights {
    /// The points that the waiting player leaves to the mover.
    free: Points,
    /// For each set of one man fewer than the mover has.
    lifts: Vec<Lift>,
    /// For each set of the mover's men, how many reports must come in before all its flights lose.
    /// It is 0 once their value is known.
    awaited: Vec<u8>,
}

/// The mover's men without the one that is in the air.
#[derive(Clone, Copy, Default)]
struct Lift {
    /// The quiet landings that are not yet known to lose.
    open: Points,
    /// The points that the man can have come from, in the positions that have heard of no win.
    origins: Points,
}

impl Flights {
    /// What one row takes.
    pub fn bytes(mover: u8, waiter: u8) -> u64 {
        let sets = |men: u8| u64::from(choose(POINTS as u32 - u32::from(waiter), men.into()));
        sets(mover - 1) * size_of::<Lift>() as u64 + sets(mover)
    }

    #[inline(always)]
    pub(super) fn new(book: &Rulebook, men: u8, free: Points) -> Result<Self, Error> {
        let sets = |men: u8| choose(free.count_ones(), men.into()) as usize;
        let (mut lifts, mut awaited) = (allocate(sets(men - 1))?, allocate(sets(men))?);
        for (lift, number) in lifts.iter_mut().zip(0..) {
            let others = unrank(number, u32::from(men - 1), free);
            let open = free & !others & !book.gaps(others);
            // A man that leaves a mill bars it, so each of its landings is reported on its own.
            let origins = if book.options.reform_delay { open } else { free & !others };
            for from in each(free & !others) {
                let landings = (open & !(1 << from)).count_ones() as u8;
                let reports = if origins & 1 << from == 0 { landings } else { landings.min(1) };
                awaited[rank(others | 1 << from, free) as usize] += reports;
            }
            *lift = Lift { open, origins };
        }
        Ok(Self { free, lifts, awaited })
    }

    /// Notes whether the quiet flights to `to` that make `after` win or lose. Visits each set of
    /// men whose flights have thereby got their value.
    #[inline(always)]
    pub(super) fn learn(
        &mut self,
        book: &Rulebook,
        (after, to): (Side, usize),
        wins: bool,
        mut visit: impl FnMut(Points),
    ) {
        let others = after.men ^ 1 << to;
        let origins = if after.barred == 0 {
            self.lifts[rank(others, self.free) as usize].learn(to, wins)
        } else {
            let from = after.gap().trailing_zeros() as usize;
            let is_origin = book.mills_at(from, others) == after.barred;
            if is_origin { after.gap() & self.free } else { 0 }
        };
        for men in each(origins).map(|from| others | 1 << from) {
            let awaited = &mut self.awaited[rank(men, self.free) as usize];
            let is_decided = *awaited == 1 || (*awaited > 1 && wins);
            *awaited = if wins { 0 } else { awaited.saturating_sub(1) };
            if is_decided {
                visit(men);
            }
        }
    }
}

impl Lift {
    /// Gives the origins from which landing on `to` is the first win, or the last loss.
    #[inline(always)]
    fn learn(&mut self, to: usize, wins: bool) -> Points {
        // The man that stands there cannot land there.
        let elsewhere = self.origins & !(1 << to);
        if wins {
            self.origins ^= elsewhere;
            return elsewhere;
        }
        self.open ^= 1 << to;
        match self.open.count_ones() {
            0 => elsewhere,
            1 => elsewhere & self.open,
            _ => 0,
        }
    }
}
