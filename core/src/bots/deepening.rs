//! Iterative deepening for alpha-beta: the root's moves, searched again and again.

use alloc::vec::Vec;

use super::alpha_beta::Search;
use super::score::{Candidate, INFINITY, JUDGED, WIN, Window, rank};
use super::task::Task;
use crate::bits::cpu::Cpu;
use crate::traits::Evaluate;

/// Every move gets an exact score until this part of the budget is gone. After that the search
/// only asks of each move whether it beats the lines that were asked for.
const EXACT_SHARE: f64 = 0.04;

impl<R: Evaluate, C: Cpu> Search<'_, '_, R, C> {
    /// Ranks the candidates ever deeper, and returns the depth that was finished.
    pub fn deepen(&mut self, candidates: &mut [Candidate<R>], task: Task) -> u32 {
        let compares = task.lines > 1 || candidates.iter().any(|it| it.is_pinned);
        for depth in 1..=task.depth {
            let is_early = self.budget.share_used() < EXACT_SHARE && self.budget.nodes() < 1 << 20;
            let exact = if task.scores_all || is_early { candidates.len() } else { task.lines };
            // Lines that are compared share one depth, so half an iteration is of no use to them.
            let earlier = compares.then(|| candidates.to_vec());
            if self.rescore(candidates, depth as i32, exact).is_none() {
                if let Some(earlier) = earlier {
                    candidates.clone_from_slice(&earlier);
                }
                return depth - 1;
            }
            let is_settled = |it: &Candidate<R>| WIN - it.score.abs() < depth as i32;
            if task.wanted(candidates).all(is_settled) {
                return depth;
            }
        }
        task.depth
    }

    /// One iteration, in which so many of the best moves get `exact` scores. If it is cut short,
    /// the candidates are still ranked, with the best so far first.
    fn rescore(&mut self, candidates: &mut [Candidate<R>], depth: i32, exact: usize) -> Option<()> {
        // The scores of this iteration, the best first.
        let mut scores = Vec::with_capacity(candidates.len());
        let finished = candidates.iter_mut().try_for_each(|candidate| {
            let bar = scores.get(exact - 1).copied().filter(|_| !candidate.is_pinned);
            let is_late = scores.len() > exact + 1 && depth > 4;
            self.rescore_one(candidate, bar, depth, is_late)?;
            let place = scores.partition_point(|&score| score >= candidate.score);
            scores.insert(place, candidate.score);
            Some(())
        });
        if let (Some(&best), None) = (scores.first(), finished) {
            // Scores from the last iteration may not outrank those from this one. If all of
            // these lose, though, any other move is a better try.
            for stale in &mut candidates[scores.len()..] {
                stale.score = stale.score.min(best.max(-JUDGED));
            }
        }
        rank(candidates);
        finished
    }

    /// Gives a move its exact score and its replies, unless it fails to clear the `bar`.
    fn rescore_one(
        &mut self,
        candidate: &mut Candidate<R>,
        bar: Option<i32>,
        depth: i32,
        is_late: bool,
    ) -> Option<()> {
        // A result within the turn is final, once it has its replies.
        if candidate.score.abs() == WIN && depth > 1 {
            return Some(());
        }
        let window = Window { alpha: bar.unwrap_or(-INFINITY), beta: INFINITY };
        let next = candidate.next;
        let mut score = INFINITY;
        if bar.is_some() {
            score = self.score(&next, window.null(), depth - i32::from(is_late))?;
        }
        if score > window.alpha {
            score = self.score(&next, window, depth)?;
        }
        if score > window.alpha {
            candidate.score = score;
            candidate.replies = self.replies(candidate, depth);
        } else if candidate.score < -JUDGED && score < -JUDGED {
            candidate.score = score;
        } else {
            // A move that is no better keeps its earlier score, unless that was too high.
            candidate.score = candidate.score.min(score);
        }
        Some(())
    }
}
