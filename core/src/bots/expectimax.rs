//! Search for dice and up to four players: expectimax in which each player maximises their own
//! return.
//!
//! A turn can be played in a thousand ways before its die, so a player inside the tree tries only
//! the moves that look best, and each deeper iteration keeps fewer moves at the root.

use alloc::vec::Vec;
use core::array::from_fn;

use arrayvec::ArrayVec;

use super::budget::Budget;
use super::score::{Candidate, JUDGED, expected_return, rank, score_of};
use super::task::{Method, Task};
use crate::error::Error;
use crate::traits::{Evaluate, Masks};
use crate::values::{Die, MAX_PLAYERS, MoveList};

/// Each player's expected return.
type Returns = [f32; MAX_PLAYERS];

/// The moves tried at each decision of the root's own turn. Later turns try one.
const WIDTH: usize = 2;

/// The moves at the root that are searched two turns deep. Half as many go deeper.
const FINALISTS: usize = 6;

/// Past its own turn the search only guesses at the others' moves, and taken at its word it plays
/// no better. So each deeper result moves a score by only this fraction.
const DISTRUST: i32 = 4;

pub(super) struct Expectimax<R: Evaluate> {
    task: Task,
    mover: usize,
    /// So many of the best moves are searched in this iteration.
    kept: usize,
    /// The new score of each move that this iteration has dealt with, if it gets one.
    scores: Vec<Option<i32>>,
    tree: Tree<R>,
}

impl<R: Evaluate> Expectimax<R> {
    pub fn new(root: &R, task: Task) -> Self {
        let tree = Tree { depth: 1, path: Vec::new(), found: None, unpaid: 0 };
        Self { task, mover: root.whose_turn(), kept: usize::MAX, scores: Vec::new(), tree }
    }

    /// Finishes an iteration, or returns `None` if the budget stops it.
    fn rescore(&mut self, candidates: &mut [Candidate<R>], budget: &mut Budget) -> Option<()> {
        let is_first = self.tree.depth == 1;
        for (place, it) in candidates.iter().enumerate().skip(self.scores.len()) {
            if it.is_proved() || (place >= self.kept && !it.is_pinned) {
                self.scores.push(None);
                continue;
            }
            let found = score_of(self.tree.value(&it.next, budget)?[self.mover]);
            let change = (found - it.score) / if is_first { 1 } else { DISTRUST };
            self.scores.push(Some(it.score + change));
        }
        // The moves that were dropped earlier stay behind those that were kept.
        let floor = self.scores.iter().take(self.kept).flatten().copied().min().unwrap_or(JUDGED);
        for (candidate, score) in candidates.iter_mut().zip(self.scores.drain(..)) {
            if !candidate.is_proved() {
                candidate.score = score.unwrap_or(candidate.score.min(floor));
            }
        }
        rank(candidates);
        self.kept = self.task.lines.max(if is_first { FINALISTS } else { FINALISTS / 2 });
        Some(())
    }
}

impl<R: Evaluate> Method<R> for Expectimax<R> {
    fn deepen(
        &mut self,
        candidates: &mut [Candidate<R>],
        budget: &mut Budget,
    ) -> Result<bool, Error> {
        while self.tree.depth <= self.task.depth {
            let is_settled = self.task.wanted(candidates).all(Candidate::is_proved);
            if !is_settled && self.rescore(candidates, budget).is_none() {
                return Ok(false);
            }
            self.tree.depth += 1;
            if is_settled {
                break;
            }
        }
        Ok(true)
    }

    fn conclude(&self, _candidates: &mut [Candidate<R>]) -> u32 {
        self.tree.depth - 1
    }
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

/// The search below one move of the root.
struct Tree<R: Evaluate> {
    depth: u32,
    path: Vec<Node<R>>,
    /// The returns of the position that was left last, for the node above it.
    found: Option<Returns>,
    /// The nodes that were visited and are still to be paid for.
    unpaid: u32,
}

/// A throw or a decision whose returns are being worked out.
struct Node<R: Evaluate> {
    position: R,
    /// Its turn's distance from the root.
    turn: u32,
    /// The next move to try is the last.
    untried: ArrayVec<R::Move, { Die::ALL.len() }>,
    returns: Returns,
}

impl<R: Evaluate> Node<R> {
    /// Takes in the returns after one of its moves.
    fn include(&mut self, after: Returns) {
        let mover = self.position.whose_turn();
        if self.position.is_chance() {
            let share = |player: usize| after[player] / Die::ALL.len() as f32;
            self.returns = from_fn(|player| self.returns[player] + share(player));
        } else if after[mover] > self.returns[mover] {
            self.returns = after;
        }
    }
}

impl<R: Evaluate> Tree<R> {
    /// The returns after a move of the root, or `None` if the budget stops the search. After a
    /// pause it must be asked the same.
    fn value(&mut self, start: &R, budget: &mut Budget) -> Option<Returns> {
        if self.path.is_empty() && self.found.is_none() {
            self.enter(*start, 0);
        }
        loop {
            while self.unpaid > 0 {
                budget.spend().then_some(())?;
                self.unpaid -= 1;
            }
            let Some(node) = self.path.last_mut() else { return self.found.take() };
            if let Some(returns) = self.found.take() {
                node.include(returns);
            }
            if let Some(mv) = node.untried.pop() {
                let (mut next, turn) = (node.position, node.turn);
                next.play_unchecked(mv);
                self.enter(next, turn);
            } else {
                self.found = self.path.pop().map(|node| node.returns);
            }
        }
    }

    /// Goes to the position after a move of the turn that is `turn` turns from the root.
    fn enter(&mut self, position: R, turn: u32) {
        let turn = turn + u32::from(position.starts_turn());
        let count = position.moves().len();
        if count == 0 || turn == self.depth {
            (self.found, self.unpaid) = (Some(glance(&position)), 1);
            return;
        }
        let mut node =
            Node { position, turn, untried: ArrayVec::new(), returns: [0.0; MAX_PLAYERS] };
        if position.is_chance() {
            node.untried.extend(position.legal_moves());
        } else {
            (node.returns, self.unpaid) = ([f32::MIN; MAX_PLAYERS], count);
            for option in options(&position).iter().take(if turn == 0 { WIDTH } else { 1 }) {
                if option.ends_turn && turn + 1 == self.depth {
                    node.include(option.returns);
                } else {
                    node.untried.push(option.mv);
                }
            }
        }
        self.path.push(node);
    }
}

#[derive(Clone, Copy)]
struct Glimpse<M> {
    mv: M,
    ends_turn: bool,
    returns: Returns,
}

/// The legal moves, with the [`WIDTH`] that look best for the mover in front.
fn options<R: Evaluate>(position: &R) -> MoveList<Glimpse<R::Move>> {
    let (mut options, mover) = (MoveList::new(), position.whose_turn());
    position.for_each_move(|mv| {
        let mut next = *position;
        next.play_unchecked(mv);
        options.push(Glimpse { mv, ends_turn: next.starts_turn(), returns: glance(&next) });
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
