//! Iterative deepening for alpha-beta: the root's moves, searched again and again.

use alloc::vec::Vec;

use super::alpha_beta::{Memory, Search};
use super::budget::Budget;
use super::score::{Candidate, INFINITY, JUDGED, WIN, Window, rank};
use super::task::{Method, Task};
use crate::error::Error;
use crate::traits::Evaluate;

/// Every move gets an exact score until this part of the budget is gone, or so many nodes. After
/// that the search only asks of each move whether it beats the lines that were asked for.
const EXACT_SHARE: f64 = 0.04;
const EXACT_NODES: u64 = 16_000;

pub(super) struct Deepening<R: Evaluate> {
    memory: Memory<R>,
    iteration: Iteration<R>,
}

/// One search of every move at the root.
struct Iteration<R: Evaluate> {
    task: Task,
    depth: u32,
    /// So many of the best moves get exact scores.
    exact: usize,
    /// The scores so far, the best first. The next move to search is the one after as many.
    scores: Vec<i32>,
    /// Whether that move is already known to clear the bar.
    is_promising: bool,
    /// The ranking of the last iteration, if lines are compared. They share one depth, so half an
    /// iteration is of no use to them.
    earlier: Option<Vec<Candidate<R>>>,
}

impl<R: Evaluate> Deepening<R> {
    pub fn new(memory: Memory<R>, candidates: &[Candidate<R>], task: Task) -> Self {
        Self { memory, iteration: Iteration::new(candidates, task, 1, true) }
    }
}

impl<R: Evaluate> Method<R> for Deepening<R> {
    fn deepen(
        &mut self,
        candidates: &mut [Candidate<R>],
        budget: &mut Budget,
    ) -> Result<bool, Error> {
        let (memory, iteration) = (&mut self.memory, &mut self.iteration);
        let ended = iteration.repeat(candidates, Search { memory, budget });
        self.memory.failure.clone().map_or(Ok(ended.is_some()), Err)
    }

    fn conclude(&self, candidates: &mut [Candidate<R>]) -> u32 {
        let Iteration { depth, scores, earlier, .. } = &self.iteration;
        if let Some(earlier) = earlier {
            candidates.clone_from_slice(earlier);
        } else if let Some(&best) = scores.first() {
            // Scores from the last iteration may not outrank those from this one. If all of
            // these lose, though, any other move is a better try.
            for stale in candidates[scores.len()..].iter_mut().filter(|it| it.score > best) {
                stale.score = best.max(-JUDGED);
            }
            rank(candidates);
        }
        depth - 1
    }
}

impl<R: Evaluate> Iteration<R> {
    fn new(candidates: &[Candidate<R>], task: Task, depth: u32, is_early: bool) -> Self {
        let compares = task.lines > 1 || candidates.iter().any(|it| it.is_pinned);
        Self {
            task,
            depth,
            exact: if task.scores_all || is_early { candidates.len() } else { task.lines },
            scores: Vec::with_capacity(candidates.len()),
            is_promising: false,
            earlier: compares.then(|| candidates.to_vec()),
        }
    }

    /// Finishes this iteration and the deeper ones, or returns `None` if the budget stops it.
    fn repeat(&mut self, candidates: &mut [Candidate<R>], mut search: Search<'_, R>) -> Option<()> {
        while self.depth <= self.task.depth {
            for candidate in &mut candidates[self.scores.len()..] {
                self.rescore(candidate, &mut search)?;
                let place = self.scores.partition_point(|&score| score >= candidate.score);
                self.scores.insert(place, candidate.score);
            }
            rank(candidates);
            let is_near = |it: &Candidate<R>| WIN - it.score.abs() < self.depth as i32;
            let is_settled = self.task.wanted(candidates).all(is_near);
            let budget = &search.budget;
            let is_early = budget.share_used() < EXACT_SHARE && budget.nodes() < EXACT_NODES;
            *self = Self::new(candidates, self.task, self.depth + 1, is_early);
            if is_settled {
                break;
            }
        }
        Some(())
    }

    /// Gives a move its exact score and its replies, unless it fails to clear the bar that the
    /// best moves so far have set.
    fn rescore(&mut self, candidate: &mut Candidate<R>, search: &mut Search<'_, R>) -> Option<()> {
        // A result within the turn is final.
        if candidate.score.abs() == WIN {
            return Some(());
        }
        let bar = self.scores.get(self.exact - 1).copied().filter(|_| !candidate.is_pinned);
        let window = Window { alpha: bar.unwrap_or(-INFINITY), beta: INFINITY };
        let (depth, mut score) = (self.depth as i32, INFINITY);
        if bar.is_some() && !self.is_promising {
            let is_late = self.scores.len() > self.exact + 1 && depth > 4;
            score = search.score(&candidate.next, window.null(), depth - i32::from(is_late))?;
        }
        if score > window.alpha {
            self.is_promising = true;
            score = search.score(&candidate.next, window, depth)?;
            self.is_promising = false;
        }
        if score > window.alpha {
            candidate.score = score;
            candidate.replies = search.memory.take_line();
        } else if candidate.score < -JUDGED && score < -JUDGED {
            candidate.score = score;
        } else {
            // A move that is no better keeps its earlier score, unless that was too high.
            candidate.score = candidate.score.min(score);
        }
        Some(())
    }
}
