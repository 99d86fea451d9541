//! Search for dice and up to four players: expectimax in which each player maximises their own
//! return.
//!
//! A turn can be played in a thousand ways before its die, so a player inside the tree tries only
//! the moves that look best, and each deeper iteration keeps fewer moves at the root.

use alloc::vec::Vec;
use core::array::from_fn;

use super::budget::Budget;
use super::score::{Candidate, JUDGED, expected_return, rank, score_of};
use super::task::Task;
use crate::traits::{Evaluate, MoveSet};
use crate::values::{MAX_PLAYERS, MoveList};

/// Each player's expected return.
type Returns = [f32; MAX_PLAYERS];

/// The moves tried at each decision of the root's own turn. Later turns try one.
const WIDTH: usize = 2;

/// The moves at the root that are searched two turns deep. Half as many go deeper.
const FINALISTS: usize = 6;

/// Past its own turn the search only guesses at the others' moves, and taken at its word it plays
/// no better. So each deeper result moves a score by only this fraction.
const DISTRUST: i32 = 4;

/// Ranks the candidates ever deeper, and returns the depth that was finished.
pub(super) fn deepen<R: Evaluate>(
    root: &R,
    candidates: &mut [Candidate<R>],
    task: Task,
    budget: &mut Budget<'_>,
) -> u32 {
    let mut kept = candidates.len();
    for depth in 1..=task.depth {
        if task.wanted(candidates).all(Candidate::is_proved) {
            return depth;
        }
        let mut search = Search { budget, depth };
        let mut scores = Vec::new();
        for (place, it) in candidates.iter().enumerate() {
            if it.is_proved() || (place >= kept && !it.is_pinned) {
                scores.push(None);
                continue;
            }
            let Some(returns) = search.value(&it.next, 0) else { return depth - 1 };
            let found = score_of(returns[root.whose_turn()]);
            scores.push(Some(if depth == 1 {
                found
            } else {
                it.score + (found - it.score) / DISTRUST
            }));
        }
        // The moves that were dropped earlier stay behind those that were kept.
        let floor = scores.iter().take(kept).flatten().copied().min().unwrap_or(JUDGED);
        for (candidate, score) in candidates.iter_mut().zip(scores) {
            if !candidate.is_proved() {
                candidate.score = score.unwrap_or(candidate.score.min(floor));
            }
        }
        rank(candidates);
        kept = kept.min(if depth == 1 { FINALISTS } else { FINALISTS / 2 }).max(task.lines);
    }
    task.depth
}

/// The moves that look best from here, up to the next die.
pub(super) fn replies<R: Evaluate>(mut position: R) -> Vec<R::Move> {
    let mut replies = Vec::new();
    while !position.starts_turn() && !position.is_chance() {
        let best = options(&position)[0].mv;
        replies.push(best);
        position.play_unchecked(best);
    }
    replies
}

struct Search<'a, 'b> {
    budget: &'a mut Budget<'b>,
    depth: u32,
}

impl Search<'_, '_> {
    /// The returns after a move of the turn that is `turn` turns from the root, or `None` if the
    /// budget runs out.
    fn value<R: Evaluate>(&mut self, position: &R, turn: u32) -> Option<Returns> {
        let turn = turn + u32::from(position.starts_turn());
        let count = position.moves().len();
        if count == 0 || turn == self.depth {
            return self.budget.spend().then(|| glance(position));
        }
        let after = |mv| {
            let mut next = *position;
            next.play_unchecked(mv);
            next
        };
        if position.is_chance() {
            return position.legal_moves().iter().try_fold([0.0; MAX_PLAYERS], |sum, &roll| {
                let value = self.value(&after(roll), turn)?;
                Some(from_fn(|player| sum[player] + value[player] / count as f32))
            });
        }
        (0..count).all(|_| self.budget.spend()).then_some(())?;
        let mover = position.whose_turn();
        let mut best = [f32::MIN; MAX_PLAYERS];
        for option in options(position).iter().take(if turn == 0 { WIDTH } else { 1 }) {
            let next = after(option.mv);
            let is_leaf = next.starts_turn() && turn + 1 == self.depth;
            let value = if is_leaf { option.returns } else { self.value(&next, turn)? };
            if value[mover] > best[mover] {
                best = value;
            }
        }
        Some(best)
    }
}

#[derive(Clone, Copy)]
struct Glimpse<M> {
    mv: M,
    returns: Returns,
}

/// The legal moves, with the [`WIDTH`] that look best for the mover in front.
fn options<R: Evaluate>(position: &R) -> MoveList<Glimpse<R::Move>> {
    let (mut options, mover) = (MoveList::new(), position.whose_turn());
    position.for_each_move(|mv| {
        let mut next = *position;
        next.play_unchecked(mv);
        options.push(Glimpse { mv, returns: glance(&next) });
    });
    for place in 0..WIDTH.min(options.len()) {
        let worth = |index: &usize| options[*index].returns[mover];
        let best = (place..options.len()).max_by(|a, b| worth(a).total_cmp(&worth(b)));
        options.swap(place, best.unwrap_or(place));
    }
    options
}

/// The returns of a position without any search.
fn glance(position: &impl Evaluate) -> Returns {
    match position.outcome() {
        Some(outcome) => from_fn(|player| outcome.return_of(player) as f32),
        None => {
            // With more than two players, a loser's return is above -1.
            let loss = 1.0 / (position.players() - 1) as f32;
            position.evaluate().map(expected_return).map(|it| if it < 0.0 { it * loss } else { it })
        }
    }
}
