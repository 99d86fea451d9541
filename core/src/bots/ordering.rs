//! The order in which alpha-beta tries moves: the table's move, captures, the last refutation at
//! the same distance from the root, and then the moves that have often refuted others.

use alloc::vec;
use alloc::vec::Vec;

use crate::traits::{Evaluate, Masks};
use crate::values::MoveList;

/// Stands for no move.
pub(super) const NO_ACTION: u16 = u16::MAX;

const TABLE_MOVE: u32 = 1 << 15;
const CAPTURE: u32 = 1 << 14;
const KILLER: u32 = 1 << 13;
/// A move's history runs from 0 to just below this, and starts halfway.
const HISTORY: i32 = 1 << 13;

/// A move's priority above its action id, so that the greatest number is the move to try first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ordered(u32);

impl Ordered {
    /// A move that is tried in the order of its list.
    #[inline(always)]
    pub fn plain<R: Evaluate>(position: &R, mv: R::Move) -> Self {
        Self(position.action_of(mv) as u32)
    }

    #[inline(always)]
    pub fn action(self) -> u16 {
        self.0 as u16
    }

    /// The position after this move, which was listed for `position`.
    #[inline(always)]
    pub fn played<R: Evaluate>(self, position: &R) -> R {
        let mut next = *position;
        next.play_unchecked(position.decode_action(self.action().into()).expect("it was listed"));
        next
    }

    #[inline(always)]
    fn priority(self) -> u32 {
        self.0 >> 16
    }

    /// Whether nothing but its history speaks for the move.
    #[inline(always)]
    pub fn is_ordinary(self) -> bool {
        self.priority() < KILLER
    }
}

/// What one search has learnt about moves.
pub(super) struct Ordering {
    /// For each turn from the root, the action that last refuted a move.
    killers: Vec<u16>,
    /// For each action and player, how often it has refuted a move lately.
    history: Vec<[u16; 2]>,
}

impl Ordering {
    pub fn new(actions: usize, turns: usize) -> Self {
        Self { killers: vec![NO_ACTION; turns], history: vec![[HISTORY as u16 / 2; 2]; actions] }
    }

    /// Lists the legal moves, to be taken with [`take_best`]. The list is the caller's because
    /// returning it would copy all of its room.
    #[inline(always)]
    pub fn list<R: Evaluate>(
        &self,
        position: &R,
        table_move: u16,
        turn: usize,
        moves: &mut MoveList<Ordered>,
    ) {
        let (may_capture, killer) = (position.may_capture(), self.killers[turn]);
        let (history, mover) = (&self.history[..], position.whose_turn() % 2);
        position.moves().for_each(
            #[inline(always)]
            |mv| {
                let action = position.action_of(mv) as u16;
                let priority = u32::from(history[usize::from(action)][mover])
                    | (TABLE_MOVE * u32::from(table_move == action))
                    | (CAPTURE * u32::from(may_capture && position.is_capture(mv)))
                    | (KILLER * u32::from(killer == action));
                moves.push(Ordered((priority << 16) | u32::from(action)));
            },
        );
    }

    /// Rewards a refutation, at the cost of the `others` that were tried before it.
    #[inline(always)]
    pub fn learn<R: Evaluate>(
        &mut self,
        position: &R,
        refutation: Ordered,
        others: &[Ordered],
        depth: i32,
        turn: usize,
    ) {
        if refutation.priority() & CAPTURE != 0 {
            return;
        }
        if position.starts_turn() {
            self.killers[turn] = refutation.action();
        }
        let weight = (8 * depth * depth).min(HISTORY / 8);
        let mover = position.whose_turn() % 2;
        for other in others {
            pull(&mut self.history[usize::from(other.action())][mover], 0, weight);
        }
        pull(&mut self.history[usize::from(refutation.action())][mover], HISTORY - 1, weight);
    }
}

/// Moves a history towards `goal`, by `weight` parts in [`HISTORY`] of the way.
#[inline(always)]
fn pull(history: &mut u16, goal: i32, weight: i32) {
    *history = (i32::from(*history) + (goal - i32::from(*history)) * weight / HISTORY) as u16;
}

/// Brings the best of the moves from `index` on to that place. Most nodes need only the first.
#[inline(always)]
pub(super) fn take_best(moves: &mut [Ordered], index: usize) -> Ordered {
    let mut best = moves[index];
    for other in &mut moves[index + 1..] {
        (best, *other) = (best.max(*other), best.min(*other));
    }
    moves[index] = best;
    best
}
