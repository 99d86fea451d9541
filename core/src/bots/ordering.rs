//! The order in which alpha-beta tries moves: the table's move, captures, the last refutation at
//! the same distance from the root, and then the moves that have often refuted others.

use alloc::vec;
use alloc::vec::Vec;

use crate::traits::{Evaluate, MoveSet};
use crate::values::MoveList;

const TABLE_MOVE: i32 = 1 << 30;
const CAPTURE: i32 = 1 << 29;
const KILLER: i32 = 1 << 28;
const MOST_HISTORY: i32 = 1 << 14;

#[derive(Clone, Copy)]
pub(super) struct Ordered<M> {
    pub mv: M,
    pub action: u16,
    priority: i32,
}

impl<M> Ordered<M> {
    /// Whether nothing but its history speaks for the move.
    #[inline(always)]
    pub fn is_ordinary(&self) -> bool {
        self.priority < KILLER
    }
}

/// What one search has learnt about moves.
pub(super) struct Ordering {
    /// For each turn from the root, the action that last refuted a move.
    killers: Vec<u16>,
    /// For each action and player, how often it has refuted a move lately.
    history: Vec<[i32; 2]>,
}

impl Ordering {
    pub fn new(actions: usize, turns: usize) -> Self {
        Self { killers: vec![u16::MAX; turns], history: vec![[0; 2]; actions] }
    }

    /// The legal moves, to be taken with [`take_best`].
    #[inline(always)]
    pub fn moves<R: Evaluate>(
        &self,
        position: &R,
        table_move: Option<u16>,
        turn: usize,
    ) -> MoveList<Ordered<R::Move>> {
        let (mut moves, may_capture, killer) =
            (MoveList::new(), position.may_capture(), self.killers[turn]);
        position.moves().for_each(
            #[inline(always)]
            |mv| {
                let action = position.action_of(mv) as u16;
                let priority = self.history[usize::from(action)][position.whose_turn() % 2]
                    + TABLE_MOVE * i32::from(table_move == Some(action))
                    + CAPTURE * i32::from(may_capture && position.is_capture(mv))
                    + (KILLER + MOST_HISTORY) * i32::from(killer == action);
                moves.push(Ordered { mv, action, priority });
            },
        );
        moves
    }

    /// Rewards the last of these moves, a refutation, at the cost of those tried before it.
    #[inline(always)]
    pub fn learn<R: Evaluate>(
        &mut self,
        position: &R,
        tried: &[Ordered<R::Move>],
        depth: i32,
        turn: usize,
    ) {
        let Some((refutation, others)) = tried.split_last() else { return };
        if position.is_capture(refutation.mv) {
            return;
        }
        if position.starts_turn() {
            self.killers[turn] = refutation.action;
        }
        let weight = (16 * depth * depth).min(MOST_HISTORY / 8);
        let changes = others.iter().map(|other| (other.action, -weight));
        for (action, change) in changes.chain([(refutation.action, weight)]) {
            let count = &mut self.history[usize::from(action)][position.whose_turn() % 2];
            *count += change - *count * weight / MOST_HISTORY;
        }
    }
}

/// Brings the best of the moves from `index` on to that place. Most nodes need only the first.
#[inline(always)]
pub(super) fn take_best<M: Copy>(moves: &mut [Ordered<M>], index: usize) -> Ordered<M> {
    let best = (index..moves.len()).max_by_key(|&at| moves[at].priority).unwrap_or(index);
    moves.swap(index, best);
    moves[index]
}
