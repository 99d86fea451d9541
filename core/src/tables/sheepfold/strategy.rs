//! One way for the sheep to win, taken from the tables so that it reaches few positions.
//!
//! The wolves soon spread over every placement that a flock allows, so what counts is the number of
//! flocks. Each wave gets the few flocks of the next wave that together serve all its positions.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use std::collections::HashMap;

use super::flock::{Flock, place};
use super::placements::Placements;
use super::probe::Probe;
use crate::error::Error;

/// A step forward, as the flock that it leads to and the placements in which it is taken.
pub(super) type Advance = (Flock, Placements);

/// A flock from which the sheep are to advance.
pub(super) struct Ready {
    pub flock: Flock,
    /// The placements that still need a move.
    pub wolves: Placements,
    /// Each with all the placements in which it wins.
    pub advances: Vec<Advance>,
}

impl Probe<'_> {
    pub fn advances(&mut self, flock: Flock) -> Result<Vec<Advance>, Error> {
        let mut steps = Vec::new();
        flock.forwards(|to, next| steps.push((next, Placements::avoiding(place(to)))));
        steps.into_iter().map(|(next, empty)| Ok((next, self.wins_of(next)? & *empty))).collect()
    }
}

/// The advances to make from each flock. It takes the placements that it serves out of `ready`.
/// `is_reached` says whether a flock is in play already, which makes it cheaper.
pub(super) fn choose_advances(
    ready: &mut [Ready],
    is_reached: impl Fn(Flock) -> bool,
) -> Vec<(Flock, Advance)> {
    let (mut ways, mut chosen) = (HashMap::<Flock, Vec<(usize, usize)>>::new(), Vec::new());
    for (at, Ready { advances, .. }) in ready.iter().enumerate() {
        for (nth, (next, _)) in advances.iter().enumerate() {
            ways.entry(next.lesser().0).or_default().push((at, nth));
        }
    }
    let mut queue: BinaryHeap<_> = ways.keys().map(|&goal| (u32::MAX, goal)).collect();
    while let Some((earlier, goal)) = queue.pop() {
        let served = |ready: &Ready, nth: usize| ready.wolves & ready.advances[nth].1;
        let count: u32 = ways[&goal].iter().map(|&(at, nth)| served(&ready[at], nth).count()).sum();
        // A flock's worth only falls as others are taken, so one that has not fallen is the best.
        match if is_reached(goal) { 2 * count } else { count } {
            0 => {}
            worth if worth < earlier => queue.push((worth, goal)),
            _ => {
                for &(at, nth) in &ways[&goal] {
                    let wolves = served(&ready[at], nth);
                    ready[at].wolves = ready[at].wolves & !wolves;
                    chosen.push((ready[at].flock, (ready[at].advances[nth].0, wolves)));
                }
            }
        }
    }
    chosen.retain(|(_, (_, wolves))| *wolves != Placements::NONE);
    chosen
}
